import { POINTS } from '../games/craps/spots.ts';
import type { Language } from '../locales/language.ts';
import { AREAS, boxOfPoint, LABELS, placeOnLayout, ROWS } from './layout-spots.ts';
import { PALETTE } from './palette.ts';
import { fillBox, fillDisc, inset, middleOf, type Pen, type Point, stroke, TURN, write } from './pen.ts';
import type { PictureOf } from './picture.ts';
import { drawChips, newTable } from './table.ts';

const PUCK_Y = 56;
/** The pips of each face, as places in a grid of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The craps table: the puck, the last dice and everyone's chips. */
export function drawLayout(t: Language, { point, dice, chips }: PictureOf<'layout'>): Pen {
  const pen = newTable(720, 800);
  drawNumbers(t, pen, point);
  for (const { spot, box, size, color, ink, place } of AREAS) {
    const at = { x: box.x + 13, y: middleOf(box).y };
    const maxWidth = place.x - place.radius - place.spread / 2 - at.x;
    fillBox(pen, inset(box, 2), color, 8);
    write(
      pen,
      t(LABELS[spot]),
      { ...at, y: spot === 'field' ? at.y - 13 : at.y },
      { size, color: ink, align: 'left', maxWidth },
    );
    if (spot === 'field') write(pen, '2·3·4·9·10·11·12', { ...at, y: at.y + 18 }, { size: 24, align: 'left' });
  }
  drawPuck(t, pen, point);
  if (dice) {
    drawDie(pen, dice[0], { x: 61, y: 64 }, -0.03 * TURN);
    drawDie(pen, dice[1], { x: 135, y: 100 }, 0.035 * TURN);
  }
  drawChips(pen, chips, (spot) => [placeOnLayout(spot)]);
  return pen;
}

function drawNumbers(t: Language, pen: Pen, point: number | undefined): void {
  for (const { bet, box } of ROWS) {
    write(pen, t(LABELS[bet]), { x: 174, y: middleOf(box).y }, { size: 22, align: 'right', maxWidth: 156 });
  }
  for (const number of POINTS) {
    const head = boxOfPoint(number);
    const isOn = number === point;
    fillBox(pen, inset(head, 2), isOn ? PALETTE.gold : PALETTE.cream, 8);
    write(pen, String(number), middleOf(head), { size: 44, color: PALETTE.night });
    for (const { box } of ROWS) {
      fillBox(pen, inset({ ...head, y: box.y, height: box.height }, 2), isOn ? PALETTE.green : PALETTE.feltShade, 6);
    }
  }
}

function drawPuck(t: Language, pen: Pen, point: number | undefined): void {
  const at = { x: middleOf(boxOfPoint(point ?? 4)).x, y: point ? PUCK_Y + 2 : PUCK_Y - 4 };
  const [face, ink] = point ? [PALETTE.white, PALETTE.night] : [PALETTE.black, PALETTE.white];
  fillDisc(pen, at, point ? 36 : 32, face);
  stroke(pen, ink, 4);
  write(pen, t(point ? 'picture.layout.on' : 'picture.layout.off'), at, {
    size: point ? 34 : 26,
    color: ink,
    maxWidth: 56,
  });
  if (!point)
    write(
      pen,
      t('picture.layout.come-out'),
      { ...at, x: at.x + 50 },
      { size: 32, color: PALETTE.gold, align: 'left', maxWidth: 420 },
    );
}

function drawDie(pen: Pen, face: number, { x, y }: Point, tilt: number): void {
  const box = { x: -33, y: -33, width: 66, height: 66 };
  pen.save();
  pen.translate(x, y);
  pen.rotate(tilt);
  fillBox(pen, { ...box, x: box.x + 3, y: box.y + 6 }, PALETTE.shadow, 13);
  fillBox(pen, box, PALETTE.red, 13);
  stroke(pen, PALETTE.coral, 2);
  for (const pip of PIPS[face - 1] ?? []) {
    fillDisc(pen, { x: 18 * ((pip % 3) - 1), y: 18 * (Math.floor(pip / 3) - 1) }, 7, PALETTE.white);
  }
  pen.restore();
}
