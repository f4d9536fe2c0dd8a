import { madmathGame } from '../../games/madmath/game.ts';
import type { GameCommand } from '../../interactions/command.ts';
import { madmathLesson } from '../../views/madmath/lesson.ts';
import { duelControls, duelSlashes, practise } from './duel.ts';
import { ratingSlash, turnLadder } from './ladder.ts';
import { partyControls, partySlash } from './party.ts';
import { sprintControls, sprintSlash } from './sprint.ts';

export const madmath: GameCommand = {
  game: madmathGame,
  lesson: madmathLesson,
  name: 'madmath',
  description: 'madmath',
  slashes: { ...duelSlashes, party: partySlash, sprint: sprintSlash, rating: ratingSlash },
  menus: [{ name: 'menu.challenge', slash: 'challenge', option: 'opponent' }],
  controls: { 'madmath:ladder': turnLadder, 'madmath:practice': (context) => practise(context, { level: 'easy' }) },
  boards: [partyControls, sprintControls, duelControls],
};
