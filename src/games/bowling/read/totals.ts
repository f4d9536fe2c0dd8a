import { FRAMES, totalsOf } from '../score.ts';
import { type Entry, isSummary } from './card.ts';
import { attempt, isNumber, marksOf } from './marks.ts';

const BEST_FRAME = 30;

// One more than the frames leaves room for the final score.
const couldBeTotals = (words: readonly string[]): boolean =>
  words.length > 0 && words.length <= FRAMES + 1 && words.every(isNumber);

const climbs = (totals: number[]): boolean =>
  totals.map((total, index) => total - (totals[index - 1] ?? 0)).every((step) => step >= 0 && step <= BEST_FRAME);

/** Whether a row holds the running totals of the bowler above it, and not someone else's balls. */
export function isRunningTotals(name: string, words: readonly string[], above: Entry): boolean {
  const labelled = isSummary(name.replace(above.name, '').trim());
  if (!couldBeTotals(words) || (name && name !== above.name && !labelled)) return false;
  const stated = words.map(Number);
  const totals = totalsOf(attempt(above.marks).balls);
  if (totals.length > 1 && totals.every((total, index) => total === stated[index])) return true;
  if (name && !labelled) return false;
  if (labelled || above.name) return stated.length > 1 || climbs(stated);
  return climbs(stated) && stated.length >= totals.length && stated.some((total) => total > 10);
}

/** Whether a row holds scores of games, or running totals, with no balls to go with them. */
export function isTotalsAlone(words: readonly string[]): boolean {
  if (!couldBeTotals(words) || attempt(marksOf(words, 0)).possible) return false;
  if (words.length >= FRAMES) return climbs(words.map(Number)) && Number(words.at(-1)) > BEST_FRAME;
  return words.every((word) => word.length > 1) && words.some((word) => word.length === 3);
}
