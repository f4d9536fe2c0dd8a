import { cardOf } from '../score/card.ts';
import {
  isBall,
  isBalls,
  isNumber,
  isWordy,
  textOf,
  WORD,
  type Word,
  withoutComment,
  wordOf,
  wordsOf,
} from '../score/words.ts';
import { countsUp, isPlainlyFrame } from './evidence.ts';
import { DATE } from './headings.ts';

/** One bowler's worth of free text, taken apart. */
export interface Line {
  at: number;
  name: string;
  /** The unbroken run of words that could be balls. */
  words: readonly Word[];
  /** Whatever follows them. */
  tail: readonly Word[];
  /** The date and the game's number that were last given. */
  occasion: string;
  /** More likely a title, such as "Tuesday league, week 4", than someone's balls. */
  title: boolean;
  /** "Game 2", or a date by itself. */
  heading: boolean;
}

type Parts = Pick<Line, 'name' | 'words' | 'tail'>;

const TIME = /(?<!\w|player )\d\d?:[0-5]\d(?::\d\d)?(?: ?[ap]m)?(?![\w/-])/i;
const LEAD_IN =
  /^\s*(?:\d{1,3}[.)] |[*•>] |- (?=\p{L}{2})|frame ?\d\d?:|(?:rolls|balls|pins|frames|throws|marks)(?: ?[:=]| +(?=[\dX])))/iu;
const TOTAL_LABEL = /(?<=[\dX/-][ ,] {0,9}(?:total|score)):/i;
const NUMBERED = /^(?:player|bowler|team|game|lane)$/i;
const TITLE =
  /(?:^|\W)(?:week|game|lane|round|frame|night|day|season|league|match|session|date|player|bowler|page|of)s?\W*$/i;
const YEAR = /^(?:19|20)\d\d(?:[-/]\d{2,4})?$/;
const MAX_NAME_WORDS = 30;

const isMarked = (word: Word): boolean => isBalls(word) && /[X/F]|\d-|-[\d-]/.test(word.text);
const isX = (word?: Word): boolean => word?.text === 'X';

/** Where a name that is set off from the balls ends: at its closing quote, its colon, a tab or a spaced bar. */
function nameEnd(text: string): number {
  const colon = text.indexOf(':');
  if (colon >= 0 && (colon < 8 || wordsOf(text.slice(0, colon)).filter(isBalls).length < 4)) return colon;
  if (!/["\t|]/.test(text)) return 0;
  const cell = /^[\s|]*(?![\s|])(?:"[^"]*"|[^\t|;]*(?:\t|\s\|))/.exec(text.slice(0, 100))?.[0] ?? '';
  const words = wordsOf(cell);
  return words.some(isWordy) && !words.slice(-2).every(isBalls) ? cell.length : 0;
}

/** Whether a lone digit stands before ten frames written a frame to a word. */
function startsFrames(words: readonly Word[], index: number): boolean {
  if (words[index]?.text.length !== 1) return false;
  const frames = words.slice(index + 1, index + 11);
  return frames.length === 10 && frames.every((word) => isX(word) || word.marks.length > 1) && !frames.every(isX);
}

/** Whether a word that looks like balls belongs to the name: the X of "X Æ", or the 2 of "Player 2" or "Bo 2 9- X …". */
function isInName(words: readonly Word[], index: number): boolean {
  if (isWordy(words[index + 1])) return words.slice(index + 2, index + 8).filter(isBalls).length > (index > 0 ? 1 : 0);
  if (!isNumber(words[index]) || countsUp(words.slice(index, index + 6))) return false;
  return (index > 0 && NUMBERED.test(words[index - 1]?.text ?? '')) || startsFrames(words, index);
}

/** Whether the dash in "Ann - X 7/" only sets the name off, and is no miss. */
function isHyphen([, ...rest]: readonly Word[]): boolean {
  const has = (text: string): boolean => rest.some((word) => word.text === text);
  if (rest.length === 1 || isX(rest[0]) || has('0') || !rest.slice(0, 3).every(isBall)) return true;
  return !has('-') && cardOf(rest).whole;
}

function nameIn(head: string): string {
  const cells = head.slice(0, 200).split(/["\t|│║┃;=[]|,(?! )/);
  const names = cells.map((cell) => /[^\s,*{](?:.*[^\s,*])?/.exec(cell)?.[0] ?? '').filter(Boolean);
  return names.find((name) => /\D/.test(name)) ?? names[0] ?? '';
}

function takeApart(text: string): Parts {
  const from = nameEnd(text);
  const colon = text[from] === ':';
  const all = wordsOf(text.slice(from));
  // The name runs up to the first ball, unless a colon has ended it.
  let start = 0;
  let at = from;
  for (const word of colon ? [] : all) {
    at = text.indexOf(word.typed, at);
    if (isBalls(word) && (from > 0 || start > MAX_NAME_WORDS || !isInName(all, start))) break;
    at += word.typed.length;
    start++;
  }
  const head = text.slice(0, colon || start < all.length ? at : undefined);
  let end = start;
  while (isBalls(all[end])) end++;
  const words = all.slice(start, end);
  if (from === 0 && start > 0 && words[0]?.text === '-' && /[^,;|] $/.test(head) && isHyphen(words)) words.shift();
  return { name: head && nameIn(head), words, tail: all.slice(end) };
}

export function isFrameOrLess({ words }: Parts): boolean {
  if (words.length > 3 || textOf(words).length > 6) return false;
  // "X 7/ 9-" is as short as "10 10 10", but is three frames.
  return words.length === 1 || !words.some(isMarked) || (textOf(words).match(/10|[\dXF/-]/g)?.length ?? 0) <= 3;
}

function isTitle({ name, words, tail }: Parts): boolean {
  if (words.length >= 8 && tail.length === 0) return false;
  const balls = words.length + tail.filter(isBalls).length;
  if (balls >= 8 && balls > 0.6 * (words.length + tail.length)) return false;
  if (words.length === 0) return !tail.some(isMarked);
  if (words.every(({ text }) => YEAR.test(text))) return true;
  if (TITLE.test(name)) return words.length < 4 && !words.some(isPlainlyFrame);
  if (/^(?:game|lane) \d+$/i.test(name) && words.some(({ text }) => text === '-')) return true;
  return tail.length > 0 && words.length < 4 && !words.some(isMarked);
}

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

export function takeLinesApart(texts: readonly string[]): Line[] {
  let [date, game] = ['', ''];
  return texts.flatMap((whole, index) => {
    const bare = withoutComment(whole).replace(LEAD_IN, '');
    const dated = DATE.exec(bare)?.[0];
    const text = (dated ? bare.replace(DATE, '').replace('()', '') : bare).replace(TIME, '').replace(TOTAL_LABEL, '');
    if (!dated && text.search(WORD) < 0) return [];
    date = dated ?? date;
    return (/:.*:/.test(text) ? byColons(text) : text.includes(';') ? bySemicolons(text) : [text]).map((bowler) => {
      const { name, words, tail } = takeApart(bowler);
      const title = isTitle({ name, words, tail });
      const heading = title && (name ? /^(?:frame|game|round)(?: \d+)?$/i.test(name) : dated !== undefined);
      if (heading && /^game/i.test(name)) game = name + textOf(words);
      return { at: index + 1, name, words, tail, occasion: date + game, title, heading };
    });
  });
}
