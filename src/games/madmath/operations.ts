import { refuse } from '../../common/refusal.ts';
import { Operation } from './problem.ts';
import { tidy } from './typing.ts';

/** Beside those that `tidy` knows. Cyrillic and Greek keyboards have an x of their own. */
const SPELLINGS: [RegExp, string][] = [
  [/^\+\/-$|±/g, '+-'],
  [/\badd(?:ition|ing)?\b/g, '+'],
  [/\bsubtract(?:ion|ing)?\b/g, '-'],
  [/\bmultipl(?:y|ying|ication)\b|\btables?\b|[хχ]/g, 'x'],
  [/\bdivi(?:de|ding|sion)\b/g, '/'],
  [/\ball\b/g, '+-x/'],
  [/\band\b|[ ,;&]/g, ''],
];

/** Text such as "x /" or "plus, minus" as the operations that it names, each once and in their usual order. */
export function parseOperations(typed: string): Operation[] {
  const signs = SPELLINGS.reduce((text, [spelling, sign]) => text.replace(spelling, sign), tidy(typed));
  if (!/^[-+x/]+$/.test(signs)) refuse('madmath.bad-operations', { typed });
  return Operation.options.filter((operation) => signs.includes(operation));
}
