import { drawable } from './font.ts';
import { PALETTE, TOKEN_COLORS } from './palette.ts';
import {
  type Box,
  fillBox,
  fillDisc,
  newCard,
  type Pen,
  type Point,
  shortened,
  stroke,
  widthOf,
  write,
} from './pen.ts';
import type { PictureOf } from './picture.ts';
import { drawToken } from './token.ts';

type Profile = PictureOf<'profile'>;

const WIDTH = 720;
const MARGIN = 24;
const GAP = 12;
const INSIDE = WIDTH - 2 * MARGIN;
const HEADER = 184;
const TEXT_X = 196;
const PILL = { height: 44, size: 27, padding: 16 };
const TILE_HEIGHT = 132;
const MEDALS = { columns: 8, pitch: INSIDE / 8, radius: 36 };
/** A colour for each game in turn, on its tiles and its medals. */
const HUES = [PALETTE.coral, PALETTE.mint, PALETTE.gold, '#7db7ff', '#d3a6ff'];

const colorOf = (hue: number): string => HUES[hue % HUES.length] ?? PALETTE.mist;

/** A person's widget and name, their titles, a tile for each game that they play, and a place for every medal. */
export function drawProfile(profile: Profile): Pen {
  const { titles, tiles, medals } = profile;
  const titleRows = packed(newCard(1, 1), titles);
  const tilesTop = HEADER + GAP + titleRows.length * (PILL.height + GAP);
  const medalsTop = tilesTop + Math.ceil(tiles.length / 2) * (TILE_HEIGHT + GAP);
  const pen = newCard(WIDTH, medalsTop + Math.ceil(medals.length / MEDALS.columns) * MEDALS.pitch + GAP);
  drawHeader(pen, profile);

  for (const [line, texts] of titleRows.entries()) {
    const y = HEADER + GAP + line * (PILL.height + GAP);
    let x = MARGIN;
    for (const text of texts) x = drawPill(pen, text, { x, y }, PALETTE.gold, PALETTE.night);
  }
  for (const [index, tile] of tiles.entries()) {
    const half = (INSIDE - GAP) / 2;
    const isAlone = index === tiles.length - 1 && index % 2 === 0;
    const at = { x: MARGIN + (index % 2) * (half + GAP), y: tilesTop + Math.floor(index / 2) * (TILE_HEIGHT + GAP) };
    drawTile(pen, tile, { ...at, width: isAlone ? INSIDE : half, height: TILE_HEIGHT }, isAlone ? 4 : 2);
  }
  for (const [index, medal] of medals.entries())
    drawMedal(pen, medal, {
      x: MARGIN + ((index % MEDALS.columns) + 0.5) * MEDALS.pitch,
      y: medalsTop + (Math.floor(index / MEDALS.columns) + 0.5) * MEDALS.pitch,
    });
  return pen;
}

function drawHeader(pen: Pen, { name, standIn, token, streak, count }: Profile): void {
  const color = TOKEN_COLORS[token.color];
  fillBox(pen, { x: 0, y: 0, width: WIDTH, height: HEADER - GAP / 2 }, `${color}38`, [30, 30, 0, 0]);
  fillBox(pen, { x: 0, y: HEADER - GAP / 2, width: WIDTH, height: GAP / 2 }, color);
  const middle = { x: TEXT_X / 2, y: HEADER / 2 - 2 };
  fillDisc(pen, middle, 72, PALETTE.night);
  drawToken(pen, token, middle, 46);
  const room = WIDTH - TEXT_X - MARGIN;
  const whole = drawable(name, standIn);
  const size = widthOf(pen, whole, 60) > room ? 42 : 60;
  write(pen, shortened(pen, whole, size, room), { x: TEXT_X, y: 58 }, { size, align: 'left' });
  const y = 106;
  const half = (room - GAP) / 2;
  const x = streak ? drawPill(pen, streak, { x: TEXT_X, y }, TOKEN_COLORS.orange, PALETTE.night, half) : TEXT_X;
  drawPill(pen, count, { x, y }, PALETTE.night, PALETTE.cream, WIDTH - MARGIN - x);
}

const pillWidth = (pen: Pen, text: string): number => widthOf(pen, text, PILL.size) + 2 * PILL.padding;

/** Gives where the next one starts. */
function drawPill(pen: Pen, text: string, { x, y }: Point, paper: string, ink: string, room = INSIDE): number {
  const { height, size, padding } = PILL;
  const width = Math.min(pillWidth(pen, text), room);
  fillBox(pen, { x, y, width, height }, paper, height / 2);
  write(pen, text, { x: x + width / 2, y: y + height / 2 }, { size, color: ink, maxWidth: width - 2 * padding });
  return x + width + GAP;
}

/** The titles, each with a star, in as few rows as hold them. */
function packed(pen: Pen, titles: string[]): string[][] {
  const rows: string[][] = [];
  let room = 0;
  for (const text of titles.map((title) => `★ ${title}`)) {
    const width = pillWidth(pen, text);
    if (width > room) {
      rows.push([]);
      room = INSIDE;
    }
    rows.at(-1)?.push(text);
    room -= width + GAP;
  }
  return rows;
}

function drawTile(pen: Pen, { title, hue, figures }: Profile['tiles'][number], box: Box, columns: number): void {
  fillBox(pen, box, PALETTE.panel, 16);
  const [left, room] = [box.x + 18, box.width - 24];
  const line = (text: string, x: number, y: number, size: number, color: string, maxWidth: number): void =>
    write(pen, text, { x, y: box.y + y }, { size, color, align: 'left', maxWidth: maxWidth - 2 * GAP });
  line(title, left, 25, 27, colorOf(hue), room);
  const shown = figures.slice(0, columns);
  const pitch = room / Math.max(shown.length, columns / 2);
  for (const [index, [label, figure]] of shown.entries()) {
    // Without a rule between them, 1,016 and 1 read as one number.
    if (index > 0) fillBox(pen, { x: left + index * pitch - GAP, y: box.y + 50, width: 2, height: 70 }, PALETTE.slate);
    const size = shown.some(([, text]) => widthOf(pen, text, 46) > pitch) ? 32 : 46;
    line(figure, left + index * pitch, 70, size, PALETTE.cream, pitch);
    line(label, left + index * pitch, 109, 24, PALETTE.mist, pitch);
  }
}

function drawMedal(pen: Pen, { mark, hue, isEarned }: Profile['medals'][number], at: Point): void {
  const { radius } = MEDALS;
  fillDisc(pen, at, radius, isEarned ? colorOf(hue) : PALETTE.panel);
  if (isEarned) stroke(pen, PALETTE.cream, 4);
  const size = [...mark].length > 2 ? 25 : 34;
  write(pen, mark, at, { size, color: isEarned ? PALETTE.night : PALETTE.slate, maxWidth: 1.6 * radius });
}
