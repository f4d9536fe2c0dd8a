import { z } from 'zod';
import type { Amount } from './amount.ts';
import { type BetContext, type CasinoGame, type CasinoStep, checkNotOnBreak, deal, Receipt } from './casino.ts';
import { chipsTyped, isFree } from './entry.ts';
import { BaseState, IDLE_MS, Person, withNameOf } from './game.ts';
import { costOf } from './limits.ts';
import { isBusted, type Player } from './player.ts';
import {
  type Bet,
  type BetOutcome,
  type BetRules,
  noteOn,
  payoutOf,
  Result,
  type Settled,
  settle,
  stacked,
} from './wagers.ts';

/** One person's run of bets with no table open: the last round, and enough to bet it again. */
export const Solo = BaseState.extend({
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
export interface SoloRules extends BetRules {
  sides: number;
  spotsOf(on: string): string[];
  /** Draws until the bets are decided, and gives what becomes of each. */
  playOut(bets: Bet[], draw: () => number): (bet: Bet) => BetOutcome;
}

export const soloGame = (gameId: string): CasinoGame<Solo> => ({
  name: `${gameId}-solo`,
  gameId,
  State: Solo,
  timeout: stop,
  renamed: (solo, person) => ({ ...solo, player: withNameOf(person, solo.player) }),
  stakes: () => [],
  without: (solo) => stop(solo).state,
});

export function stop(solo: Solo): CasinoStep<Solo> {
  return { state: { ...solo, dueMs: null } };
}

/** Plays one round of these bets, for a player or for a proof. */
export function settleAlone(bets: Bet[], rules: SoloRules, draw: () => number): Settled[] {
  const outcomeOf = rules.playOut(bets, draw);
  return bets.map((bet) => settle(bet, outcomeOf(bet), rules));
}

export function betAlone(
  turn: number,
  player: Player,
  amount: Amount,
  on: string,
  rules: SoloRules,
  context: BetContext,
): CasinoStep<Solo> {
  checkNotOnBreak(player, context.nowMs);
  const bettor = { player, bets: [], rules, limits: context.limits };
  const { added, chipCents } = chipsTyped(on, amount, rules.spotsOf, bettor);
  const bets = stacked([], added);
  const stakedCents = isFree(amount, on) ? 0 : costOf(added, bettor);

  const round = deal(context, rules.sides);
  const settled = settleAlone(bets, rules, round.draw);
  const { played, receipt } = round.close(settled);
  const payout = payoutOf(settled);
  const bankrollCents = player.balanceCents - stakedCents + payout.paidCents;
  const note = noteOn('stored.solo', bets);
  return {
    played,
    payments: [{ personId: player.id, note, stakedCents, decidesBet: stakedCents > 0, ...payout }],
    state: {
      turn: turn + 1,
      dueMs: context.nowMs + IDLE_MS,
      player: { id: player.id, name: player.name },
      on,
      chipCents,
      receipt,
      results: payout.results,
      bankrollCents,
      busted: isBusted(bankrollCents, player.inPlayCents, context.limits),
    },
  };
}
