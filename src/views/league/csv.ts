// The sheet as a spreadsheet: the standings, and below them every entry, as `/league import` reads it back.

import type { PlainCode } from '../../common/phrase.ts';
import { capitalised } from '../../common/text.ts';
import type { Line } from '../../games/league/lines.ts';
import { type MatchResult, sidesOf } from '../../games/league/match.ts';
import type { Bowler, Night, Season } from '../../games/league/season.ts';
import type { Sheet } from '../../games/league/sheet.ts';
import type { Language } from '../../locales/language.ts';
import { toCsv } from '../csv.ts';
import { rulesLine, weekLine } from './words.ts';

type Cell = string | number | null | undefined;
type Word = Extract<PlainCode, `words.league.${string}`> extends `words.league.${infer Name}` ? Name : never;

/** What one row is about. A team that has no nights in a match still has a row, as has a bowler who has none at all. */
interface Entry {
  week: number;
  team: string;
  result?: MatchResult;
  night?: Night;
  line?: Line;
  bowler?: Bowler;
}

/** The first way that a language has to say a word, so that the reader is sure to know it. */
function wordIn(t: Language, word: Word): string {
  const [first = ''] = t(`words.league.${word}`).split(',');
  return capitalised(first);
}

function entriesOf({ nights, bowlers, teams }: Season, { results, week: last }: Sheet): Entry[] {
  const byName = new Map(bowlers.map((bowler) => [bowler.name, bowler]));
  const closed = results.filter(({ match }) => !match.open || match.override);
  const entries = closed.flatMap((result) => {
    const { week } = result.match;
    return sidesOf(result).flatMap(({ team, lines }): Entry[] => {
      const own = nights.filter((night) => night.week === week && night.team === team);
      const bowled = own.map((night, at) => ({ night, line: lines[at], bowler: byName.get(night.bowler ?? '') }));
      return (bowled.length > 0 ? bowled : [{}]).map((entry) => ({ week, team, result, ...entry }));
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

function columnsOf(t: Language, games: number): [heading: string, cell: (entry: Entry) => Cell][] {
  const word = (name: Word): string => wordIn(t, name);
  const [absent, vacant, bye] = [word('absent'), word('vacant'), word('bye')];
  const endOf = ({ team, result }: Entry): 'home' | 'away' => (result?.match.home === team ? 'home' : 'away');
  const tick = (isTrue: unknown): Cell => (isTrue ? 'x' : null);
  const scoreOf =
    (game: number) =>
    ({ night }: Entry): Cell =>
      night?.scores[game] === 'absent' ? absent : night?.scores[game];
  return [
    [word('week'), ({ week }) => week],
    [word('date'), ({ result }) => result?.match.date],
    [word('lane'), (entry) => entry.result?.match.lane && entry.result.match.lane + Number(endOf(entry) === 'away')],
    [word('team'), ({ team }) => team],
    [
      word('opponent'),
      (entry) => entry.result && (entry.result.match[endOf(entry) === 'home' ? 'away' : 'home'] ?? bye),
    ],
    [word('bowler'), ({ night, bowler }) => (night ? (night.bowler ?? vacant) : bowler?.name)],
    [word('substitute'), ({ team, bowler }) => tick(bowler && bowler.team !== team)],
    [word('entering-average'), ({ bowler }) => bowler?.entering],
    ...Array.from({ length: games }, (_, game): [string, (entry: Entry) => Cell] => [
      `${word('game')} ${game + 1}`,
      scoreOf(game),
    ]),
    // Only a handicap that was stated is read back, so that a score corrected in this file refigures the others.
    [word('handicap'), ({ night }) => night?.handicap],
    [t('sheet.column.average-used'), ({ line }) => line?.average],
    [t('sheet.column.handicap-used'), ({ line }) => line?.handicap],
    [word('forfeit'), (entry) => tick(entry.result?.[endOf(entry)]?.forfeits)],
    [word('points-awarded'), (entry) => entry.result?.match.override?.[endOf(entry)]],
    [word('note'), ({ result }) => result?.match.override?.note],
  ];
}

export function sheetCsv(t: Language, name: string, season: Season, sheet: Sheet): string {
  const entries = entriesOf(season, sheet);
  const needed = [wordIn(t, 'week'), wordIn(t, 'bowler'), wordIn(t, 'game')];
  const columns = columnsOf(t, sheet.rules.games).filter(
    ([heading, cell]) =>
      needed.some((word) => heading.startsWith(word)) || entries.some((entry) => (cell(entry) ?? '') !== ''),
  );
  return toCsv([
    [name],
    [weekLine(t, sheet)],
    [rulesLine(t, sheet.rules)],
    [],
    (['place', 'team', 'won', 'lost', 'with-handicap', 'scratch'] as const).map((column) =>
      t(`sheet.column.${column}`),
    ),
    ...sheet.standings.map((team) => [team.place, team.name, team.won, team.lost, team.handicapPins, team.scratchPins]),
    [],
    columns.map(([heading]) => heading),
    ...entries.map((entry) => columns.map(([, cell]) => cell(entry) ?? '')),
  ]);
}
