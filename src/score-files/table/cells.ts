import { isSummary } from '../card.ts';
import { DATE, remembered, withoutComment } from '../text.ts';
import { isBalls, type Word, wordOf, wordsOf } from '../words.ts';
import type { Header } from './header.ts';
import type { Row } from './rows.ts';

const EMPTY = /^(?:N\/?A|NAN|NULL|NONE)$/i;
const BLANK = wordOf('');

const cellOf = remembered((cell) => wordOf(withoutComment(cell).trim().replace(EMPTY, '')));

/** A row's text in one column, or nothing if the table has no such column. */
export const textAt = ({ cells }: Row, index: number): string => (index < 0 ? '' : (cells[index] ?? ''));

export const ballCells = ({ cells }: Row, { columns }: Header): Word[] =>
  columns.map(({ index }) => (cells[index] ? cellOf(cells[index]) : BLANK));

export const wordsIn = remembered((cell) => wordsOf(cellOf(cell).typed));

/** The words in cells that may each hold a whole frame, such as `7 /`. */
export const frameCells = ({ cells }: Row, { columns }: Header): Word[][] =>
  columns.map(({ index }) => wordsIn(cells[index] ?? ''));

/** `flat()` does the same, ten times slower. */
export function joined(cells: readonly Word[][]): Word[] {
  const words: Word[] = [];
  for (const cell of cells) for (const word of cell) words.push(word);
  return words;
}

export const totalOf = (row: Row, header: Header): number | undefined => wordOf(textAt(row, header.total)).number;

/** The apostrophe that keeps a spreadsheet from running a name as a formula is no part of it. */
export function nameOf(row: Row, { name, surname }: Header): string {
  const text = surname < 0 ? textAt(row, name) : `${textAt(row, name)} ${textAt(row, surname)}`.trim();
  return /^'['=+\-@＝＋－＠]/.test(text) ? text.slice(1) : text;
}

/** A row's date, without any time of day. */
export function dateOf(row: Row, header: Header): string {
  const cell = textAt(row, header.date);
  return cell && (DATE.exec(cell)?.[0].replace(/T\d.*/, '') ?? cell);
}

/** Whether some cell holds a whole game's marks, which makes the file a bowler a line. */
export const hasGameInCell = (rows: readonly Row[]): boolean =>
  rows.some(({ cells }) =>
    cells.some((cell) => cell.length > 10 && wordsOf(cell.slice(0, 60)).filter(isBalls).length > 5),
  );

/** Where no heading says so, the names are in the first other column that holds words. */
export function withNames(header: Header, sample: readonly Row[]): Header {
  if (header.name >= 0) return header;
  const taken = new Set([header.date, header.total, ...header.columns.map(({ index }) => index)]);
  const isName = (cell: string, index: number): boolean =>
    !taken.has(index) && /[\p{L}\p{So}]/u.test(cell) && !DATE.test(cell) && !isSummary(cell);
  const scored = sample.filter((row) => ballCells(row, header).some(isBalls));
  const found = [...scored, ...sample.slice(0, 3)].map(({ cells }) => cells.findIndex(isName));
  return { ...header, name: found.find((index) => index >= 0) ?? -1 };
}
