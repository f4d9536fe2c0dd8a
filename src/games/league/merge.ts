// A file's entries, laid over what a league has.

import { checkSize, type League } from './league.ts';
import type { Rules } from './rules.ts';
import type { Entries, Match, Night } from './season.ts';
import { filledIn, hasAnyScore, matchOf, opponentIn, type Week, withMatch } from './week.ts';

/** The league with the file's new teams and bowlers, and its entering averages. */
export function withNewcomers(league: League, file: Entries): League {
  const read = new Map(file.bowlers.map((bowler) => [bowler.name, bowler]));
  const known = new Set(league.bowlers.map(({ name }) => name));
  const teams = file.teams.filter((team) => !league.teams.some(({ name }) => name === team));
  const updated = league.bowlers.map((each) => ({ ...each, entering: read.get(each.name)?.entering ?? each.entering }));
  const bowlers = [...updated, ...file.bowlers.filter(({ name }) => !known.has(name))];
  const next = { ...league, teams: [...league.teams, ...teams.map((name) => ({ name }))], bowlers };
  checkSize(next);
  return next;
}

/** A pairing that the league has already keeps its ends, and whatever the file doesn't state, such as a ruling. */
function matchWith(week: Week, read: Match): Match {
  const old = matchOf(week, read.home);
  if (!old || opponentIn(old, read.home) !== read.away) return read;
  const isSameWay = old.home === read.home;
  const { forfeit, override } = read;
  const turned = ({ home: 'away', away: 'home', both: 'both' } as const)[forfeit ?? 'both'];
  return {
    ...old,
    lane: read.lane ?? old.lane,
    date: read.date ?? old.date,
    forfeit: forfeit ? (isSameWay ? forfeit : turned) : old.forfeit,
    override:
      override && !isSameWay ? { ...override, home: override.away, away: override.home } : (override ?? old.override),
  };
}

/** A night replaces that bowler's earlier one. Where a file has a team's whole lineup for a game, nobody else bowled in it. */
export function keptNights(teamSize: number, stored: Night[], read: Night[]): Night[] {
  return stored
    .flatMap((old): Night[] => {
      const lineup = read.filter(({ team }) => team === old.team);
      if (lineup.some(({ bowler }) => bowler === old.bowler)) return [];
      return [{ ...old, scores: old.scores.map((score, game) => (filledIn(lineup, game) >= teamSize ? null : score)) }];
    })
    .filter(hasAnyScore);
}

export function mergedWeek({ teamSize }: Rules, week: Week, file: Week): Week {
  const nights = [...keptNights(teamSize, week.nights, file.nights), ...file.nights];
  return file.matches.reduce((next, read) => withMatch(next, matchWith(week, read)), { ...week, nights });
}
