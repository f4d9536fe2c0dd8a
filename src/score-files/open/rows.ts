import { refuse } from '../../common/refusal.ts';

export interface Row {
  at: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|', '│'];

/** The delimiter that a line has most of. */
export const delimiterOf = (line: string): string =>
  DELIMITERS.reduce((best, other) => (line.split(other).length > line.split(best).length ? other : best));

/** A quick look at one line's cells, to tell whether it is a header. */
export const roughCells = (line: string): string[] =>
  line.split(delimiterOf(line)).map((cell) => cell.replaceAll('"', '').trim());

const hasOddQuotes = (text: string): boolean => text.includes('"') && text.split('"').length % 2 === 0;

const unquoted = (cell: string): string =>
  cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;

/** The rows that hold anything, from the line at index `from` on. CSV libraries were slow or wrong on ragged files. */
export function rowsOf(lines: readonly string[], delimiter: string, from = 0): Row[] {
  // Drawn boxes quote nothing.
  const quotes = !'|│'.includes(delimiter);
  const rows: Row[] = [];
  let row: Row = { at: 0, cells: [] };
  // The start of a quoted cell that holds a delimiter or a line end.
  let open = '';
  for (const [index, line] of lines.slice(from).entries()) {
    if (!open) row = { at: from + index + 1, cells: [] };
    line.split(delimiter).forEach((piece, at, pieces) => {
      if (open ? !hasOddQuotes(piece) : quotes && hasOddQuotes(piece) && piece.trimStart().startsWith('"')) {
        open += piece + (at === pieces.length - 1 ? '\n' : delimiter);
      } else {
        row.cells.push(quotes ? unquoted((open + piece).trim()) : piece.trim());
        open = '';
      }
    });
    if (!open && row.cells.some(Boolean)) rows.push({ at: row.at, cells: row.cells.slice() });
  }
  return open ? refuse('score-file.bad-quotes', { at: row.at }) : rows;
}
