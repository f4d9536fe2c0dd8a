import { MAX_PLAYERS } from '../../games/bowling/score.ts';
import { unlessRefused } from '../../games/engines/refusal.ts';
import { isSummary } from '../card.ts';
import type { Reading } from '../games.ts';
import { Turns } from '../turns.ts';
import { isWordy, type Word, wordOf } from '../words.ts';
import { isHeading, type Line, type Lines, SAMPLE_LINES } from './lines.ts';
import { isFrameOrLess } from './parts.ts';

/** The most lines between one bowler's turn and the next. */
const ROUND_LINES = 3 * MAX_PLAYERS;

const typed = (words: readonly Word[]): string => words.map((word) => word.typed).join(' ');

/** The name in "7 Ann" comes after the pins. */
const nameOf = ({ name, words, tail }: Line): string => name || (words.length === 1 ? typed(tail) : '');
const keyOf = (line: Line): string => nameOf(line).toLowerCase();

const isTurn = (line: Line): boolean =>
  line.words.length > 0 &&
  isFrameOrLess(line) &&
  (line.name ? line.tail.length === 0 || isWordy(line.tail[0]) : nameOf(line) !== '') &&
  !(line.name && isHeading(line));

/** In "Agent 7 9" the 7 may be part of the name. */
const withLongName = (line: Line): Line =>
  line.words.length > 1
    ? { ...line, name: `${line.name} ${typed(line.words.slice(0, -1))}`, words: line.words.slice(-1) }
    : line;

function read(
  lines: Lines,
  sample: readonly Line[],
  isLone: (line: Line) => boolean,
  recut = (line: Line) => line,
): Turns {
  const turns = new Turns(sample.flatMap((line) => (isLone(line) || isSummary(line.name) ? [] : recut(line).words)));
  // A line without balls in the middle of a game is a lost ball, unless the file ends there.
  let lost: Line | undefined;
  let date = '';
  for (const line of lines) {
    date = line.date ?? date;
    const turn = isTurn(line);
    if (isSummary(line.name) || (!turn && line.title && isHeading(line))) turns.games.skip(line.line, false);
    else if (turn ? turns.idle && isLone(line) : line.title) {
      if (!turns.idle) lost ??= line;
      turns.games.skip(line.line, !line.title || turns.games.lane.length > 0);
    } else {
      if (lost) turns.add(lost.name, [wordOf(typed([...lost.words, ...lost.tail]) || lost.name)], lost.line, date);
      lost = undefined;
      const cut = turn ? recut(line) : line;
      turns.add(nameOf(cut), turn ? cut.words : [...cut.words, ...cut.tail], line.line, date);
    }
  }
  return turns;
}

/** A name and a ball or a frame on each line, if most lines are like that and names come again. */
export function readNamedTurns(lines: Lines, first: readonly Line[]): Reading | undefined {
  const sample = first.filter(isTurn);
  const counts = new Map<string, number>();
  for (const line of sample) counts.set(keyOf(line), (counts.get(keyOf(line)) ?? 0) + 1);
  const others = first.filter((line) => !isTurn(line) && !line.title);
  if (counts.size === sample.length || others.length >= sample.length / 4) return undefined;

  // In a game of some length, a name that never comes again belongs to a title.
  const seenUpTo = first[SAMPLE_LINES - ROUND_LINES]?.line ?? Number.POSITIVE_INFINITY;
  const isLone = (line: Line): boolean => {
    const count = counts.get(keyOf(line)) ?? 0;
    if (line.name && line.title) return count < 2;
    return count === 1 && line.line < seenUpTo && sample.length > 2 * MAX_PLAYERS;
  };
  const numbered = sample.some(({ words }) => words.length > 1);
  const long = numbered ? unlessRefused(() => read(lines, sample, isLone, withLongName)) : undefined;
  return (long?.idle ? long : read(lines, sample, isLone)).reading();
}
