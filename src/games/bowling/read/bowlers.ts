import { scoreOf } from '../score.ts';
import { checkRoom, type Entry, isSummary, type Reading, readEntries } from './card.ts';
import { isNumbering, isTitle, type Line } from './line.ts';
import { attempt, isBall, isBalls, isNumber, type Mark, marksOf, spelled } from './marks.ts';
import { paddingOf, refuseUnclearPadding, slotMarks } from './padding.ts';
import { isRunningTotals, isTotalsAlone } from './totals.ts';

const isLarge = (word = ''): boolean => isNumber(word) && !isBall(word);

/** A stated total may stand before or after the balls. It is one only if the rest bears that out. */
function withoutTotal(words: string[]): { words: string[]; total?: number } {
  if (!(isLarge(words[0]) || isLarge(words.at(-1))) || attempt(marksOf(words, 0)).possible) return { words };
  for (const [word = '', rest] of [
    [words.at(-1), words.slice(0, -1)],
    [words[0], words.slice(1)],
  ] as const) {
    if (!isLarge(word)) continue;
    const { balls, possible, whole } = attempt(paddingOf([rest]) === 'padded' ? slotMarks(rest, 0) : marksOf(rest, 0));
    const noFrame = word.length > 2 || rest.every(isBall);
    if ((whole && noFrame) || (possible && scoreOf(balls) === Number(word)))
      return { words: rest, total: Number(word) };
  }
  return { words };
}

/** On a sheet, a bowler's number may stand where a name would. */
function withoutSeat({ name, words }: Line, seat: number): string[] {
  const rest = words.slice(1);
  return !name && words[0] === String(seat) && attempt(marksOf(rest, 0)).whole ? rest : words;
}

/** Words after the balls are a remark, a total or a name. Before a game's end they may be a mistyped ball. */
function withTail(entry: Entry, tail: string[]): Entry {
  const words = tail.map(spelled);
  const total = words.map((word) => word.replace(/^\((\d+)\)$/, '$1')).find(isLarge);
  const remark = attempt(entry.marks).whole
    ? words.filter(isBalls).length < 4
    : tail.every((word) => isSummary(word) || /^\(?(?:\d{2,3}|unfinished|\.\.\.|…)\)?$/i.test(word));
  if (!remark) return { ...entry, marks: [...entry.marks, { text: tail[0] ?? '', line: entry.line }] };
  const name = entry.name || tail.filter((word) => /^\p{L}+$/u.test(word) && !isSummary(word)).join(' ');
  return { ...entry, name, total: entry.total ?? (total ? Number(total) : undefined) };
}

const isShort = ({ words }: Line): boolean => words.length < 3 && words.join('').length < 9;

/** "Bo: 133" is a total, and the "3/7" of "Spring Cup 3/7" belongs to a title if `titles` may still come. */
function hasBalls(line: Line, titles: boolean): boolean {
  if (isTitle(line) || isNumbering(line) || isTotalsAlone(line.words)) return false;
  if (!isShort(line) || line.words.length === 0) return true;
  if (titles) return false;
  return !line.words.every(isNumber) || (!isSummary(line.name) && attempt(marksOf(line.words, 0)).possible);
}

/** Marks or numbers, one bowler a line, perhaps with frame numbers above and running totals below. */
export function readBowlers(lines: readonly Line[]): Reading {
  const found: (Entry & { words: string[]; tail: string[]; above: string })[] = [];
  const skipped: number[] = [];
  // Where everyone has only just begun, a short first line is a bowler's too, unless all could be totals.
  const justBegun =
    lines.every(({ words }) => words.join('').length < 9) && !lines.every(({ words }) => words.every(isLarge));
  const numbered = lines.some(isNumbering);
  let occasion = '';
  let above = '';
  for (const line of lines) {
    checkRoom(found);
    occasion = line.date ?? occasion;
    const last = found.at(-1);
    if (last && !last.running && isRunningTotals(line.name, line.words, last)) {
      last.running = line.words.map(Number);
    } else if (hasBalls(line, !last && !justBegun)) {
      const { words, total } = withoutTotal(numbered ? withoutSeat(line, found.length + 1) : line.words);
      const { name, tail } = line;
      found.push({ line: line.line, name, words, total, tail, occasion, marks: marksOf(words, line.line), above });
      above = '';
    } else if (!isNumbering(line)) {
      above = line.words.length === 0 ? line.name : '';
      if (last || !isTitle(line)) skipped.push(line.line);
    }
  }

  const padding = paddingOf(found.map(({ words }) => words));
  const thrown = ({ words, line, marks }: (typeof found)[number]): Mark[] => {
    if (padding === 'unclear' && paddingOf([words]) && attempt(slotMarks(words, line)).whole) refuseUnclearPadding();
    return padding === 'padded' ? slotMarks(words, line) : marks;
  };
  const namedAbove = found.length > 1 && found.every(({ name, above }) => !name && above);
  const entries = found.map((entry) =>
    withTail({ ...entry, name: namedAbove ? entry.above : entry.name, marks: thrown(entry) }, entry.tail),
  );
  const readAs = padding === 'padded' ? 'one bowler a line, with a filler after each strike' : 'one bowler a line';
  return readEntries(entries, readAs, namedAbove ? [] : skipped);
}
