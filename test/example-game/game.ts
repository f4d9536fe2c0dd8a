// All that the rest of Pinwheel knows of the game. It would be src/games/sicbo/game.ts.
import { phrase } from '../../src/common/phrase.ts';
import { settleAlone, soloGame } from '../../src/games/engines/solo.ts';
import type { GameDefinition } from '../../src/games/registry.ts';
import { diceOf, SPOTS, sicboRules } from './rules.ts';

export const soloSicbo = soloGame('sicbo');

export const sicboGame: GameDefinition = {
  id: 'sicbo',
  title: 'game.sicbo',
  emoji: '🏮',
  example: 'lesson.sicbo.example',
  invitation: 'lesson.sicbo.invitation',
  kinds: [soloSicbo],
  lesson: () => ({
    steps: [phrase('lesson.sicbo.bet'), phrase('lesson.sicbo.totals'), phrase('lesson.sicbo.triple')],
    start: { label: 'lesson.sicbo.start', control: 'sicbo:free' },
  }),
  money: {
    firstBet: (wholeDollars) => `/sicbo bet ${wholeDollars} big`,
    sides: [sicboRules.sides],
    spotsIn: () => SPOTS,
    replay: ({ bets }, draw) => settleAlone(bets, sicboRules, draw),
    describe: (draws) => phrase('proof.sicbo.rolled', { diceList: diceOf(draws) }),
  },
};
