import { phrase } from '../../common/phrase.ts';
import type { Played } from '../engines/casino.ts';
import { settleAlone } from '../engines/solo.ts';
import type { GameDefinition } from '../registry.ts';
import { ROULETTE_BADGES } from './badges.ts';
import { rouletteRules, soloRoulette } from './solo.ts';
import { spotsOn } from './spots.ts';
import { rouletteTable } from './table.ts';
import { colorOf, pocketOf, WHEELS, Wheel } from './wheel.ts';

const wheelOf = ({ sides }: Played): Wheel => (sides === WHEELS.american.length ? 'american' : 'european');

export const rouletteGame: GameDefinition = {
  id: 'roulette',
  title: 'game.roulette',
  emoji: '🎡',
  example: 'lesson.roulette.example',
  invitation: 'lesson.roulette.invitation',
  widget: 'help.your-chip',
  kinds: [soloRoulette, rouletteTable],
  badges: ROULETTE_BADGES,
  lesson: ({ wheel }) => ({
    steps: [
      phrase('lesson.roulette.pockets', { wheel }),
      phrase('lesson.roulette.bet'),
      phrase('lesson.roulette.pays'),
      phrase('lesson.roulette.table'),
      phrase('lesson.roulette.pad'),
    ],
    closing: phrase('lesson.roulette.edge'),
    start: { label: 'lesson.roulette.start', control: 'roulette:free' },
  }),
  money: {
    firstBet: (wholeDollars) => `/roulette bet ${wholeDollars} red`,
    sides: Wheel.options.map((wheel) => WHEELS[wheel].length),
    spotsIn: (played) => spotsOn(wheelOf(played)),
    // A table's spin settles as a solo one does.
    replay: (played, draw) => settleAlone(played.bets, rouletteRules(wheelOf(played)), draw),
    describe: ([draw = 0]) =>
      phrase('proof.roulette.landed', { pocket: pocketOf(draw), color: colorOf(pocketOf(draw)) }),
  },
};
