import { FRAMES, PINS } from '../games/bowling/score.ts';
import { type Card, cardOf, isSummary } from './card.ts';
import { isNumber, type Word } from './words.ts';

const BEST_FRAME = 30;

export const numbersOf = (words: readonly Word[]): number[] => words.map(({ number = 0 }) => number);

// One more than the frames leaves room for the final score.
export const couldBeTotals = (words: readonly Word[]): boolean =>
  words.length > 0 && words.length <= FRAMES + 1 && words.every(isNumber);

const climbs = (totals: number[]): boolean =>
  totals.every((total, index) => {
    const step = index > 0 ? total - (totals[index - 1] ?? 0) : total;
    return step >= 0 && step <= BEST_FRAME;
  });

/** Whether a row holds the running totals of the bowler above it, and not someone else's balls. */
export function isRunningTotals(name: string, words: readonly Word[], above: Card): boolean {
  if (!couldBeTotals(words)) return false;
  const labelled = name !== '' && isSummary(name.replace(above.name, '').trim());
  const stated = numbersOf(words);
  if (labelled || (above.name && !name))
    return climbs(stated) || (stated.length > 1 && stated.some((sum) => sum > PINS));
  if (above.name && name !== above.name) return false;
  const { totals } = above;
  if (totals.length > 1 && totals.every((total, index) => total === stated[index])) return true;
  return !name && climbs(stated) && stated.length >= totals.length && stated.some((total) => total > PINS);
}

/** Whether a row holds scores of games, or running totals, with no balls to go with them. */
export function isTotalsAlone(words: readonly Word[]): boolean {
  if (!couldBeTotals(words)) return false;
  const totals = numbersOf(words);
  const likely =
    words.length >= FRAMES
      ? climbs(totals) && totals.some((total) => total > BEST_FRAME)
      : words.every(({ text }) => text.length > 1) && words.some(({ text }) => text.length === 3);
  return likely && cardOf(words).fault !== undefined;
}
