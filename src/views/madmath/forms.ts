import { needsHint } from '../../games/madmath/answer.ts';
import { formatProblem, LEVELS, type Problem } from '../../games/madmath/problem.ts';
import type { Duel } from '../../games/madmath/state.ts';
import { MAX_TYPED } from '../../games/madmath/typing.ts';
import type { Language } from '../../locales/language.ts';
import type { Session } from '../../sessions/state.ts';
import { type Modal, modal, onTurn } from '../controls.ts';

export const askModal = (t: Language, session: Session<Duel>): Modal =>
  modal(t('madmath.ask-form.title'), onTurn(session, 'asked'), {
    problem: {
      label: t('madmath.ask-form.label', LEVELS[session.state.level]),
      placeholder: t('madmath.ask-form.placeholder'),
      max_length: MAX_TYPED,
    },
  });

export const answerModal = (t: Language, session: Session<Duel>, problem: Problem): Modal =>
  modal(t('madmath.answer-form.title'), onTurn(session, 'answered'), {
    value: {
      label: `${formatProblem(problem, t.locale)} =`,
      placeholder: t(needsHint(problem) ? 'madmath.rounding' : 'madmath.answer-form.placeholder'),
      max_length: MAX_TYPED,
    },
  });
