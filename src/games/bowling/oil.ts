// A hook grips only on the right amount of oil, and every ball takes some away.
import { z } from 'zod';
import type { Draw } from '../engines/random.ts';

const MIN_DRIFT = 1.25;
const MAX_DRIFT = 4;

/** The oil under one hook's track and the other's, and how much a frame takes from both, whatever is thrown. */
const PATTERNS = {
  house: { tracks: [58, 54], drying: 0.2 },
  flood: { tracks: [110, 67], drying: 1 },
  desert: { tracks: [62, 24], drying: 0 },
  cliff: { tracks: [75, 52], drying: 2 },
} as const;
export const Pattern = z.enum(['house', 'flood', 'desert', 'cliff']);
export type Pattern = z.infer<typeof Pattern>;

/** What a frame of hooks takes from their own track. */
const WEAR = 3.5;
const SKIDS_ABOVE = 65;
const BURNT_BELOW = 35;
const IDEAL = 50;
const IDEAL_BEND = 2;
const OIL_PER_LINE = 20;
const MAX_BEND = 4;

/** All that a lane does to a ball. Only `pattern` is ever shown. A lane from release 1.0 has only a drift. */
export const Oil = z.object({
  pattern: Pattern.default('house'),
  /** Gives the right hook the first of the pattern's tracks. */
  isMirrored: z.boolean().default(false),
  /** The lines by which the lane carries every ball to the right. */
  drift: z.number(),
  /** The oil that has gone from each hook's track. */
  wear: z.object({ left: z.number(), right: z.number() }).default({ left: 0, right: 0 }),
});
export type Oil = z.infer<typeof Oil>;
export type Side = keyof Oil['wear'];

/** What a hook does on too much oil, on the right amount, and on too little. */
export const Grip = z.enum(['skids', 'grips', 'jumps']);
export type Grip = z.infer<typeof Grip>;

/** A fresh lane. Its drift is never so slight that it needn't be read. */
export function newOil(draw: Draw): Oil {
  const side = draw(2) === 0 ? -1 : 1;
  return {
    drift: side * (MIN_DRIFT + draw((MAX_DRIFT - MIN_DRIFT) * 4 + 1) / 4),
    pattern: Pattern.parse(Pattern.options[draw(Pattern.options.length)]),
    isMirrored: draw(2) === 0,
    wear: { left: 0, right: 0 },
  };
}

/** How a hook takes the lane as it is now, and by how many lines it bends. */
export function hookOn({ pattern, isMirrored, wear }: Oil, side: Side): { grip: Grip; bend: number } {
  const oil = PATTERNS[pattern].tracks[(side === 'left') === isMirrored ? 1 : 0] - wear[side];
  return {
    grip: oil > SKIDS_ABOVE ? 'skids' : oil < BURNT_BELOW ? 'jumps' : 'grips',
    bend: Math.max(0, Math.min(MAX_BEND, IDEAL_BEND + (IDEAL - oil) / OIL_PER_LINE)),
  };
}

/** The wear after a ball at a full rack. It is shared among the `bowlers`, so that a lane lasts as long for four as for one. */
export function wearAfter({ pattern, wear }: Oil, hook: Side | 'straight', bowlers: number): Oil['wear'] {
  const worn = (side: Side): number => wear[side] + (PATTERNS[pattern].drying + (side === hook ? WEAR : 0)) / bowlers;
  return { left: worn('left'), right: worn('right') };
}
