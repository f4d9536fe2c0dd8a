// Finds the tables of scores in a sheet, below whatever titles it has.

import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { type Cells, cellsOf, delimiterOf, roughCells } from '../open/text.ts';
import type { Sheet } from '../open/workbook.ts';
import { type Columns, columnsOf, hasScores, usedBy } from './columns.ts';
import type { Words } from './words.ts';

/** There is room above the header for the standings of the largest league. */
const MAX_TITLE_LINES = 100;
const MAX_COLUMNS = 60;

export interface Table {
  header: Cells;
  columns: Columns;
  /** Its sheet's name, and then the lines above it. */
  titles: string[];
  rows: Cells[];
  where: (at: number) => Phrase;
}

const isHeader = (columns: Columns): boolean => columns.at.bowler !== undefined && hasScores(columns);

/** A header may come again, as it does when each week has a table. */
function tablesIn(words: Words, { name, lines }: Sheet, first: number, where: Table['where']): Table[] {
  const tables: Table[] = [];
  for (const row of cellsOf(lines, delimiterOf(lines[first] ?? ''), first)) {
    const [cells, table] = [row.cells.slice(0, MAX_COLUMNS), tables.at(-1)];
    const heading = table?.header.cells[table.columns.at.bowler ?? 0]?.toLowerCase();
    const mayBeHeader = !table || cells.some((cell) => cell.toLowerCase() === heading);
    const columns =
      mayBeHeader && (cells.join() === table?.header.cells.join() ? table.columns : columnsOf(words, cells));
    if (columns && isHeader(columns))
      tables.push({ header: row, columns, titles: table ? [] : [name, ...lines.slice(0, first)], rows: [], where });
    else table?.rows.push(row);
  }
  return tables;
}

/** The tables of every sheet that has one, and the names of the sheets that have none. */
export function tablesOf(words: Words, sheets: Sheet[]): { tables: Table[]; skipped: string[] } {
  const [tables, skipped]: [Table[], string[]] = [[], []];
  let nearest: { columns: Columns; where: Phrase } | undefined;
  for (const sheet of sheets) {
    const where = (at: number): Phrase =>
      sheets.length > 1
        ? phrase('league-file.row-in-sheet', { sheetTyped: sheet.name, at: String(at) })
        : phrase('league-file.row', { at: String(at) });
    const first = sheet.lines.slice(0, MAX_TITLE_LINES).findIndex((_, index) => {
      // A heading may be wrapped over two lines, inside quotation marks.
      const whole = sheet.lines
        .slice(index, index + 10)
        .reduce((text, next) => (text.split('"').length % 2 ? text : `${text} ${next}`));
      const columns = columnsOf(words, roughCells(whole).slice(0, MAX_COLUMNS));
      if (usedBy(columns).length > (nearest ? usedBy(nearest.columns).length : 1))
        nearest = { columns, where: where(index + 1) };
      return isHeader(columns);
    });
    if (first < 0) skipped.push(sheet.name);
    else tables.push(...tablesIn(words, sheet, first, where));
  }
  for (const { columns, header, where } of tables)
    if (columns.repeated) refuse('league-file.two-columns', { where: where(header.at), typed: columns.repeated });
  if (tables.length > 0) return { tables, skipped };
  if (!nearest) refuse('league-file.no-header');
  const { columns, where } = nearest;
  refuse(hasScores(columns) ? 'league-file.no-bowler-column' : 'league-file.no-score-column', { where });
}
