import { z } from 'zod';
import { type Odds, sum, winnings } from '../../common/money.ts';
import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { firstWhere } from '../../common/search.ts';
import { checkRoomToBet } from './ceiling.ts';
import type { Limits, Player } from './player.ts';

/** Counted before they are read, since a proof may list any number of them. */
const Marks = z.array(z.unknown()).max(10).pipe(z.array(z.int()));

/** All of one player's money on one spot. `marks` are the numbers that a bet has collected on its way. */
export const Bet = z.object({ spot: z.string(), cents: z.int().min(0), marks: Marks.optional() });
export type Bet = z.infer<typeof Bet>;

export const Result = z.object({ spot: z.string(), cents: z.int(), netCents: z.int() });
export type Result = z.infer<typeof Result>;

/** What one move puts down. `follows`, if given, is all that now waits to go down when it becomes legal. */
export interface Chips {
  added: Bet[];
  follows?: Bet[];
}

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

/** Checks the chips, all of them or none, and gives what they cost. A refusal names the nearest amount that works. */
export function costOf(added: Bet[], bettor: Bettor): number {
  const excess = tooMuch(added, bettor);
  const why = excess ?? tooLittle(added, bettor);
  if (!why) {
    const costCents = extraOutlay(added, bettor);
    checkRoomToBet(bettor.player, costCents);
    return costCents;
  }

  const spots = added.map(({ spot }) => spot);
  const least = firstWhere(bettor.limits.minBetCents, (cents) => !tooLittle(chips(spots, cents), bettor));
  const hopeless = tooMuch(chips(spots, least), bettor);
  if (hopeless?.code === 'bet.not-enough') refuseShortOf(chips(spots, least), bettor);
  if (hopeless) refuse('bet.no-room', { why: hopeless });
  if (added.some(({ cents }) => cents !== added[0]?.cents)) refuse('bet.none-placed', { why });
  return refuse('bet.would-work', { why, cents: excess ? largestChip(spots, bettor) : least, chips: spots.length });
}

export function settle(bet: Bet, outcome: BetOutcome, rules: Pick<BetRules, 'feeCents'>): Settled {
  const wonCents = outcome.odds ? winnings(bet.cents, outcome.odds) : 0;
  if (outcome.standing) return { bet, ...outcome, paidCents: wonCents, releasedCents: 0 };
  return { bet, ...outcome, paidCents: bet.cents + wonCents, releasedCents: outlayOf([bet], rules) };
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

/** A ledger note: "$10.00 on red", or "$38.00 on 19 spots". */
export function noteOn(code: 'stored.solo' | 'stored.bet' | 'stored.took-back' | 'stored.result', bets: Bet[]): Phrase {
  const spots = [...new Set(bets.map(({ spot }) => spot))];
  const cents = totalOf(bets);
  return spots.length > 3 ? phrase(`${code}-many`, { cents, count: spots.length }) : phrase(code, { cents, spots });
}

/** Bets' names, for a sentence that lists them with "and" or "or". */
export const namesOf = (spots: string[]): Phrase[] => spots.map((spot) => phrase('bet.spot', { spot }));

export const mostOn = (spot: string, { bets, rules, limits }: Bettor): number =>
  Math.min(limits.maxBetCents, rules.capCents(spot, bets));

const chips = (spots: string[], cents: number): Bet[] => spots.map((spot) => ({ spot, cents }));

const extraOutlay = (added: Bet[], { bets, rules }: Bettor): number =>
  outlayOf(stacked(bets, added), rules) - outlayOf(bets, rules);

/** The largest amount whose chips fit the bankroll and the limits. */
export const largestFitting = (chipsAt: (cents: number) => Bet[], bettor: Bettor): number =>
  firstWhere(bettor.player.balanceCents, (cents) => Boolean(tooMuch(chipsAt(cents + 1), bettor)));

export const largestChip = (spots: string[], bettor: Bettor): number =>
  largestFitting((cents) => chips(spots, cents), bettor);

function tooMuch(added: Bet[], bettor: Bettor): Phrase | undefined {
  const { bets, limits, player } = bettor;
  for (const { spot, cents } of stacked([], added)) {
    const [mostCents, heldCents] = [mostOn(spot, bettor), centsOn(bets, spot)];
    if (heldCents + cents <= mostCents) continue;
    const code = mostCents === limits.maxBetCents ? 'bet.over-limit' : 'bet.over-odds';
    return phrase(code, { spot, mostCents, heldCents, hasSome: heldCents > 0 });
  }
  const costCents = extraOutlay(added, bettor);
  if (costCents <= player.balanceCents) return undefined;
  const hasVig = costCents > totalOf(added);
  return phrase('bet.not-enough', { costCents, hasVig, balanceCents: player.balanceCents });
}

function tooLittle(added: Bet[], bettor: Bettor): Phrase | undefined {
  const { minBetCents } = bettor.limits;
  // Full odds are never too little, even behind a bet made before the minimum went up.
  const isShort = ({ spot, cents }: Bet): boolean =>
    centsOn(bettor.bets, spot) + cents < Math.min(minBetCents, mostOn(spot, bettor));
  if (stacked([], added).some(isShort)) return phrase('bet.under-limit', { minBetCents });
  return added.some(({ cents }) => cents === 0) ? phrase('bet.adds-nothing') : undefined;
}

function refuseShortOf(smallest: Bet[], bettor: Bettor): never {
  const { balanceCents, inPlayCents } = bettor.player;
  const sums = { costCents: extraOutlay(smallest, bettor), balanceCents };
  if (balanceCents < bettor.limits.minBetCents)
    refuse(inPlayCents ? 'bet.short-try-daily' : 'bet.short-try-rebuy', sums);
  return refuse(smallest.length > 1 ? 'bet.short-try-fewer' : 'bet.short-try-no-vig', sums);
}
