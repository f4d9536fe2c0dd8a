import { colorOf, WHEELS } from '../games/roulette/wheel.ts';
import type { Language } from '../locales/language.ts';
import { boxOfPocket, OUTSIDE, placesOnFelt, SHARING_SHIFT } from './felt-spots.ts';
import { PALETTE, POCKET_COLORS } from './palette.ts';
import { type Box, fillBox, inset, middleOf, type Pen, stroke, write } from './pen.ts';
import type { PictureOf } from './picture.ts';
import { type ChipSpot, drawChips, drawKey, KEY_Y, newTable } from './table.ts';
import { drawBall, drawWheel, WHEEL_RADIUS } from './wheel.ts';

/** With more spots than this in play, chips of full size would bury the numbers. */
const PACKED_SPOTS = 45;
const SIZE = 27;
/** A whole wheel's numbers would be too small to read, so only its rim shows, as far as here. */
const RIM_X = 114;

/** The roulette table: the wheel, the felt and everyone's chips. */
export function drawFelt(t: Language, { wheel, chips, key, pocket }: PictureOf<'felt'>): Pen {
  const pen = newTable();
  const spots = new Set(chips.map(({ spot }) => spot));
  const placesOf = (spot: string): ChipSpot[] => placesOnFelt(wheel, spot, spots.size > PACKED_SPOTS);
  const places = [...spots].flatMap(placesOf);

  // A label stands in the middle of its cell until a chip needs the room.
  const drawCell = (box: Box, label: string, fill: string, color = PALETTE.white): void => {
    const { x, y } = middleOf(box);
    const lift = places.some((place) => place.x === x && place.y === y + SHARING_SHIFT) ? SHARING_SHIFT : 0;
    fillBox(pen, inset(box, 1.5), fill, 5);
    write(pen, label, { x, y: y - lift }, { size: SIZE, color, maxWidth: box.width - 7 });
  };

  for (const { spot, label, box, place } of OUTSIDE) {
    const fill = spot === 'red' || spot === 'black' ? POCKET_COLORS[spot] : PALETTE.feltShade;
    const end = spots.has(spot) ? place.x - place.radius - place.spread / 3 : box.x + box.width;
    if (spot.startsWith('column')) drawCell(box, t(label), fill);
    else {
      fillBox(pen, inset(box, 1.5), fill, 5);
      write(pen, t(label), { x: (box.x + end) / 2, y: place.y }, { size: 25, maxWidth: end - box.x - 12 });
    }
  }
  for (const each of WHEELS[wheel]) drawCell(boxOfPocket(wheel, each), each, POCKET_COLORS[colorOf(each)]);
  if (pocket) {
    const box = boxOfPocket(wheel, pocket);
    fillBox(pen, inset(box, -4), PALETTE.white, 9);
    drawCell(box, pocket, PALETTE.gold, PALETTE.night);
  }
  drawRim(pen, WHEELS[wheel], pocket);
  drawChips(pen, chips, placesOf);
  drawKey(t, pen, key);
  return pen;
}

/** The stretch of the wheel where the ball lies. */
function drawRim(pen: Pen, pockets: string[], winner: string | undefined): void {
  pen.save();
  pen.beginPath();
  pen.roundRect(6, 6, 2 * RIM_X, KEY_Y - 6, [24, 0, 0, 0]);
  pen.clip();
  pen.translate(RIM_X - WHEEL_RADIUS, KEY_Y / 2 + 3);
  drawWheel(pen, pockets, winner ? pockets.indexOf(winner) : 0);
  if (winner) {
    const tag = { x: WHEEL_RADIUS - 102, y: -25, width: 112, height: 50 };
    fillBox(pen, tag, POCKET_COLORS[colorOf(winner)], 16);
    stroke(pen, PALETTE.gold, 6);
    write(pen, winner, { x: tag.x + 75, y: 0 }, { size: 44, color: PALETTE.white });
    drawBall(pen, { x: tag.x + 24, y: 0 });
  }
  pen.restore();
}
