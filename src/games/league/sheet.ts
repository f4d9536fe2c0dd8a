// A season's entries in, and its weekly sheet out. Nothing is kept, so a corrected score refigures all that follows.

import { z } from 'zod';
import { withPlaces } from '../../common/places.ts';
import { averageOf } from '../bowling/stats.ts';
import { type Bests, bestsIn, type Highs, highsOf } from './highs.ts';
import { lineOf, standingAverage, type Tally, total } from './lines.ts';
import { type MatchResult, resultOf, sidesOf } from './match.ts';
import { byName, namesOf } from './names.ts';
import { handicapFor, type Rules } from './rules.ts';
import { positionMatches } from './schedule.ts';
import { latestWeek, type Match, type Night, type Season } from './season.ts';

export const Standing = z.object({
  /** Teams that are level on points and on both kinds of pins share a place. */
  place: z.int(),
  /** Its place a week earlier, once there was one. */
  placeBefore: z.int().nullable(),
  name: z.string(),
  won: z.number(),
  lost: z.number(),
  unearned: z.number(),
  scratchPins: z.int(),
  handicapPins: z.int(),
});
export type Standing = z.infer<typeof Standing>;

export interface BowlerRecord {
  name: string;
  /** Null for a substitute. */
  team: string | null;
  games: number;
  pins: number;
  /** Of the games bowled in this league, and null before the first. */
  average: number | null;
  entering: number | null;
  /** For the next night, and null with no average of either kind. */
  handicap: number | null;
  highGame: number | null;
  highSeries: number | null;
}

export interface Sheet {
  rules: Rules;
  /** The figures stand as they did after this week. Before the first it is 0. */
  week: number;
  /** The season's length, if it has a plan. */
  weeks: number | null;
  /** Whether this is the plan's last week, and all its matches are settled. */
  isFinal: boolean;
  standings: Standing[];
  /** This week's, by lane. */
  matches: MatchResult[];
  /** Those of every week up to this one, in order. */
  results: MatchResult[];
  /** Next week's pairings, by lane. A position week that has none entered is paired from these standings. */
  next: Match[];
  weekHighs: Highs;
  seasonHighs: Highs;
  /** Team by team in the order of the standings, and then the substitutes. */
  bowlers: BowlerRecord[];
}

const byLane = (a: Match, b: Match): number => (a.lane ?? 0) - (b.lane ?? 0) || byName(a.home, b.home);

/** Figures the weeks in order, and adds each to `tallies` only after all of its nights have used them. */
function resultsOf({ rules, matches, nights }: Season, last: number, tallies: Map<string, Tally>): MatchResult[] {
  const weeks = Array.from({ length: last }, (): Night[] => []);
  for (const night of nights) weeks[night.week - 1]?.push(night);
  const tallyOf = (bowler: string | null): Tally | undefined => {
    if (bowler !== null && !tallies.has(bowler)) tallies.set(bowler, { games: 0, pins: 0 });
    return bowler === null ? undefined : tallies.get(bowler);
  };
  return weeks.flatMap((entered, at) => {
    const lines = entered.map((night) => lineOf(rules, night, tallyOf(night.bowler)));
    for (const { bowler, bowled } of lines) {
      const tally = tallyOf(bowler);
      if (!tally) continue;
      tally.games += bowled.length;
      tally.pins += total(bowled);
    }
    const own = matches.filter(({ week }) => week === at + 1).sort(byLane);
    return own.map((match) => resultOf(rules, match, lines));
  });
}

type TeamRecord = Omit<Standing, 'place'>;

const byRecord = (a: TeamRecord, b: TeamRecord): number =>
  b.won - a.won || b.handicapPins - a.handicapPins || b.scratchPins - a.scratchPins;

function standingsOf(teams: string[], results: MatchResult[], before: Standing[] = []): Standing[] {
  const sides = results.filter(({ match }) => !match.open || match.override).flatMap(sidesOf);
  const records = teams.map((name): TeamRecord => {
    const own = sides.filter(({ team }) => team === name);
    return {
      placeBefore: before.find((standing) => standing.name === name)?.place ?? null,
      name,
      won: total(own.map(({ won }) => won)),
      lost: total(own.map(({ lost }) => lost)),
      unearned: total(own.map(({ unearned }) => unearned)),
      scratchPins: total(own.flatMap(({ scratch }) => scratch)),
      handicapPins: total(own.flatMap(({ withHandicap }) => withHandicap)),
    };
  });
  records.sort((a, b) => byRecord(a, b) || byName(a.name, b.name));
  return withPlaces(records, (a, b) => byRecord(a, b) === 0);
}

function recordOf(rules: Rules, name: string, team: string | null, tally: Tally, bests: Bests): BowlerRecord {
  const { games, pins, entering = null } = tally;
  const average = games > 0 ? averageOf(pins, games) : null;
  const next = standingAverage(rules, tally) ?? average;
  const handicap = next === null ? null : handicapFor(rules, next);
  const highGame = bests.scratchGame.get(name)?.pins ?? null;
  const highSeries = bests.scratchSeries.get(name)?.pins ?? null;
  return { name, team, games, pins, average, entering, handicap, highGame, highSeries };
}

function pairingsOf({ matches, plan, withdrawn }: Season, week: number, ranked: string[]): Match[] {
  const entered = matches.filter((match) => match.week === week).sort(byLane);
  const isByPosition = entered.length === 0 && plan?.positionWeeks.includes(week) && week <= plan.weeks;
  const playing = ranked.filter((team) => !withdrawn?.includes(team));
  return isByPosition ? positionMatches(week, playing, plan?.firstLane ?? 1) : entered;
}

/** The sheet after `week`. A night with no match counts for its bowler's average alone. */
export function sheetOf(season: Season, week = latestWeek(season)): Sheet {
  const { rules, teams, plan } = season;
  const tallies = new Map<string, Tally>(
    season.bowlers.map(({ name, entering }) => [name, { games: 0, pins: 0, entering }]),
  );
  const results = resultsOf(season, week, tallies);
  const matches = results.filter(({ match }) => match.week === week);
  const earlier = results.filter(({ match }) => match.week < week);
  const before = standingsOf(teams, earlier);
  const standings = standingsOf(teams, results, before.some(({ place }) => place > 1) ? before : []);
  const ranked = namesOf(standings);

  const bests = bestsIn(results);
  const rosters = new Map(season.bowlers.map(({ name, team }) => [name, team]));
  const rank = ({ team }: BowlerRecord): number => (team === null ? ranked.length : ranked.indexOf(team));
  const bowlers = [...tallies]
    .map(([name, tally]) => recordOf(rules, name, rosters.get(name) ?? null, tally, bests.bowlers))
    .sort((a, b) => rank(a) - rank(b) || (b.average ?? -1) - (a.average ?? -1) || byName(a.name, b.name));

  // Nobody need bowl a bye for the season to end.
  const isSettled = matches.length > 0 && matches.every(({ isComplete, away }) => isComplete || !away);
  return {
    rules,
    week,
    weeks: plan?.weeks ?? null,
    isFinal: plan !== undefined && week >= plan.weeks && isSettled,
    standings,
    matches,
    results,
    next: pairingsOf(season, week + 1, ranked),
    weekHighs: highsOf(bestsIn(matches)),
    seasonHighs: highsOf(bests),
    bowlers,
  };
}
