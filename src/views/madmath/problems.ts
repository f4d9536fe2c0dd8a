// How a problem is shown and answered, in a duel, a party, a sprint and the day's challenge.
import { formatAnswer, isRounded, needsHint } from '../../games/madmath/answer.ts';
import { formatProblem, type Operation, PRINTED, type Problem } from '../../games/madmath/problem.ts';
import type { ProblemMix } from '../../games/madmath/questions.ts';
import { MAX_TYPED } from '../../games/madmath/typing.ts';
import type { Language } from '../../locales/language.ts';
import { type Modal, modal } from '../controls.ts';
import { countdown, unbroken } from '../message.ts';

export const question = (t: Language, problem: Problem): string => `${formatProblem(problem, t.locale)} = ?`;

function answerTo(t: Language, problem: Problem): string {
  const figure = formatAnswer(problem, t.locale);
  return isRounded(problem) ? t('madmath.about', { figure }) : figure;
}

/** "12 × 7 = **84**" */
export const solved = (t: Language, problem: Problem): string =>
  unbroken(`${formatProblem(problem, t.locale)} = **${answerTo(t, problem)}**`);

/** "12 x 7 = 84", for a box. */
export const solvedInBox = (t: Language, problem: Problem): string =>
  `${formatProblem(problem, t.locale, 'ascii')} = ${answerTo(t, problem).replace('−', '-')}`;

/** It goes under a sentence that gives the whole time, since a phone may not tick the countdown. */
export const clockLine = (t: Language, endsMs: number): string =>
  `-# ${t('madmath.time-is-up', { countdown: countdown(endsMs) })}`;

export function answerForm(
  t: Language,
  id: string,
  problem: Problem,
  {
    title = t('madmath.answer-form.title'),
    placeholder = t(needsHint(problem) ? 'madmath.rounding' : 'madmath.answer-form.placeholder'),
  } = {},
): Modal {
  return modal(title, id, { value: { label: question(t, problem), placeholder, max_length: MAX_TYPED } });
}

export const signsOf = (operations: Operation[]): string => operations.map((each) => PRINTED[each]).join(' ');

/** "easy · × ÷" */
export const mixLine = (t: Language, { level, operations }: ProblemMix): string =>
  `${t(`madmath.level.${level}`)} · ${signsOf(operations)}`;
