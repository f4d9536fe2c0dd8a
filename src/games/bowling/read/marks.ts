import { quoted } from '../../engines/text.ts';
import { type Ball, ballAfter, FIRST_BALL, FRAMES, type NextBall, PINS } from '../score.ts';

/** One ball as it was written, before it is known to be possible. */
export interface Mark {
  text: string;
  line: number;
  /** The frame that its column puts it in. */
  frame?: number | undefined;
  /** It begins a word of several balls, such as `9-`, and so must begin a frame. */
  opens?: boolean;
}

const BALL = /S?\d|\(\d\)|[X/F-]/g;
const ONE_BALL = /^(?:10|S?\d|\(\d\)|[X/F-])$/;
const DASHED_FRAME = /^(?:10|\d)(?:-(?:10|[\d/])){1,2}$/;
export const WORD = /[^\s,;|│║┃:="[\]]+/g;

/** A word or cell in the one spelling that the readers know: `9.0` is `9`, `–` is `-`, `⑧` and `8s` are `S8`. */
export function spelled(word: string): string {
  if (/^[\dX/-]*$/.test(word)) return word;
  const plain = word
    .replace(/[①-⑨]/g, 'S$&')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[×✕✗]/g, 'X')
    .replace(/^'/, '')
    .replace(/^(\d)S(.?)$/, 'S$1$2');
  return /^\d{1,3}(?:\.0*|(?:\.\d+)?E[+-]\d+)$/.test(plain) ? String(Number(plain)) : plain;
}

export const wordsOf = (text: string): string[] => (text.match(WORD) ?? []).map(spelled);
export const isBall = (word: string): boolean => ONE_BALL.test(word);
export const isBalls = (word: string): boolean => word !== '' && word.replace(BALL, '') === '';
export const isNumber = (word: string): boolean => /^\d+$/.test(word);
export const isStrike = (word = ''): boolean => word === 'X' || word === '10';
export const isMiss = (word = ''): boolean => word === '0' || word === '-';

/** Whether digits are written a frame to a word, so that `81` is two balls and `10` is a one and a miss. */
function isPacked(words: readonly string[]): boolean {
  // The tenth frame may be spread out either way.
  const loneBall = words.slice(0, -3).some((word) => isBall(word) && !isStrike(word));
  return !loneBall && words.some((word) => !isBall(word)) && !words.some((word) => DASHED_FRAME.test(word));
}

/** Splits the words of one bowler, or of one flat list, into balls. */
export function tokeniser(words: readonly string[]): (word: string, line: number, frame?: number) => Mark[] {
  const packed = isPacked(words);
  // Someone who writes no X, and no other miss as 0, may well mean a strike by 10.
  const others = words.filter((word) => word !== '10').join(' ');
  const unclearTen = packed && !/[X0]/.test(others) && (others.includes('-') || !/\d\d/.test(others));
  const numeric = !packed && words.every((word) => /^-?\d+$/.test(word));
  return (word, line, frame) => {
    if (word === '10' && unclearTen) return [{ text: '10?', line, frame }];
    if (DASHED_FRAME.test(word)) return word.split('-').map((text) => ({ text, line, frame }));
    if (numeric || !isBalls(word) || (isNumber(word) && !packed)) return [{ text: word, line, frame }];
    const texts = word.match(BALL) ?? [];
    // Three digits are a tenth frame, or else no balls at all.
    const place = frame ?? (/^\d{3}$/.test(word) ? FRAMES : undefined);
    return texts.map((text, index) => ({ text, line, frame: place, opens: index === 0 && texts.length > 1 }));
  };
}

export function marksOf(words: readonly string[], line: number): Mark[] {
  const split = tokeniser(words);
  return words.flatMap((word) => split(word, line));
}

/** The ball that a mark stands for, or what is wrong with it. */
export function ballOf({ text, frame, opens }: Mark, due: NextBall | undefined): Ball | string {
  if (!due) return 'there is a ball after the game has ended';
  if (text === '10?') return '"10" could be a strike or a one and a miss, so write X or 1-';
  if (!isBall(text)) return `${quoted(text)} is not a ball: write 0 to 10, X, /, - or F`;
  if (frame !== undefined && frame < due.frame) return `frame ${frame} has a ball too many`;
  if ((frame ?? 0) > due.frame || (opens && due.ball > 1 && due.frame < FRAMES)) return 'a ball is missing';
  if (text === 'F') return { pins: 0, foul: true };
  if (text === '/') return due.fresh ? 'a spare needs a ball before it' : { pins: due.standing };
  const pins = text === 'X' ? PINS : Number(text.replace(/\D/g, ''));
  if (pins > due.standing) return `${PINS - due.standing} and ${pins} make more than ${PINS} pins`;
  return /[S(]/.test(text) ? { pins, split: true } : { pins };
}

/** One bowler's marks, read as far as they are possible. */
export function attempt(marks: readonly Mark[]): { balls: Ball[]; possible: boolean; whole: boolean } {
  const balls: Ball[] = [];
  let due: NextBall | undefined = FIRST_BALL;
  for (const mark of marks) {
    const ball = ballOf(mark, due);
    if (!due || typeof ball === 'string') return { balls, possible: false, whole: false };
    balls.push(ball);
    due = ballAfter(due, ball.pins);
  }
  return { balls, possible: true, whole: !due };
}
