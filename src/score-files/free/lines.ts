import { refuse } from '../../games/engines/refusal.ts';
import { DATE, remembered, withoutComment } from '../text.ts';
import { isBalls, WORD, wordOf, wordsOf } from '../words.ts';
import { isTitle, type Parts, takeApart } from './parts.ts';

export interface Line extends Parts {
  line: number;
  date: string | undefined;
  title: boolean;
}

/** A text's lines, read afresh each time that they are gone through. */
export type Lines = Iterable<Line>;

/** Enough for a full lane's balls, one to a line, under headings. */
export const SAMPLE_LINES = 400;
const MAX_WORDS = 400;

const TIME = /(?<!\w|player )\d\d?:[0-5]\d(?::\d\d)?(?: ?[ap]m)?(?![\w/-])/i;
const LEAD_IN = /^\s*(?:\d{1,3}[.)] |[*•>] |- (?=\p{L}{2})|frame ?\d\d?:|(?:rolls|balls|pins)(?: ?[:=]| +(?=[\dX])))/iu;
const TOTAL_LABEL = /(?<=[\dX/-][ ,] {0,9}(?:total|score)):/i;

/** `Ann: X 9-; Bo: 7/ 81`, as typed where there are no line ends, is two lines. */
function byColons(text: string): string[] {
  const [first = '', ...rest] = text.split(':');
  let name = first;
  return rest.map((part, index) => {
    const stop = part.lastIndexOf(';') + 1 || [...part.matchAll(WORD)].find(([word]) => !isBalls(wordOf(word)))?.index;
    const cut = index === rest.length - 1 ? part.length : (stop ?? part.length);
    const bowler = `${name}:${part.slice(0, cut)}`;
    name = part.slice(cut);
    return bowler;
  });
}

/** So is `Ann X 9-; Bo 7/ 81`, but not `Ann;10;7;3`. */
function bySemicolons(text: string): string[] {
  const parts = text.split(';').filter((part) => part.trim());
  if (!parts.every((part) => part.trim().length > 2)) return [text];
  const words = parts.map(wordsOf);
  if (!words.every((part) => part.length > 1 && isBalls(part.at(-1)))) return [text];
  const named = words.filter((part) => !part.every(isBalls)).length;
  return named === parts.length || (named === 0 && words.some((part) => part.length > 3)) ? parts : [text];
}

function bowlersIn(whole: string): Omit<Line, 'line'>[] {
  // Quick looks come before the costly patterns, since most lines have no date or time.
  let text = withoutComment(whole).replace(LEAD_IN, '');
  const date = /\d(?:\d{3}|[-/.]\d\d?[-/.]\d\d)/.test(text) ? DATE.exec(text)?.[0] : undefined;
  if (date) text = text.replace(DATE, '').replace('()', '');
  if (/(?:\d|total|score):/i.test(text)) text = text.replace(TIME, '').replace(TOTAL_LABEL, '');
  if (!date && text.search(WORD) < 0) return [];
  const several = text.includes(':', text.indexOf(':') + 1);
  return (several ? byColons(text) : text.includes(';') ? bySemicolons(text) : [text]).map((bowler) => {
    const parts = takeApart(bowler);
    return { name: parts.name, words: parts.words, tail: parts.tail, date, title: isTitle(parts) };
  });
}

export const freeLines = (texts: readonly string[]): Lines => ({
  *[Symbol.iterator](): Generator<Line> {
    const read = remembered(bowlersIn, 24);
    for (let line = 1; line <= texts.length; line++) {
      const text = texts[line - 1];
      if (!text) continue;
      for (const { name, words, tail, date, title } of read(text)) {
        if (words.length + tail.length > MAX_WORDS)
          refuse('long-line', `Line ${line} has more balls than a game can hold.`);
        yield { line, name, words, tail, date, title };
      }
    }
  },
});

/** "Game 2", or a date by itself. */
export const isHeading = ({ name, date }: Line): boolean =>
  name ? /^(?:frame|game|round)(?: \d+)?$/i.test(name) : date !== undefined;
