import { FRAMES } from '../games/bowling/score.ts';
import { refuse } from '../games/engines/refusal.ts';
import { Card, cardOf } from './card.ts';
import { isBall, isMiss, isStrike, type Word } from './words.ts';

/** Whether a strike takes two cells (`10,0`) or one, or the cells could be read both ways. */
export type Padding = 'padded' | 'plain' | 'unclear';

/** Two cells for each frame and three for the tenth. */
export const SLOTS = 2 * FRAMES + 1;

export const frameOfSlot = (slot: number): number => Math.min(FRAMES, Math.floor(slot / 2) + 1);

/** Cells read as one bowler's balls, each in the frame of its slot. */
export function paddedCard(cells: readonly Word[]): Card {
  const card = new Card();
  cells.forEach((cell, slot) => {
    if (cell.text) card.write(cell, 'pins', frameOfSlot(slot));
  });
  return card;
}

function rowPadding(cells: readonly Word[]): Padding | undefined {
  if (cells.length > SLOTS || cells.some((cell) => cell.text && !isBall(cell))) return 'plain';
  const filled = cells.findLastIndex(isBall) + 1;
  const afterStrikes = cells.filter((_, at) => at % 2 && at < Math.min(filled, SLOTS - 3) && isStrike(cells[at - 1]));
  if (afterStrikes.some((cell) => cell.text && !isMiss(cell))) return 'plain';
  if (afterStrikes.length === 0) return undefined;
  if (!afterStrikes.every(isMiss)) return 'padded';
  if (cardOf(cells.filter(isBall)).whole) return paddedCard(cells).whole ? 'unclear' : 'plain';
  return filled >= SLOTS - 1 ? 'padded' : 'unclear';
}

/** The padding that rows bear out, or nothing if it makes no difference to them. */
export function paddingOf(rows: readonly (readonly Word[])[]): Padding | undefined {
  const found = rows.map(rowPadding);
  return (['plain', 'padded', 'unclear'] as const).find((padding) => found.includes(padding));
}

export function refuseUnclearPadding(): never {
  refuse(
    'unclear-strikes',
    'A 0 after a strike could be a miss or a filler here. Leave fillers blank, or write frames, such as X -7.',
  );
}
