import { plainDigits } from '../../common/digits.ts';
import { refuse } from '../../common/refusal.ts';
import { type Ball, ballAfter, FIRST_BALL, type NextBall } from './score.ts';

const MARK = /10|foul|[^\s,]/g;
const ALIASES: Record<string, string> = { foul: 'f', '×': 'x', '-': '0', '–': '0', '—': '0', '−': '0' };

/** One frame's balls, typed as marks or pin counts: "9/", "X", "7 2", "F 9", "10 10 8". "10" is ten pins. */
export function readFrame(typed: string, frame: number): { balls: Ball[]; isWhole: boolean } {
  const marks = (plainDigits(typed).toLowerCase().match(MARK) ?? []).map((mark) => ALIASES[mark] ?? mark);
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
