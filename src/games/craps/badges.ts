import { type Badge, winsOn } from '../engines/badge.ts';

/** About one hand in thirteen lasts this many rolls. */
export const LONG_ROLL = 20;

export const CRAPS_BADGES: Badge[] = [
  { id: 'hard-way', emoji: '🧱', mark: '4+4', byRound: (bets) => winsOn(bets, /^hard /) },
  { id: 'long-shot', emoji: '🐍', mark: '30:1', byRound: (bets) => winsOn(bets, /^(two|twelve|hop (\d)-\2)$/) },
  {
    id: 'long-roll',
    emoji: '🌶️',
    mark: `${LONG_ROLL}+`,
    unlocks: 'die',
    // A solo round is all one hand. A table counts its shooter's rolls itself.
    byRound: (_bets, { draws }) => draws.length >= 2 * LONG_ROLL,
  },
  { id: 'full-set', emoji: '🌋', mark: '2–12', byRound: (bets) => winsOn(bets, /^(fire|small|tall|all)$/) },
];
