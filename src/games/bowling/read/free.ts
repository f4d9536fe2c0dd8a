import { refuse, unlessRefused } from '../../engines/refusal.ts';
import { framesOf, nextBall } from '../score.ts';
import { readBowlers } from './bowlers.ts';
import { keyOf, MAX_PLAYERS, type Reading, refuseNoBalls } from './card.ts';
import { exactCounts, flatMarks, MAX_FLAT_BALLS, readFlat } from './flat.ts';
import { freeLines, isNumbering, isTitle, isWordy, type Line } from './line.ts';
import { attempt, isBall, isNumber, marksOf } from './marks.ts';
import { readTypedTurns } from './turns.ts';

const isFrameOrLess = ({ words }: Line): boolean => words.length <= 3 && words.join('').length <= 6;

const isHeading = ({ name, date }: Line): boolean => (name ? /^(?:frame|game|round)(?: \d+)?$/i.test(name) : !!date);
const isTotal = ({ words: [word = '', ...rest] }: Line): boolean =>
  rest.length === 0 && /^\d{2,3}$/.test(word) && !isBall(word);

/** The lines from the first with balls to the last, headings aside. One in between that has none is a lost ball. */
function body(lines: readonly Line[], hasBalls: (line: Line) => boolean): Line[] {
  const between = lines.slice(lines.findIndex(hasBalls), lines.findLastIndex(hasBalls) + 1);
  return between.filter((line) => hasBalls(line) || !isHeading(line));
}

/** The numbers of the lines left out, titles aside. */
function leftOut(lines: readonly Line[], kept: readonly Line[]): number[] {
  const [first, last] = [kept[0]?.line ?? 0, kept.at(-1)?.line ?? 0];
  return lines.filter((line) => line.line > last || (line.line < first && !isTitle(line))).map(({ line }) => line);
}

function asTurns(all: readonly Line[]): Reading | undefined {
  const lines = all.map((line) =>
    line.name || line.words.length !== 1 ? line : { ...line, name: line.tail.join(' '), tail: [] },
  );
  const isTurn = (line: Line): boolean =>
    line.name !== '' &&
    line.words.length > 0 &&
    (line.tail.length === 0 || isWordy(line.tail[0])) &&
    isFrameOrLess(line) &&
    !isHeading(line);
  const counts = new Map<string, number>();
  const turnLines = lines.filter(isTurn);
  for (const { name } of turnLines) counts.set(keyOf(name), (counts.get(keyOf(name)) ?? 0) + 1);
  const others = lines.filter((line) => !isTurn(line) && !isTitle(line));
  if (counts.size === turnLines.length || others.length >= turnLines.length / 4) return undefined;
  // In a game of some length, a name that never comes again belongs to a title.
  const isLone = (line: Line): boolean =>
    counts.get(keyOf(line.name)) === 1 && (isTitle(line) || turnLines.length > 2 * MAX_PLAYERS);
  const kept = body(lines, (line) => (isTurn(line) ? !isLone(line) : !isTitle(line)));
  const turns = kept.map((line) => ({
    ...line,
    occasion: line.date ?? '',
    words: isTurn(line) ? line.words : [...line.words, ...line.tail],
  }));
  return readTypedTurns(turns, leftOut(lines, kept));
}

/** Lines without names are one list in the order thrown, or else a bowler each. */
function asFlat(lines: readonly Line[], players: number | undefined): Reading | undefined {
  const scored = lines.filter((line) => !isTitle(line));
  const bare = scored.filter(({ name }) => !name);
  const stray = (line: Line): boolean => line.words.length < 3 && line.words.every(isNumber);
  if (bare.length === 0 || scored.some((line) => isNumbering(line) || (line.name && !stray(line)))) return undefined;
  const kept = body(lines, (line) => !line.name && !isTitle(line));
  const marks = flatMarks(kept.map((line) => (line.name ? { ...line, words: [line.name] } : line)));
  const flat = (): Reading => readFlat(marks, players, leftOut(lines, kept));
  if (bare.every(isTotal) && !attempt(marks).possible) refuseNoBalls();
  if (bare.every(isFrameOrLess)) return flat();
  if (bare.length > MAX_FLAT_BALLS) return undefined;
  if (bare.length === 1 && (players ?? 1) > 1) return flat();

  // Both readings are tried, and the one that makes whole games is taken.
  const apart = unlessRefused(() => readBowlers(lines))?.games.flat();
  const whole = apart?.filter(({ balls }) => !nextBall(balls)).length ?? 0;
  if (whole === apart?.length || (players && whole > 0)) return undefined;
  if (bare.length === 1) return flat();
  const someWhole = bare.some(({ words }) => attempt(marksOf(words, 0)).whole);
  if (exactCounts(marks).length === 0) return players && !someWhole ? flat() : undefined;
  const frames = apart?.slice(0, MAX_PLAYERS + 1).map(({ balls }) => framesOf(balls).length) ?? [];
  const level = frames.length > 1 && frames.length <= MAX_PLAYERS && Math.max(...frames) - Math.min(...frames) <= 1;
  if (!players && (whole > 0 || level)) {
    refuse(
      'how-many-players',
      'These lines could be one list or a bowler each. Give the players option for a list, or start each line with a name.',
    );
  }
  return flat();
}

/** Text that is no table. */
export function readFree(text: readonly string[], players: number | undefined): Reading {
  const lines = freeLines(text);
  return asTurns(lines) ?? asFlat(lines, players) ?? readBowlers(lines);
}
