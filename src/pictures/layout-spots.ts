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
function area<Name extends string>(
  name: Name,
  row: number,
  column: number,
  columns: number,
  color: string,
  ink: string,
): Area<Name> {
  const y = NUMBERS.y + NUMBERS.height + row * ROW_HEIGHT;
  return { name, color, ink, box: { x: LEFT + column * COLUMN, y, width: columns * COLUMN, height: ROW_HEIGHT } };
}
type Area<Name> = { name: Name; box: Box; color: string; ink: string };

export const AREAS = [
  area('come', 0, 0, 1.5, PALETTE.feltShade, PALETTE.coral),
  area('field', 0, 1.5, 1.5, PALETTE.feltShade, PALETTE.gold),
  area('hard', 0, 3, 1.5, PALETTE.feltShade, PALETTE.cream),
  area('other', 0, 4.5, 1.5, PALETTE.feltShade, PALETTE.cream),
  area('pass', 1, 0, 3, PALETTE.cream, PALETTE.night),
  area('odds', 1, 3, 1.5, PALETTE.cream, PALETTE.night),
  area('dont', 1, 4.5, 1.5, PALETTE.black, PALETTE.cream),
];

/** The box that a bet's chips lie in. All that want a 7 before a number are under Don't. */
function boxOfSpot(spot: string): Box {
  if (!SPOTS.has(spot)) throw new Error(`The layout has no spot named "${spot}".`);
  const point = /^(?:come|come odds|place|buy|big) (\d+)$/.exec(spot)?.[1];
  if (point) return boxOfPoint(Number(point));
  const kind = /^(don't|lay)/.test(spot) ? 'dont' : spot === 'pass odds' ? 'odds' : spot.split(' ')[0];
  const named = (wanted?: string): Box | undefined => AREAS.find(({ name }) => name === wanted)?.box;
  return (named(kind) ?? named('other')) as Box;
}

/** Chips lie along the foot of their box, under its label. */
export function placeOnLayout(spot: string): ChipSpot {
  const box = boxOfSpot(spot);
  return { x: middleOf(box).x, y: box.y + box.height - RADIUS - 6, radius: RADIUS, spread: box.width - 3 * RADIUS };
}
