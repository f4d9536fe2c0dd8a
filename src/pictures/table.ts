import { grouped } from '../common/groups.ts';
import type { Token } from '../games/engines/token.ts';
import type { Language } from '../locales/language.ts';
import { drawable } from './font.ts';
import { PALETTE } from './palette.ts';
import { CARD_RADIUS, fillBox, inset, middleOf, newCard, type Pen, type Point, shortened, write } from './pen.ts';
import type { Chip, Key } from './picture.ts';
import { drawToken } from './token.ts';

/** Where a spot's chips go: their middle, their radius, and how far apart the first and last may be. */
export type ChipSpot = Point & { radius: number; spread: number };

const CHIP_SCALES: Record<Token['size'], number> = { small: 0.85, medium: 1, large: 1.12 };
/** The radius below which a count could not be read. */
const SMALLEST_COUNTED = 12;
const RAIL = 6;
const NAME_SIZE = 28;

/** Three times what a phone shows, so nothing is written smaller than about 25. */
export const TABLE = { width: 738, height: 282 };
/** The key runs along the foot, and all else is above this line. */
export const KEY_Y = 240;

/** Green felt inside a wooden rail, which is wider at the foot to bear the key. */
export function newTable(): Pen {
  const pen = newCard(TABLE.width, TABLE.height, PALETTE.walnut);
  const felt = inset({ x: 0, y: 0, width: TABLE.width, height: KEY_Y + RAIL }, RAIL);
  fillBox(pen, felt, PALETTE.felt, [CARD_RADIUS - RAIL, CARD_RADIUS - RAIL, 0, 0]);
  return pen;
}

/** Each player's token and name. One that the font lacks goes by its place in the board's box. */
export function drawKey(t: Language, pen: Pen, key: Key): void {
  const y = (KEY_Y + TABLE.height) / 2;
  const width = (TABLE.width - CARD_RADIUS) / Math.max(key.length, 3);
  for (const [index, { name, token }] of key.entries()) {
    const x = CARD_RADIUS + 4 + index * width;
    const label = shortened(pen, drawable(name, t('picture.player', { number: index + 1 })), NAME_SIZE, 1.3 * width);
    drawToken(pen, token, { x, y }, 13);
    write(pen, label, { x: x + 21, y }, { size: NAME_SIZE, align: 'left', maxWidth: width - 44 });
  }
}

/** Piles the chips on the places that `placesOf` gives for their spots. */
export function drawChips(pen: Pen, chips: Chip[], placesOf: (spot: string) => ChipSpot[]): void {
  const places = new Map([...new Set(chips.map(({ spot }) => spot))].map((spot) => [spot, placesOf(spot)]));
  const placed = chips.flatMap((chip) => places.get(chip.spot)?.map((place) => ({ ...chip, place })) ?? []);
  for (const pile of grouped(placed, ({ place }) => `${place.x} ${place.y}`).values())
    drawPile(pen, pile[0].place, pile);
}

/** Fans out as many tokens as fit, the biggest stake on top. If some are left out, the top one carries the count. */
function drawPile(pen: Pen, { x, y, radius, spread }: ChipSpot, pile: Chip[]): void {
  const fits = (pile.length - 1) * radius <= 2 * spread;
  const shown = pile.toSorted((a, b) => a.cents - b.cents).slice(fits ? 0 : -1 - Math.floor(spread / radius));
  const gaps = shown.length - 1;
  const step = gaps && Math.min(2.3 * radius, spread / gaps);
  for (const [index, { token }] of shown.entries()) {
    drawToken(pen, token, { x: x + (index - gaps / 2) * step, y }, radius * CHIP_SCALES[token.size]);
  }
  if (fits || radius < SMALLEST_COUNTED) return;
  const count = String(pile.length);
  const size = Math.round(1.15 * radius);
  const width = size * (0.4 + 0.63 * count.length);
  const badge = { x: x + (gaps / 2) * step + 1.3 * radius - width, y: y + 1.2 * radius - size, width, height: size };
  fillBox(pen, badge, PALETTE.night, size / 2);
  write(pen, count, middleOf(badge), { size, color: PALETTE.white });
}
