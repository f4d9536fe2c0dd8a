import { refuse } from '../../common/refusal.ts';
import { FRAMES } from '../../games/bowling/score.ts';
import { Card } from '../score/card.ts';
import { cardOfFrames, cardOfRolls, frameOfSlot, hasSeparators, paddedCard, paddingOf, SLOTS } from '../score/cells.ts';
import { isBall, isBalls, type Word, withoutComment, wordOf, wordsOf } from '../score/words.ts';
import { isFrameTotals, isTotalsAlone } from './evidence.ts';
import type { Layout } from './headings.ts';

type Cells = readonly string[];

const MAX_OTHER_COLUMNS = 30;

export const cellText = (cell = ''): string => withoutComment(cell).replace(/^(?:N\/?A|NAN|NULL|NONE)$/i, '');

/** A row's cell for each of a layout's columns. Where one ball is expected, `9,0` has a decimal comma. */
export const textsIn = (cells: Cells, { kind, columns }: Layout): string[] =>
  columns.map(({ index }) => cellText(kind === 'frames' ? cells[index] : cells[index]?.replace(/,0+$/, '')));

/** The text of each frame. On the lower half of a sheet, five frames come `before`. */
export function framesIn(cells: Cells, layout: Layout, before = 0): string[] {
  const frames: string[] = Array(FRAMES).fill('');
  for (const [at, text] of textsIn(cells, layout).entries()) {
    const frame = (layout.columns[at]?.frame ?? 0) + before - 1;
    frames[frame] = `${frames[frame]} ${text}`.trim();
  }
  return frames;
}

/** Reads a row's card, if it has one. The `sample` of rows settles what one row may leave unclear. */
export function cardReader(layout: Layout, sample: readonly Cells[]): (cells: Cells) => Card | undefined {
  const rolls = (cells: Cells): Word[] => textsIn(cells, layout).map(wordOf);
  const padding = paddingOf(sample.map(rolls).filter((row) => row.every((cell) => !cell.text || isBall(cell))));
  const separated = layout.kind === 'frames' && sample.some((cells) => hasSeparators(framesIn(cells, layout)));
  return (cells) => {
    const texts = textsIn(cells, layout);
    const words = wordsOf(texts.join(' '));
    if (!words.some(isBalls) && !hasSeparators(texts)) return undefined;
    if (layout.kind === 'rolls') return cardOfRolls(texts.map(wordOf), true, padding);
    if (layout.kind === 'frames') {
      const frames = framesIn(cells, layout);
      return isFrameTotals(frames) || isTotalsAlone(words) ? undefined : cardOfFrames(frames, separated || undefined);
    }
    const card = new Card();
    for (const [at, text] of texts.entries()) if (text) card.write(wordOf(text), 'pins', layout.columns[at]?.frame);
    return card;
  };
}

/** A whole game outweighs any number of balls that lead to a fault. */
export const weightOf = (card?: Card): number => (card?.whole ? 100 * SLOTS : (card?.balls.length ?? 0));

/** For each game that a row holds, the layout that reads best. */
export function bestLayouts(layouts: readonly Layout[], sample: readonly Cells[]): Layout[] {
  const weigh = (layout: Layout): number =>
    sample.map(cardReader(layout, sample)).reduce((sum, card) => sum + weightOf(card), 0);
  return [...new Set(layouts.map(({ game }) => game))].map((game) =>
    layouts.filter((layout) => layout.game === game).reduce((best, next) => (weigh(next) > weigh(best) ? next : best)),
  );
}

/** How well the 21 columns from `start` read as balls, or nothing if they can't be the ones. */
function fit(rows: Word[][], start: number): { start: number; whole: number; balls: number } | [] {
  const scored = rows.filter((cells) => cells.slice(start, start + SLOTS).some(isBall));
  const slots = scored.map((cells) => cells.slice(start, start + SLOTS));
  if (!slots.some((cells) => cells.length === SLOTS) || paddingOf(slots) === 'plain') return [];
  const cards = slots.map(paddedCard);
  const whole = cards.filter((card) => card.whole).length;
  const named = scored.some((cells) => cells.some((cell) => !isBall(cell) && /\p{L}/u.test(cell.text)));
  const gaps = slots.some((cells) => cells.some(({ text }) => !text));
  // A small number beside them is a column of its own, such as the game's, or else a ball too many.
  const beside = [start - 1, start + SLOTS].map((index) => scored.filter((cells) => isBall(cells[index])).length);
  const ownColumn = (count: number): boolean => count === scored.length && named && whole > 0 && (gaps || count > 1);
  if (!(named || gaps) || beside.some((count) => count > 0 && !ownColumn(count))) return [];
  return { start, whole, balls: cards.reduce((sum, card) => sum + card.balls.length, 0) };
}

/** In a table with no header, the one run of 21 columns that reads best as a column for each ball. */
export function guessLayout(sample: readonly Cells[]): Layout | undefined {
  const rows = sample.map((cells) => cells.slice(0, SLOTS + MAX_OTHER_COLUMNS + 1).map(wordOf));
  const fits = Array.from({ length: MAX_OTHER_COLUMNS }, (_, start) => fit(rows, start)).flat();
  const [best, next] = fits.sort((a, b) => b.whole - a.whole || b.balls - a.balls);
  if (!best) return undefined;
  if (best.whole > 0 && best.whole === next?.whole) refuse('score-file.which-columns');
  const columns = Array.from({ length: SLOTS }, (_, slot) => ({ index: best.start + slot, frame: frameOfSlot(slot) }));
  return { kind: 'balls', columns, game: '' };
}
