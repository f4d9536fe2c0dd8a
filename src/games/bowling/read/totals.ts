import { FRAMES, totalsOf } from '../score.ts';
import { type Entry, isSummary } from './card.ts';
import { attempt, isNumber } from './marks.ts';

const BEST_FRAME = 30;

/** Whether a row holds the running totals of the bowler above it, and not someone else's balls. */
export function isRunningTotals(name: string, words: readonly string[], above: Entry): boolean {
  // One more than the frames leaves room for the final score.
  if (words.length === 0 || words.length > FRAMES + 1 || !words.every(isNumber)) return false;
  const stated = words.map(Number);
  const totals = totalsOf(attempt(above.marks).balls);
  if (name && name !== above.name && !isSummary(name)) return false;
  if (stated.length >= totals.length && totals.length > 1 && totals.every((total, index) => total === stated[index]))
    return true;
  if (name && !isSummary(name)) return false;
  const steps = stated.map((total, index) => total - (stated[index - 1] ?? 0));
  const climbing = steps.every((step) => step >= 0 && step <= BEST_FRAME);
  return above.name || name
    ? stated.length > 1 || climbing
    : climbing && stated.length >= totals.length && stated.some((total) => total > 10);
}
