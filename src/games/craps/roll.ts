import { PUSHES } from '../../common/money.ts';
import type { Bet, BetOutcome } from '../engines/wagers.ts';
import { POINTS, type Roll, SPOTS, type Spot } from './spots.ts';

export function spotNamed(name: string): Spot {
  const spot = SPOTS.get(name);
  if (!spot) throw new Error(`The craps layout has no spot "${name}"`);
  return spot;
}

export const feeCents = ({ spot, cents }: Bet): number => spotNamed(spot).feeCents?.(cents) ?? 0;

/** A die shows its draw plus 1. */
export function rollOf([first = 0, second = 0]: number[], point: number | null): Roll {
  return { dice: [first + 1, second + 1], total: first + second + 2, point };
}

export function pointAfter({ point, total }: Roll): number | null {
  if (point === null) return POINTS.includes(total) ? total : null;
  return total === point || total === 7 ? null : point;
}

/** What a roll is called on the pass line. */
export function callOf({ point, total }: Roll): 'natural' | 'craps' | 'point' | 'point-made' | 'seven-out' | undefined {
  if (point !== null) return total === point ? 'point-made' : total === 7 ? 'seven-out' : undefined;
  if (POINTS.includes(total)) return 'point';
  return total === 7 || total === 11 ? 'natural' : 'craps';
}

/** Whether a bet sits out the next roll. `working` is its player's call, if they have made one. */
export function isOff(spot: string, point: number | null, working?: boolean): boolean {
  const { usually } = spotNamed(spot);
  return usually !== undefined && !(working ?? (usually === 'on' || point !== null));
}

export function outcomeOf(bet: Bet, roll: Roll, winnersStayUp: boolean, called?: boolean): BetOutcome {
  const spot = spotNamed(bet.spot);
  const working = spot.usually && called;
  const verdict = spot.decide(roll, bet) ?? bet;
  if ('spot' in verdict) return { working, standing: verdict };
  // Odds can't stay once their flat bet is decided.
  if (isOff(bet.spot, roll.point, working)) return spot.behind ? { working, odds: PUSHES } : { working, standing: bet };
  return { working, odds: verdict, standing: winnersStayUp && spot.staysUp && verdict[0] > 0 ? bet : undefined };
}
