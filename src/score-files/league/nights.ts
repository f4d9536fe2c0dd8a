// Gathers rows into bowlers' nights.

import { grouped, mostCommon } from '../../common/groups.ts';
import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { keptNights } from '../../games/league/merge.ts';
import { MAX_NIGHT_GAMES, MAX_TEAM_SIZE } from '../../games/league/rules.ts';
import { absentFor, type Night, type Score, type Season } from '../../games/league/season.ts';
import { filledIn } from '../../games/league/week.ts';
import type { Remarks, Row } from './rows.ts';

/** One team's rows for one week. */
export interface Outing {
  week: number;
  team: string;
  where: Phrase;
  rows: Row[];
  nights: Night[];
  /** The nights that the league has already, and that the file leaves as they are. */
  kept: Night[];
}

/** For one team in one week: each game of the largest team, on a few sheets over. */
const MAX_ROWS = 4 * MAX_TEAM_SIZE * MAX_NIGHT_GAMES;

export const gamesIn = (nights: { scores: Score[] }[]): number =>
  nights.reduce((most, { scores }) => Math.max(most, scores.length), 0);

/** Where games have no numbers, they are in the order of the rows. */
function numbered(rows: Row[]): Row[] {
  const extra = rows[MAX_NIGHT_GAMES];
  if (rows[0]?.game !== 0) return rows;
  if (extra) refuse('league-file.too-many-games', { where: extra.where, games: rows.length, most: MAX_NIGHT_GAMES });
  return rows.map((row, at) => ({ ...row, scores: [...Array<Score>(at).fill(null), ...row.scores] }));
}

function nightOf(rows: [Row, ...Row[]], before: Night[], { warnings }: Remarks): Night {
  const [{ week, team, bowler, unfinished, where: other }] = rows;
  const [scores, nameTyped]: [Score[], string] = [[], bowler ?? ''];
  const stated = rows.find(({ handicap }) => handicap !== undefined);
  for (const { where, handicap, scores: own } of numbered(rows)) {
    const both = own.flatMap((score, game) => (score !== null && (scores[game] ?? null) !== null ? [game] : []));
    if (both.some((game) => own[game] !== scores[game]))
      refuse('league-file.two-scores', { where, other, nameTyped, week });
    if (both.length > 0) warnings.push(phrase('league-file.repeated', { where, nameTyped, week }));
    if (stated && handicap !== undefined && handicap !== stated.handicap)
      refuse('league-file.two-handicaps', { where, other: stated.where, nameTyped, week });
    for (const [game, score] of own.entries()) scores[game] = score ?? scores[game] ?? null;
  }
  // A row that is one game replaces that game alone.
  const kept = rows[0].game ? before.find((night) => night.bowler === bowler) : undefined;
  for (const [game, score] of kept?.scores.entries() ?? []) scores[game] ??= score;
  return { week, team, bowler, scores, handicap: stated?.handicap ?? kept?.handicap, unfinished };
}

/** A vacant place that has no scores is vacant for the whole night. Where a row is one game, several make a place. */
function vacanciesOf(rows: Row[], games: number): Night[] {
  const places: Night[] = [];
  for (const { week, team, game, scores: written, handicap } of rows) {
    const isOpen = ({ scores }: Night): boolean => (game ? !scores[game - 1] : game === 0 && scores.length < games);
    const place = places.find(isOpen) ?? { week, team, bowler: null, scores: [], handicap };
    if (!places.includes(place)) places.push(place);
    if (game === undefined) place.scores = written.length > 0 ? written : absentFor(games);
    else place.scores[(game || place.scores.length + 1) - 1] = written.at(-1) ?? 'absent';
  }
  return places.map((place) => ({ ...place, scores: Array.from(place.scores, (score) => score ?? null) }));
}

/** "Absent" is often written once, across a night's cells. It then stands for each game that the team is short in. */
function spreadAbsences(nights: Night[], games: number): void {
  for (const { scores } of nights.filter(({ scores }) => scores.length === 1 && scores[0] === 'absent'))
    while (scores.length < games && filledIn(nights, scores.length) < filledIn(nights, 0)) scores.push('absent');
}

export function outingsOf(rows: Row[], season: Season | undefined, remarks: Remarks): Outing[] {
  const keyOf = ({ week, team }: Pick<Night, 'week' | 'team'>): string => `${week} ${team}`;
  const entered = grouped(season?.nights ?? [], keyOf);
  return [...grouped(rows, keyOf)].map(([key, own]) => {
    const [{ week, team, where }] = own;
    if (own.filter(({ bowler, scores }) => bowler === null || scores.length > 0).length > MAX_ROWS)
      refuse('league-file.team-too-large', { where, teamTyped: team, week, most: MAX_TEAM_SIZE });
    const before: Night[] = entered.get(key) ?? [];
    const scored = own.filter(({ bowler, scores }) => bowler && scores.length > 0);
    const named = [...grouped(scored, ({ bowler }) => bowler).values()].map((each) => nightOf(each, before, remarks));
    const isAllVacant = own.every(({ bowler }) => bowler === null);
    const games = gamesIn([...(isAllVacant ? rows.filter((row) => row.week === week) : named), ...before]);
    const vacant = own.filter(({ bowler, scores }) => bowler === null && (games > 0 || scores.length > 0));
    const nights = [...named, ...vacanciesOf(vacant, games)];
    if (own[0].game === undefined) spreadAbsences(nights, games);
    const kept = season ? keptNights(season.rules.teamSize, before, nights) : [];
    return { week, team, where, rows: own, nights, kept };
  });
}

/** The usual number of bowlers in a team's game. */
export function teamSizeOf(outings: Outing[]): number {
  const sizes = outings.map(({ nights, kept }) => filledIn([...nights, ...kept], 0));
  return mostCommon(sizes.filter(Boolean).sort((a, b) => b - a)) ?? 1;
}
