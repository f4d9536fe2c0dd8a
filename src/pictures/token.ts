import { Path2D } from '@napi-rs/canvas';
import type { Token } from '../games/engines/token.ts';
import { PALETTE, TOKEN_COLORS } from './palette.ts';
import { fill, type Pen, type Point, stroke } from './pen.ts';

/** Each shape about the origin, in units of a tenth of the radius, sized to look as heavy as the circle. */
const OUTLINES: Record<Token['shape'], Path2D> = {
  circle: new Path2D('M-10 0A10 10 0 0 0 10 0A10 10 0 0 0-10 0Z'),
  square: new Path2D('M-8.6-8.6H8.6V8.6H-8.6Z'),
  triangle: new Path2D('M0-10.5L11 8.5H-11Z'),
  diamond: new Path2D('M0-11L10 0L0 11L-10 0Z'),
  star: new Path2D('M0-11L3.6-4.2L11.2-2.9L5.8 2.6L6.9 10.3L0 6.9L-6.9 10.3L-5.8 2.6L-11.2-2.9L-3.6-4.2Z'),
  heart: new Path2D('M0 10C-5 6-10.5 2-10.5-3.5C-10.5-10-2.5-11.5 0-5.5C2.5-11.5 10.5-10 10.5-3.5C10.5 2 5 6 0 10Z'),
  pin: new Path2D(
    'M0-11.4C4.8-11.4 4.4-6.8 3-4.6C2.4-2.4 6.4 0 6.4 4.4C6.4 7.4 5 9.6 4 11.2H-4C-5 9.6-6.4 7.4-6.4 4.4C-6.4 0-2.4-2.4-3-4.6C-4.4-6.8-4.8-11.4 0-11.4Z',
  ),
  die: new Path2D('M-5.4-9H5.4Q9-9 9-5.4V5.4Q9 9 5.4 9H-5.4Q-9 9-9 5.4V-5.4Q-9-9-5.4-9Z'),
  clover: new Path2D('M-4-4A4.6 4.6 0 1 1 4-4A4.6 4.6 0 1 1 4 4A4.6 4.6 0 1 1-4 4A4.6 4.6 0 1 1-4-4Z'),
  bolt: new Path2D('M-2.5-11H7L3-3.2H9L-4.5 11.3L-1.8 2.4H-8Z'),
  crown: new Path2D('M-8.8 8.4L-10.8-6.6L-4.8-1.4L0-9.8L4.8-1.4L10.8-6.6L8.8 8.4Z'),
  flame: new Path2D(
    'M1-11.4C1.6-6 8.6-3.6 8.6 3.2C8.6 8 4.8 11 0 11C-4.8 11-8.6 8-8.6 3.2C-8.6 0.2-7.4-2.6-5.8-4.6L-3.6-1.8C-4-5.6-2.4-9.2 1-11.4Z',
  ),
};

const pip = (x: number, y: number): string => `M${x - 1.7} ${y}a1.7 1.7 0 0 0 3.4 0a1.7 1.7 0 0 0-3.4 0Z`;

/** What is painted in white inside a shape. */
const MARKINGS: Partial<Record<Token['shape'], Path2D>> = {
  pin: new Path2D('M-3-4.4H3V-3H-3ZM-4.4-1.4H4.4V0H-4.4Z'),
  die: new Path2D(pip(-4.2, -4.2) + pip(4.2, -4.2) + pip(0, 0) + pip(-4.2, 4.2) + pip(4.2, 4.2)),
  clover: new Path2D('M-4-4L0-0.9L4-4L0.9 0L4 4L0 0.9L-4 4L-0.9 0Z'),
  crown: new Path2D('M-9 4H9V5.2H-9Z'),
  flame: new Path2D('M0.4 1.4C1.4 3.4 3.2 4.6 3.2 6.4C3.2 9.8-3.2 9.8-3.2 6.4C-3.2 4.4-1 3.4 0.4 1.4Z'),
};

/** Two streaks of light across a metal. */
const GLINT = new Path2D('M-14 8L8-14H13L-14 13ZM-14 15L15-14H16.6L-14 16.6Z');

/** How far a token reaches from its middle, in radii, with its rims. */
export const TOKEN_REACH = 1.35;

/** A token, with a light rim inside a dark one, so that any colour shows on any background. */
export function drawToken(pen: Pen, { shape, color }: Token, { x, y }: Point, radius: number): void {
  const outline = OUTLINES[shape];
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 10, radius / 10);
  stroke(pen, PALETTE.night, 3.8, outline);
  fill(pen, TOKEN_COLORS[color], outline);
  if (color === 'gold' || color === 'silver') {
    pen.save();
    pen.clip(outline);
    fill(pen, `${PALETTE.white}70`, GLINT);
    pen.restore();
  }
  if (MARKINGS[shape]) fill(pen, PALETTE.white, MARKINGS[shape]);
  stroke(pen, PALETTE.white, 1.7, outline);
  pen.restore();
}
