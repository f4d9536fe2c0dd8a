import { cardOf } from '../card.ts';
import { isBall, isBalls, isNumber, isWordy, textOf, type Word, wordsOf } from '../words.ts';

/** One bowler's worth of free text, taken apart. */
export interface Parts {
  name: string;
  /** The unbroken run of words that could be balls. */
  words: readonly Word[];
  /** Whatever follows them. */
  tail: readonly Word[];
}

const NUMBERED = /^(?:player|bowler|team|game|lane)$/i;
const TITLE =
  /(?:^|\W)(?:week|game|lane|round|frame|night|day|season|league|match|session|date|player|bowler|page|of)s?\W*$/i;
const YEAR = /^(?:19|20)\d\d(?:[-/]\d{2,4})?$/;
const MAX_NAME_WORDS = 30;

const isMarked = (word: Word): boolean => isBalls(word) && /[X/F]|\d-|-[\d-]/.test(word.text);
export const isPlainlyFrame = ({ text }: Word): boolean => /^X$|^\d[/-]$/.test(text);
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
  if (/^\p{L}+[\s,]*$/u.test(head)) return head.replaceAll(',', '').trim();
  const cells = head.slice(0, 200).split(/["\t|│║┃;=[]|,(?! )/);
  const names = cells.map((cell) => /[^\s,*](?:.*[^\s,*])?/.exec(cell)?.[0] ?? '').filter(Boolean);
  return names.find((name) => /\D/.test(name)) ?? names[0] ?? '';
}

export function takeApart(text: string): Parts {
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

/** Five and six make eleven, so 1 to 6 are the numbers of frames or balls and never a game. */
export const countsUp = (words: readonly Word[]): boolean =>
  words.length >= 6 && words.every(({ number }, index) => number === index + 1);

export function isFrameOrLess({ words }: Parts): boolean {
  if (words.length > 3 || textOf(words).length > 6) return false;
  // "X 7/ 9-" is as short as "10 10 10", but is three frames.
  return words.length === 1 || !words.some(isMarked) || (textOf(words).match(/10|[\dXF/-]/g)?.length ?? 0) <= 3;
}

/** Whether a line is more likely a title, such as "Tuesday league, week 4", than someone's balls. */
export function isTitle({ name, words, tail }: Parts): boolean {
  if (words.length >= 8 && tail.length === 0) return false;
  const balls = words.length + tail.filter(isBalls).length;
  if (balls >= 8 && balls > 0.6 * (words.length + tail.length)) return false;
  if (words.length === 0) return !tail.some(isMarked);
  if (words.every(({ text }) => YEAR.test(text))) return true;
  if (TITLE.test(name)) return words.length < 4 && !words.some(isPlainlyFrame);
  if (/^(?:game|lane) \d+$/i.test(name) && words.some(({ text }) => text === '-')) return true;
  return tail.length > 0 && words.length < 4 && !words.some(isMarked);
}
