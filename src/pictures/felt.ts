import { colorOf, WHEELS } from '../games/roulette/wheel.ts';
import type { Language } from '../locales/language.ts';
import { boxOfPocket, OUTSIDE, placesOnFelt, SHARING_SHIFT } from './felt-spots.ts';
import { PALETTE } from './palette.ts';
import { type Box, fill, fillBox, fillDisc, inset, middleOf, type Pen, stroke, TURN, trace, write } from './pen.ts';
import type { PictureOf } from './picture.ts';
import { type ChipSpot, drawChips, newTable } from './table.ts';

const WHEEL_AT = { x: 138, y: 150 };
/** With more spots than this in play, chips of full size would bury the numbers. */
const PACKED_SPOTS = 45;

/** The roulette table: the wheel, the felt and everyone's chips. */
export function drawFelt(t: Language, { wheel, chips, pocket }: PictureOf<'felt'>): Pen {
  const pen = newTable(720, 780);
  const spots = new Set(chips.map(({ spot }) => spot));
  const placesOf = (spot: string): ChipSpot[] => placesOnFelt(wheel, spot, spots.size > PACKED_SPOTS);
  const places = [...spots].flatMap(placesOf);

  // A label stands in the middle of its cell until a chip needs the room.
  const drawCell = (box: Box, label: string, color: string, ink = PALETTE.cream): void => {
    const { x, y } = middleOf(box);
    const shared = places.some(
      (place) => Math.abs(place.y - y) <= box.height / 2 && place.x >= x && place.x < x + 2 * SHARING_SHIFT,
    );
    fillBox(pen, inset(box, 2), color, 8);
    write(pen, label, { x: shared ? x - SHARING_SHIFT : x, y }, { size: shared ? 30 : 34, color: ink });
  };

  for (const { spot, label, box } of OUTSIDE) {
    const color = spot === 'red' || spot === 'black' ? PALETTE[spot] : PALETTE.feltShade;
    if (spot.startsWith('column')) drawCell(box, t(label), color);
    else drawTallBox(pen, box, t(label), color, spot.startsWith('dozen'));
  }
  for (const each of WHEELS[wheel]) drawCell(boxOfPocket(wheel, each), each, PALETTE[colorOf(each)]);
  if (pocket) {
    const box = boxOfPocket(wheel, pocket);
    fillBox(pen, inset(box, -4), PALETTE.white, 13);
    drawCell(box, pocket, PALETTE.gold, PALETTE.night);
  }
  drawWheel(pen, WHEELS[wheel], pocket);
  drawChips(pen, chips, placesOf);
  return pen;
}

function drawTallBox(pen: Pen, box: Box, label: string, color: string, isDozen: boolean): void {
  const { x, y } = middleOf(box);
  // A dozen's label keeps clear of the chips on the streets beside it.
  const [shift, size] = isDozen ? [5, 27] : [0, 29];
  fillBox(pen, inset(box, 2), color, 8);
  for (const [index, line] of label.split('\n').entries()) {
    write(pen, line, { x: x - shift, y: y - 22 + 32 * index }, { size, maxWidth: box.width - 8 - 2 * shift });
  }
}

/** The wheel, turned so that the ball lies at the top, with the winning number on its hub. */
function drawWheel(pen: Pen, pockets: readonly string[], winner: string | undefined): void {
  const { x, y } = WHEEL_AT;
  const slice = TURN / pockets.length;
  const top = winner ? pockets.indexOf(winner) : 0;
  fillDisc(pen, { x, y: y + 6 }, 116, PALETTE.feltShade);
  fillDisc(pen, WHEEL_AT, 114, PALETTE.walnut);
  stroke(pen, PALETTE.oak, 3);
  fillDisc(pen, WHEEL_AT, 103, PALETTE.gold);
  for (const [index, pocket] of pockets.entries()) {
    const start = (index - top - 0.5) * slice - TURN / 4;
    trace(pen, [WHEEL_AT]);
    pen.arc(x, y, 100, start, start + slice);
    fill(pen, PALETTE[colorOf(pocket)]);
  }
  fillDisc(pen, WHEEL_AT, 68, winner ? PALETTE[colorOf(winner)] : PALETTE.walnut);
  stroke(pen, PALETTE.gold, 5);
  if (winner) {
    write(pen, winner, WHEEL_AT, { size: 80, color: PALETTE.white });
    fillDisc(pen, { x, y: y - 86 }, 11, PALETTE.white);
    stroke(pen, PALETTE.night, 2);
    return;
  }
  for (const [dx, dy] of [
    [-30, -30],
    [30, -30],
    [30, 30],
    [-30, 30],
  ] as const) {
    const knob = { x: x + dx, y: y + dy };
    trace(pen, [WHEEL_AT, knob]);
    stroke(pen, PALETTE.gold, 7);
    fillDisc(pen, knob, 8, PALETTE.gold);
  }
  fillDisc(pen, WHEEL_AT, 15, PALETTE.gold);
}
