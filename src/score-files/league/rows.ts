// What each row of a table says. Nothing here looks at any row but those just above.

import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse, unlessRefused } from '../../common/refusal.ts';
import { cleanName } from '../../common/text.ts';
import { namesOf } from '../../games/league/names.ts';
import { MAX_BOWLERS, MAX_LANE, MAX_NIGHT_GAMES, MAX_SCORE } from '../../games/league/rules.ts';
import type { Score, Season } from '../../games/league/season.ts';
import { RowCells } from './cells.ts';
import type { Table } from './tables.ts';
import { weekInTitle } from './weeks.ts';
import { isBlank, NOT_BOWLED, numberIn, type Words } from './words.ts';

type Texts = Record<'weekText' | 'date' | 'team' | 'teamNumber' | 'opponent' | 'match' | 'note', string>;
type Figures = Partial<Record<'handicap' | 'entering' | 'average' | 'series' | 'lane' | 'awarded', number>>;

export interface Row extends Texts, Figures {
  where: Phrase;
  /** It is 0 until `placeInWeeks`, which also rewrites `date` as 2026-01-31. */
  week: number;
  /** Null is a vacant place, and '' is a row about its team alone. */
  bowler: string | null;
  /** From game 1 on. */
  scores: Score[];
  /** The game that it is about, if it is not a whole night. It is 0 if the table doesn't number them. */
  game?: number;
  unfinished?: number[];
  isSubstitute: boolean;
  forfeits: boolean;
}

/** What reading a file has to tell, beside its entries. */
export interface Remarks {
  notes: Phrase[];
  warnings: Phrase[];
}

const SPREADSHEET_ERROR = /^#[A-Z/0]+[!?]?$/;
const TOTAL = /\btotals?\b/i;
/** Words for a total that people are also called. */
const ALSO_A_NAME = /^(?:sum|suma|soma)$/i;
const MAX_LISTED = 6;
const MAX_NOTE = 200;
/** Each new name or remark is looked up in every language, so a file of nothing else is refused early. */
const MAX_TEXTS = 3000;

export const quoted = (texts: string[]): Phrase[] =>
  [...new Set(texts)].slice(0, MAX_LISTED).map((typed) => phrase('stored.read.sheet', { typed }));

function scoresOf(words: Words, texts: string[], where: Phrase): Score[] {
  const scores = texts.map((typed) => {
    const score = words.score(typed);
    if (score !== undefined) return score;
    if (words.isVacant(typed)) return 'absent';
    return words.isForfeit(typed) ? null : refuse('league-file.bad-score', { where, typed, most: MAX_SCORE });
  });
  const games = scores.findLastIndex((score) => score !== null) + 1;
  if (games > MAX_NIGHT_GAMES) refuse('league-file.too-many-games', { where, games, most: MAX_NIGHT_GAMES });
  // A lone absence would otherwise be taken for the whole night.
  return scores.slice(0, games === 1 && scores[0] === 'absent' && texts[1] === NOT_BOWLED ? 2 : games);
}

function rowOf(words: Words, cells: RowCells, known: Set<string>): Row {
  const { where } = cells;
  const { texts, game } = cells.games();
  const written = cells.name();
  const [, before = '', aside = ''] = /^(.+?) *[([](.+)[)\]]$/.exec(written) ?? [];
  const isMarked = aside !== '' && words.isSubstitute(aside) && !known.has(written);
  const name = isMarked ? before : written;
  const error = [name, cells.text('team'), cells.text('opponent')].find((text) => SPREADSHEET_ERROR.test(text));
  if (error) refuse('league-file.formula-error', { where, typed: error });
  const isAbsent = cells.isTicked(words, 'absent');
  const marked = isAbsent ? texts.map((text, at) => (game && at < game - 1 ? text : 'absent')) : texts;
  const scores = scoresOf(words, marked, where);
  const said = texts.filter((text) => !isBlank(text) && numberIn(text) === undefined);
  const isVacant =
    words.isVacant(name) || (said.some(words.isVacant) && scores.every((score) => typeof score !== 'number'));
  if (!name && !isVacant && scores.length > 0) refuse('league-file.no-bowler', { where });
  const lane = Number(/^\D*(\d+)/.exec(cells.text('lane'))?.[1]);
  const unfinished = cells.text('unfinished').match(/[1-9]/g);
  const awarded = cells.text('awarded');
  return {
    where,
    week: 0,
    weekText: cells.text('week'),
    date: cells.text('date'),
    team: cells.text('team'),
    teamNumber: cells.text('teamNumber'),
    opponent: cells.text('opponent'),
    match: cells.text('match'),
    note: cells.text('note').slice(0, MAX_NOTE),
    bowler: isVacant ? null : words.isForfeit(name) ? '' : name,
    scores,
    game,
    unfinished: unfinished?.map((number) => Number(number) - 1),
    handicap: cells.pins('handicap'),
    // League programs write 0 for a bowler who has no average.
    entering: cells.pins('entering') || undefined,
    average: Math.floor(numberIn(cells.text('average')) ?? 0) || undefined,
    series: Number(cells.text('series').replace(/[.,]0{1,2}$|\D/g, '')) || undefined,
    lane: lane >= 1 && lane <= MAX_LANE ? lane : undefined,
    awarded: awarded ? (numberIn(awarded) ?? refuse('league-file.bad-points', { where, typed: awarded })) : undefined,
    isSubstitute: isMarked || cells.isTicked(words, 'substitute'),
    forfeits: cells.isTicked(words, 'forfeit') || [name, ...said].some(words.isForfeit),
  };
}

