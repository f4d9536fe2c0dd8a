import { z } from 'zod';
import { sum } from '../../common/money.ts';
import { type Amount, isFree } from './amount.ts';
import {
  type Casino,
  type CasinoGame,
  type CasinoStep,
  checkNotOnBreak,
  deal,
  type House,
  type Played,
  Receipt,
} from './casino.ts';
import { Clocked, IDLE_MS, Person, withNameOf } from './game.ts';
import { isBusted, type Player } from './player.ts';
import {
  type Bet,
  chipsOn,
  costOf,
  describeBets,
  type Fate,
  type Layout,
  outlayOf,
  Result,
  resultsOf,
  settle,
  stacked,
} from './wagers.ts';

/** One person's run of bets with no table open: the last round, and enough to bet it again. */
export const Solo = Clocked.extend({
  player: Person,
  on: z.string(),
  chipCents: z.int(),
  receipt: Receipt,
  results: z.array(Result),
  bankrollCents: z.int(),
  busted: z.boolean(),
});
export type Solo = z.infer<typeof Solo>;

/** How a game plays a round for one. */
export interface SoloRules extends Layout {
  sides: Played['sides'];
  spotsOf(on: string): string[];
  /** Draws until the bets are decided, and gives what becomes of each. */
  playOut(bets: Bet[], draw: () => number): (bet: Bet) => Fate;
}

export const soloGame = (house: House): CasinoGame<Solo> => ({
  name: `${house}-solo`,
  house,
  State: Solo,
  timeout: stop,
  renamed: (solo, person) => ({ ...solo, player: withNameOf(person, solo.player) }),
  stakes: () => [],
  without: (solo) => stop(solo).state,
});

export function stop(solo: Solo): CasinoStep<Solo> {
  return { state: { ...solo, dueMs: null } };
}

export function betAlone(
  turn: number,
  player: Player,
  amount: Amount,
  on: string,
  rules: SoloRules,
  casino: Casino,
): CasinoStep<Solo> {
  checkNotOnBreak(player, casino.nowMs);
  const bettor = { player, bets: [], layout: rules, limits: casino.limits };
  const chips = chipsOn(rules.spotsOf(on), amount, bettor);
  const chipCents = chips[0]?.cents ?? 0;
  const bets = stacked([], chips);
  const stakedCents = isFree(amount) ? 0 : costOf(chips, bettor);

  const round = deal(casino, rules.sides);
  const fateOf = rules.playOut(bets, round.draw);
  const settled = bets.map((bet) => settle(bet, fateOf(bet), rules));
  const { played, receipt } = round.close(settled);
  const paidCents = sum(settled, (each) => each.paidCents);
  const bankrollCents = player.balanceCents - stakedCents + paidCents;
  return {
    played,
    payments: [
      {
        personId: player.id,
        note: describeBets(bets),
        stakedCents,
        releasedCents: outlayOf(bets, rules),
        paidCents,
        decidesBet: stakedCents > 0,
      },
    ],
    state: {
      turn: turn + 1,
      dueMs: casino.nowMs + IDLE_MS,
      player: { id: player.id, name: player.name },
      on,
      chipCents,
      receipt,
      results: resultsOf(settled),
      bankrollCents,
      busted: isBusted(bankrollCents, player.inPlayCents, casino.limits),
    },
  };
}
