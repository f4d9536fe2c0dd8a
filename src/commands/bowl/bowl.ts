import { bowlingGame } from '../../games/bowling/game.ts';
import { type GameCommand, slash } from '../../interactions/command.ts';
import { leagueGamesDue } from '../league/play.ts';
import { correctSlash } from './correct.ts';
import { bowlAlone, laneControls, newLane } from './lane.ts';
import { replayControls, replaySlash } from './replay.ts';
import { scoreControls, scoreSlash } from './scorekeeper.ts';
import { statsSlash } from './stats.ts';

export const bowl: GameCommand = {
  game: bowlingGame,
  name: 'bowl',
  description: 'bowl',
  slashes: {
    play: slash('bowl.play', {}, async (context) => (await leagueGamesDue(context)) ?? newLane(context)),
    score: scoreSlash,
    correct: correctSlash,
    replay: replaySlash,
    stats: statsSlash,
  },
  menus: [{ name: 'menu.replay', slash: 'replay', option: 'file' }],
  controls: { 'bowl:open': newLane, 'bowl:alone': bowlAlone },
  boards: [replayControls, scoreControls, laneControls],
  lesson: {
    pages: { leagues: { label: 'league.help.label', title: 'league.help.title', text: (t) => t('league.help.text') } },
  },
};
