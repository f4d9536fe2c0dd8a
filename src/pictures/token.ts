import { Path2D } from '@napi-rs/canvas';
import type { Token } from '../games/engines/token.ts';
import { PALETTE, TOKEN_COLORS } from './palette.ts';
import type { Pen, Point } from './pen.ts';

/** Each shape about the origin, in units of a tenth of the radius, sized to look as heavy as the circle. */
const OUTLINES: Record<Token['shape'], Path2D> = {
  circle: new Path2D('M-10 0A10 10 0 0 0 10 0A10 10 0 0 0-10 0Z'),
  square: new Path2D('M-8.6-8.6H8.6V8.6H-8.6Z'),
  triangle: new Path2D('M0-10.5L11 8.5H-11Z'),
  diamond: new Path2D('M0-11L10 0L0 11L-10 0Z'),
  star: new Path2D('M0-11L3.6-4.2L11.2-2.9L5.8 2.6L6.9 10.3L0 6.9L-6.9 10.3L-5.8 2.6L-11.2-2.9L-3.6-4.2Z'),
  heart: new Path2D('M0 10C-5 6-10.5 2-10.5-3.5C-10.5-10-2.5-11.5 0-5.5C2.5-11.5 10.5-10 10.5-3.5C10.5 2 5 6 0 10Z'),
};

/** How far a token reaches from its middle, in radii, with its rims. */
export const TOKEN_REACH = 1.35;

/** A token, with a light rim inside a dark one, so that any colour shows on any background. */
export function drawToken(pen: Pen, { shape, color }: Token, { x, y }: Point, radius: number): void {
  const outline = OUTLINES[shape];
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 10, radius / 10);
  pen.strokeStyle = PALETTE.night;
  pen.lineWidth = 3.8;
  pen.stroke(outline);
  pen.fillStyle = TOKEN_COLORS[color];
  pen.fill(outline);
  pen.strokeStyle = PALETTE.white;
  pen.lineWidth = 1.7;
  pen.stroke(outline);
  pen.restore();
}
