// What each leaderboard ranks. A game lists its own in its definition, and the games for money share one.
import type { PlainCode } from '../common/phrase.ts';

type IdIn<Code> = Code extends `leaderboard.${infer Id}.champion` ? Id : never;

export interface Leaderboard {
  /** A choice of /leaderboard. Stored in totals and titles, so it never changes. */
  id: IdIn<PlainCode>;
  emoji: string;
  /** `NAME.about` says what its figures are, `NAME.champion` is a week's winner, and `recap.best.ID` a day's. */
  name: `leaderboard.${Leaderboard['id']}`;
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

export const WINNINGS: Leaderboard = { id: 'winnings', emoji: '💰', name: 'leaderboard.winnings' };

/** The day's challenge is made of other games, each of which lists this. */
export const TODAY: Leaderboard = {
  id: 'today',
  emoji: '📅',
  name: 'leaderboard.today',
  scoring: { gameId: 'today', command: '/today', tally: 'sum', weights: { today: 1 } },
};

/** The leaderboards of these games. One that several share stands where the last of them lists it. */
export function leaderboardsOf(games: { money?: object; leaderboards?: Leaderboard[] }[]): Leaderboard[] {
  const listed = games.flatMap(({ leaderboards = [] }) => leaderboards);
  const distinct = listed.filter((board, i) => listed.lastIndexOf(board) === i);
  return games.some(({ money }) => money) ? [WINNINGS, ...distinct] : distinct;
}
