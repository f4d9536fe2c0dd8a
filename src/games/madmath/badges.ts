import { z } from 'zod';
import { type Badge, resultWhere } from '../engines/badge.ts';
import { WINNING_SCORE } from './duel-state.ts';

const Duelled = z.object({ against: z.int() });
const Partied = z.object({ won: z.boolean(), players: z.int(), right: z.int(), questions: z.int() });
const Challenged = z.object({ right: z.int() });

export const MADMATH_BADGES: Badge[] = [
  {
    id: 'shutout',
    emoji: '🧤',
    mark: '5–0',
    unlocks: 'silver',
    byResult: resultWhere('duel', Duelled, ({ against }, score) => score === WINNING_SCORE && against === 0),
  },
  {
    id: 'party-win',
    emoji: '👑',
    mark: '#1',
    unlocks: 'crown',
    byResult: resultWhere('party', Partied, ({ won, players, questions }) => won && players >= 3 && questions >= 5),
  },
  {
    id: 'flawless',
    emoji: '🧠',
    mark: '100%',
    byResult: resultWhere('party', Partied, ({ right, questions }) => right === questions && questions >= 10),
  },
  {
    id: 'quick-thumb',
    emoji: '⚡',
    mark: '60s',
    unlocks: 'bolt',
    byResult: ({ kind, score }) => kind === 'sprint' && score >= 25,
  },
  {
    id: 'full-marks',
    emoji: '🌞',
    mark: '5/5',
    byResult: resultWhere('today', Challenged, ({ right }) => right === 5),
  },
];
