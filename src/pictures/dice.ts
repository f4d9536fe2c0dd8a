import { PALETTE } from './palette.ts';
import { fillBox, fillDisc, type Pen, type Point, stroke } from './pen.ts';

/** The pips of each face, as places in a grid of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function drawDie(pen: Pen, face: number, { x, y }: Point, tilt: number, scale: number): void {
  const box = { x: -33, y: -33, width: 66, height: 66 };
  pen.save();
  pen.translate(x, y);
  pen.rotate(tilt);
  pen.scale(scale, scale);
  fillBox(pen, { ...box, x: box.x + 3, y: box.y + 6 }, PALETTE.shadow, 13);
  fillBox(pen, box, PALETTE.red, 13);
  stroke(pen, PALETTE.coral, 3);
  for (const pip of PIPS[face - 1] ?? []) {
    fillDisc(pen, { x: 18 * ((pip % 3) - 1), y: 18 * (Math.floor(pip / 3) - 1) }, 7, PALETTE.white);
  }
  pen.restore();
}
