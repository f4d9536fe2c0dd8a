import { refuse } from '../games/engines/refusal.ts';
import { counted } from '../games/engines/text.ts';

const MAX_LINE_LENGTH = 10_000;
const MAX_REMEMBERED = 2000;

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const DATES = [
  String.raw`\d{4}([-/.])\d\d?\1\d\d?(?:T[\d:.]{5,12}Z?)?`,
  // 10-10-10 and 9-1-10 are tenth frames.
  String.raw`\d\d?([-/.])\d\d?\2(?:\d{4}|(?!(?<=-)10)[1-9]\d)`,
  String.raw`\d\d?[ -]${MONTH}[ -]\d{4}`,
  String.raw`${MONTH} \d\d?,? \d{4}`,
];
export const DATE = new RegExp(String.raw`(?<![\w/-])(?:${DATES.join('|')})(?![\w/-])`, 'i');

const COMMENT = /^\s*(?:#(?![,;\t]| *\|)|\/\/|```|~~~)/;
const RULE = /^(?=[\s\p{Pd}=_+|:*~\u2500-\u257f]+$).*(?:\p{Pd}{3}|[=_+*~\u2500\u2550])/u;
const GUTTER_GAME = '-'.repeat(20);
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours begin with one
const NOISE = /\x1b\[[\d;]{0,20}m|[\0\x1a\ufeff\u200b\u200e\u200f]/g;

function isBinary(text: string): boolean {
  const start = text.slice(0, 4096).replace(NOISE, (noise) => (noise === '\0' ? noise : ''));
  const controls = start.match(/(?![\t\n\r\f])[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0;
  return /^(?:%PDF|GIF8|.PNG|PK\p{Cc})/u.test(start) || controls > 2 + start.length / 25;
}

/** The lines of a text, with comments and ruled lines left blank so that the rest keep their numbers. */
export function linesOf(text: string): string[] {
  if (isBinary(text)) refuse('binary-file', 'This is a binary file, not text. Save the scores as CSV or plain text.');
  const marksAlone = !/[^\s\dXF/-]/i.test(text);
  const isRule = (line: string): boolean => RULE.test(line) && !(marksAlone && line.trim() === GUTTER_GAME);
  return text
    .replace(NOISE, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, ' ')
    .replace(/\r\n?|[\f\u0085\u2028\u2029]/g, '\n')
    .split('\n')
    .map((line, index) => {
      if (line.length > MAX_LINE_LENGTH) {
        refuse('long-line', `Line ${index + 1} is too long: it may have ${counted(MAX_LINE_LENGTH, 'character')}.`);
      }
      return !line || COMMENT.test(line) || isRule(line) ? '' : line;
    });
}

export const withoutComment = (text: string): string =>
  text.includes('#') || text.includes('//') ? text.replace(/\s(?:#(?!\d)|\/\/).*/s, '') : text;

/** The first `count` items, leaving the rest unread. */
export function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}

/**
 * Works each short text out once, since a score file says the same few things over and over. A text of more than 12
 * characters is a view of its whole file, so only a memory that ends with the reading may keep `longest` above that.
 */
export function remembered<T>(work: (text: string) => T, longest = 12): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (text.length > longest) return work(text);
    let result = known.get(text);
    if (result === undefined) {
      if (known.size === MAX_REMEMBERED) known.clear();
      result = work(text);
      known.set(text, result);
    }
    return result;
  };
}
