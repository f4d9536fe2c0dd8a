import { MINUTE_MS } from '../../common/time.ts';

/** One person's turn, while it keeps somebody else waiting. */
export interface Wait {
  /** The same for as long as the turn lasts, and new for the next. A turn is pinged once. */
  turn: number;
  pingMs: number;
  /** What they are to do. */
  move: 'bowl' | 'ask' | 'answer' | 'roll';
  /** Whose turn it is, if anyone is waiting. It is asked only at `pingMs`, so a move never pays for finding them. */
  personId(): string | undefined;
}

/** Half-way through a clock that ends at `endMs`, or after a minute of a long one. */
export const pingTime = (endMs: number, clockMs: number): number => endMs - clockMs + Math.min(clockMs / 2, MINUTE_MS);
