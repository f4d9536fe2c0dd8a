// The parts of the weekly sheet as tables, for its pictures. Widths are in pixels, of a row of 1,024.

import { awardsOf } from '../../games/league/awards.ts';
import { type High, type Highs, highKindsOf, PLACES } from '../../games/league/highs.ts';
import { total } from '../../games/league/lines.ts';
import { type MatchResult, type Side, sidesOf } from '../../games/league/match.ts';
import { namesOf } from '../../games/league/names.ts';
import type { BowlerRecord, Sheet, Standing } from '../../games/league/sheet.ts';
import type { Language } from '../../locales/language.ts';
import type { SheetCell, SheetRow } from '../../pictures/sheet-page.ts';
import { awardFigure, awardTitle, lanesText, pointsText, withTotal } from './words.ts';

/** Its `head` is repeated on each page that it runs to, and each of its `blocks` is kept on one page. */
export interface Table {
  title: string;
  head?: SheetRow;
  blocks: SheetRow[][];
}

type Tone = SheetCell['tone'];

const head = (...cells: SheetCell[]): SheetRow => ({ kind: 'head', cells });
const label = (text: string, width?: number): SheetCell => ({ text, width, align: 'left' });
const name = (text: string): SheetCell => ({ text, align: 'left', isName: true });
const figure = (value: string | number, width: number, tone?: Tone): SheetCell => ({
  text: String(value),
  width,
  tone,
});
const striped = (at: number, cells: SheetCell[]): SheetRow => ({ kind: at % 2 ? 'shaded' : 'plain', cells });

function movement({ place, placeBefore }: Standing): SheetCell {
  const gain = (placeBefore ?? place) - place;
  const text = gain === 0 ? '' : `${gain > 0 ? '▲' : '▼'}${Math.abs(gain)}`;
  return { text, width: 62, tone: gain > 0 ? 'good' : 'bad', isSmall: true };
}

function standings(t: Language, sheet: Sheet): Table {
  const hasHandicap = sheet.standings.some((team) => team.handicapPins !== team.scratchPins);
  const figures = ([won = '', lost = '', withHandicap = '', scratch = '']: string[]): SheetCell[] => [
    figure(won, 112),
    figure(lost, 112),
    ...(hasHandicap ? [figure(withHandicap, 176, 'faint')] : []),
    figure(scratch, 150, 'faint'),
  ];
  const headings = (['won', 'lost', 'with-handicap', 'scratch'] as const).map((each) => t(`sheet.column.${each}`));
  return {
    title: t('sheet.standings'),
    head: head(figure('', 58), label(t('sheet.column.team')), figure('', 62), ...figures(headings)),
    blocks: sheet.standings.map((team, at) => {
      const { won, lost, handicapPins, scratchPins } = team;
      const texts = [pointsText(t, won), pointsText(t, lost), t.number(handicapPins), t.number(scratchPins)];
      const cells = [figure(team.place, 58), name(team.name), movement(team), ...figures(texts)];
      return [team.place === 1 && won > 0 ? { kind: 'best', cells } : striped(at, cells)];
    }),
  };
}

/** The pins that decided each point, marked where they won it. */
function results(t: Language, { matches, week, rules }: Sheet): Table {
  const width = rules.games > 4 ? 92 : 116;
  const games = Array.from({ length: rules.games }, (_, game) => t('sheet.column.game', { game: game + 1 }));
  const pinCells = (pins: (number | null)[], shares: Side['shares'] = []): SheetCell[] =>
    withTotal(pins).map((each, at) =>
      figure(each ?? '–', at < rules.games ? width : 122, shares[at] === 1 ? 'won' : shares[at] ? 'plain' : 'faint'),
    );
  function rowsOf(result: MatchResult): SheetCell[][] {
    const sides = sidesOf(result).flatMap((side) => {
      const points = figure(result.match.open ? '' : pointsText(t, side.won), 90);
      if (side.forfeits)
        return [[name(side.team), figure(t('sheet.forfeit'), rules.games * width + 122, 'bad'), points]];
      const own = [name(side.team), ...pinCells(side.targets ? side.scratch : side.withHandicap, side.shares), points];
      if (!side.targets) return [own];
      const target = label(t(result.away || total(side.targets) ? 'sheet.target' : 'sheet.bye'));
      return [own, [{ ...target, tone: 'faint' as const }, ...pinCells(side.targets), figure('', 90)]];
    });
    const { override } = result.match;
    return override
      ? [...sides, [{ ...name(t('sheet.ruling', { note: override.note })), tone: 'bad', isSmall: true }]]
      : sides;
  }
  const totals = [figure(t('sheet.column.series'), 122), figure(t('sheet.column.points'), 90)];
  return {
    title: t('sheet.results', { week }),
    head: head(label(t('sheet.column.team')), ...games.map((game) => figure(game, width)), ...totals),
    blocks: matches.map((result) =>
      rowsOf(result).map((cells, at, { length }) => ({ kind: at === length - 1 ? 'ruled' : 'plain', cells })),
    ),
  };
}

