import { randomBytes, randomInt } from 'node:crypto';
import { fairDraws } from '../games/engines/fair.ts';
import type { Draw } from '../games/engines/random.ts';

/** The one source of chance. */
export interface RandomSource {
  /** For games without money. */
  draw: Draw;
  /** 32 secret bytes in hex. */
  seed(): string;
  drawsFor(seed: string, message: string): Draw;
}

const SEED_BYTES = 32;
let unused = Buffer.alloc(0);

/** The system is asked for many seeds at once, since asking costs more than a bet's own rules. */
function freshSeed(): string {
  if (unused.length === 0) unused = randomBytes(128 * SEED_BYTES);
  const seed = unused.toString('hex', 0, SEED_BYTES);
  unused = unused.subarray(SEED_BYTES);
  return seed;
}

export const realRandom: RandomSource = {
  draw: (sides) => randomInt(sides),
  seed: freshSeed,
  drawsFor: fairDraws,
};
