import { z } from 'zod';

export const SHAPES = ['circle', 'square', 'triangle', 'diamond', 'star', 'heart'] as const;
export const COLORS = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink'] as const;
/** These are unlocked by badges, and the rest are free. */
export const EARNED_SHAPES = ['pin', 'die', 'clover', 'bolt', 'crown', 'flame'] as const;
export const EARNED_COLORS = ['silver', 'gold'] as const;
export type EarnedStyle = (typeof EARNED_SHAPES | typeof EARNED_COLORS)[number];
export const SIZES = ['small', 'medium', 'large'] as const;
/** The widget's canvas, in steps of one press. */
export const CANVAS = { columns: 7, rows: 5 };

/** A person's own marker: their chip on the felt and their ball on the lane. */
export const Token = z.object({
  shape: z.enum([...SHAPES, ...EARNED_SHAPES]),
  color: z.enum([...COLORS, ...EARNED_COLORS]),
  size: z.enum(SIZES),
});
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

/** Until a person makes their own, their id picks one, so that a table's chips differ from the start. */
export function defaultWidget(personId: string): Widget {
  const pick = [...personId].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % 9973, 0);
  const [shape = 'circle', color = 'blue'] = [SHAPES[(pick >> 3) % SHAPES.length], COLORS[pick % COLORS.length]];
  return { shape, color, size: 'medium', column: CANVAS.columns >> 1, row: CANVAS.rows >> 1 };
}

/** One step left, right, up or down, as far as the canvas allows. */
export function moved(widget: Widget, way: string): Widget {
  const step = (back: string, on: string): number => Number(way === on) - Number(way === back);
  const next = { ...widget, column: widget.column + step('left', 'right'), row: widget.row + step('up', 'down') };
  return Widget.safeParse(next).data ?? widget;
}
