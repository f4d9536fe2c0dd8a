import { framesOf, MAX_PLAYERS, nextBall } from '../../games/bowling/score.ts';
import { refuse, unlessRefused } from '../../games/engines/refusal.ts';
import { cardOf } from '../card.ts';
import { type Reading, refuseNoBalls } from '../games.ts';
import { firstOf } from '../text.ts';
import { isLarge, isNumber, textOf } from '../words.ts';
import { readBowlers } from './bowlers.ts';
import { exactCounts, type List, listOf, MAX_FLAT_BALLS, readFlat } from './flat.ts';
import { freeLines, type Line, SAMPLE_LINES } from './lines.ts';
import { readNamedTurns } from './named.ts';
import { countsUp, isFrameOrLess } from './parts.ts';

/** Whether several balls on each line are one list, and not a bowler each. Whole games decide it. */
function isOneList(sample: readonly Line[], bare: readonly Line[], list: List, players: number | undefined): boolean {
  if (bare.length === 1 && (players ?? 1) > 1) return true;
  const apart = unlessRefused(() => readBowlers(sample, sample))?.games.flat();
  const whole = apart?.filter(({ balls }) => !nextBall(balls)).length ?? 0;
  if (whole === apart?.length || (players && whole > 0)) return false;
  if (bare.length === 1) return true;
  if (exactCounts(list).length === 0) return players !== undefined && !bare.some(({ words }) => cardOf(words).whole);
  const frames = apart?.map(({ balls }) => framesOf(balls).length) ?? [];
  const level = frames.length > 1 && frames.length <= MAX_PLAYERS && Math.max(...frames) - Math.min(...frames) <= 1;
  if (!players && (whole > 0 || level)) {
    refuse(
      'how-many-players',
      'These lines could be one list or a bowler each. Give the players option for a list, or start each line with a name.',
    );
  }
  return true;
}

/** The list that lines without names make, if they make one. */
function flatList(sample: readonly Line[], players: number | undefined): List | undefined {
  const scored = sample.filter(({ title }) => !title);
  const bare = scored.filter(({ name }) => !name);
  const isBowler = ({ name, words }: Line): boolean => name !== '' && (words.length > 2 || !words.every(isNumber));
  if (bare.length === 0 || scored.some((line) => countsUp(line.words) || isBowler(line))) return undefined;
  const isTotal = ({ words }: Line): boolean => words.length === 1 && isLarge(words[0]) && textOf(words).length <= 3;
  if (bare.every(isTotal) && cardOf(bare.flatMap(({ words }) => words)).fault) refuseNoBalls();
  const list = listOf(sample);
  return bare.every(isFrameOrLess) || (bare.length <= MAX_FLAT_BALLS && isOneList(sample, bare, list, players))
    ? list
    : undefined;
}

/** Text that is no table: a name and its pins on each line, a flat list, or one bowler a line. */
export function readFree(texts: readonly string[], players: number | undefined): Reading {
  const lines = freeLines(texts);
  const sample = firstOf(lines, SAMPLE_LINES);
  const turns = readNamedTurns(lines, sample);
  if (turns) return turns;
  const list = flatList(sample, players);
  if (!list) return readBowlers(lines, sample);
  // A list is one game, and all of it must have been seen.
  if (sample.length === SAMPLE_LINES)
    refuse('long-list', 'A list of balls is one game, and this one is too long. Put each bowler on a line.');
  return readFlat(list, players);
}
