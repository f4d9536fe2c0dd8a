import type { PlainCode } from '../common/phrase.ts';
import type { Wheel } from '../games/roulette/wheel.ts';
import { type Box, middleOf } from './pen.ts';
import type { ChipSpot } from './table.ts';

// The numbers run down the right, zeros first, as they look from the foot of a table. Wide cells leave room for chips.
const GRID = { x: 336, y: 26 };
const CELL = { width: 120, height: 52 };
const EVEN_MONEY = { x: 24, y: GRID.y + 5 * CELL.height, width: 114, height: 3 * CELL.height };

const cells = (column: number, row: number, columns = 1, rows = 1): Box => ({
  x: GRID.x + column * CELL.width,
  y: GRID.y + row * CELL.height,
  width: columns * CELL.width,
  height: rows * CELL.height,
});

export function boxOfPocket(wheel: Wheel, pocket: string): Box {
  if (pocket === '0') return cells(0, 0, wheel === 'american' ? 1.5 : 3);
  if (pocket === '00') return cells(1.5, 0, 1.5);
  return cells((Number(pocket) - 1) % 3, Math.ceil(Number(pocket) / 3));
}

/** A pocket's number and its chips share the cell, this far to either side of its middle. */
export const SHARING_SHIFT = 22;

type Outside = { spot: string; label: PlainCode; box: Box; place: ChipSpot };

function tall(spot: string, label: PlainCode, box: Box, radius: number, spread: number): Outside {
  return { spot, label, box, place: { x: middleOf(box).x, y: middleOf(box).y + 42, radius, spread } };
}

export const OUTSIDE: Outside[] = [
  ...(['low', 'high', 'even', 'odd', 'red', 'black'] as const).map((spot, index) => {
    const { x, y, width, height } = EVEN_MONEY;
    const box = { x: x + (index % 2) * width, y: y + Math.floor(index / 2) * height, width, height };
    return tall(spot, `picture.felt.${spot}`, box, 21, 52);
  }),
  ...([1, 2, 3] as const).map((nth, index) => {
    const box = { ...cells(0, 1 + 4 * index, 1, 4), x: GRID.x - 78, width: 78 };
    const { place, ...dozen } = tall(`dozen ${nth}`, `picture.felt.dozen-${nth}`, box, 17, 18);
    return { ...dozen, place: { ...place, x: place.x - 6, y: place.y + 12 } };
  }),
  ...[0, 1, 2].map((index): Outside => {
    const box = cells(index, 13);
    return { spot: `column ${index + 1}`, label: 'picture.felt.column', box, place: beside(box) };
  }),
];

function beside(box: Box): ChipSpot {
  const { x, y } = middleOf(box);
  return { x: x + SHARING_SHIFT + 2, y, radius: 16, spread: 10 };
}

/** Where a bet's chip goes: in its box, or on the line or corner that its numbers share. `packed` shrinks it. */
export function placesOnFelt(wheel: Wheel, spot: string, packed = false): ChipSpot[] {
  const outside = OUTSIDE.find((each) => each.spot === spot);
  if (outside) return [outside.place];
  if (!/^\d+(-\d+)*$/.test(spot)) throw new Error(`The felt has no spot named "${spot}".`);

  const boxes = spot.split('-').map((pocket) => boxOfPocket(wheel, pocket));
  const lefts = boxes.map(({ x }) => x);
  const rights = boxes.map(({ x, width }) => x + width);
  const tops = boxes.map(({ y }) => y);
  const [highest, lowest] = [Math.min(...tops), Math.max(...tops)];
  const onLine = (x: number): ChipSpot[] => [
    { x, y: (highest + lowest + CELL.height) / 2, ...(packed ? { radius: 7, spread: 0 } : { radius: 14, spread: 8 }) },
  ];

  const [left, right] = [Math.max(...lefts), Math.min(...rights)];
  if (boxes.length > 1 && left <= right && lowest - highest <= CELL.height) return onLine((left + right) / 2);

  const rows = (lowest - highest) / CELL.height + 1;
  const fillsRows = boxes.reduce((sum, { width }) => sum + width, 0) === rows * 3 * CELL.width;
  if (boxes.length > 1 && fillsRows) return onLine(GRID.x);

  // Numbers that don't touch, like 3-4, get a chip each, which is what such a bet comes to.
  return boxes.map(beside).map((place) => (packed ? { ...place, radius: 13, spread: 0 } : place));
}
