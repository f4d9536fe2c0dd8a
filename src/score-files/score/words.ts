import { plainDigits } from '../../common/digits.ts';
import { type Ball, PINS } from '../../games/bowling/score.ts';
import { DASHED_FRAME } from '../../games/bowling/typed-frame.ts';

/** One ball as it is written. How many pins a spare took depends on the ball before it. */
export type Mark = Ball | '/';

/** A word or a cell. */
export interface Word {
  typed: string;
  /** In one spelling: `9.0` is `9`, `–` is `-`, `⑧` and `8s` are `S8`. */
  text: string;
  /** The balls that it could stand for: one for `10`, two for `81` or `7/`, none for a name. */
  marks: Mark[];
  number: number | undefined;
  /** Pin counts joined by dashes, such as `7-2`. */
  dashed: boolean;
}

/**
 * How someone writes digits. Among `frames`, `81` is two balls and so is `10`, unless that is `unclear`. Among
 * `balls`, a number is one ball. Among `pins`, every word is one ball, so `-1` is a mistake.
 */
export type Style = 'frames' | 'unclear' | 'balls' | 'pins';

export const MISS: Ball = { pins: 0 };
export const REMARK = /\s(?:#(?!\d)|\/\/).*/s;
const WORD = /[^\s,;|│║┃:="[\]]+/g;
const MARK = /S?\d|\(\d\)|[X/F-]/g;
const ALL_MARKS = new RegExp(`^(?:${MARK.source})+$`);
const DASHED_GAME = /^(?:(?:X|\d[\d/])-){9}[\dX][\dX/-]*$/;
const COULD_BE_MARKS = /^[\p{N}\p{Pd}−×✕✗XFSE/().+*'\uff01-\uff5e]+$/iu;

function spelled(typed: string): string {
  if (ALL_MARKS.test(typed) || !COULD_BE_MARKS.test(typed)) return typed;
  const text = plainDigits(typed)
    .replace(/[①-⑨]/g, 'S$&')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[×✕✗]/g, 'X')
    .replace(/^'|^\*\*(.+)\*\*$/, '$1')
    .replace(/^(\d)S(.?)$/, 'S$1$2');
  return /^\d{1,3}(?:\.0*|(?:\.\d+)?E[+-]\d+)$/.test(text) ? String(Number(text)) : text;
}

/** The text of each ball in a word. */
export function partsOf(text: string): string[] {
  if (!ALL_MARKS.test(text)) return [];
  if (text === '10' || DASHED_FRAME.test(text)) return text.split('-');
  if (DASHED_GAME.test(text)) return [...text.replaceAll('-', '')];
  return /[S(]/.test(text) ? (text.match(MARK) ?? []) : text.split('');
}

function markOf(part: string): Mark {
  if (part === '/') return part;
  if (part === 'F') return { pins: 0, foul: true };
  const pins = part === 'X' ? PINS : Number(part.replace(/\D/g, ''));
  return /[S(]/.test(part) ? { pins, split: true } : pins ? { pins } : MISS;
}

/** A file says the same few words over and over. */
const known = new Map<string, Word>();

export function wordOf(typed: string): Word {
  const seen = known.get(typed);
  if (seen) return seen;
  const text = spelled(typed);
  const marks = partsOf(text).map(markOf);
  const number = /^\d+$/.test(text) ? Number(text) : undefined;
  const word = { typed, text, marks, number, dashed: DASHED_FRAME.test(text) };
  if (typed.length <= 3 && known.size < 5000) known.set(typed, word);
  return word;
}

export const wordsOf = (text: string): Word[] => (text.match(WORD) ?? []).map(wordOf);
export const typedOf = (words: readonly Word[]): string => words.map(({ typed }) => typed).join(' ');
export const textOf = (words: readonly Word[]): string => words.reduce((all, { text }) => all + text, '');

export const isBall = (word?: Word): boolean => word?.marks.length === 1;
export const isBalls = (word?: Word): boolean => word !== undefined && word.marks.length > 0;
export const isNumber = (word?: Word): boolean => word?.number !== undefined;
/** A number that is too large for one ball. */
export const isLarge = (word?: Word): boolean => isNumber(word) && !isBall(word);
export const isStrike = (word?: Word): boolean => word?.text === 'X' || word?.text === '10';
export const isWordy = (word?: Word): boolean => !isBalls(word) && /^(?!.*\d).*\p{L}/u.test(word?.text ?? '');

export function styleOf(words: readonly Word[]): Style {
  // Among strikes that are written X, a 10 may be a one and a miss.
  if (words.every(isStrike) && new Set(words.map(({ text }) => text)).size > 1) return 'unclear';
  if (words.every(isBall)) return 'pins';
  // The last three words may be a tenth frame, spread out.
  const byBall = words.some((word, at) => word.dashed || (at < words.length - 3 && isBall(word) && !isStrike(word)));
  if (byBall) return words.every(({ text }) => /^-?\d+$/.test(text)) ? 'pins' : 'balls';
  if (!words.some(({ number }) => number === PINS)) return 'frames';
  // Someone who writes no X, and no other miss as 0, may well mean a strike by 10.
  const others = words.map(({ text }) => (text === '10' ? '' : text)).join(' ');
  return !/[X0]/.test(others) && (others.includes('-') || !/\d\d/.test(others)) ? 'unclear' : 'frames';
}
