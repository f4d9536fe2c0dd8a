import { Path2D } from '@napi-rs/canvas';
import { SPOTS } from '../games/bowling/pins.ts';
import { GUTTER_LINE, isGutter, MAX_LINE, WAY } from '../games/bowling/throw.ts';
import { MAPLE, PALETTE, TOKEN_COLORS } from './palette.ts';
import { fill, fillBox, newCard, type Pen, type Point, stroke, TURN, trace, write } from './pen.ts';
import type { PictureOf } from './picture.ts';
import { drawToken } from './token.ts';

type Deck = PictureOf<'deck'>;

const [WIDTH, HEIGHT] = [750, 270];
const PER_LINE = 33;
const [HEAD_PIN_Y, PER_ROW, FOUL_Y] = [142, 27, 232];
const BOARDS = 13;
const BALL_RADII = { small: 14, medium: 17, large: 20 };
/** How far a hook's path swings out before it turns, in lines. */
const SWING = { skids: 0.3, grips: 1.6, jumps: 2.6 };
const ARROW = new Path2D('M5 0V-22H15L0-46L-15-22H-5V0Z');
/** A pin, standing on the origin. */
const PIN = new Path2D(
  'M-12 0C-19-14-24-30-24-46C-24-68-9-80-9-96C-9-105-13-110-13-119C-13-137 13-137 13-119' +
    'C13-110 9-105 9-96C9-80 24-68 24-46C24-30 19-14 12 0Q0 5-12 0Z',
);

/** A line is as wide at the pins as on the ruler, so that one can be read against the other. */
export const xOf = (line: number): number => WIDTH / 2 + line * PER_LINE;

/** Where each pin stands, farthest first. */
export const PIN_SPOTS = SPOTS.map(({ pin, line, row }) => ({
  pin,
  x: xOf(line),
  y: HEAD_PIN_Y - row * PER_ROW,
})).reverse();

/** The lane from behind: the last ball's path, the pins that it felled and left, and the next ball on its line. */
export function drawDeck({ standing, fallen, ball, next }: Deck): Pen {
  const pen = newCard(WIDTH, HEIGHT);
  drawLane(pen);
  for (const spot of PIN_SPOTS) if (fallen.includes(spot.pin)) drawFallen(pen, spot, xOf(ball?.arrivedAt ?? 0));
  for (const spot of PIN_SPOTS) if (standing.includes(spot.pin)) drawStanding(pen, spot);
  if (ball) drawPath(pen, ball);
  if (next) drawNext(pen, next);
  return pen;
}

function drawLane(pen: Pen): void {
  const [far, near] = [GUTTER_LINE - 0.3, MAX_LINE + 0.3];
  const strip = (left: number, right: number, color: string): void => {
    const end = (half: number, y: number): Point[] => [left, right].map((across) => ({ x: xOf(across * half), y }));
    trace(pen, [...end(far, 36), ...end(near, FOUL_Y).reverse()]);
    fill(pen, color);
  };
  strip(-1.09, 1.09, PALETTE.slate);
  // Each board is laid from its left edge to the lane's right one, so that no seam shows between them.
  for (let board = 0; board < BOARDS; board++)
    strip((2 * board) / BOARDS - 1, 1, MAPLE[(board * 3) % MAPLE.length] ?? PALETTE.oak);
  for (let line = -MAX_LINE; line <= MAX_LINE; line++) {
    fillBox(pen, { x: xOf(line) - 1.5, y: FOUL_Y - 9, width: 3, height: 9 }, PALETTE.walnut);
    if (line % 2 === 0) write(pen, String(Math.abs(line)), { x: xOf(line), y: FOUL_Y + 19 }, { size: 28 });
  }
}

function drawPath(pen: Pen, { token, aim, arrivedAt, grip = 'grips' }: NonNullable<Deck['ball']>): void {
  const end = { x: xOf(isGutter(arrivedAt) ? arrivedAt * 1.32 : arrivedAt), y: HEAD_PIN_Y + 16 };
  const swingX = (xOf(aim.line) + end.x) / 2 - WAY[aim.hook] * SWING[grip] * PER_LINE;
  pen.beginPath();
  pen.moveTo(xOf(aim.line), FOUL_Y - 4);
  pen.quadraticCurveTo(swingX, (FOUL_Y + end.y) / 2, end.x, end.y);
  stroke(pen, PALETTE.night, 14);
  stroke(pen, TOKEN_COLORS[token.color], 8);
  drawToken(pen, token, end, BALL_RADII[token.size]);
}

/** An arrow on the ruler, which leans the way of the hook. */
function drawNext(pen: Pen, { token, aim }: NonNullable<Deck['next']>): void {
  pen.save();
  pen.translate(xOf(aim.line), FOUL_Y - 4);
  pen.rotate(WAY[aim.hook] * 0.5);
  stroke(pen, PALETTE.night, 8, ARROW);
  fill(pen, TOKEN_COLORS[token.color], ARROW);
  pen.restore();
}

/** It lies faded on its side, with its head away from the ball. */
function drawFallen(pen: Pen, { pin, x, y }: Point & { pin: number }, ballX: number): void {
  pen.save();
  pen.translate(x, y - 10);
  pen.rotate((x < ballX ? -1 : 1) * (TURN / 5 + (pin % 3) * 0.2));
  pen.scale(0.5, 0.45);
  pen.translate(0, 55);
  pen.globalAlpha = 0.65;
  drawPin(pen);
  pen.restore();
}

function drawStanding(pen: Pen, { pin, x, y }: Point & { pin: number }): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(0.74, 0.42);
  drawPin(pen);
  pen.restore();
  write(pen, String(pin), { x, y: y - 18 }, { size: 26, color: PALETTE.night, maxWidth: 30 });
}

function drawPin(pen: Pen): void {
  stroke(pen, PALETTE.night, 8, PIN);
  pen.clip(PIN);
  fillBox(pen, { x: -30, y: -140, width: 60, height: 150 }, PALETTE.white);
  fillBox(pen, { x: -20, y: -104, width: 40, height: 16 }, PALETTE.red);
}
