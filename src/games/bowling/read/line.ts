import { attempt, isBall, isBalls, isNumber, marksOf, spelled, WORD, wordsOf } from './marks.ts';
import { DATE, withoutComment } from './text.ts';

/** A line of free text, taken apart. */
export interface Line {
  line: number;
  name: string;
  date: string | undefined;
  /** The unbroken run of words that could be balls. */
  words: string[];
  /** Whatever follows them, as it was typed. */
  tail: string[];
}

const TIME = /(?<!\w|player )\d\d?:[0-5]\d(?::\d\d)?(?: ?[ap]m)?(?![\w/-])/i;
const LEAD_IN = /^\s*(?:\d{1,3}[.)] |[*•>] |- (?=\p{L}{2})|frame ?\d\d?:|(?:rolls|balls|pins)(?: ?[:=]| +(?=[\dX])))/iu;
const NUMBERED = /^(?:player|bowler|team|game|lane)$/i;
const TITLE =
  /(?:^|\W)(?:week|game|lane|round|frame|night|day|season|league|match|session|date|player|bowler|page|of)s?\W*$/i;
const YEAR = /^(?:19|20)\d\d(?:[-/]\d{2,4})?$/;

export const isWordy = (word = ''): boolean => /\p{L}/u.test(word) && !/\d/.test(word) && !isBalls(spelled(word));
const isMarked = (word: string): boolean => /[X/F]|\d-|-[\d-]/.test(word);

/** Where a name that is set off from the balls ends: at its closing quote, its colon, a tab or a spaced bar. */
function nameEnd(text: string): number {
  const colon = text.indexOf(':');
  if (colon >= 0 && wordsOf(text.slice(0, colon)).filter(isBalls).length < 4) return colon;
  const cell = /^[\s|]*(?:"[^"]*"|[^\t|;]*(?:\t|\s\|))/.exec(text.slice(0, 100))?.[0] ?? '';
  const words = cell.match(WORD) ?? [];
  return words.some(isWordy) && !words.slice(-2).map(spelled).every(isBalls) ? cell.length : 0;
}

/** Whether a word that looks like balls belongs to the name: the X of "X Æ", or the 2 of "Player 2" or "Bo 2 9- X …". */
function isInName(words: readonly string[], index: number): boolean {
  if (isWordy(words[index + 1])) return words.slice(index + 2, index + 8).filter(isBalls).length > (index > 0 ? 1 : 0);
  if (words.slice(index, index + 6).join() === '1,2,3,4,5,6') return false;
  return isNumber(words[index] ?? '') && (NUMBERED.test(words[index - 1] ?? '') || startsFrames(words, index));
}

/** Whether the dash in "Ann - X 7/" only sets the name off, and is no miss. */
function startsWithHyphen([first, ...rest]: readonly string[]): boolean {
  if (first !== '-' || rest.length === 0) return false;
  if (rest.length === 1 || rest[0] === 'X' || rest.includes('0') || !rest.slice(0, 3).every(isBall)) return true;
  return !rest.includes('-') && attempt(marksOf(rest, 0)).whole;
}

function takeApart(text: string, line: number, date: string | undefined): Line {
  const from = nameEnd(text);
  const colon = text[from] === ':';
  const found = [...text.slice(from).matchAll(WORD)];
  const all = found.map(([word]) => spelled(word));
  const first = colon ? 0 : all.findIndex((word, index) => isBalls(word) && (from > 0 || !isInName(all, index)));
  const start = first < 0 ? all.length : first;
  const after = all.findIndex((word, index) => index >= start && !isBalls(word));
  const end = after < 0 ? all.length : after;
  const head = text.slice(0, colon ? from : from + (found[start]?.index ?? text.length));
  const words = all.slice(start, end);
  if (from === 0 && start > 0 && /[^,;|] $/.test(head) && startsWithHyphen(words)) words.shift();
  return { line, name: nameIn(head), date, words, tail: found.slice(end).map(([word]) => word) };
}

/** Whether a lone digit stands before ten frames written a frame to a word. */
function startsFrames(words: readonly string[], index: number): boolean {
  const frames = words.slice(index + 1, index + 11);
  const spaced = frames.some((word) => word !== 'X' && (isBall(word) || !isBalls(word)));
  return words[index]?.length === 1 && frames.length === 10 && !spaced && frames.some((word) => word !== 'X');
}

function nameIn(head: string): string {
  const cells = head.slice(0, 200).split(/["\t|│║┃;=[]|,(?! )/);
  const names = cells.map((cell) => cell.replace(/^[\s,*]+|[\s,*]+$/g, '')).filter(Boolean);
  return names.find((name) => !isNumber(name)) ?? names[0] ?? '';
}

/** `Ann: X 9-; Bo: 7/ 81`, as typed where there are no line ends, is two lines. */
function bowlersIn(text: string): string[] {
  const [first = '', ...rest] = text.split(':');
  if (rest.length > 1) {
    let name = first;
    return rest.map((part, index) => {
      const stop =
        part.lastIndexOf(';') + 1 || [...part.matchAll(WORD)].find(([word]) => !isBalls(spelled(word)))?.index;
      const cut = index === rest.length - 1 ? part.length : (stop ?? part.length);
      const bowler = `${name}:${part.slice(0, cut)}`;
      name = part.slice(cut);
      return bowler;
    });
  }
  if (!text.includes(';')) return [text];
  const parts = text.split(';').filter((part) => part.trim());
  const words = parts.map(wordsOf);
  if (!words.every((part) => part.length > 1 && isBalls(part.at(-1) ?? ''))) return [text];
  const named = words.filter((part) => !part.every(isBalls)).length;
  return named === parts.length || (named === 0 && words.some((part) => part.length > 3)) ? parts : [text];
}

export function freeLines(lines: readonly string[]): Line[] {
  return lines.flatMap((whole, index) => {
    if (!whole) return [];
    const text = withoutComment(whole).replace(LEAD_IN, '');
    const date = DATE.exec(text)?.[0];
    const parts = bowlersIn(text.replace(DATE, '').replace('()', '').replace(TIME, ''));
    return parts.filter((part) => date || part.search(WORD) >= 0).map((part) => takeApart(part, index + 1, date));
  });
}

/** The row of frame or ball numbers above a score sheet. Five and six make eleven, so it is never a game. */
export const isNumbering = ({ words }: Line): boolean =>
  words.length >= 6 && words.every((word, index) => Number(word) === index + 1);

/** Whether a line is more likely a title, such as "Tuesday league, week 4", than someone's balls. */
export function isTitle({ name, words, tail }: Line): boolean {
  if (words.length + tail.length === 0) return true;
  const balls = words.length + tail.map(spelled).filter(isBalls).length;
  if (balls >= 8 && balls > 0.6 * (words.length + tail.length)) return false;
  if (words.length === 0) return !tail.some((word) => isBalls(spelled(word)) && isMarked(spelled(word)));
  if (words.every((word) => YEAR.test(word))) return true;
  if (TITLE.test(name)) return words.length < 4 && !words.includes('X');
  if (/^(?:game|lane) \d+$/i.test(name) && words.includes('-')) return true;
  return tail.length > 0 && words.length < 4 && !words.some(isMarked);
}
