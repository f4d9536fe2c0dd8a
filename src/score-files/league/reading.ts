// What the league reader is given, and what it makes. It loads no large library, so any thread may import it.

import { grouped } from '../../common/groups.ts';
import type { Phrase } from '../../common/phrase.ts';
import type { Entries, Night, Season } from '../../games/league/season.ts';

export interface LeagueContext {
  /**
   * The league that the file is for. Names take its spelling, dates find its weeks, and a file with no opponents uses
   * its schedule. A file that has more games a night than its rules, or would take it past a limit, is refused.
   */
  season?: Season;
  /** The week of a file that names none. Without it, that is the season's next week. */
  week?: number;
}

/** A new name that may be a slip for another, in the league or in the same file. */
export interface Lookalike {
  of: 'teams' | 'bowlers';
  name: string;
  like: string;
  /** Where `name` first stands, as a phrase such as "Row 7". */
  where: Phrase;
}

/**
 * Only what the file holds. A bowler's `team` is the one that they bowled for most, or null if they seem to be a
 * substitute. A bowler whom the league knows keeps their team.
 */
export interface LeagueReading extends Entries {
  /** The games in a night, and the usual number of bowlers in a game. */
  games: number;
  teamSize: number;
  /** How it was read. */
  notes: Phrase[];
  /** What looks wrong, but can be counted. There are at most ten, and then one that counts the rest. */
  warnings: Phrase[];
  lookalikes: Lookalike[];
}

/** A slip in one game's row splits a night in two, which are one again once it is fixed. */
function joined(nights: Night[]): Night[] {
  const parts = grouped(nights, (night) =>
    night.bowler === null ? night : [night.week, night.team, night.bowler].join('\n'),
  );
  return [...parts.values()].map(([first, ...rest]) => {
    const scores = [...first.scores];
    for (const night of rest)
      for (const [game, score] of night.scores.entries()) scores[game] = score ?? scores[game] ?? null;
    return { ...first, scores };
  });
}

/** The reading with a lookalike taken as the name that it is like. */
export function withSlipFixed(reading: LeagueReading, { of, name, like }: Lookalike): LeagueReading {
  const fixer =
    (kind: Lookalike['of']) =>
    <Name extends string | null>(each: Name): Name | string =>
      of === kind && each === name ? like : each;
  const [team, bowler] = [fixer('teams'), fixer('bowlers')];
  const slip = of === 'bowlers' ? reading.bowlers.find((each) => each.name === name) : undefined;
  const meant = reading.bowlers.find((each) => each.name === like);
  return {
    ...reading,
    teams: [...new Set(reading.teams.map(team))],
    bowlers: reading.bowlers
      .filter((each) => each !== slip || !meant)
      .map((each) => ({
        name: bowler(each.name),
        team: team(each.team),
        entering: each.entering ?? (each === meant ? slip?.entering : undefined),
      })),
    matches: reading.matches.map((match) => ({ ...match, home: team(match.home), away: team(match.away) })),
    nights: joined(reading.nights.map((night) => ({ ...night, team: team(night.team), bowler: bowler(night.bowler) }))),
    lookalikes: reading.lookalikes
      .filter((other) => other.of !== of || other.name !== name)
      .map((other) => ({ ...other, like: fixer(other.of)(other.like) })),
  };
}
