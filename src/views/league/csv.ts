// The sheet as a spreadsheet: the standings, and below them every entry, as `/league import` reads it back.

import { capitalised } from '../../common/text.ts';
import type { Line } from '../../games/league/lines.ts';
import { sidesOf } from '../../games/league/match.ts';
import type { Bowler, Match, Night, Score, Season } from '../../games/league/season.ts';
import type { Sheet } from '../../games/league/sheet.ts';
import { endOf, forfeits, gamesOf, opponentIn } from '../../games/league/week.ts';
import type { Language } from '../../locales/language.ts';
import { NOT_BOWLED } from '../../score-files/league/words.ts';
import { toCsv } from '../csv.ts';
import { leagueWord, rulesLine, type Word, weekLine } from './words.ts';

const STANDINGS = ['place', 'team', 'won', 'lost', 'with-handicap', 'scratch'] as const;

type Cell = string | number | null | undefined;
type Column = [heading: string, cell: (entry: Entry) => Cell];

/** What one row is about. A team that has no nights in a match still has a row, as has a bowler who has none at all. */
interface Entry {
  week: number;
  team: string;
  match?: Match;
  night?: Night;
  line?: Line;
  bowler?: Bowler;
}

function entriesOf({ nights, bowlers, teams }: Season, { results, week: last }: Sheet): Entry[] {
  const byName = new Map(bowlers.map((bowler) => [bowler.name, bowler]));
  const closed = results.filter(({ match }) => !match.open || match.override);
  const entries = closed.flatMap((result) => {
    const { match } = result;
    const { week } = match;
    return sidesOf(result).flatMap(({ team, lines }): Entry[] => {
      const own = nights.filter((night) => night.week === week && night.team === team);
      const bowled = own.map((night, at) => ({ night, line: lines[at], bowler: byName.get(night.bowler ?? '') }));
      return (bowled.length > 0 ? bowled : [{}]).map((entry) => ({ week, team, match, ...entry }));
    });
  });
  const [listed, seen] = [new Set(entries.map(({ bowler }) => bowler)), new Set(entries.map(({ team }) => team))];
  const week = Math.max(last, 1);
  const idle = bowlers.filter((bowler) => !listed.has(bowler));
  return [
    ...entries,
    ...teams.filter((team) => !seen.has(team)).map((team) => ({ week, team })),
    ...idle.map((bowler) => ({ week, team: bowler.team ?? teams[0] ?? '', bowler })),
  ];
}

function columnsOf(t: Language, { rules }: Sheet): Column[] {
  const word = (name: Word): string => capitalised(leagueWord(t, name));
  const [absent, vacant, bye] = [word('absent'), word('vacant'), word('bye')];
  const tick = (isTrue: unknown): Cell => (isTrue ? 'x' : null);
  const scoreIn = (game: number, scores: Score[] = []): Cell =>
    scores[game] === 'absent' ? absent : (scores[game] ?? (scores[0] === 'absent' ? NOT_BOWLED : null));
  return [
    [word('week'), ({ week }) => week],
    [word('date'), ({ match }) => match?.date],
    [word('lane'), ({ match, team }) => match?.lane && match.lane + Number(team === match.away)],
    [word('team'), ({ team }) => team],
    [word('opponent'), ({ match, team }) => match && (opponentIn(match, team) ?? bye)],
    [word('bowler'), ({ night, bowler }) => (night ? (night.bowler ?? vacant) : bowler?.name)],
    [word('substitute'), ({ team, bowler }) => tick(bowler && bowler.team !== team)],
    [word('entering-average'), ({ bowler }) => bowler?.entering],
    ...gamesOf(rules).map(
      (game): Column => [`${word('game')} ${game + 1}`, ({ night }) => scoreIn(game, night?.scores)],
    ),
    [word('unfinished'), ({ night }) => night?.unfinished?.map((game) => game + 1).join(' ')],
    // Only a handicap that was stated is read back, so that a score corrected in this file refigures the others.
    [word('handicap'), ({ night }) => night?.handicap],
    [t('sheet.column.average-used'), ({ line }) => line?.average],
    [t('sheet.column.handicap-used'), ({ line }) => line?.handicap],
    [word('forfeit'), ({ match, team }) => tick(match && forfeits(match, team))],
    [word('points-awarded'), ({ match, team }) => match?.override?.[endOf(match, team)]],
    [word('note'), ({ match }) => match?.override?.note],
  ];
}

export function sheetCsv(t: Language, name: string, season: Season, sheet: Sheet): string {
  const entries = entriesOf(season, sheet);
  const needed = (['week', 'bowler', 'game'] as const).map((word) => capitalised(leagueWord(t, word)));
  const columns = columnsOf(t, sheet).filter(
    ([heading, cell]) =>
      needed.some((word) => heading.startsWith(word)) || entries.some((entry) => (cell(entry) ?? '') !== ''),
  );
  return toCsv([
    [name],
    [weekLine(t, sheet)],
    [rulesLine(t, sheet.rules)],
    [],
    STANDINGS.map((column) => t(`sheet.column.${column}`)),
    ...sheet.standings.map((team) => [team.place, team.name, team.won, team.lost, team.handicapPins, team.scratchPins]),
    [],
    columns.map(([heading]) => heading),
    ...entries.map((entry) => columns.map(([, cell]) => cell(entry) ?? '')),
  ]);
}
