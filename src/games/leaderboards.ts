// What each leaderboard ranks. A game lists its own in its definition, and the games for money share one.
import type { Code, PlainCode } from '../common/phrase.ts';

export interface Leaderboard {
  /** A choice of /leaderboard. Stored in totals and titles, so it never changes. */
  id: string;
  emoji: string;
  name: PlainCode;
  /** What its figures are, in a line. */
  about: PlainCode;
  /** What the winner of a week is called. */
  champion: PlainCode;
  /** How a recap names the day's best. */
  headline: Extract<Code, `recap.best.${string}`>;
  /** Which results it ranks. Winnings have none: they are the net of every bet. */
  scoring?: Scoring;
}

export interface Scoring {
  gameId: string;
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
  headline: 'recap.best.winnings',
};

/** The day's challenge is made of other games, each of which lists this. */
export const TODAY: Leaderboard = {
  id: 'today',
  emoji: '📅',
  name: 'leaderboard.today',
  about: 'leaderboard.today.about',
  champion: 'leaderboard.today.champion',
  headline: 'recap.best.today',
  scoring: { gameId: 'today', command: '/today', tally: 'sum', weights: { today: 1 } },
};

/** The leaderboards of these games. One that several share stands where the last of them lists it. */
export function leaderboardsOf(games: { money?: object; leaderboards?: Leaderboard[] }[]): Leaderboard[] {
  const listed = games.flatMap(({ leaderboards = [] }) => leaderboards);
  const distinct = listed.filter((board, i) => listed.lastIndexOf(board) === i);
  return games.some(({ money }) => money) ? [WINNINGS, ...distinct] : distinct;
}
