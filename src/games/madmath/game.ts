import { phrase } from '../../common/phrase.ts';
import type { GameDefinition } from '../registry.ts';
import { ASK_MS, duel } from './duel.ts';
import { WINNING_SCORE } from './state.ts';

export const madmathGame: GameDefinition = {
  id: 'madmath',
  title: 'game.madmath',
  emoji: '🧮',
  invitation: 'lesson.madmath.invitation',
  kinds: [duel],
  lesson: () => ({
    steps: [
      phrase('lesson.madmath.challenge'),
      phrase('lesson.madmath.ask', { askMs: ASK_MS }),
      phrase('lesson.madmath.answer'),
      phrase('lesson.madmath.swap', { score: WINNING_SCORE }),
    ],
    closing: phrase('lesson.madmath.division', { rounding: phrase('madmath.rounding') }),
    start: { label: 'lesson.madmath.start', control: 'madmath:practice' },
  }),
};
