import { Path2D } from '@napi-rs/canvas';
import type { Token } from '../games/engines/token.ts';
import { MAPLE, PALETTE } from './palette.ts';
import { fill, fillBox, newCard, type Pen, type Point, TURN, trace, write } from './pen.ts';
import type { PictureOf } from './picture.ts';
import { drawToken } from './token.ts';

const SIZE = 640;
const PIT_Y = 112;
const BALL_Y = 556;
const BOARDS = 19;
/** The middle and the far side of a gutter, where the lane's own edge is 1. */
const GUTTER = { middle: 1.11, edge: 1.22 };
const BALL_RADII: Record<Token['size'], number> = { small: 32, medium: 39, large: 46 };
/** Back row first, so that nearer pins are drawn over farther ones. */
const RACK = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];
/** A pin, standing on the origin. */
const PIN = new Path2D(
  'M-12 0C-19-14-24-30-24-46C-24-68-9-80-9-96C-9-105-13-110-13-119C-13-137 13-137 13-119' +
    'C13-110 9-105 9-96C9-80 24-68 24-46C24-30 19-14 12 0Q0 5-12 0Z',
);

/** A point on the lane in perspective, with `across` from -1 to 1 between its edges. */
const onLane = (across: number, y: number): Point => ({ x: SIZE / 2 + across * (200 + (y - PIT_Y) * 0.1), y });

/** Where each pin stands, farthest first. */
export const PIN_SPOTS = RACK.flatMap((pins, row) =>
  pins.map((pin, index) => ({ pin, ...onLane((index - (pins.length - 1) / 2) * 0.54, 166 + row * 82) })),
);

/** The end of the lane: the pins left standing, and the bowler's token as the ball. */
export function drawDeck({ standing, token, ballAt = 0 }: PictureOf<'deck'>): Pen {
  const pen = newCard(SIZE, SIZE);
  pen.save();
  pen.clip();
  drawLane(pen);
  pen.restore();
  for (const { pin, ...at } of PIN_SPOTS) if (!standing.includes(pin)) drawEmptySpot(pen, pin, at);
  for (const { pin, ...at } of PIN_SPOTS) if (standing.includes(pin)) drawPin(pen, pin, at);

  const radius = BALL_RADII[token.size];
  const ball = onLane(Math.max(-1, Math.min(1, ballAt)) * GUTTER.middle, BALL_Y);
  ball.x = Math.max(1.2 * radius, Math.min(SIZE - 1.2 * radius, ball.x));
  fillOval(pen, { x: ball.x + 4, y: ball.y + radius }, radius, PALETTE.shadow);
  drawToken(pen, token, ball, radius);
  return pen;
}

function drawLane(pen: Pen): void {
  const strip = (left: number, right: number, color: string): void => {
    trace(pen, [onLane(left, PIT_Y), onLane(right, PIT_Y), onLane(right, SIZE), onLane(left, SIZE)]);
    fill(pen, color);
  };
  fillBox(pen, { x: 68, y: 16, width: SIZE - 136, height: PIT_Y }, PALETTE.panel, [18, 18, 0, 0]);
  strip(-GUTTER.edge - 0.04, GUTTER.edge + 0.04, PALETTE.mist);
  strip(-GUTTER.edge, GUTTER.edge, PALETTE.slate);
  strip(-GUTTER.middle, GUTTER.middle, PALETTE.panel);
  // Each board is laid from its left edge to the lane's right one, so that no seam shows between them.
  for (let board = 0; board < BOARDS; board++) {
    strip((2 * board) / BOARDS - 1, 1, MAPLE[(board * 3) % MAPLE.length] ?? PALETTE.oak);
  }
  for (const arrow of [-3, -2, -1, 0, 1, 2, 3]) {
    const { x, y } = onLane(arrow * 0.26, 470 + 24 * Math.abs(arrow));
    trace(pen, [
      { x, y },
      { x: x + 9, y: y + 30 },
      { x: x - 9, y: y + 30 },
    ]);
    fill(pen, PALETTE.oak);
  }
}

function fillOval(pen: Pen, { x, y }: Point, radius: number, color: string, flatness = 0.36): void {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * flatness, 0, 0, TURN);
  fill(pen, color);
}

function drawEmptySpot(pen: Pen, pin: number, at: Point): void {
  fillOval(pen, at, 27, PALETTE.oak, 0.72);
  write(pen, String(pin), at, { size: 26, color: PALETTE.sand });
}

function drawPin(pen: Pen, pin: number, { x, y }: Point): void {
  fillOval(pen, { x: x + 6, y }, 27, PALETTE.shadow);
  pen.save();
  pen.translate(x, y);
  pen.scale(1.15, 1.05);
  pen.strokeStyle = PALETTE.night;
  pen.lineWidth = 5;
  pen.stroke(PIN);
  pen.clip(PIN);
  fillBox(pen, { x: -30, y: -140, width: 60, height: 150 }, PALETTE.sand);
  pen.translate(-6, 0);
  pen.fillStyle = PALETTE.white;
  pen.fill(PIN);
  for (const stripeY of [-102, -91]) fillBox(pen, { x: -20, y: stripeY, width: 50, height: 6 }, PALETTE.red);
  pen.restore();
  write(pen, String(pin), { x, y: y - 44 }, { size: 30, color: PALETTE.night });
}
