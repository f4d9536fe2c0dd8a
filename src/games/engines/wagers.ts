import { z } from 'zod';
import { type Odds, sum, winnings } from '../../common/money.ts';
import { type Phrase, phrase } from '../../common/phrase.ts';
import type { Limits, Player } from './player.ts';

/** Counted before they are read, since a proof may list any number of them. */
const Marks = z.array(z.unknown()).max(10).pipe(z.array(z.int()));

/** All of one player's money on one spot. `marks` are the numbers that a bet has collected on its way. */
export const Bet = z.object({ spot: z.string(), cents: z.int().min(0), marks: Marks.optional() });
export type Bet = z.infer<typeof Bet>;

export const Result = z.object({ spot: z.string(), cents: z.int(), netCents: z.int() });
export type Result = z.infer<typeof Result>;

/** What one move puts down. `follows`, if given, is all that now waits to go down when it becomes legal. */
export const Chips = z.object({ added: z.array(Bet), follows: z.array(Bet).optional() });
export type Chips = z.infer<typeof Chips>;

/** What a game allows at this moment. */
export interface BetRules {
  /** The vig that a bet costs on top of its stake. */
  feeCents(bet: Bet): number;
  /** The game's own ceiling for a spot, beside the player's other bets. Refuses a spot that is closed. */
  capCents(spot: string, bets: Bet[]): number;
  /** One set of a bet such as "inside", if that is what was typed. Its amount is a total, and buys whole sets. */
  setNamed?(bet: string): Bet[] | undefined;
}

/** What a round does to a bet: decides it at some `odds`, leaves it `standing`, or both for a winner that stays up. */
export interface BetOutcome {
  odds?: Odds;
  standing?: Bet;
  /** Its player had called it on or off. */
  working?: boolean;
}

/** `paidCents` goes back to the balance; `releasedCents` is no longer in play. */
export interface Settled extends BetOutcome {
  bet: Bet;
  paidCents: number;
  releasedCents: number;
}

export const totalOf = (bets: Bet[]): number => sum(bets, ({ cents }) => cents);

/** The stakes and their vig. */
export const outlayOf = (bets: Bet[], rules: Pick<BetRules, 'feeCents'>): number =>
  sum(bets, (bet) => bet.cents + rules.feeCents(bet));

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
  rules: BetRules;
  limits: Limits;
}

export function settle(bet: Bet, outcome: BetOutcome, rules: Pick<BetRules, 'feeCents'>): Settled {
  const wonCents = outcome.odds ? winnings(bet.cents, outcome.odds) : 0;
  if (outcome.standing) return { bet, ...outcome, paidCents: wonCents, releasedCents: 0 };
  return { bet, ...outcome, paidCents: bet.cents + wonCents, releasedCents: outlayOf([bet], rules) };
}

/** What one player's bets come to in a round. `results` are those that it decided. */
export const payoutOf = (settled: Settled[]): { paidCents: number; releasedCents: number; results: Result[] } => ({
  paidCents: sum(settled, (each) => each.paidCents),
  releasedCents: sum(settled, (each) => each.releasedCents),
  results: settled
    .filter(({ odds }) => odds)
    .map(({ bet: { spot, cents }, paidCents, releasedCents }) => ({
      spot,
      cents,
      netCents: paidCents - releasedCents,
    })),
});

export const netOf = (results: Result[]): number => sum(results, ({ netCents }) => netCents);

/** A ledger note: "$10.00 on red", or "$38.00 on 19 spots". */
export function noteOn(code: 'stored.solo' | 'stored.bet' | 'stored.took-back' | 'stored.result', bets: Bet[]): Phrase {
  const spots = [...new Set(bets.map(({ spot }) => spot))];
  const cents = totalOf(bets);
  return spots.length > 3 ? phrase(`${code}-many`, { cents, count: spots.length }) : phrase(code, { cents, spots });
}

/** Bets' names, for a sentence that lists them with "and" or "or". */
export const namesOf = (spots: string[]): Phrase[] => spots.map((spot) => phrase('bet.spot', { spot }));
