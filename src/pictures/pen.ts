import { createCanvas, type Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { graphemesOf } from '../common/text.ts';
import { fontOf } from './font.ts';
import { PALETTE } from './palette.ts';

export type Pen = SKRSContext2D;
export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };
/** Text is squeezed to `maxWidth`, so that a longer word in another language keeps to its place. */
type Lettering = { size: number; color?: string; align?: 'left' | 'center' | 'right'; maxWidth?: number };

export const TURN = 2 * Math.PI;
export const CARD_RADIUS = 30;

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

// Every picture is drawn on this one canvas, as a discarded one holds its pixels until it is garbage collected.
const canvas = createCanvas(1, 1);

/** Wipes the canvas, and starts a picture on an opaque card with round corners. */
export function newCard(width: number, height: number, color = PALETTE.night): Pen {
  canvas.width = width;
  canvas.height = height;
  const pen = canvas.getContext('2d');
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  fillBox(pen, { x: 0, y: 0, width, height }, color, CARD_RADIUS);
  return pen;
}

/** Fills `path`, or else the path that is in the pen. */
export function fill(pen: Pen, color: string, path?: Path2D): void {
  pen.fillStyle = color;
  if (path) pen.fill(path);
  else pen.fill();
}

export function stroke(pen: Pen, color: string, width: number, path?: Path2D): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  if (path) pen.stroke(path);
  else pen.stroke();
}

// The next three leave their path in the pen, ready to be stroked or clipped to.

export function fillBox(pen: Pen, box: Box, color: string, radius: number | number[] = 0): void {
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, radius);
  fill(pen, color);
}

export function fillDisc(pen: Pen, { x, y }: Point, radius: number, color: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  fill(pen, color);
}

export function trace(pen: Pen, points: Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function widthOf(pen: Pen, text: string, size: number): number {
  pen.font = fontOf(size);
  return pen.measureText(text).width;
}

/** Writes one line, with the middle of its capitals at `y`. */
export function write(pen: Pen, text: string, { x, y }: Point, lettering: Lettering): void {
  const { size, color = PALETTE.cream, align = 'center', maxWidth } = lettering;
  pen.font = fontOf(size);
  pen.textAlign = align;
  pen.fillStyle = color;
  pen.fillText(text, x, y + 0.365 * size, maxWidth);
}

/** The text, cut short with an ellipsis if it is wider than `width`. */
export function shortened(pen: Pen, text: string, size: number, width: number): string {
  if (widthOf(pen, text, size) <= width) return text;
  const characters = graphemesOf(text);
  while (characters.length > 1 && widthOf(pen, `${characters.join('')}…`, size) > width) characters.pop();
  return `${characters.join('').trimEnd()}…`;
}
