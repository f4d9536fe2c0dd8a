import { phrase } from '../../common/phrase.ts';
import { TODAY } from '../leaderboards.ts';
import type { GameDefinition } from '../registry.ts';
import { BOWLING_BADGES } from './badges.ts';
import { bowlingFigures } from './figures.ts';
import { lane } from './lane.ts';
import { replay } from './replay.ts';
import { scorekeeper } from './scorekeeper.ts';

export const bowlingGame: GameDefinition = {
  id: 'bowling',
  title: 'game.bowling',
  emoji: '🎳',
  example: 'lesson.bowling.example',
  invitation: 'lesson.bowling.invitation',
  widget: 'help.your-ball',
  kinds: [replay, scorekeeper, lane],
  badges: BOWLING_BADGES,
  figures: bowlingFigures,
  leaderboards: [
    {
      id: 'bowling',
      emoji: '🎳',
      name: 'leaderboard.bowling',
      scoring: {
        gameId: 'bowling',
        command: '/bowl play',
        tally: 'best',
        weights: { played: 1, real: 1 },
        selfReported: 'real',
      },
    },
    TODAY,
  ],
  lesson: () => ({
    steps: [
      phrase('lesson.bowling.frames'),
      phrase('lesson.bowling.marks'),
      phrase('lesson.bowling.play'),
      phrase('lesson.bowling.drift'),
      phrase('lesson.bowling.hook'),
      phrase('lesson.bowling.oil'),
    ],
    closing: phrase('lesson.bowling.more'),
    start: { label: 'lesson.bowling.start', control: 'bowl:alone' },
  }),
};
