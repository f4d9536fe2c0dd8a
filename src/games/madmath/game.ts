import { phrase } from '../../common/phrase.ts';
import { TODAY } from '../leaderboards.ts';
import type { GameDefinition } from '../registry.ts';
import { MADMATH_BADGES } from './badges.ts';
import { ASK_MS, duel } from './duel.ts';
import { WINNING_SCORE } from './duel-state.ts';
import { madmathFigures } from './figures.ts';
import { GUESTS, party } from './party.ts';
import { SPRINT_MS, sprint } from './sprint.ts';

export const madmathGame: GameDefinition = {
  id: 'madmath',
  title: 'game.madmath',
  emoji: '🧮',
  example: 'lesson.madmath.example',
  invitation: 'lesson.madmath.invitation',
  kinds: [duel, party, sprint],
  badges: MADMATH_BADGES,
  figures: madmathFigures,
  leaderboards: [
    {
      id: 'madmath',
      emoji: '🧮',
      name: 'leaderboard.madmath',
      scoring: { gameId: 'madmath', command: '/madmath party', tally: 'sum', weights: { party: 1, duel: 1000 } },
    },
    {
      id: 'sprint',
      emoji: '⚡',
      name: 'leaderboard.sprint',
      scoring: { gameId: 'madmath', command: '/madmath sprint', tally: 'best', weights: { sprint: 1 } },
    },
    TODAY,
  ],
  lesson: () => ({
    steps: [
      phrase('lesson.madmath.challenge'),
      phrase('lesson.madmath.ask', { askMs: ASK_MS }),
      phrase('lesson.madmath.answer'),
      phrase('lesson.madmath.swap', { score: WINNING_SCORE }),
    ],
    closing: phrase('lesson.madmath.closing', {
      division: phrase('lesson.madmath.division', { rounding: phrase('madmath.rounding') }),
      sprint: phrase('lesson.madmath.sprint', { seconds: SPRINT_MS / 1000 }),
      party: phrase('lesson.madmath.party', GUESTS),
    }),
    start: { label: 'lesson.madmath.start', control: 'madmath:practice' },
  }),
};
