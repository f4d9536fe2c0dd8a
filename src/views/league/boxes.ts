// The parts of a league's sheet as boxes that fit a phone.

import { total } from '../../games/league/lines.ts';
import { type MatchResult, type Side, sidesOf } from '../../games/league/match.ts';
import { namesOf } from '../../games/league/names.ts';
import type { Match } from '../../games/league/season.ts';
import type { BowlerRecord, Standing } from '../../games/league/sheet.ts';
import { teamsIn } from '../../games/league/week.ts';
import type { Language } from '../../locales/language.ts';
import { box, COLUMNS, placingsBox, type Row } from '../box.ts';
import { nameTags } from '../names.ts';
import { lanesText, withTotal } from './words.ts';

const INSIDE = COLUMNS - '|  |'.length;
const MAX_HEADING = 5;

/** Rows of figures as lines of one length, with each column set to the right. */
function inColumns(rows: string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => row.map((text, column) => text.padStart(widthOf(column))).join(' '));
}

/** Not every monospace font has "½", so a box has decimals. They keep their places in a column that has any. */
function pointsIn(t: Language, teams: Pick<Side, 'won' | 'lost'>[], column: 'won' | 'lost'): string[] {
  const all = teams.map((team) => team[column]);
  const digits = Math.max(0, ...all.map((points) => (points % 0.5 ? 2 : points % 1 ? 1 : 0)));
  const { format } = new Intl.NumberFormat(t.locale, { minimumFractionDigits: digits, useGrouping: false });
  return all.map(format);
}

const heading = (text: string): string => text.slice(0, MAX_HEADING);

/** Any run of the standings, such as a page. Nothing if there are no teams. */
export function standingsBox(t: Language, standings: Standing[]): string {
  if (standings.length === 0) return '';
  const won = pointsIn(t, standings, 'won');
  const lost = pointsIn(t, standings, 'lost');
  const [top = '', ...figures] = inColumns([
    [heading(t('sheet.column.won')), heading(t('sheet.column.lost'))],
    ...standings.map((_, at) => [won[at] ?? '', lost[at] ?? '']),
  ]);
  const placings = standings.map(({ place, name }, at) => ({ place, name, figure: figures[at] ?? '' }));
  return placingsBox(placings, [`   ${t('sheet.column.team')}`, top]);
}

/** A night's games and series, four to a line. Each has a place after it for its mark. */
function inFours(cells: string[]): string[] {
  const padded = cells.map((cell, at) => cell.padStart(at % 4 ? 6 : 5));
  return [padded.slice(0, 4).join(''), padded.slice(4).join('')].filter(Boolean);
}

/** Each team's points and pins, with a star where it won and = where it tied. Against nobody, the pins to reach. */
export function matchBox(t: Language, result: MatchResult): string {
  const sides = sidesOf(result);
  const points = pointsIn(t, sides, 'won');
  const room = INSIDE - Math.max(...points.map(({ length }) => length)) - 1;
  const { tags, legend } = nameTags(teamsIn(result.match), room);
  const pinRows = (pins: Side['scratch'], shares: Side['shares'] = []): Row[] =>
    inFours(withTotal(pins).map((each, at) => `${each ?? '-'}${shares[at] === 1 ? '*' : shares[at] ? '=' : ' '}`));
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
  const names = matches.flatMap(teamsIn);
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
  const { tags, legend } = nameTags(namesOf(bowlers), INSIDE - top.length - 1);
  const rows = tags.map((tag, at): Row => [tag, figures[at] ?? '']);
  return box([['', top]], rows) + legend;
}
