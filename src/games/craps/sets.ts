import { type Bet, totalOf } from '../engines/wagers.ts';
import { POINTS } from './spots.ts';

const UNIT_CENTS = 500;

/** The 6 and 8 pay 7 to 6, so they go in sixes. */
const unitOf = (spot: string): Bet => ({ spot, cents: /^place [68]$/.test(spot) ? 600 : UNIT_CENTS });
const placed = (...numbers: number[]): Bet[] => numbers.map((number) => unitOf(`place ${number}`));

/** The bets that have one name for several spots, each as its smallest set. */
export const SETS: ReadonlyMap<string, Bet[]> = new Map([
  ['inside', placed(5, 6, 8, 9)],
  ['outside', placed(4, 5, 9, 10)],
  ['across', placed(...POINTS)],
  ['iron cross', [...placed(5, 6, 8), unitOf('field')]],
]);

/** What one tap bets. A place bet or a set takes a unit for each $5 of the chip, or part of it. */
export function tapCents(bet: string, chipCents: number): number {
  const set = SETS.get(bet) ?? (bet.startsWith('place') ? [unitOf(bet)] : undefined);
  return set ? totalOf(set) * Math.ceil(chipCents / UNIT_CENTS) : chipCents;
}
