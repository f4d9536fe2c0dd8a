import { FRAMES } from '../../games/bowling/score.ts';
import { cleanName } from '../../games/engines/text.ts';
import { Card, isSummary } from '../card.ts';
import { Games, type Reading } from '../games.ts';
import { isRunningTotals, isTotalsAlone, numbersOf } from '../totals.ts';
import { isBalls, styleOf } from '../words.ts';
import { dateOf, frameCells, joined, nameOf, textAt, totalOf } from './cells.ts';
import type { Header } from './header.ts';
import type { Row, Rows } from './rows.ts';

/** A classic box numbers its bowlers when their names don't fit, and names them below. */
const LEGEND = /^([1-8]) = (.+)$/;
const HALF = FRAMES / 2;

/** Whether a row numbers the frames again, under the same columns. In a sheet's lower half, five come `before`. */
function isNumbering(row: Row, { columns, headings }: Header, before: number): boolean {
  return columns.every(({ index, frame }) => {
    const heading = headings[index] ?? '';
    return textAt(row, index) === (before ? heading.replace(/\d+/, `${frame + before}`) : heading);
  });
}

/** Frame numbers above, a row of marks for each bowler, and perhaps running totals below each. */
export function readSheet(rows: Rows, header: Header, lines: readonly string[]): Reading {
  const games = new Games();
  const halved = header.columns.at(-1)?.frame === HALF;
  let sheet = 0;
  let date = '';
  // In the lower half of a sheet, the bowlers whose rows are still to come.
  let waiting: Card[] = [];
  // What the last row held: a bowler's marks, or a name alone.
  let above: Card | string = '';

  function readRow(row: Row, above: Card | string): Card | string {
    const name = nameOf(row, header).replace(/^\*\*(.+)\*\*$/, '$1');
    const cells = frameCells(row, header);
    const words = joined(cells);
    date = dateOf(row, header) || date;
    if (above instanceof Card && isRunningTotals(name, words, above)) {
      above.running = [...(above.running ?? []), ...numbersOf(words)];
      if (name && !isSummary(name)) above.name ||= cleanName(name);
      return '';
    }
    if (words.some(isBalls) && !isTotalsAlone(words)) {
      const resumed = waiting.shift();
      const card = resumed ?? new Card();
      const style = styleOf(words);
      header.columns.forEach(({ frame }, at) => {
        for (const word of cells[at] ?? []) card.write(word, style, frame + (resumed ? HALF : 0));
      });
      card.total = totalOf(row, header) ?? card.total;
      if (resumed) games.check(card, row.line);
      else if (card.fault && isSummary(name)) games.skip(row.line);
      else games.add(card, name || (above instanceof Card ? '' : above), row.line, `${sheet} ${date}`);
      return card.fault ? '' : card;
    }
    const [alone = '', another] = row.cells.filter(Boolean);
    games.skip(row.line, row.cells.length > 1);
    return another ? '' : alone;
  }

  for (const row of rows) {
    const [, seat, name] = LEGEND.exec(lines[row.line - 1] ?? '') ?? [];
    const named = name && games.lane[Number(seat) - 1];
    const last = above;
    above = '';
    if (named) named.name = cleanName(name);
    else if (isNumbering(row, header, 0)) {
      sheet++;
      waiting = [];
    } else if (halved && isNumbering(row, header, HALF)) waiting = [...games.lane];
    else above = readRow(row, last);
  }
  return games.reading('a score sheet with a column for each frame');
}
