import { type Badge, winsOn } from '../engines/badge.ts';
import { netOf, type Result } from '../engines/wagers.ts';

const ONE_NUMBER = /^\d+$/;

/** Covering every number is no feat, so the spin as a whole must win. */
const hits = (bets: Result[], numbers: RegExp): boolean => winsOn(bets, numbers) && netOf(bets) > 0;

export const ROULETTE_BADGES: Badge[] = [
  { id: 'straight-up', emoji: '📍', mark: '35:1', unlocks: 'clover', byRound: (bets) => hits(bets, ONE_NUMBER) },
  { id: 'called-it', emoji: '🔮', mark: '1/1', byRound: (bets) => bets.length === 1 && hits(bets, ONE_NUMBER) },
  { id: 'zero', emoji: '🟢', mark: '0', byRound: (bets) => hits(bets, /^0+$/) },
];
