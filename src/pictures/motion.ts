// The dice and the ball in motion. They know nothing of the result, so each is drawn once and kept.
import { GifEncoder } from '@napi-rs/canvas';
import { WHEELS, type Wheel } from '../games/roulette/wheel.ts';
import { drawDie } from './dice.ts';
import { PALETTE } from './palette.ts';
import { fillBox, fillDisc, newCard, type Pen, stroke, TURN, trace } from './pen.ts';
import { TABLE } from './table.ts';
import { drawBall, drawWheel, HUB, WHEEL_RADIUS } from './wheel.ts';

/** Of the still picture's size. It keeps the upload small. */
const SCALE = 0.5;
const FRAMES = 16;
const FRAME_MS = 70;
/** At the end of each of the wheel's arms. */
const KNOB = { x: 80, y: 0 };
const kept = new Map<string, Buffer>();

/** `draw` is told how far through the loop it is, from 0 to 1. */
function animate(name: string, draw: (pen: Pen, part: number) => void): Buffer {
  const known = kept.get(name);
  if (known) return known;
  const [width, height] = [SCALE * TABLE.width, SCALE * TABLE.height];
  const gif = new GifEncoder(width, height, { repeat: 0 });
  for (let frame = 0; frame < FRAMES; frame++) {
    const pen = newCard(width, height);
    pen.save();
    pen.scale(SCALE, SCALE);
    fillBox(pen, { x: 0, y: 0, ...TABLE }, PALETTE.felt);
    stroke(pen, PALETTE.walnut, 12);
    draw(pen, frame / FRAMES);
    pen.restore();
    // With few colours, the encoder has no palette to work out, and the file is smaller.
    const { data } = pen.getImageData(0, 0, width, height);
    const pixels = new Uint8Array(data.buffer).map((level) => (level & 0xe0) | 0x10);
    gif.addFrame(pixels, width, height, { delay: FRAME_MS });
  }
  const file = gif.finish();
  kept.set(name, file);
  return file;
}

/** The wheel seen from a seat, turning one way while the ball runs the other. */
export const animateSpin = (wheel: Wheel): Buffer =>
  animate(wheel, (pen, part) => {
    const [wide, flat] = [1.3, 0.5];
    const middle = { x: TABLE.width / 2, y: TABLE.height / 2 };
    pen.save();
    pen.transform(wide, 0, 0, flat, middle.x, middle.y);
    drawWheel(pen, WHEELS[wheel], part * WHEELS[wheel].length);
    pen.rotate(-part * TURN);
    for (let arm = 0; arm < 4; arm++) {
      pen.rotate(TURN / 4);
      trace(pen, [HUB, KNOB]);
      stroke(pen, PALETTE.gold, 14);
      fillDisc(pen, KNOB, 16, PALETTE.gold);
    }
    pen.restore();
    const [across, down] = [Math.cos(part * TURN), Math.sin(part * TURN)];
    drawBall(pen, { x: middle.x + wide * WHEEL_RADIUS * across, y: middle.y + flat * (WHEEL_RADIUS - 10) * down });
  });

/** Two dice that tumble down the table and bounce off its far wall. */
export const animateThrow = (): Buffer =>
  animate('throw', (pen, part) => {
    for (const die of [0, 1]) {
      const travelled = 190 + 900 * part * (1.6 - 0.6 * part) - 110 * die;
      const hop = Math.abs(Math.sin((1.5 * part + 0.2 * die) * TURN)) * (1 - part);
      const at = { x: 670 - Math.abs(670 - travelled), y: 105 + 100 * die - 40 * hop };
      drawDie(pen, ((FRAMES * part * (die ? 5 : 1) + die) % 6) + 1, at, (2 - 4 * die) * part * TURN, 1.3 + 0.4 * hop);
    }
  });
