import { plainDigits } from '../../common/digits.ts';
import { refuse } from '../../common/refusal.ts';
import { Operation } from './problem.ts';
import { tidy } from './typing.ts';

/** Beside those that `tidy` knows. "All" must stand alone, or "all minus division" would include division. */
const SPELLINGS: [RegExp, string][] = [
  [/^all$/g, '+-x/'],
  [/±/g, '+-'],
  [/\badd(?:ition|ing)?\b/g, '+'],
  [/\bsubtract(?:ion|ing)?\b/g, '-'],
  [/\bmultipl(?:y|ying|ication)\b|\btables?\b/g, 'x'],
  [/\bdivi(?:de|ding|sion)\b/g, '/'],
  [/\band\b|[ ,;&]/g, ''],
];

/** A slash or a hyphen may only separate a list, as in "add/subtract", "times-tables", "+/-" and "+/-/x". */
const withoutSeparators = (text: string): string =>
  text
    .replace(/(?<=\p{L}{2}) ?[-/] ?(?=\p{L}{2})/gu, ' ')
    .replace(/^(?:[^/ ]\/){2,}[^/ ]$/, (list) => list.replaceAll('/', ' '))
    .replace(/\+\/[-−](?=$|[ ,])/, '±');

/** Text such as "x /" or "plus, minus" as the operations that it names, each once and in their usual order. */
export function parseOperations(typed: string): Operation[] {
  const listed = tidy(withoutSeparators(plainDigits(typed).trim()));
  const signs = SPELLINGS.reduce((text, [spelling, sign]) => text.replace(spelling, sign), listed);
  if (!/^[-+x/]+$/.test(signs)) refuse('madmath.bad-operations', { typed });
  return Operation.options.filter((operation) => signs.includes(operation));
}
