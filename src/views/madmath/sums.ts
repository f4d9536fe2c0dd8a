// How the bot's own problems are shown, in a party and in a sprint.
import { formatAnswer } from '../../games/madmath/answer.ts';
import { formatProblem, type Level, type Operation, PRINTED, type Problem } from '../../games/madmath/problem.ts';
import type { Language } from '../../locales/language.ts';
import { unbroken } from '../message.ts';

export const question = (t: Language, problem: Problem): string => `${formatProblem(problem, t.locale)} = ?`;

/** "12 × 7 = **84**" */
export const solved = (t: Language, problem: Problem): string =>
  unbroken(`${formatProblem(problem, t.locale)} = **${formatAnswer(problem, t.locale)}**`);

/** "12 x 7 = 84", for a box. */
export const solvedInBox = (t: Language, problem: Problem): string =>
  `${formatProblem(problem, t.locale, 'ascii')} = ${formatAnswer(problem, t.locale).replace('−', '-')}`;

export const signsOf = (operations: Operation[]): string => operations.map((each) => PRINTED[each]).join(' ');

/** "easy · × ÷" */
export const setupLine = (t: Language, { level, operations }: { level: Level; operations: Operation[] }): string =>
  `${t(`madmath.level.${level}`)} · ${signsOf(operations)}`;
