import type { Person } from './game.ts';
import type { Token } from './token.ts';

/** A person as one server's games know them. */
export interface Player extends Person {
  balanceCents: number;
  inPlayCents: number;
  /** What their bets have won, less what they have lost. */
  netCents: number;
  chipCents: number;
  rating: number;
  token: Token;
  /** Their own addition to the randomness, or empty. */
  phrase: string;
  breakUntilMs: number;
}

export interface Limits {
  minBetCents: number;
  maxBetCents: number;
}

export const isBusted = (balanceCents: number, inPlayCents: number, limits: Limits): boolean =>
  balanceCents < limits.minBetCents && inPlayCents === 0;
