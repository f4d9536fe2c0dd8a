import { distance } from 'fastest-levenshtein';

/** Letters added, dropped or changed. Two that are swapped count as one slip. */
function slipsBetween(typed: string, word: string): number {
  const slips = distance(typed, word);
  return slips === 2 && [...typed].sort().join() === [...word].sort().join() ? 1 : slips;
}

/** One slip in all, or up to a slip for every three letters of each word. */
function isSlipFor(typed: string, phrase: string): boolean {
  if (slipsBetween(typed, phrase) <= (phrase.length > 2 ? 1 : 0)) return true;
  const [said, words] = [typed.split(' '), phrase.split(' ')];
  return said.length === words.length && words.every((word, i) => slipsBetween(said[i] ?? '', word) <= word.length / 3);
}

/** The choice that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, choices: string[]): string | undefined {
  const text = typed.slice(0, 100).toLowerCase();
  const slips = (choice: string): number => slipsBetween(text, choice.toLowerCase());
  return choices.filter((choice) => isSlipFor(text, choice.toLowerCase())).sort((a, b) => slips(a) - slips(b))[0];
}
