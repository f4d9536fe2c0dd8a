import { refuse } from '../../engines/refusal.ts';
import { FRAMES } from '../score.ts';
import { attempt, isBall, isMiss, isStrike, type Mark } from './marks.ts';

/** Two cells for each frame and three for the tenth. */
export const SLOTS = 2 * FRAMES + 1;

export const frameOfSlot = (slot: number): number => Math.min(FRAMES, Math.floor(slot / 2) + 1);

/** Drops the 0 or dash that fills a cell where no ball was thrown: after a strike, or after an open tenth. */
export function withoutFillers(marks: readonly Mark[]): Mark[] {
  const thrown = marks.filter(({ text, frame = FRAMES }, index) => {
    const [before, last] = [marks[index - 2], marks[index - 1]];
    return !(frame < FRAMES && isMiss(text) && last?.frame === frame && isStrike(last.text) && before?.frame !== frame);
  });
  const { balls } = attempt(thrown);
  const unearned = thrown.slice(balls.length);
  const game = thrown.slice(0, balls.length);
  return unearned.length === 1 && isMiss(unearned[0]?.text) && attempt(game).whole ? game : thrown;
}

export const slotMarks = (cells: readonly string[], line: number): Mark[] =>
  withoutFillers(cells.flatMap((text, slot) => (text ? { text, line, frame: frameOfSlot(slot) } : [])));

export const listMarks = (cells: readonly string[], line: number): Mark[] =>
  cells.flatMap((text) => (text ? { text, line } : []));

function rowPadding(cells: readonly string[]): 'padded' | 'plain' | 'unclear' | undefined {
  if (cells.length > SLOTS || cells.some((cell) => cell && !isBall(cell))) return 'plain';
  const filled = cells.findLastIndex(Boolean) + 1;
  const afterStrikes = cells
    .slice(0, Math.min(filled, SLOTS - 3))
    .filter((_, slot) => slot % 2 && isStrike(cells[slot - 1]));
  if (afterStrikes.some((cell) => cell && !isMiss(cell))) return 'plain';
  if (afterStrikes.length === 0) return undefined;
  if (afterStrikes.includes('')) return 'padded';
  if (attempt(listMarks(cells, 0)).whole) return attempt(slotMarks(cells, 0)).whole ? 'unclear' : 'plain';
  return filled >= SLOTS - 1 ? 'padded' : 'unclear';
}

/** Whether rows give a strike two cells (`10,0`) or one, or could be read both ways. Nothing if it makes no difference. */
export function paddingOf(rows: readonly (readonly string[])[]): ReturnType<typeof rowPadding> {
  const found = new Set(rows.map(rowPadding));
  return (['plain', 'padded', 'unclear'] as const).find((padding) => found.has(padding));
}

export function refuseUnclearPadding(): never {
  refuse(
    'unclear-strikes',
    'A 0 after a strike could be a miss or a filler here. Leave fillers blank, or write frames, such as X -7.',
  );
}
