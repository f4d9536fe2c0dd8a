import { plainDigits } from '../../common/digits.ts';
import { refuse } from '../../common/refusal.ts';
import { type Ball, ballAfter, FIRST_BALL, type NextBall } from './score.ts';

const MARK = /10|foul|strike|spare|[^\s,]/g;
const ALIASES: Record<string, string> = { foul: 'f', strike: 'x', '×': 'x', spare: '/', '-': '0' };
/** Pin counts with dashes between them, where a dash is no miss: 7-2, 10-7-3. */
export const DASHED_FRAME = /^(?:10|\d)(?:-(?:10|[\d/])){1,2}$/;

/** One frame's balls, typed as marks or pin counts: "9/", "X", "7 2", "7-2", "F 9", "10 10 8". "10" is ten pins. */
export function readFrame(typed: string, frame: number): { balls: Ball[]; isWhole: boolean } {
  const text = plainDigits(typed).trim().toLowerCase().replace(/[–—−]/g, '-');
  const words = DASHED_FRAME.test(text) ? text.split('-') : (text.match(MARK) ?? []);
  const marks = words.map((word) => ALIASES[word] ?? word);
  if (marks.length === 0 || !marks.every((mark) => /^(\d+|[xf/])$/.test(mark)))
    refuse('scorekeeper.not-balls', { typed });
  const balls: Ball[] = [];
  let due: NextBall | undefined = { ...FIRST_BALL, frame };
  for (const mark of marks) {
    if (due?.frame !== frame) refuse('scorekeeper.extra-ball', { typed, frame, count: balls.length });
    const ball = ballOf(mark, due, typed);
    balls.push(ball);
    due = ballAfter(due, ball.pins);
  }
  return { balls, isWhole: due?.frame !== frame };
}

function ballOf(mark: string, { ball, standing, fresh }: NextBall, typed: string): Ball {
  if (mark === 'f') return { pins: 0, foul: true };
  if (mark === (fresh ? 'x' : '/')) return { pins: standing };
  if (mark === 'x' || mark === '/') refuse('scorekeeper.wrong-mark', { typed, ball, isStrike: mark === 'x' });
  if (Number(mark) > standing) refuse('scorekeeper.too-many-pins', { typed, ball, standing });
  return { pins: Number(mark) };
}
