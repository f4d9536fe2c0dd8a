// What looks wrong in a file, but can be counted.

import { grouped } from '../../common/groups.ts';
import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { averageIn, bowledIn, farScore, total } from '../../games/league/lines.ts';
import { MAX_SCORE, MAX_TEAM_SIZE } from '../../games/league/rules.ts';
import { latestWeek, type Season } from '../../games/league/season.ts';
import { filledIn } from '../../games/league/week.ts';
import type { Outing } from './nights.ts';
import { byBowler } from './rosters.ts';
import type { Row } from './rows.ts';

/** Teams that have more or fewer bowlers in a game than the rest. */
export function oddLineups(outings: Outing[], games: number, teamSize: number): Phrase[] {
  return outings.flatMap(({ where, week, team: teamTyped, nights, kept, rows }) => {
    const counts = Array.from({ length: games }, (_, game) => filledIn([...nights, ...kept], game));
    if (counts.some((_, game) => filledIn(nights, game) > MAX_TEAM_SIZE))
      refuse('league-file.team-too-large', { where, teamTyped, week, most: MAX_TEAM_SIZE });
    const at = counts.findIndex((count) => count !== teamSize);
    if (at < 0 || nights.length === 0 || rows.some(({ forfeits }) => forfeits)) return [];
    return phrase('league-file.odd-lineup', { where, teamTyped, week, game: at + 1, count: counts[at] ?? 0, teamSize });
  });
}

function oddScore({ where, bowler, scores, series, handicap = 0 }: Row, all: number[]): Phrase[] {
  const [nameTyped, bowled] = [bowler ?? '', bowledIn(scores)];
  if (bowled.includes(0)) return [phrase('league-file.zero', { where, nameTyped })];
  const sums = [total(bowled), total(bowled) + handicap * bowled.length];
  if (series !== undefined && bowled.length === scores.length && !sums.includes(series))
    return [phrase('league-file.wrong-series', { where, nameTyped, stated: series, made: total(bowled) })];
  if (handicap > 0 && handicap + averageIn(all) > MAX_SCORE)
    return [phrase('league-file.large-handicap', { where, nameTyped, handicap })];
  const far = farScore(bowled, all);
  return far ? [phrase('league-file.far-score', { where, nameTyped, ...far })] : [];
}

/** Scores that may be slips, and bowlers who are in two places at once. */
export function oddScores(rows: Row[], season: Season | undefined): Phrase[] {
  const earlier = grouped(season?.nights ?? [], ({ bowler }) => bowler);
  return byBowler(rows.filter(({ scores }) => scores.length > 0)).flatMap(([nameTyped, own]) => {
    const weeks = grouped(own, ({ week }) => week);
    const others = earlier.get(nameTyped)?.filter(({ week }) => !weeks.has(week)) ?? [];
    const all = [...own, ...others].flatMap(({ scores }) => bowledIn(scores));
    const twice = own.find(({ week, team }) => team !== weeks.get(week)?.[0].team);
    return [
      ...(twice ? [phrase('league-file.two-teams', { where: twice.where, nameTyped, week: twice.week })] : []),
      ...own.flatMap((row) => oddScore(row, all)),
    ];
  });
}

/** Weeks before the file's last that neither it nor the league has a score for. */
export function missingWeeks(outings: Outing[], season: Season | undefined): Phrase[] {
  const weeks = outings.filter(({ nights }) => nights.length > 0).map(({ week }) => week);
  const from = season ? latestWeek(season) + 1 : Math.min(...weeks);
  const expected = Array.from({ length: Math.max(0, ...weeks) - from }, (_, at) => from + at);
  const weekList = expected.filter((week) => !weeks.includes(week));
  return weekList.length > 0 ? [phrase('league-file.missing-weeks', { count: weekList.length, weekList })] : [];
}
