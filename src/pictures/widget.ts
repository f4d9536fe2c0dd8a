import { GifEncoder } from '@napi-rs/canvas';
import { CANVAS, type Token, type Widget } from '../games/engines/token.ts';
import { PALETTE } from './palette.ts';
import { type Box, fillBox, fillDisc, inset, middleOf, newCard, type Pen, type Point } from './pen.ts';
import type { PictureOf } from './picture.ts';
import { drawToken, TOKEN_REACH } from './token.ts';

/** In steps of the canvas, as are the other lengths here. */
const RADII: Record<Token['size'], number> = { small: 0.27, medium: 0.4, large: 0.54 };
const MARGIN = 0.3;
const STILL_STEP_PX = 90;
const MOVING_STEP_PX = 50;
const FRAMES = 108;
const FRAME_MS = 40;

const startOf = ({ column, row }: Pick<Widget, 'column' | 'row'>, stepPx: number): Point => ({
  x: (MARGIN + column + 0.5) * stepPx,
  y: (MARGIN + row + 0.5) * stepPx,
});

const sizeOf = (stepPx: number): { width: number; height: number } => ({
  width: Math.round((CANVAS.columns + 2 * MARGIN) * stepPx),
  height: Math.round((CANVAS.rows + 2 * MARGIN) * stepPx),
});

function drawCanvas(widget: Widget, at: Point, stepPx: number): Pen {
  const { width, height } = sizeOf(stepPx);
  const pen = newCard(width, height, PALETTE.slate);
  fillBox(pen, inset({ x: 0, y: 0, width, height }, 6), PALETTE.night, 24);
  for (let column = 0; column < CANVAS.columns; column++) {
    for (let row = 0; row < CANVAS.rows; row++) {
      fillDisc(pen, startOf({ column, row }, stepPx), stepPx / 15, PALETTE.slate);
    }
  }
  drawToken(pen, widget, at, RADII[widget.size] * stepPx);
  return pen;
}

/** The token where it stands, with a dot at every place that it can go. */
export const drawWidget = (widget: Widget): Pen => drawCanvas(widget, startOf(widget, STILL_STEP_PX), STILL_STEP_PX);

const STYLES = { columns: 4, pitch: 170, margin: 20 };

/** The styles that badges unlock, in rows. One that is still locked is dimmed. */
export function drawStyles({ styles }: PictureOf<'styles'>): Pen {
  const { columns, pitch, margin } = STYLES;
  const pen = newCard(columns * pitch + 2 * margin, Math.ceil(styles.length / columns) * pitch + 2 * margin);
  for (const [index, { token, isUnlocked }] of styles.entries()) {
    const [x, y] = [margin + (index % columns) * pitch, margin + Math.floor(index / columns) * pitch];
    const tile = inset({ x, y, width: pitch, height: pitch }, 6);
    fillBox(pen, tile, PALETTE.slate, 20);
    drawToken(pen, token, middleOf(tile), 50);
    if (!isUnlocked) fillBox(pen, tile, `${PALETTE.night}a0`, 20);
  }
  return pen;
}

/** Where something is that left `start` and has made `trips` round trips between two walls. */
function bounced(start: number, low: number, high: number, trips: number): number {
  const span = high - low;
  const travelled = (Math.max(0, start - low) + 2 * span * trips) % (2 * span);
  return Math.round(high - Math.abs(span - travelled));
}

/** A GIF of the token bouncing. It makes two trips across and three down, so it ends just where it began. */
export function animateBounce(widget: Widget): Buffer {
  const { width, height } = sizeOf(MOVING_STEP_PX);
  const start = startOf(widget, MOVING_STEP_PX);
  const reach = Math.ceil(RADII[widget.size] * MOVING_STEP_PX * TOKEN_REACH);
  const wall = reach + 4;
  const gif = new GifEncoder(width, height, { repeat: 0 });
  let last: Point | undefined;
  for (let frame = 0; frame < FRAMES; frame++) {
    const at = {
      x: bounced(start.x, wall, width - wall, (2 * frame) / FRAMES),
      y: bounced(start.y, wall, height - wall, (3 * frame) / FRAMES),
    };
    // After the first, a frame holds only the patch that changed, which is far quicker and smaller.
    const patch = last ? around(last, at, reach) : { x: 0, y: 0, width, height };
    const pen = drawCanvas(widget, at, MOVING_STEP_PX);
    const { data } = pen.getImageData(patch.x, patch.y, patch.width, patch.height);
    // Five bits a channel leave under 256 colours, which the encoder keeps exactly, so that the patches match.
    const pixels = new Uint8Array(data.buffer).map((channel) => channel & 0xf8);
    gif.addFrame(pixels, patch.width, patch.height, { delay: FRAME_MS, left: patch.x, top: patch.y });
    last = at;
  }
  return gif.finish();
}

const around = (from: Point, to: Point, reach: number): Box => ({
  x: Math.min(from.x, to.x) - reach,
  y: Math.min(from.y, to.y) - reach,
  width: Math.abs(from.x - to.x) + 2 * reach,
  height: Math.abs(from.y - to.y) + 2 * reach,
});
