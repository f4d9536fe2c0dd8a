import { phrase } from '../../common/phrase.ts';
import { settleAlone } from '../engines/solo.ts';
import { settle } from '../engines/wagers.ts';
import type { GameDefinition, MoneyRules } from '../registry.ts';
import { CRAPS_BADGES } from './badges.ts';
import { houseEdge } from './edge.ts';
import { outcomeOf, rollOf, spotNamed } from './roll.ts';
import { crapsRules, playsSolo, soloCraps } from './solo.ts';
import { POINTS, SPOTS } from './spots.ts';
import { crapsTable } from './table.ts';

const MAX_ROLLS_SHOWN = 30;

const money: MoneyRules = {
  firstBet: (wholeDollars) => `/craps bet ${wholeDollars}`,
  sides: [crapsRules.sides],
  flawInSetup: ({ table, bets }) => {
    if (!table)
      return new Set(bets.map(({ spot }) => spot)).size === Math.max(bets.length, 1)
        ? undefined
        : phrase('proof.craps.one-bet');
    const { point } = table;
    return point === null || POINTS.includes(point) ? undefined : phrase('proof.craps.point', { point });
  },
  spotsIn: ({ table }) => [...SPOTS.keys()].filter((spot) => table || playsSolo(spot)),
  replay: ({ table, bets }, draw) => {
    if (!table) return settleAlone(bets, crapsRules, draw);
    const roll = rollOf([draw(), draw()], table.point);
    return bets.map((bet) => settle(bet, outcomeOf(bet, roll, table.staysUp, bet.working), crapsRules));
  },
  describe: (draws) => {
    const length = Math.min(draws.length / 2, MAX_ROLLS_SHOWN);
    const rolls = Array.from({ length }, (_, i) => rollOf(draws.slice(2 * i), null).dice.join('-'));
    return phrase('proof.craps.rolled', { rolls: rolls.join(', '), hasMore: draws.length > 2 * length });
  },
};

export const crapsGame: GameDefinition = {
  id: 'craps',
  title: 'game.craps',
  emoji: '🎲',
  example: 'lesson.craps.example',
  invitation: 'lesson.craps.invitation',
  widget: 'help.your-chip',
  kinds: [soloCraps, crapsTable],
  badges: CRAPS_BADGES,
  lesson: () => ({
    steps: [
      phrase('lesson.craps.pass'),
      phrase('lesson.craps.come-out'),
      phrase('lesson.craps.point'),
      phrase('lesson.craps.table'),
      phrase('lesson.craps.odds'),
      phrase('lesson.craps.pad'),
    ],
    closing: phrase('lesson.craps.edge', { pays: spotNamed('pass').pays, edge: houseEdge('pass') }),
    start: { label: 'lesson.craps.start', control: 'craps:free' },
  }),
  money,
};
