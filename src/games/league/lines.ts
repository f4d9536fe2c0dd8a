// Bowlers' averages, and what each night counts for.

import { sum } from '../../common/money.ts';
import { averageOf } from '../bowling/stats.ts';
import { handicapFor, type Rules } from './rules.ts';
import type { Night, Score } from './season.ts';

/** What a bowler has bowled so far. */
export interface Tally {
  games: number;
  pins: number;
  entering?: number;
}

/** A night, figured. */
export interface Line {
  bowler: string | null;
  /** As entered, with one for each game of the night. */
  scores: Score[];
  /** What each game counts for the team, without handicap. */
  pins: (number | null)[];
  /** The average and the handicap that the night used. */
  average: number;
  handicap: number;
}

export const bowledIn = (scores: Score[]): number[] => scores.filter((score) => typeof score === 'number');
export const total = (pins: (number | null)[]): number => sum(pins, (each) => each ?? 0);

export const averageIn = (games: number[]): number => averageOf(total(games), games.length);

/** The average that a bowler brings to their next night, if they have one. */
export const standingAverage = (rules: Rules, { games, pins, entering }: Tally): number | undefined =>
  games >= rules.establishGames ? averageOf(pins, games) : entering;

/** `before` is the bowler's tally before this week. A vacant place has none. */
export function lineOf(rules: Rules, night: Night, before: Tally | undefined): Line {
  const scores = Array.from({ length: rules.games }, (_, game) => night.scores[game] ?? null);
  const bowled = bowledIn(scores);
  const tonight = bowled.length > 0 ? averageIn(bowled) : undefined;
  const own = before && (standingAverage(rules, before) ?? tonight);
  const average = own ?? rules.vacantScore;
  const absent = own === undefined ? rules.vacantScore : Math.max(0, own - rules.absentPenalty);
  return {
    bowler: night.bowler,
    scores,
    pins: scores.map((score) => (score === 'absent' ? absent : score)),
    average,
    handicap: night.handicap ?? handicapFor(rules, average),
  };
}
