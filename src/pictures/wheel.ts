import { colorOf } from '../games/roulette/wheel.ts';
import { PALETTE, POCKET_COLORS } from './palette.ts';
import { fill, fillDisc, type Pen, type Point, stroke, TURN, trace, write } from './pen.ts';

export const WHEEL_RADIUS = 250;
export const HUB = { x: 0, y: 0 };

/** The wheel about the pen's origin, turned so that the pocket at index `facing` points to the right. */
export function drawWheel(pen: Pen, pockets: string[], facing: number): void {
  const slice = TURN / pockets.length;
  fillDisc(pen, HUB, WHEEL_RADIUS + 10, PALETTE.walnut);
  stroke(pen, PALETTE.oak, 3);
  for (const [index, pocket] of pockets.entries()) {
    pen.save();
    pen.rotate((index - facing) * slice);
    trace(pen, [HUB]);
    pen.arc(0, 0, WHEEL_RADIUS, -slice / 2, slice / 2);
    pen.closePath();
    fill(pen, POCKET_COLORS[colorOf(pocket)]);
    stroke(pen, PALETTE.sand, 2);
    write(pen, pocket, { x: WHEEL_RADIUS - 27, y: 0 }, { size: 31, color: PALETTE.white });
    pen.restore();
  }
  fillDisc(pen, HUB, WHEEL_RADIUS - 94, PALETTE.oak);
  stroke(pen, PALETTE.sand, 4);
}

export function drawBall(pen: Pen, at: Point): void {
  fillDisc(pen, at, 15, PALETTE.white);
  stroke(pen, PALETTE.night, 3);
}
