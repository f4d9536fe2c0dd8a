import { z } from 'zod';
import { type Amount, centsOf } from './amount.ts';
import { dollars, type Odds, sum, winnings } from './money.ts';
import type { Limits, Player } from './player.ts';
import { refuse } from './refusal.ts';

/** All of one player's money on one spot. `marks` are the numbers that a bet has collected on its way. */
export const Bet = z.object({ spot: z.string(), cents: z.int().min(0), marks: z.array(z.int()).optional() });
export type Bet = z.infer<typeof Bet>;

export const Result = z.object({ spot: z.string(), cents: z.int(), netCents: z.int() });
export type Result = z.infer<typeof Result>;

/** What a game allows at this moment. */
export interface Layout {
  /** The vig that a bet costs on top of its stake. */
  feeCents(bet: Bet): number;
  /** The game's own ceiling for a spot, beside the player's other bets. Refuses a spot that is closed. */
  capCents(spot: string, bets: Bet[]): number;
}

/** What a round does to a bet: decides it at some `odds`, leaves it `standing`, or both for a winner that stays up. */
export interface Fate {
  odds?: Odds;
  standing?: Bet;
}

/** `paidCents` goes back to the balance; `releasedCents` is no longer in play. */
export interface Settled extends Fate {
  bet: Bet;
  paidCents: number;
  releasedCents: number;
}

export const outlayOf = (bets: Bet[], layout: Pick<Layout, 'feeCents'>): number =>
  sum(bets, (bet) => bet.cents + layout.feeCents(bet));

export const centsOn = (bets: Bet[], spot: string): number => bets.find((bet) => bet.spot === spot)?.cents ?? 0;

/** The bets with more chips added, one entry a spot. */
export function stacked(bets: Bet[], added: Bet[]): Bet[] {
  const bySpot = new Map(bets.map((bet) => [bet.spot, bet]));
  for (const { spot, cents } of added) bySpot.set(spot, { spot, cents: cents + (bySpot.get(spot)?.cents ?? 0) });
  return [...bySpot.values()];
}

/** A player with their bets so far, where they are betting. */
export interface Bettor {
  player: Player;
  bets: Bet[];
  layout: Layout;
  limits: Limits;
}

/** One chip of `amount` on each of `spots`. A spot that is named twice gets two. */
export function chipsOn(spots: string[], amount: Amount, bettor: Bettor): Bet[] {
  const chips = (cents: number): Bet[] => spots.map((spot) => ({ spot, cents }));
  if (amount !== 'all') {
    const cents = centsOf(amount, bettor.player.balanceCents);
    // Only a typed 0 plays for nothing. Half of nothing is a cent, to be refused for what it is.
    return chips('cents' in amount ? cents : Math.max(cents, 1));
  }
  const fits = (cents: number): boolean => !overLimit(chips(cents), bettor) && !overBalance(chips(cents), bettor);
  let [low, high] = [0, bettor.player.balanceCents];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return chips(Math.max(low, 1));
}

/** Checks the chips, all of them or none, and gives what they cost. */
export function costOf(added: Bet[], bettor: Bettor): number {
  const { bets, limits, player, layout } = bettor;
  const over = overLimit(added, bettor);
  if (over) {
    const [most, held] = [mostOn(over.spot, bettor), centsOn(bets, over.spot)];
    const room = most > held ? `You can add ${dollars(most - held)}` : 'You can add no more';
    const why = most === limits.maxBetCents ? 'the table maximum' : 'full odds';
    refuse('over-limit', `The most on ${over.spot} is ${dollars(most)} (${why}).${held ? ` ${room}.` : ''}`);
  }
  const after = stacked(bets, added);
  const costCents = outlayOf(after, layout) - outlayOf(bets, layout);
  if (costCents > player.balanceCents) {
    const advice =
      player.balanceCents >= limits.minBetCents
        ? 'Bet less, or "all" for the most that fits.'
        : `Try /bankroll daily${player.inPlayCents ? '' : ' or /bankroll rebuy'}.`;
    const need = costCents > 1 ? `That takes ${dollars(costCents)}, and you have` : 'You have';
    refuse('not-enough', `${need} ${dollars(player.balanceCents)}. ${advice}`);
  }
  if (added.some(({ spot, cents }) => cents === 0 || centsOn(after, spot) < limits.minBetCents)) {
    refuse('under-limit', `The minimum bet is ${dollars(limits.minBetCents)} a spot.`);
  }
  return costCents;
}

export function settle(bet: Bet, fate: Fate, layout: Pick<Layout, 'feeCents'>): Settled {
  const wonCents = fate.odds ? winnings(bet.cents, fate.odds) : 0;
  if (fate.standing) return { bet, ...fate, paidCents: wonCents, releasedCents: 0 };
  return { bet, ...fate, paidCents: bet.cents + wonCents, releasedCents: outlayOf([bet], layout) };
}

export const resultsOf = (settled: Settled[]): Result[] =>
  settled
    .filter(({ odds }) => odds)
    .map(({ bet, paidCents, releasedCents }) => ({
      spot: bet.spot,
      cents: bet.cents,
      netCents: paidCents - releasedCents,
    }));

export const netOf = (results: Result[]): number => sum(results, ({ netCents }) => netCents);

/** "$10.00 on red", or "$38.00 on 19 spots". */
export function describeBets(bets: Bet[]): string {
  const spots = [...new Set(bets.map(({ spot }) => spot))];
  return `${dollars(sum(bets, ({ cents }) => cents))} on ${spots.length > 3 ? `${spots.length} spots` : spots.join(', ')}`;
}

export const mostOn = (spot: string, { bets, layout, limits }: Bettor): number =>
  Math.min(limits.maxBetCents, layout.capCents(spot, bets));

const overLimit = (added: Bet[], bettor: Bettor): Bet | undefined =>
  stacked([], added).find(({ spot, cents }) => cents + centsOn(bettor.bets, spot) > mostOn(spot, bettor));

const overBalance = (added: Bet[], { bets, layout, player }: Bettor): boolean =>
  outlayOf(stacked(bets, added), layout) - outlayOf(bets, layout) > player.balanceCents;
