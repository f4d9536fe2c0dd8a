import { createHash, createHmac } from 'node:crypto';
import type { Draw } from './random.ts';

export const commitmentTo = (seed: string): string => createHash('sha256').update(seed, 'hex').digest('hex');

/** Everything that a round mixes with its seed. Phrases are single lines, so the parts can't run together. */
export function messageOf(game: string, round: number, ids: string[], phrases: string[]): string {
  return [`${game} round ${round}`, ids.join(' '), ...phrases].join('\n');
}

/** The draws that follow from a seed and a message, and from nothing else. */
export function fairDraws(seed: string, message: string): Draw {
  const key = Buffer.from(seed, 'hex');
  let bytes: number[] = [];
  let block = 0;
  return (sides) => {
    for (;;) {
      const byte = bytes.shift();
      if (byte === undefined) bytes = [...createHmac('sha256', key).update(`${message}:${block++}`).digest()];
      // The bytes above the last whole set of sides would favour the low ones.
      else if (byte < 256 - (256 % sides)) return byte % sides;
    }
  };
}
