import { FRAMES, PINS, totalsOf } from '../../games/bowling/score.ts';
import { type Card, cardOf } from '../score/card.ts';
import { isBall, isNumber, type Word, wordOf } from '../score/words.ts';

const BEST_FRAME = 30;

/** Whether a name is that of a row which sums others up. */
export const isSummary = (name: string): boolean =>
  /^(?:(?:team|grand|running|frame) )?(?:totals?|scores?|sum|running|cumulative|average|avg)\W?$/i.test(name);

export const isPlainlyFrame = ({ text }: Word): boolean => /^X$|^\d[/-]$/.test(text);

/** Five and six make eleven, so 1 to 6 are the numbers of frames or balls and never a game. */
export const countsUp = (words: readonly Word[]): boolean =>
  words.length >= 6 && words.every(({ number }, index) => number === index + 1);

export const numbersOf = (words: readonly Word[]): number[] => words.map(({ number = 0 }) => number);

// One more than the frames leaves room for the final score.
export const couldBeTotals = (words: readonly Word[]): boolean =>
  words.length > 0 && words.length <= FRAMES + 1 && words.every(isNumber);

const climbs = (totals: number[]): boolean =>
  totals.map((total, at) => total - (totals[at - 1] ?? 0)).every((step) => step >= 0 && step <= BEST_FRAME);

/** Whether a row holds the running totals of the bowler above it, and not someone else's balls. */
export function isRunningTotals(name: string, words: readonly Word[], above: Card): boolean {
  if (!couldBeTotals(words)) return false;
  const stated = numbersOf(words);
  const passesTen = stated.some((total) => total > PINS);
  if (name ? isSummary(name.replace(above.name, '').trim()) : above.name) {
    return climbs(stated) || (stated.length > 1 && passesTen);
  }
  if (above.name && name !== above.name) return false;
  const totals = totalsOf(above.balls);
  if (totals.length > 1 && totals.every((total, index) => total === stated[index])) return true;
  return !name && climbs(stated) && stated.length >= totals.length && passesTen;
}

/** Whether each frame holds one number, which is its pinfall, its score or the total so far. */
export function isFrameTotals(frames: readonly string[]): boolean {
  const words = frames.filter(Boolean).map(wordOf);
  if (!couldBeTotals(words) || words.some(({ text }) => /^0\d/.test(text))) return false;
  const totals = numbersOf(words);
  const likely = climbs(totals) || totals.every((total) => total <= BEST_FRAME);
  const areStrikes = words.length < FRAMES && totals.every((total) => total === PINS);
  return likely && !areStrikes && (words.length >= FRAMES / 2 || cardOf(words).fault !== undefined);
}

/** Whether a run of words holds the totals of games or of frames, with no balls to go with them. */
export function isTotalsAlone(words: readonly Word[]): boolean {
  if (!couldBeTotals(words) || !cardOf(words).fault) return false;
  if (words.length < FRAMES) {
    return words.every(({ text }) => text.length > 1) && words.some(({ text }) => text.length === 3);
  }
  // Among real balls, many a second ball is small.
  const frames = words.slice(0, FRAMES);
  const isPinfall = numbersOf(frames).filter((pins) => pins < PINS / 2).length <= 1;
  return (
    (isPinfall || climbs(numbersOf(words))) && !!cardOf(frames).fault && isFrameTotals(frames.map(({ text }) => text))
  );
}

/** Whether words have marks that no count, date or score would have. */
export const hasMarks = (words: readonly Word[]): boolean =>
  words.some((word) => isPlainlyFrame(word) || /X.|^-\/$/.test(word.text) || word.marks.length > FRAMES + 2);

/** Whether words are someone's balls wherever they stand: they have marks, or they are a long run of pin counts. */
export function showsGame(words: readonly Word[]): boolean {
  if (hasMarks(words)) return true;
  if (words.length < FRAMES - 1 || countsUp(words) || isTotalsAlone(words)) return false;
  const starts = [0, 1].map((from) => words.slice(from, from + FRAMES - 1));
  return words.filter(isBall).length >= 0.8 * words.length || starts.some((start) => !cardOf(start).fault);
}
