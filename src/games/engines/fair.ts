import { createHmac, hash } from 'node:crypto';
import type { Draw } from './random.ts';

const BLOCK_BYTES = 32;

export const commitmentTo = (seed: string): string => hash('sha256', Buffer.from(seed, 'hex'));

/** Everything that a round mixes with its seed. Phrases are single lines, so the parts can't run together. */
export function messageOf(game: string, round: number, ids: string[], phrases: string[]): string {
  return [`${game} round ${round}`, ids.join(' '), ...phrases].join('\n');
}

/** The draws that follow from a seed and a message, and from nothing else. */
export function fairDraws(seed: string, message: string): Draw {
  const key = Buffer.from(seed, 'hex');
  let bytes = Buffer.alloc(0);
  let used = 0;
  return (sides) => {
    for (;;) {
      if (used % BLOCK_BYTES === 0)
        bytes = createHmac('sha256', key)
          .update(`${message}:${used / BLOCK_BYTES}`)
          .digest();
      const byte = bytes.readUInt8(used++ % BLOCK_BYTES);
      // The bytes above the last whole set of sides would favour the low ones.
      if (byte < 256 - (256 % sides)) return byte % sides;
    }
  };
}
