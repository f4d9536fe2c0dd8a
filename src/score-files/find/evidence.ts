// What tells balls from totals and other numbers, in a text, a table and a tree alike.
import { FRAMES, PINS, totalsOf } from '../../games/bowling/score.ts';
import { type Card, cardOf } from '../score/card.ts';
import type { Entry } from '../score/games.ts';
import { isBall, isBalls, isNumber, isStrike, type Word } from '../score/words.ts';

const BEST_FRAME = 30;

/** A line of a text or a row of a table, with the `words` that stand where balls would. */
export type Row = Entry & { words: readonly Word[] };

/** Whether a name is that of a row which sums others up. */
export const isSummary = (name: string): boolean =>
  /^(?:(?:team|grand|running|frame) )?(?:totals?|scores?|sum|running|cumulative|average|avg)\W?$/i.test(name);

/** Whether a word has marks that no count, date or score would have. */
export const isMarked = (word: Word): boolean =>
  isBalls(word) && (/X|(?<!\d{3})\d[/-]$|^-[/-]$/.test(word.text) || word.marks.length > FRAMES + 2);

/** Five and six make eleven, so 1 to 6 are the numbers of frames or balls and never a game. */
export const countsUp = (words: readonly Word[]): boolean =>
  words.length >= 6 && words.every(({ number }, index) => number === index + 1);

/** The numbers that words are, if they could be totals. One more than the frames leaves room for the final score. */
export const totalsIn = (words: readonly Word[]): number[] =>
  words.length <= FRAMES + 1 && words.every(isNumber) ? words.map(({ number = 0 }) => number) : [];

const climbs = (totals: number[]): boolean =>
  totals.map((total, at) => total - (totals[at - 1] ?? 0)).every((step) => step >= 0 && step <= BEST_FRAME);

/** Whether words are games' totals, or each frame's pinfall, score or total so far. `byFrame` if each has its cell. */
export function areTotals(words: readonly Word[], byFrame = false): boolean {
  const totals = totalsIn(words).slice(0, FRAMES);
  if (totals.length === 0 || words.some(({ text }) => /^0\d/.test(text))) return false;
  const [isImpossible, isFew] = [cardOf(words.slice(0, FRAMES)).fault !== undefined, totals.length < FRAMES];
  if (isImpossible && (byFrame || isFew) && Math.min(...totals) >= PINS && Math.max(...totals) >= 100) return true;
  const isLikely = climbs(totals) || Math.max(...totals) <= BEST_FRAME;
  if (byFrame) return isLikely && (isImpossible || (totals.length >= FRAMES / 2 && !(isFew && words.every(isStrike))));
  // Among real balls, many a second ball is small.
  return isLikely && isImpossible && !isFew && (climbs(totals) || totals.filter((pins) => pins < PINS / 2).length <= 1);
}

/** Whether words are someone's balls wherever they stand: they have marks, or they are a long run of pin counts. */
export function showsGame(words: readonly Word[]): boolean {
  if (words.some(isMarked)) return true;
  if (words.length < FRAMES - 1 || countsUp(words) || areTotals(words)) return false;
  const starts = [0, 1].map((from) => words.slice(from, from + FRAMES - 1));
  return words.filter(isBall).length >= 0.8 * words.length || starts.some((start) => !cardOf(start).fault);
}

/** Whether a row holds the running totals of the bowler above it, and not someone else's balls. */
function isRunningTotals({ name, words, seat }: Row, above: string, card: Card): boolean {
  const [stated, made] = [totalsIn(words), totalsOf(card.balls)];
  const isLabelled = name ? isSummary(name.replace(above, '').trim()) : above !== '';
  if (stated.length === 0 || seat || (above && name !== above && !isLabelled)) return false;
  const passesTen = stated.length > 1 && Math.max(...stated) > PINS;
  if (isLabelled) return climbs(stated) || (passesTen && !cardOf(words).whole);
  if (made.length > 1 && made.every((total, at) => total === stated[at])) return true;
  return !name && climbs(stated) && stated.length >= made.length && passesTen;
}

/** Each row is a bowler's card, the name of the card below it, the running totals of the card above, or passed over. */
export function bowlersIn<R extends Row>(rows: R[], namesAbove: boolean, read: (row: R) => Row['card']): Entry[] {
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    if (above?.card && isRunningTotals(row, above.name, above.card)) {
      [above.card.running, row.heading] = [totalsIn(row.words), true];
      if (!isSummary(row.name)) above.name ||= row.name;
    } else row.card = read(row);
    if (namesAbove && row.card && !row.name && above?.words.length === 0)
      [row.name, above.heading] = [above.name, true];
  }
  return rows;
}
