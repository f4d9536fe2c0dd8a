import { FRAMES } from '../score.ts';
import { checkRoom, type Entry, type Reading, readEntries } from './card.ts';
import { type Header, headerOf } from './header.ts';
import { isBall, isMiss, isStrike, type Mark, wordsOf } from './marks.ts';
import { listMarks, paddingOf, refuseUnclearPadding, slotMarks, withoutFillers } from './padding.ts';
import { ballCells, dateOf, entryOf, nameOf, withNames, withoutSubheading } from './row.ts';
import { readSheet } from './sheet.ts';
import { DELIMITERS, type Row, roughCells, rowsOf } from './text.ts';
import { readTurns, type Turn } from './turns.ts';

const HEADER_WITHIN_LINES = 50;

/** Columns headed "roll 1" to "roll 21" don't say whether a strike takes one or two, so the rows must. */
function markReader(rows: readonly Row[], header: Header): (cells: string[], line: number) => Mark[] {
  if (header.kind === 'balls') {
    return (cells, line) =>
      withoutFillers(header.columns.flatMap(({ frame }, at) => (cells[at] ? { text: cells[at], line, frame } : [])));
  }
  const all = rows.map((row) => ballCells(row, header));
  const padding = paddingOf(all.filter((cells) => cells.some(Boolean) && cells.every((cell) => !cell || isBall(cell))));
  if (padding === 'unclear') refuseUnclearPadding();
  return padding === 'padded' ? slotMarks : (cells, line) => withoutFillers(listMarks(cells, line));
}

/** A row for each bowler and a column for each ball. */
export function readBallColumns(rows: readonly Row[], header: Header): Reading {
  const marksOf = markReader(rows, header);
  const entries: Entry[] = [];
  const skipped: number[] = [];
  let date = '';
  for (const row of rows) {
    checkRoom(entries);
    const cells = ballCells(row, header);
    const blank = !cells.some(Boolean);
    // Files that were joined together repeat their header.
    if (!blank && row.cells.length > 3 && cells.every((cell) => !isBall(cell)) && headerOf(row.cells)) continue;
    date = dateOf(row, header) || date;
    const entry = blank ? undefined : entryOf(row, header, marksOf(cells, row.line), date);
    if (entry) entries.push(entry);
    else skipped.push(row.line);
  }
  return readEntries(entries, 'a table with a column for each ball', skipped);
}

/** A row for each ball or frame. */
function turnOf(row: Row, header: Header): Turn {
  const frame = Math.min(FRAMES, Number(row.cells[header.frame])) || undefined;
  const words = ballCells(row, header).flatMap(wordsOf);
  const filler = frame !== undefined && frame < FRAMES && isStrike(words[0]) && words.slice(1).every(isMiss);
  const occasion = `${dateOf(row, header)} ${row.cells[header.game]}`;
  return { line: row.line, name: nameOf(row, header), occasion, words: filler ? words.slice(0, 1) : words, frame };
}

/** A delimited table or a drawn score sheet, if one of the first lines heads its columns. */
export function readTable(lines: readonly string[]): Reading | undefined {
  const start = Math.max(0, lines.findIndex(Boolean));
  for (const [offset, text] of lines.slice(start, start + HEADER_WITHIN_LINES).entries()) {
    const delimiter = DELIMITERS.find((one) => text.includes(one) && headerOf(roughCells(text, one)));
    if (!delimiter) continue;
    const [first, ...below] = rowsOf(lines, delimiter, start + offset);
    const found = first && headerOf(first.cells);
    if (!found || below.length === 0) return undefined;
    const rows = withoutSubheading(below, found);
    if (found.kind === 'frames') return readSheet(rows, withNames(found, rows), lines);
    if (found.kind !== 'turns') return readBallColumns(rows, withNames(found, rows));
    const turns = rows.map((row) => turnOf(row, found));
    const skipped = turns.flatMap(({ words, line }) => (words.length > 0 ? [] : line));
    return readTurns(
      turns.filter(({ words }) => words.length > 0),
      skipped,
    );
  }
  return undefined;
}
