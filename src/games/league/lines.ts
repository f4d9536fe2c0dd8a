// Bowlers' averages, and what each night counts for.

import { sum } from '../../common/money.ts';
import { averageOf } from '../bowling/stats.ts';
import { handicapFor, type Rules } from './rules.ts';
import type { Night, Score } from './season.ts';

/** A game this far from a bowler's others has most likely lost or gained a digit. */
const FAR_FROM_AVERAGE = 100;
const FEWEST_OTHER_GAMES = 2;

/** What a bowler has bowled so far. */
export interface Tally {
  games: number;
  pins: number;
  entering?: number;
}

/** A night, figured. */
export interface Line {
  team: string;
  bowler: string | null;
  /** As entered, with one for each game of the night. */
  scores: Score[];
  /** What each game counts for the team, without handicap. */
  pins: (number | null)[];
  /** The games that count towards the bowler's own average and highs. */
  bowled: number[];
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
  const standing = before && standingAverage(rules, before);
  // Walking away from a game must never lower an average, since that would raise the handicap.
  const bowled = bowledIn(
    scores.filter(
      (score, game) => !night.unfinished?.includes(game) || Number(score) >= (standing ?? rules.vacantScore),
    ),
  );
  const tonight = bowled.length > 0 ? averageIn(bowled) : undefined;
  const own = before && (standing ?? tonight);
  const average = own ?? rules.vacantScore;
  const absent = own === undefined ? rules.vacantScore : Math.max(0, own - rules.absentPenalty);
  const pins = scores.map((score) => (score === 'absent' ? absent : score));
  const { team, bowler, handicap = handicapFor(rules, average) } = night;
  return { team, bowler, scores, bowled, pins, average, handicap };
}

/** The lowest of `games` that looks like a slip among `all` of a bowler's, and the average of the others. */
export function farScore(games: number[], all: number[]): { score: number; average: number } | undefined {
  if (all.length <= FEWEST_OTHER_GAMES) return undefined;
  const pins = total(all);
  return games
    .toSorted((a, b) => a - b)
    .map((score) => ({ score, average: averageOf(pins - score, all.length - 1) }))
    .find(({ score, average }) => Math.abs(score - average) >= FAR_FROM_AVERAGE);
}
