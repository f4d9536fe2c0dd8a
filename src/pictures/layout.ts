import { POINTS } from '../games/craps/spots.ts';
import type { Language } from '../locales/language.ts';
import { drawDie } from './dice.ts';
import { AREAS, boxOfPoint, placeOnLayout } from './layout-spots.ts';
import { PALETTE } from './palette.ts';
import { fillBox, fillDisc, inset, middleOf, type Pen, stroke, TURN, write } from './pen.ts';
import type { PictureOf } from './picture.ts';
import { drawChips, drawKey, newTable } from './table.ts';

const DICE_X = 76;

/** The craps table: the puck, the last dice and everyone's chips. */
export function drawLayout(t: Language, { point, dice, earlier, chips, key }: PictureOf<'layout'>): Pen {
  const pen = newTable();
  for (const number of POINTS) {
    const box = boxOfPoint(number);
    const isOn = number === point;
    const at = { x: middleOf(box).x + (isOn ? 18 : 0), y: box.y + 30 };
    fillBox(pen, inset(box, 2), isOn ? PALETTE.gold : PALETTE.feltShade, 8);
    write(pen, String(number), at, { size: 48, color: isOn ? PALETTE.night : PALETTE.cream, maxWidth: 50 });
    if (isOn) drawPuck(pen, t('picture.layout.on'), box.x + 16, at.y - 4, 26);
  }
  for (const { name, box, color, ink } of AREAS) {
    const at = { x: middleOf(box).x, y: box.y + 18 };
    fillBox(pen, inset(box, 2), color, 8);
    write(pen, t(`picture.layout.${name}`), at, { size: 27, color: ink, maxWidth: box.width - 16 });
  }
  if (dice) {
    drawDie(pen, dice[0], { x: DICE_X - 13, y: 59 }, -0.03 * TURN, 1.12);
    drawDie(pen, dice[1], { x: DICE_X + 13, y: 146 }, 0.035 * TURN, 1.12);
  } else drawPuck(pen, t('picture.layout.off'), DICE_X, 120, 46, true);
  const history = earlier.slice(0, 4).join(' ');
  write(pen, history, { x: DICE_X, y: 217 }, { size: 27, color: PALETTE.feltLine, maxWidth: 124 });
  drawChips(pen, chips, (spot) => [placeOnLayout(spot)]);
  drawKey(t, pen, key);
  return pen;
}

function drawPuck(pen: Pen, label: string, x: number, y: number, radius: number, isOff = false): void {
  const [face, color] = isOff ? [PALETTE.black, PALETTE.white] : [PALETTE.white, PALETTE.night];
  fillDisc(pen, { x, y }, radius, face);
  stroke(pen, color, 3);
  write(pen, label, { x, y }, { size: radius, color, maxWidth: 1.6 * radius });
}
