import { refuse } from '../../engines/refusal.ts';
import { isSummary, type Reading } from './card.ts';
import type { Header } from './header.ts';
import { attempt, isBall, isBalls, isNumber, spelled, wordsOf } from './marks.ts';
import { frameOfSlot, paddingOf, SLOTS, slotMarks } from './padding.ts';
import { withNames } from './row.ts';
import { readBallColumns } from './table.ts';
import { DATE, DELIMITERS, roughCells, rowsOf } from './text.ts';

const SAMPLE_LINES = 100;
const MAX_OTHER_COLUMNS = 30;

/** How well the 21 columns from `start` read as balls, or nothing if they can't be the ones. */
function fit(rows: string[][], start: number): { start: number; whole: number; balls: number } | undefined {
  const scored = rows.filter((cells) => cells.slice(start, start + SLOTS).some(isBall));
  const slots = scored.map((cells) => cells.slice(start, start + SLOTS));
  if (!slots.some((cells) => cells.length === SLOTS) || paddingOf(slots) === 'plain') return undefined;
  const games = slots.map((cells) => attempt(slotMarks(cells, 0)));
  const whole = games.filter((game) => game.whole).length;
  const named = scored.some((cells) => cells.some((cell) => /\p{L}/u.test(cell) && !isBall(cell)));
  const gaps = slots.some((cells) => cells.includes(''));
  // A small number beside them is a column of its own, such as the game's, or else a ball too many.
  const beside = [start - 1, start + SLOTS].map((index) => scored.filter((cells) => isBall(cells[index] ?? '')).length);
  const ownColumn = (count: number): boolean => count === scored.length && named && whole > 0 && (gaps || count > 1);
  if (!(named || gaps) || beside.some((count) => count > 0 && !ownColumn(count))) return undefined;
  return { start, whole, balls: games.reduce((sum, game) => sum + game.balls.length, 0) };
}

/** A table with a column for each ball and no header, if exactly one run of 21 columns reads best that way. */
export function readHeaderless(lines: readonly string[]): Reading | undefined {
  const sample = lines.filter(Boolean).slice(0, SAMPLE_LINES);
  const delimiter = DELIMITERS.find((one) => sample.some((line) => roughCells(line, one).length >= SLOTS));
  if (!delimiter) return undefined;
  const rows = rowsOf(lines, delimiter);
  const cells = rows
    .slice(0, SAMPLE_LINES)
    .map((row) => row.cells.slice(0, SLOTS + MAX_OTHER_COLUMNS + 1).map((cell) => spelled(cell.slice(0, 60))))
    .filter((row) => !row.some(isSummary));
  if (cells.flat().some((cell) => wordsOf(cell).filter(isBalls).length > 5)) return undefined;
  const fits = Array.from({ length: MAX_OTHER_COLUMNS }, (_, start) => fit(cells, start) ?? []).flat();
  const [best, next] = fits.sort((a, b) => b.whole - a.whole || b.balls - a.balls);
  if (!best) return undefined;
  if (best.whole > 0 && best.whole === next?.whole) {
    refuse('which-columns', 'It is unclear which columns hold the balls. Add a header row, such as Name, F1B1, F1B2.');
  }
  const first = cells.find((row) => row.slice(best.start, best.start + SLOTS).some(isBall)) ?? [];
  const large = first.flatMap((cell, index) => (isNumber(cell) && !isBall(cell) && Number(cell) <= 300 ? index : []));
  const header: Header = {
    kind: 'balls',
    columns: Array.from({ length: SLOTS }, (_, slot) => ({ index: best.start + slot, frame: frameOfSlot(slot) })),
    date: first.findIndex((cell) => DATE.test(cell)),
    total: large.length === 1 ? (large[0] ?? -1) : -1,
    ...{ name: -1, surname: -1, seat: -1, game: -1, frame: -1 },
  };
  return readBallColumns(rows, withNames(header, rows));
}
