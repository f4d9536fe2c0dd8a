import { POINTS, SPOTS } from '../games/craps/spots.ts';
import { PALETTE } from './palette.ts';
import { type Box, middleOf } from './pen.ts';
import type { ChipSpot } from './table.ts';

// A phone has no room for a box for every bet, so bets of a kind share one. My bets has each by name.
const LEFT = 146;
const COLUMN = 97;
const NUMBERS = { y: 12, width: COLUMN, height: 92 };
const ROW_HEIGHT = 66;
const RADIUS = 14;

export const boxOfPoint = (point: number): Box => ({ ...NUMBERS, x: LEFT + POINTS.indexOf(point) * COLUMN });

/** A box under the numbers. Its place and width are in columns. */
function below(row: number, column: number, columns: number): Box {
  const y = NUMBERS.y + NUMBERS.height + row * ROW_HEIGHT;
  return { x: LEFT + column * COLUMN, y, width: columns * COLUMN, height: ROW_HEIGHT };
}

const OTHER = below(0, 4.5, 1.5);
export const AREAS = [
  { name: 'come', box: below(0, 0, 1.5), color: PALETTE.feltShade, ink: PALETTE.coral },
  { name: 'field', box: below(0, 1.5, 1.5), color: PALETTE.feltShade, ink: PALETTE.gold },
  { name: 'hard', box: below(0, 3, 1.5), color: PALETTE.feltShade, ink: PALETTE.cream },
  { name: 'other', box: OTHER, color: PALETTE.feltShade, ink: PALETTE.cream },
  { name: 'pass', box: below(1, 0, 3), color: PALETTE.cream, ink: PALETTE.night },
  { name: 'odds', box: below(1, 3, 1.5), color: PALETTE.cream, ink: PALETTE.night },
  { name: 'dont', box: below(1, 4.5, 1.5), color: PALETTE.black, ink: PALETTE.cream },
] as const;

/** The box that a bet's chips lie in. All that want a 7 before a number are under Don't. */
function boxOfSpot(spot: string): Box {
  if (!SPOTS.has(spot)) throw new Error(`The layout has no spot named "${spot}".`);
  const point = /^(?:come|come odds|place|buy|big) (\d+)$/.exec(spot)?.[1];
  if (point) return boxOfPoint(Number(point));
  const kind = /^(don't|lay)/.test(spot) ? 'dont' : spot === 'pass odds' ? 'odds' : spot.split(' ')[0];
  return AREAS.find(({ name }) => name === kind)?.box ?? OTHER;
}

/** Chips lie along the foot of their box, under its label. */
export function placeOnLayout(spot: string): ChipSpot {
  const box = boxOfSpot(spot);
  return { x: middleOf(box).x, y: box.y + box.height - RADIUS - 6, radius: RADIUS, spread: box.width - 3 * RADIUS };
}
