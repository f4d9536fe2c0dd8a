import { z } from 'zod';

export const SHAPES = ['circle', 'square', 'triangle', 'diamond', 'star', 'heart'] as const;
export const COLORS = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink'] as const;
export const SIZES = ['small', 'medium', 'large'] as const;
/** The widget's canvas, in steps of one press. */
export const CANVAS = { columns: 7, rows: 5 };

/** A person's own marker: their chip on the felt and their ball on the lane. */
export const Token = z.object({ shape: z.enum(SHAPES), color: z.enum(COLORS), size: z.enum(SIZES) });
export type Token = z.infer<typeof Token>;

/** A token, and where it stands on its canvas. */
export const Widget = Token.extend({
  column: z
    .int()
    .min(0)
    .max(CANVAS.columns - 1),
  row: z
    .int()
    .min(0)
    .max(CANVAS.rows - 1),
});
export type Widget = z.infer<typeof Widget>;
