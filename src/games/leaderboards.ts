// What each leaderboard ranks. A game lists its own in its definition, and the games for money share one.
import type { PlainCode } from '../common/phrase.ts';

export interface Leaderboard {
  /** A choice of /leaderboard. Stored in totals and titles, so it never changes. */
  id: string;
  emoji: string;
  name: PlainCode;
  /** What its figures are, in a line. */
  about: PlainCode;
  /** What the winner of a week is called. */
  champion: PlainCode;
  unit: 'cents' | 'pins' | 'points';
}

export interface GameLeaderboard extends Leaderboard {
  /** A command that earns a place. */
  command: string;
  /** Whether a person's figure is their best result, or the sum of them all. */
  tally: 'best' | 'sum';
  /** The kinds of result that count, and what each unit of their score is worth. */
  weights: Record<string, number>;
  /** The kind that people type in themselves. */
  selfReported?: string;
}

export const WINNINGS: Leaderboard = {
  id: 'winnings',
  emoji: '💰',
  name: 'leaderboard.winnings',
  about: 'leaderboard.winnings.about',
  champion: 'leaderboard.winnings.champion',
  unit: 'cents',
};

/** The leaderboards of these games. */
export const leaderboardsOf = (games: { money?: object; leaderboards?: GameLeaderboard[] }[]): Leaderboard[] => [
  ...(games.some(({ money }) => money) ? [WINNINGS] : []),
  ...games.flatMap(({ leaderboards = [] }) => leaderboards),
];
