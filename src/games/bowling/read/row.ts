import { type Entry, isSummary } from './card.ts';
import type { Header } from './header.ts';
import { attempt, isBalls, isNumber, type Mark, spelled, wordsOf } from './marks.ts';
import { DATE, type Row, withoutComment } from './text.ts';

const SAMPLE_ROWS = 50;
const EMPTY = /^(?:N\/?A|NAN|NULL|NONE)$/;

export const ballCells = ({ cells }: Row, { columns }: Header): string[] =>
  columns.map(({ index }) => (cells[index] ? spelled(withoutComment(cells[index]).trim()).replace(EMPTY, '') : ''));

/** The apostrophe that keeps a spreadsheet from running a name as a formula is no part of it. */
export const nameOf = ({ cells }: Row, { name, surname }: Header): string =>
  `${cells[name] ?? ''} ${cells[surname] ?? ''}`.trim().replace(/^'(?=['=+\-@＝＋－＠])/, '');

/** A row's date, without any time of day. */
export function dateOf({ cells }: Row, header: Header): string {
  const cell = cells[header.date] ?? '';
  return DATE.exec(cell)?.[0].replace(/T\d.*/, '') ?? cell;
}

/** Where no heading says so, the names are in the first other column that holds words. */
export function withNames(header: Header, rows: readonly Row[]): Header {
  if (header.name >= 0) return header;
  const taken = new Set([header.date, header.total, ...header.columns.map(({ index }) => index)]);
  const isName = (cell: string, index: number): boolean =>
    !taken.has(index) && /[\p{L}\p{So}]/u.test(cell) && !DATE.test(cell) && !isSummary(cell);
  const sample = rows.slice(0, SAMPLE_ROWS);
  const scored = sample.filter((row) => ballCells(row, header).some(isBalls));
  const found = [...scored, ...sample.slice(0, 3)].map(({ cells }) => cells.findIndex(isName));
  return { ...header, name: found.find((index) => index >= 0) ?? -1 };
}

/** A second row of headings (1, 2, 1, 2 … 3), or Markdown's row of dashes. */
export function withoutSubheading(rows: readonly Row[], header: Header): readonly Row[] {
  const [first] = rows;
  if (!first) return rows;
  const text = ballCells(first, header).join('');
  const isSubheading = /^(?:12){10}3$/.test(text.replace(/\D/g, '')) || /^[-:]+$/.test(first.cells.join(''));
  return isSubheading ? rows.slice(1) : rows;
}

/** The bowler in a row, or nothing if it has no balls or only sums up the rows above. */
export function entryOf(row: Row, header: Header, marks: Mark[], occasion: string): Entry | undefined {
  const name = nameOf(row, header);
  if (!marks.some(({ text }) => wordsOf(text).some(isBalls))) return undefined;
  if (isSummary(name) && !attempt(marks).possible) return undefined;
  const total = spelled(row.cells[header.total] ?? '');
  const seat = row.cells[header.seat];
  return { line: row.line, name, seat, occasion, marks, total: isNumber(total) ? Number(total) : undefined };
}