/** Whether a row's first figure is the sum of that game in the rows just above it. */
function addsUp(texts: string[], above: Row[]): boolean {
  const game = texts.findIndex((text) => /^\d+$/.test(text));
  let left = Number(texts[game]);
  return above
    .slice(-MAX_NIGHT_GAMES * 8)
    .reverse()
    .some(({ scores }, count) => {
      left -= Number(scores[game]) || 0;
      return left === 0 && count > 0;
    });
}

/** Whether a row's figures could be one bowler's own. */
function isBowled(words: Words, cells: RowCells, above: Row[]): boolean {
  const texts = unlessRefused(() => cells.games().texts) ?? [];
  return !texts.every(isBlank) && texts.every((text) => words.score(text) !== undefined) && !addsUp(texts, above);
}

/** A row of totals is named so, or has no bowler and the sum of the rows above it. */
function isSummary(words: Words, cells: RowCells, first: string, above: Row[]): boolean {
  const [bowler, team] = [cells.text('bowler'), above.at(-1)?.team];
  if (ALSO_A_NAME.test(bowler) && isBowled(words, cells, above)) return false;
  if (bowler) return words.isSummary(bowler) || (team !== undefined && TOTAL.test(bowler) && bowler.includes(team));
  const { texts } = cells.games();
  // A team that has yet to bowl may well be called "Scratch".
  if (texts.every(isBlank) && cells.text('opponent')) return false;
  if (words.isSummary(first) || TOTAL.test(first) || words.isSummary(cells.text('team'))) return true;
  // Such as "Printed by,Ann".
  return (texts.every(isBlank) && /^\D+$/.test(cells.text('week'))) || addsUp(texts, above);
}

/** A blank week or team is that of the row above, as under a merged cell. */
export function rowsOf(words: Words, tables: Table[], season: Season | undefined, { notes }: Remarks): Row[] {
  const rows: Row[] = [];
  const passed: { where: Phrase; name: string }[] = [];
  const known = new Set(season?.bowlers.map(({ name }) => name));
  const seen = new Set<string>();
  let above = { weekText: '', date: '', team: '' };
  let filled: Phrase | undefined;
  for (const table of tables) {
    const { at } = table.columns;
    const title = table.titles.map((text) => weekInTitle(words, text)).findLast(Boolean);
    if (table.titles.length > 0) above = { weekText: at.week === undefined ? (title ?? '') : '', date: '', team: '' };
    for (const { at: line, cells: texts } of table.rows) {
      const cells = new RowCells(table, line, texts);
      const [first = '', second] = texts.filter((text) => !isBlank(text));
      seen.add(cells.name() || first).add(cells.text('opponent'));
      if (seen.size > MAX_TEXTS) refuse('league-file.too-many-bowlers', { where: cells.where, most: MAX_BOWLERS });
      const week = second === undefined && weekInTitle(words, first);
      const isTeam = second === undefined && at.team !== undefined && first === texts[at.team];
      if (week) above = { weekText: week, date: '', team: '' };
      else if (isTeam) above.team = first;
      else if (second === undefined && words.isVacant(first)) rows.push({ ...rowOf(words, cells, known), ...above });
      else if (second === undefined || (!known.has(cells.name()) && isSummary(words, cells, first, rows)))
        passed.push({ where: cells.where, name: cleanName(cells.name() || first) });
      else {
        // A comma inside a name, with no quotation marks, moves every later cell along.
        if (texts.slice(table.header.cells.length).some((text) => numberIn(text) !== undefined))
          refuse('league-file.long-row', { where: cells.where });
        const row = rowOf(words, cells, known);
        if ((at.week !== undefined && !row.weekText) || (at.team !== undefined && !row.team)) filled ??= row.where;
        row.date ||= row.weekText && row.weekText !== above.weekText ? '' : above.date;
        row.weekText ||= above.weekText;
        row.team ||= above.team;
        above = { weekText: row.weekText, date: row.date, team: row.team };
        rows.push(row);
      }
    }
  }
  if (filled) notes.push(phrase('league-file.filled-down', { where: filled }));
  const nameList = quoted(namesOf(passed));
  if (passed[0])
    notes.push(phrase('league-file.passed-over', { count: passed.length, where: passed[0].where, nameList }));
  return rows;
}
