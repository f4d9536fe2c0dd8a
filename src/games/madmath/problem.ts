import { z } from 'zod';
import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { tidy, WHOLE, wholeOf } from './typing.ts';

export const Level = z.enum(['easy', 'normal', 'mad']);
export type Level = z.infer<typeof Level>;

export const LEVELS: Record<Level, { min: number; max: number; clockMs: number }> = {
  easy: { min: 0, max: 12, clockMs: 30_000 },
  normal: { min: -999, max: 999, clockMs: 60_000 },
  mad: { min: -999_999, max: 999_999, clockMs: 120_000 },
};

export const Operation = z.enum(['+', '-', 'x', '/']);
export type Operation = z.infer<typeof Operation>;

const Operand = z.int().min(LEVELS.mad.min).max(LEVELS.mad.max);

export const Problem = z
  .object({ left: Operand, operation: Operation, right: Operand })
  .refine(({ operation, right }) => operation !== '/' || right !== 0, 'Division by zero');
export type Problem = z.infer<typeof Problem>;

const SIGNED = `(?:[-+] ?)?${WHOLE}`;
const OPERAND = String.raw`(${SIGNED}|\( ?${SIGNED} ?\))`;
const PROBLEM = new RegExp(`^(?:what(?: is|'?s) ?)?${OPERAND} ?([-+x/]) ?${OPERAND} ?(?:=|equals)? ?[?]*$`);

/** Two whole numbers within the level's bounds and one operation, typed any usual way. */
export function parseProblem(typed: string, level: Level): Problem {
  const [, first, sign, second] = PROBLEM.exec(tidy(typed)) ?? [];
  if (!first || !second) refuseUnreadable(typed);
  const problem = { left: operand(first, level), operation: Operation.parse(sign), right: operand(second, level) };
  if (problem.operation === '/' && problem.right === 0) refuse('madmath.division-by-zero');
  return problem;
}

function operand(text: string, level: Level): number {
  const { min, max } = LEVELS[level];
  const value = wholeOf(text);
  if (value < min || value > max)
    refuse('madmath.beyond-level', { typed: text, level: phrase(`madmath.level.${level}`), min, max });
  return Number(value);
}

function refuseUnreadable(typed: string): never {
  // The text with each whole number reduced to a 0.
  const shape = tidy(typed).replace(new RegExp(String.raw`${WHOLE}(?!\d)`, 'g'), '0');
  if (/\.0|0,0/.test(shape)) refuse('madmath.not-whole', { typed });
  if (/0.*0.*0/.test(shape)) refuse('madmath.too-many-numbers', { typed });
  refuse('madmath.no-problem', { typed });
}

export const PRINTED: Record<Operation, string> = { '+': '+', '-': '−', x: '×', '/': '÷' };

/** "12 × (-7)", or "12 x (-7)" for a box. */
export function formatProblem(
  { left, operation, right }: Problem,
  locale = 'en',
  style: 'print' | 'ascii' = 'print',
): string {
  const sign = style === 'print' ? PRINTED[operation] : operation;
  const [first, second] = [left, right].map((number) => number.toLocaleString(locale));
  return `${first} ${sign} ${right < 0 ? `(${second})` : second}`;
}
