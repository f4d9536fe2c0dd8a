import { LOSES, type Odds } from '../../common/money.ts';
import type { Bet, BetOutcome } from '../engines/wagers.ts';
import { colorOf, WHEELS, type Wheel } from './wheel.ts';

/** What a bet pays, by how many pockets it covers. */
const PAYS: Record<number, number> = { 1: 35, 2: 17, 3: 11, 4: 8, 5: 6, 6: 5, 12: 2, 18: 1 };

const NUMBERS = Array.from({ length: 36 }, (_, i) => i + 1);
const where = (test: (n: number) => boolean): string[] => NUMBERS.filter(test).map(String);

export const OUTSIDE: Record<string, string[]> = {
  red: where((n) => colorOf(String(n)) === 'red'),
  black: where((n) => colorOf(String(n)) === 'black'),
  odd: where((n) => n % 2 === 1),
  even: where((n) => n % 2 === 0),
  low: where((n) => n <= 18),
  high: where((n) => n > 18),
  ...Object.fromEntries([1, 2, 3].map((k) => [`dozen ${k}`, where((n) => Math.ceil(n / 12) === k)])),
  ...Object.fromEntries([1, 2, 3].map((k) => [`column ${k}`, where((n) => n % 3 === k % 3)])),
};

/** Every placement of a shape, given as steps from its lowest number. */
const placements = (steps: number[], from: (n: number) => boolean = () => true): string[] =>
  NUMBERS.filter((n) => from(n) && n + Math.max(...steps) <= 36).map((n) => steps.map((step) => n + step).join('-'));

const INSIDE = [
  ...placements([0]),
  ...placements([0, 1]),
  ...placements([0, 3]),
  ...placements([0, 1, 2]),
  ...placements([0, 1, 3, 4], (n) => n % 3 !== 0),
  ...placements([0, 1, 2, 3, 4, 5], (n) => n % 3 === 1),
];

export const TOP_LINE = '0-00-1-2-3';
const WITH_ZERO: Record<Wheel, string[]> = {
  american: ['0', '00', '0-00', '0-1', '0-2', '00-2', '00-3', '0-1-2', '0-00-2', '00-2-3', TOP_LINE],
  european: ['0', '0-1', '0-2', '0-3', '0-1-2', '0-2-3', '0-1-2-3'],
};

/** Every spot on a wheel's felt. An inside spot is named by its pockets, in the felt's order. */
export const spotsOn = (wheel: Wheel): string[] => [...Object.keys(OUTSIDE), ...WITH_ZERO[wheel], ...INSIDE];

/** The European call bets, a chip at a time. */
export const CALLS: Record<string, string[]> = {
  voisins: ['0-2-3', '0-2-3', '25-26-28-29', '25-26-28-29', '4-7', '12-15', '18-21', '19-22', '32-35'],
  tiers: ['5-8', '10-11', '13-16', '23-24', '27-30', '33-36'],
  orphelins: ['1', '6-9', '14-17', '17-20', '31-34'],
  'jeu zero': ['26', '0-3', '12-15', '32-35'],
};

export function neighboursOf(pocket: string, wheel: Wheel): string[] {
  const pockets = WHEELS[wheel];
  return [-2, -1, 0, 1, 2].flatMap((step) => pockets.at((pockets.indexOf(pocket) + step) % pockets.length) ?? []);
}

export const pocketsOf = (spot: string): string[] => OUTSIDE[spot] ?? spot.split('-');
export const oddsOf = (spot: string): Odds => [PAYS[pocketsOf(spot).length] ?? 0, 1];

export const outcomeOn =
  (pocket: string) =>
  ({ spot }: Bet): BetOutcome => ({ odds: pocketsOf(spot).includes(pocket) ? oddsOf(spot) : LOSES });

/** The share of each stake that the house keeps in the long run. */
export function houseEdge(spot: string, wheel: Wheel): number {
  const nets = WHEELS[wheel].map((pocket) => outcomeOn(pocket)({ spot, cents: 1 }).odds?.[0] ?? 0);
  return -nets.reduce((total, net) => total + net) / nets.length;
}
