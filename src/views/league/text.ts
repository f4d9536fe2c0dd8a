// The parts of a league's sheet as boxes that fit a phone.

import type { Award } from '../../games/league/awards.ts';
import type { Highs } from '../../games/league/highs.ts';
import { total } from '../../games/league/lines.ts';
import { type MatchResult, type Side, sidesOf } from '../../games/league/match.ts';
import type { Rules } from '../../games/league/rules.ts';
import type { Match } from '../../games/league/season.ts';
import type { BowlerRecord, Standing } from '../../games/league/sheet.ts';
import type { Language } from '../../locales/language.ts';
import { box, COLUMNS, placingsBox, type Row } from '../box.ts';
import { bold } from '../message.ts';
import { nameTags } from '../names.ts';
import { awardFigure, awardTitle, highKindsOf, lanesText } from './words.ts';

export { pointsText, rulesLine } from './words.ts';

const INSIDE = COLUMNS - '|  |'.length;
const MAX_HEADING = 5;

/** Rows of figures as lines of one length, with each column set to the right. */
function inColumns(rows: string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => row.map((text, column) => text.padStart(widthOf(column))).join(' '));
}

/** Not every monospace font has "½", so a box has decimals. They keep their places in a column that has any. */
function pointsIn(t: Language, all: number[]): string[] {
  const digits = Math.max(0, ...all.map((points) => (points % 0.5 ? 2 : points % 1 ? 1 : 0)));
  const { format } = new Intl.NumberFormat(t.locale, { minimumFractionDigits: digits, useGrouping: false });
  return all.map(format);
}

const heading = (text: string): string => text.slice(0, MAX_HEADING);

/** Any run of the standings, such as a page. */
export function standingsBox(t: Language, standings: Standing[]): string {
  const [won, lost] = (['won', 'lost'] as const).map((side) =>
    pointsIn(
      t,
      standings.map((standing) => standing[side]),
    ),
  );
  const [top = '', ...figures] = inColumns([
    [heading(t('sheet.column.won')), heading(t('sheet.column.lost'))],
    ...standings.map((_, at) => [won?.[at] ?? '', lost?.[at] ?? '']),
  ]);
  const placings = standings.map(({ place, name }, at) => ({ place, name, figure: figures[at] ?? '' }));
  return placingsBox(placings, [`   ${t('sheet.column.team')}`, top]);
}

/** Figures four to a line. Each has a place after it for its mark. */
const inFours = (cells: string[]): string[] =>
  cells.flatMap((_, at) =>
    at % 4
      ? []
      : [
          cells
            .slice(at, at + 4)
            .map((cell, nth) => cell.padStart(nth ? 6 : 5))
            .join(''),
        ],
  );

/** Each team's points and pins, with a star where it won and = where it tied. Against nobody, the pins to reach. */
export function matchBox(t: Language, result: MatchResult): string {
  const sides = sidesOf(result);
  const points = pointsIn(
    t,
    sides.map(({ won }) => won),
  );
  const { tags, legend } = nameTags(
    sides.map(({ team }) => team),
    INSIDE - Math.max(...points.map(({ length }) => length)) - 1,
  );
  const pinRows = (pins: Side['scratch'], shares: Side['shares'] = []): Row[] =>
    inFours(
      [...pins, total(pins) || null].map(
        (each, at) => `${each ?? '-'}${shares[at] === 1 ? '*' : shares[at] ? '=' : ' '}`,
      ),
    );
  const games = result.home.scratch.map((_, game) => `${t('sheet.column.game', { game: game + 1 })} `);
  const sections = sides.map(({ forfeits, targets, scratch, withHandicap, shares }, at): Row[] => [
    [tags[at] ?? '', result.match.open ? '' : (points[at] ?? '')],
    ...(forfeits ? [` ${t('sheet.forfeit')}`] : pinRows(targets ? scratch : withHandicap, shares)),
    ...(targets && total(targets) > 0 ? [t('sheet.target'), ...pinRows(targets)] : []),
  ]);
  return box(inFours([...games, heading(t('sheet.column.series'))]), ...sections) + legend;
}

/** Each match on a line if every one fits, and otherwise on two. */
export function pairingsBox(t: Language, matches: Match[]): string {
  const lanes = inColumns(matches.map((match) => [lanesText(match)]));
  const margin = lanes[0] ? lanes[0].length + 1 : 0;
  const names = matches.flatMap(({ home, away }) => (away === null ? [home] : [home, away]));
  const { tags, legend } = nameTags(names, INSIDE - margin - 2);
  const pairs = matches.map(({ home, away }) =>
    [home, away].map((name) => tags[names.indexOf(name ?? '')] ?? t('sheet.bye')),
  );
  const isShort = pairs.every((pair) => margin + pair.join(' - ').length <= INSIDE);
  const rows = pairs.flatMap(([home, away], at) => {
    const start = `${(lanes[at] ?? '').padEnd(margin)}${home}`;
    return isShort ? [`${start} - ${away}`] : [start, `${' '.repeat(margin)}- ${away}`];
  });
  return box(rows) + legend;
}

/** Each bowler's average and next handicap. One who has not bowled shows their entering average. */
export function rosterBox(t: Language, bowlers: BowlerRecord[]): string {
  const [top = '', ...figures] = inColumns([
    [t('sheet.column.average'), t('sheet.column.handicap')].map(heading),
    ...bowlers.map(({ average, entering, handicap }) => [`${average ?? entering ?? '-'}`, `${handicap ?? '-'}`]),
  ]);
  const { tags, legend } = nameTags(
    bowlers.map(({ name }) => name),
    INSIDE - top.length - 1,
  );
  return (
    box(
      [['', top]],
      tags.map((tag, at) => [tag, figures[at] ?? '']),
    ) + legend
  );
}

/** The leading bowler and team of each kind. */
export function highsBox(t: Language, highs: Highs, rules: Rules): string {
  const lists = rules.teamSize > 1 ? [highs.bowlers, highs.teams] : [highs.bowlers];
  const leaders = highKindsOf(rules).map((kind) => ({
    title: t(`sheet.high.${kind}`),
    best: lists.flatMap((list) => list[kind].filter(({ pins }) => pins === list[kind][0]?.pins).slice(0, 2)),
  }));
  const names = [...new Set(leaders.flatMap(({ best }) => best.map(({ name }) => name)))];
  const { tags, legend } = nameTags(names, INSIDE - ' 10000'.length - 1);
  const sections = leaders.map(({ title, best }): Row[] => [
    title,
    ...best.map(({ name, pins }): Row => [` ${tags[names.indexOf(name)]}`, String(pins)]),
  ]);
  return box(...sections) + legend;
}

const MAX_NAMED = 3;

/** A line of Markdown for each award. */
export const awardLines = (t: Language, awards: Award[]): string[] =>
  awards.map((award) =>
    t('sheet.award-line', {
      title: awardTitle(t, award),
      nameList:
        award.names.length > MAX_NAMED ? [t('sheet.tied', { count: award.names.length })] : award.names.map(bold),
      figure: awardFigure(t, award),
    }),
  );
