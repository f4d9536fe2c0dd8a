import { refuse } from '../../games/engines/refusal.ts';

export interface Row {
  line: number;
  cells: string[];
}

/** A table's rows, read afresh each time that they are gone through. */
export type Rows = Iterable<Row>;

export const SAMPLE_ROWS = 100;
const MAX_COLUMNS = 300;
const DELIMITERS = [',', ';', '\t', '|', '│'];

/** The delimiter that a line has most of, and a quick look at the cells that it makes. */
export function roughCells(line: string): { delimiter: string; cells: string[] } {
  const { delimiter, cells } = DELIMITERS.map((delimiter) => ({
    delimiter,
    cells: line.split(delimiter, MAX_COLUMNS),
  })).reduce((best, other) => (other.cells.length > best.cells.length ? other : best));
  return { delimiter, cells: cells.map((cell) => cell.replaceAll('"', '').trim()) };
}

function hasOddQuotes(text: string): boolean {
  let odd = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) odd = !odd;
  return odd;
}

const unquoted = (cell: string): string =>
  cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;

// By hand, since a CSV library takes several times longer than all the rest of the reading.
function* split(lines: readonly string[], delimiter: string, from: number): Generator<Row> {
  // Drawn boxes quote nothing.
  const quotes = !'|│'.includes(delimiter);
  let row: Row = { line: 0, cells: [] };
  // The start of a quoted cell that holds a delimiter or a line end.
  let open = '';
  for (let index = from; index < lines.length; index++) {
    const text = lines[index];
    if (!text) continue;
    if (!open) row = { line: index + 1, cells: [] };
    const quoted = quotes && text.includes('"');
    for (let start = 0, end = 0; end >= 0; start = end + 1) {
      end = text.indexOf(delimiter, start);
      const piece = text.slice(start, end < 0 ? text.length : end);
      if (open ? !hasOddQuotes(piece) : quoted && hasOddQuotes(piece) && piece.trimStart().startsWith('"')) {
        open += piece + (end < 0 ? '\n' : delimiter);
      } else {
        row.cells.push(quoted ? unquoted((open + piece).trim()) : piece.trim());
        open = '';
      }
    }
    if (!open && row.cells.some(Boolean)) yield row;
  }
  if (open) refuse('bad-quotes', `Line ${row.line}: a quotation mark is never closed.`);
}

/** The rows that hold anything, from the line at index `from` on. */
export const rowsOf = (lines: readonly string[], delimiter: string, from = 0): Rows => ({
  [Symbol.iterator]: () => split(lines, delimiter, from),
});