function pairings(t: Language, { next, week }: Sheet): Table {
  const lanes = (text: string): SheetCell[] => (next.some(lanesText) ? [label(text, 150)] : []);
  const versus: SheetCell = { text: t('sheet.versus'), width: 90, align: 'center', tone: 'faint', isSmall: true };
  const team = label(t('sheet.column.team'));
  return {
    title: t('sheet.next', { week: week + 1 }),
    head: head(...lanes(t('sheet.column.lanes')), team, figure('', 90), team),
    blocks: next.map((match, at) => [
      striped(at, [...lanes(lanesText(match)), name(match.home), versus, name(match.away ?? t('sheet.bye'))]),
    ]),
  };
}

/** Bowlers on the left and teams on the right. Those who tie beyond the third line are counted on it. */
function highs(t: Language, title: string, { bowlers, teams }: Highs, { rules }: Sheet): Table {
  const hasTeams = rules.teamSize > 1;
  const cellsOf = (list: High[], at: number): SheetCell[] => {
    const names = namesOf(list.slice(at, at === PLACES - 1 ? undefined : at + 1));
    const text = names.length > 2 ? t('sheet.tied', { count: names.length }) : names.join(', ');
    return [figure(list[at]?.pins ?? '', 116), text ? name(text) : label('')];
  };
  const blocks = highKindsOf(rules).map((kind): SheetRow[] => {
    const lists = hasTeams ? [bowlers[kind], teams[kind]] : [bowlers[kind]];
    const length = Math.min(PLACES, Math.max(...lists.map((list) => list.length)));
    const rowAt = (at: number): SheetRow => ({ kind: 'plain', cells: lists.flatMap((list) => cellsOf(list, at)) });
    const rows = Array.from({ length }, (_, at) => rowAt(at));
    return length > 0 ? [{ kind: 'group', cells: [label(t(`sheet.high.${kind}`))] }, ...rows] : [];
  });
  const sides = [t('sheet.bowlers'), t('sheet.teams')].flatMap((text) => [figure('', 116), label(text)]);
  return { title, head: hasTeams ? head(...sides) : undefined, blocks: blocks.filter((block) => block.length > 0) };
}

function awards(t: Language, sheet: Sheet): Table {
  const blocks = (sheet.isFinal ? awardsOf(sheet) : []).map((award, at): SheetRow[] =>
    award.names.slice(0, PLACES).map((winner, nth) => {
      const cells = [label(nth ? '' : awardTitle(t, award)), name(winner), figure(awardFigure(t, award), 120)];
      return award.kind === 'champions' ? { kind: 'best', cells } : striped(at, cells);
    }),
  );
  return { title: t('sheet.awards'), blocks };
}

function rosters(t: Language, { bowlers, standings: teams, rules }: Sheet): Table {
  const columns = ['games', 'pins', 'average', 'handicap', 'high-game', 'high-series'] as const;
  const widths = [90, 150, 96, 100, 96, 116];
  const rowOf = (bowler: BowlerRecord, at: number): SheetRow => {
    const { games, pins, average, entering, handicap, highGame, highSeries } = bowler;
    const figures = [games, t.number(pins), average ?? entering, handicap, highGame, highSeries];
    const isStrong = (column: number): boolean => column === 3 || (column === 2 && average !== null);
    return striped(at, [
      name(bowler.name),
      ...figures.map((each, i) => figure(each ?? '–', widths[i] ?? 0, isStrong(i) ? 'plain' : 'faint')),
    ]);
  };
  const blockOf = (team: string | null): SheetRow[][] => {
    const rows = bowlers.filter((bowler) => bowler.team === team).map(rowOf);
    const group: SheetRow = { kind: 'group', cells: [name(team ?? t('sheet.substitutes'))] };
    // A roster that is longer than a team may run over the page.
    const [first, rest] = [rows.slice(0, rules.teamSize + 1), rows.slice(rules.teamSize + 1)];
    return rows.length > 0 ? [[group, ...first], ...rest.map((row) => [row])] : [];
  };
  const headings = columns.map((each, i) => figure(t(`sheet.column.${each}`), widths[i] ?? 0));
  const blocks =
    rules.teamSize > 1 ? [...namesOf(teams), null].flatMap(blockOf) : bowlers.map((each, at) => [rowOf(each, at)]);
  return { title: t('sheet.rosters'), head: head(label(t('sheet.bowlers')), ...headings), blocks };
}

/** Those that have anything in them, with what people look for first at the top. */
export const tablesOf = (t: Language, sheet: Sheet): Table[] =>
  [
    standings(t, sheet),
    awards(t, sheet),
    results(t, sheet),
    pairings(t, sheet),
    ...(sheet.week > 1 ? [highs(t, t('sheet.week-highs', { week: sheet.week }), sheet.weekHighs, sheet)] : []),
    highs(t, t('sheet.season-highs'), sheet.seasonHighs, sheet),
    rosters(t, sheet),
  ].filter(({ blocks }) => blocks.length > 0);
