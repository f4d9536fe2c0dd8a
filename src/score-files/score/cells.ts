import { FRAMES } from '../../games/bowling/score.ts';
import { Card, cardOf } from './card.ts';
import { isBall, isMiss, isStrike, styleOf, type Word, wordsOf } from './words.ts';

/** Whether a strike takes two cells (`10,0`) or one, or the cells could be read both ways. */
export type Padding = 'padded' | 'plain' | 'unclear';

/** Two cells for each frame and three for the tenth. */
export const SLOTS = 2 * FRAMES + 1;

export const frameOfSlot = (slot: number): number => Math.min(FRAMES, Math.floor(slot / 2) + 1);

/** Cells read as one bowler's balls, each in the frame of its slot. */
export function paddedCard(cells: readonly Word[]): Card {
  const card = new Card();
  for (const [slot, cell] of cells.entries()) if (cell.text) card.write(cell, 'pins', frameOfSlot(slot));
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

/** A run of balls that may have fillers. In a fixed number of `slots`, zeros may fill those left over, too. */
export function cardOfRolls(cells: readonly Word[], slots: boolean, padding = paddingOf([cells])): Card {
  if (padding === 'padded') return paddedCard(cells);
  const words = cells.filter(({ text }) => text);
  const card = slots ? new Card() : cardOf(words);
  if (slots) for (const word of words) card.write(word, 'pins', card.due ? 0 : FRAMES);
  if (padding === 'unclear' && (slots || paddedCard(cells).whole)) {
    card.fault = { fault: 'unclear-zero', frame: frameOfSlot(cells.findIndex(isStrike)), typed: '', pinList: [] };
  }
  return card;
}

const SEPARATOR = /(?<=[\dXF-]) ?\/ ?(?=[\dXF-])| - (?=\d)| ?\+ ?/gi;

/** Whether `8 / 2` is two balls. Only a tenth frame could mean a spare and a 2 by it. */
export const hasSeparators = (frames: readonly string[]): boolean =>
  frames.some((text, at) => (at < FRAMES - 1 ? /^\d+(?: ?[/+] ?| - )[\dF]/i : /^10 ?[/+]|\/.+\/ ?\d/).test(text));

/** A spreadsheet saves the frame 07 as 7. In the last frame begun, a 7 is more likely to await its second ball. */
function withZeros(frames: readonly string[]): readonly string[] {
  const nine = frames.slice(0, FRAMES - 1);
  if (nine.some((text) => text.includes(' ')) || !nine.some((text) => /^(?!10).[\d/-]$/.test(text))) return frames;
  const isLone = (text: string): boolean => /^\d$/.test(text);
  const isOver = frames[FRAMES - 1] && (nine.some(isLone) || !nine.join().includes('-'));
  const last = isOver ? FRAMES : frames.findLastIndex(Boolean);
  return frames.map((text, at) => (at < last && isLone(text) ? `0${text}` : text));
}

/** The text of each frame, read on to a card. */
export function cardOfFrames(frames: readonly string[], separated = hasSeparators(frames), card = new Card()): Card {
  const texts = separated ? frames.map((text) => text.replace(SEPARATOR, ' ')) : withZeros(frames);
  card.lostZeros ||= !separated && texts.join() !== frames.join();
  const cells = texts.map(wordsOf);
  const style = styleOf(cells.flat());
  for (const [at, words] of cells.entries()) for (const word of words) card.write(word, style, at + 1);
  return card;
}
