import { checkRoom, type Entry, MAX_PLAYERS, type Reading, readEntries } from './card.ts';
import { type Header, headerOf } from './header.ts';
import { attempt, type Mark, tokeniser, wordsOf } from './marks.ts';
import { withoutFillers } from './padding.ts';
import { ballCells, dateOf, entryOf, nameOf } from './row.ts';
import type { Row } from './text.ts';
import { isRunningTotals, isTotalsAlone } from './totals.ts';

const LEGEND = /^([1-8]) = (.+)$/;

function marksIn(cells: string[], line: number, { columns }: Header): Mark[] {
  const words = cells.map((cell) => (cell ? wordsOf(cell).slice(0, 5) : []));
  const split = tokeniser(words.flat());
  return withoutFillers(
    columns.flatMap(({ frame }, at) => words[at]?.flatMap((word) => split(word, line, frame)) ?? []),
  );
}

/** A classic box numbers its bowlers when their names don't fit, and names them below. */
function applyLegend(text: string, bowlers: Entry[]): boolean {
  const [, seat, name] = LEGEND.exec(text) ?? [];
  const entry = bowlers.find((one) => one.name === seat && !one.seat);
  if (entry) Object.assign(entry, { seat, name });
  return name !== undefined;
}

/** Frame numbers above, a row of marks for each bowler, and perhaps running totals below each. */
export function readSheet(rows: readonly Row[], top: Header, lines: readonly string[]): Reading {
  const entries: Entry[] = [];
  const skipped: number[] = [];
  let header = top;
  let date = '';
  // Where this sheet's bowlers start among the entries, and whose row is next in its lower half.
  let start = 0;
  let next = 0;
  let above: Entry | undefined;
  let nameAbove = '';
  for (const row of rows) {
    checkRoom(entries);
    if (applyLegend(lines[row.line - 1] ?? '', entries.slice(start, start + MAX_PLAYERS))) continue;
    const filled = row.cells.filter(Boolean);
    const cells = ballCells(row, header);
    const words = cells.filter(Boolean);
    const marks = words.length > 0 ? marksIn(cells, row.line, header) : [];
    const again = filled.length >= 5 && !attempt(marks).possible ? headerOf(row.cells) : undefined;
    date = dateOf(row, header) || date;
    const entry = isTotalsAlone(words) ? undefined : entryOf(row, header, marks, `${start} ${date}`);

    if (again?.kind === 'frames') {
      header = again.name < 0 ? { ...again, name: header.name } : again;
      if (header.columns[0]?.frame === 1) start = entries.length;
      next = start;
      above = undefined;
    } else if (above && isRunningTotals(nameOf(row, header), words, above)) {
      above.running ??= [];
      above.running.push(...words.map(Number));
      above = undefined;
    } else if (!entry) {
      if (row.cells.length > 1) skipped.push(row.line);
      above = undefined;
    } else if (header.columns[0]?.frame !== 1 && next < entries.length) {
      above = entries[next++];
      above?.marks.push(...marks);
    } else {
      above = { ...entry, name: entry.name || nameAbove };
      entries.push(above);
      next++;
    }
    nameAbove = !entry && filled.length === 1 ? (filled[0] ?? '') : '';
  }
  return readEntries(entries, 'a score sheet with a column for each frame', skipped);
}
