import type { PlainCode } from '../common/phrase.ts';
import type { Wheel } from '../games/roulette/wheel.ts';
import { type Box, middleOf } from './pen.ts';
import type { ChipSpot } from './table.ts';

// The numbers run across from the zeros, with 1 at the bottom, as they look from the side of a table.
const GRID = { x: 132, y: 10 };
const CELL = { width: 42, height: 52 };
const FOOT = GRID.y + 3 * CELL.height;
const OUTSIDE_HEIGHT = 36;

const cells = (column: number, row: number, rows = 1): Box => ({
  x: GRID.x + column * CELL.width,
  y: GRID.y + row * CELL.height,
  width: CELL.width,
  height: rows * CELL.height,
});

export function boxOfPocket(wheel: Wheel, pocket: string): Box {
  if (pocket === '00') return cells(0, 0, 1.5);
  if (pocket === '0') return wheel === 'american' ? cells(0, 1.5, 1.5) : cells(0, 0, 3);
  return cells(Math.ceil(Number(pocket) / 3), 2 - ((Number(pocket) - 1) % 3));
}

/** A pocket's number and its chips share the cell, this far above and below its middle. */
export const SHARING_SHIFT = 12;

const under = (box: Box): ChipSpot => ({
  ...middleOf(box),
  y: middleOf(box).y + SHARING_SHIFT,
  radius: 12,
  spread: 14,
});

type Outside = { spot: string; label: PlainCode; box: Box; place: ChipSpot };

/** One of `count` boxes that share a row under the numbers, with its chips at the right-hand end. */
function below(spot: string, label: PlainCode, row: number, index: number, count: number): Outside {
  // The dozens lie under their numbers, and the last row takes the whole width.
  const [left, width] = row ? [GRID.x, (14 * CELL.width) / count] : [GRID.x + CELL.width, (12 * CELL.width) / count];
  const box = { x: left + index * width, y: FOOT + row * OUTSIDE_HEIGHT, width, height: OUTSIDE_HEIGHT };
  const spread = width / 4;
  return { spot, label, box, place: { x: box.x + width - 17 - spread / 2, y: middleOf(box).y, radius: 12, spread } };
}

export const OUTSIDE: Outside[] = [
  ...([1, 2, 3] as const).map((nth, index) => below(`dozen ${nth}`, `picture.felt.dozen-${nth}`, 0, index, 3)),
  ...(['low', 'even', 'red', 'black', 'odd', 'high'] as const).map((spot, index) =>
    below(spot, `picture.felt.${spot}`, 1, index, 6),
  ),
  ...[1, 2, 3].map((nth): Outside => {
    const box = cells(13, 3 - nth);
    return { spot: `column ${nth}`, label: 'picture.felt.column', box, place: under(box) };
  }),
];

/** Where a bet's chip goes: in its box, or on the line or corner that its numbers share. `packed` shrinks it. */
export function placesOnFelt(wheel: Wheel, spot: string, packed = false): ChipSpot[] {
  const outside = OUTSIDE.find((each) => each.spot === spot);
  if (outside) return [outside.place];
  if (!/^\d+(-\d+)*$/.test(spot)) throw new Error(`The felt has no spot named "${spot}".`);

  const boxes = spot.split('-').map((pocket) => boxOfPocket(wheel, pocket));
  const lefts = boxes.map(({ x }) => x);
  const [first, last] = [Math.min(...lefts), Math.max(...lefts)];
  const onLine = (y: number): ChipSpot[] => [
    { x: (first + last + CELL.width) / 2, y, ...(packed ? { radius: 5, spread: 0 } : { radius: 10, spread: 6 }) },
  ];

  const [top, bottom] = [Math.max(...boxes.map(({ y }) => y)), Math.min(...boxes.map(({ y, height }) => y + height))];
  if (boxes.length > 1 && top <= bottom && last - first <= CELL.width) return onLine((top + bottom) / 2);

  const streets = (last - first) / CELL.width + 1;
  const fillsStreets = boxes.reduce((sum, { height }) => sum + height, 0) === streets * 3 * CELL.height;
  if (boxes.length > 1 && fillsStreets) return onLine(FOOT);

  // Numbers that don't touch, like 3-4, get a chip each, which is what such a bet comes to.
  return boxes.map(under).map((place) => (packed ? { ...place, radius: 9, spread: 0 } : place));
}
