import { refuse } from '../../games/engines/refusal.ts';
import { isSummary } from '../card.ts';
import { frameOfSlot, paddedCard, paddingOf, SLOTS } from '../padding.ts';
import { DATE } from '../text.ts';
import { isBall, isLarge, type Word, wordOf } from '../words.ts';
import { hasGameInCell } from './cells.ts';
import type { Header } from './header.ts';
import type { Row } from './rows.ts';

const MAX_OTHER_COLUMNS = 30;

/** How well the 21 columns from `start` read as balls, or nothing if they can't be the ones. */
function fit(rows: Word[][], start: number): { start: number; whole: number; balls: number } | undefined {
  const scored = rows.filter((cells) => cells.slice(start, start + SLOTS).some(isBall));
  const slots = scored.map((cells) => cells.slice(start, start + SLOTS));
  if (!slots.some((cells) => cells.length === SLOTS) || paddingOf(slots) === 'plain') return undefined;
  const cards = slots.map(paddedCard);
  const whole = cards.filter((card) => card.whole).length;
  const named = scored.some((cells) => cells.some((cell) => !isBall(cell) && /\p{L}/u.test(cell.text)));
  const gaps = slots.some((cells) => cells.some(({ text }) => !text));
  // A small number beside them is a column of its own, such as the game's, or else a ball too many.
  const beside = [start - 1, start + SLOTS].map((index) => scored.filter((cells) => isBall(cells[index])).length);
  const ownColumn = (count: number): boolean => count === scored.length && named && whole > 0 && (gaps || count > 1);
  if (!(named || gaps) || beside.some((count) => count > 0 && !ownColumn(count))) return undefined;
  return { start, whole, balls: cards.reduce((sum, card) => sum + card.balls.length, 0) };
}

/** The header that a table lacks, if exactly one run of 21 columns reads best as a column for each ball. */
export function guessHeader(sample: readonly Row[]): Header | undefined {
  if (hasGameInCell(sample)) return undefined;
  const rows = sample
    .filter(({ cells }) => !cells.some(isSummary))
    .map(({ cells }) => cells.slice(0, SLOTS + MAX_OTHER_COLUMNS + 1).map((cell) => wordOf(cell.slice(0, 60))));
  const fits = Array.from({ length: MAX_OTHER_COLUMNS }, (_, start) => fit(rows, start) ?? []).flat();
  const [best, next] = fits.sort((a, b) => b.whole - a.whole || b.balls - a.balls);
  if (!best) return undefined;
  if (best.whole > 0 && best.whole === next?.whole) {
    refuse('which-columns', 'It is unclear which columns hold the balls. Add a header row, such as Name, F1B1, F1B2.');
  }
  const first = rows.find((cells) => cells.slice(best.start, best.start + SLOTS).some(isBall)) ?? [];
  const isScore = (cell: Word): boolean => isLarge(cell) && Number(cell.text) <= 300;
  return {
    kind: 'balls',
    headings: [],
    columns: Array.from({ length: SLOTS }, (_, slot) => ({ index: best.start + slot, frame: frameOfSlot(slot) })),
    date: first.findIndex(({ text }) => DATE.test(text)),
    total: first.filter(isScore).length === 1 ? first.findIndex(isScore) : -1,
    ...{ name: -1, surname: -1, seat: -1, game: -1, frame: -1 },
  };
}
