import { FRAMES } from '../../games/bowling/score.ts';
import { isSummary } from '../card.ts';
import type { Reading } from '../games.ts';
import { SLOTS } from '../padding.ts';
import { firstOf } from '../text.ts';
import { Turns } from '../turns.ts';
import { textOf } from '../words.ts';
import { readBallColumns } from './balls.ts';
import { ballCells, dateOf, frameCells, hasGameInCell, joined, nameOf, textAt, withNames } from './cells.ts';
import { type Header, headerOf } from './header.ts';
import { guessHeader } from './headerless.ts';
import { type Row, type Rows, roughCells, rowsOf, SAMPLE_ROWS } from './rows.ts';
import { readSheet } from './sheet.ts';

const HEADER_WITHIN_LINES = 50;

/** A row for each ball or frame, with the bowler's name beside it or at the head of a column. */
function readTurnRows(rows: Rows, header: Header, sample: readonly Row[]): Reading {
  const isSum = (row: Row): boolean => isSummary(nameOf(row, header) || textAt(row, header.frame));
  const turns = new Turns(sample.flatMap((row) => (isSum(row) ? [] : frameCells(row, header).flat())));
  for (const row of rows) {
    const cells = frameCells(row, header);
    if (isSum(row) || cells.every((words) => words.length === 0)) {
      turns.games.skip(row.line, !isSum(row));
      continue;
    }
    const frame = Math.min(FRAMES, Number(textAt(row, header.frame))) || 0;
    const occasion = dateOf(row, header) + textAt(row, header.game);
    if (header.kind === 'turns') turns.add(nameOf(row, header), joined(cells), row.line, occasion, frame);
    else {
      header.columns.forEach(({ index }, at) => {
        if (cells[at]?.length) turns.add(header.headings[index] ?? '', cells[at], row.line, occasion, frame);
      });
    }
  }
  return turns.reading();
}

/** A second row of headings (1, 2, 1, 2 … 3), or Markdown's row of dashes. */
const isSubheading = (row: Row, header: Header): boolean =>
  /^(?:12){10}3$/.test(textOf(ballCells(row, header)).replace(/\D/g, '')) || /^[-:]+$/.test(row.cells.join(''));

function readHeaded(lines: readonly string[], delimiter: string, from: number): Reading | undefined {
  const [top, second, third] = firstOf(rowsOf(lines, delimiter, from), 3);
  const header = top && headerOf(top.cells);
  if (!header || !second) return undefined;
  const start = isSubheading(second, header) ? (third?.line ?? lines.length + 1) : second.line;
  const rows = rowsOf(lines, delimiter, start - 1);
  const sample = firstOf(rows, SAMPLE_ROWS);
  if (header.kind === 'frames') return readSheet(rows, withNames(header, sample), lines);
  if (header.kind === 'balls' || header.kind === 'rolls')
    return readBallColumns(rows, withNames(header, sample), sample);
  return hasGameInCell(sample) ? undefined : readTurnRows(rows, header, sample);
}

/** A delimited table or a drawn score sheet: one of its first lines heads its columns, or it has one for each ball. */
export function readTable(lines: readonly string[]): Reading | undefined {
  let wide: string | undefined;
  for (let index = 0, tried = 0; index < lines.length && tried < HEADER_WITHIN_LINES; index++) {
    const line = lines[index];
    if (!line) continue;
    tried++;
    const { delimiter, cells } = roughCells(line);
    if (cells.length > 1 && headerOf(cells)) return readHeaded(lines, delimiter, index);
    if (cells.length >= SLOTS) wide ??= delimiter;
  }
  if (!wide) return undefined;
  const rows = rowsOf(lines, wide);
  const sample = firstOf(rows, SAMPLE_ROWS);
  const header = guessHeader(sample);
  return header && readBallColumns(rows, withNames(header, sample), sample);
}
