import { refuse } from '../../common/refusal.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { FRAMES } from '../../games/bowling/score.ts';
import { cardOf } from '../score/card.ts';
import { isLarge, isNumber } from '../score/words.ts';
import { readBowlers } from './bowlers.ts';
import { countsUp, isTotalsAlone, showsGame } from './evidence.ts';
import { type Line, takeLinesApart } from './lines.ts';
import { readList } from './list.ts';
import { readTurnLines } from './turns.ts';

/** Three headings in a row, or those of standings. */
const HEADER = /(?:\p{L}[^,;|\t]{0,30}(?:[,;|\t]| {2})[\s"]*){2}\p{L}|\b(?:won|wins|lost|losses|points|pts)\b/iu;

/** Whether a few numbers are balls. They are if the text holds little else, and doesn't head them as something else. */
function isBallsAlone(lines: readonly Line[], scored: readonly Line[], isHeaded: boolean): boolean {
  const titles = lines.filter(({ title, heading }) => title && !heading).length;
  const words = scored.flatMap((line) => line.words);
  const isBare = scored.every(({ name }) => !name);
  if (words.length === 0 || isHeaded || titles > scored.length + 2) return false;
  if (titles > 0 && !isBare && words.length === scored.length) return false;
  if (words.filter(isLarge).length <= words.length / 2) return true;
  // With no name and no title, 72 81 63 is three frames.
  const isFrames = (lines.length === 1 && words.length < FRAMES) || words.length % FRAMES === 0;
  return isBare && isFrames && !cardOf(words.slice(0, FRAMES - 1)).fault;
}

/** Text that is no table: a name and its pins on each line, a flat list, or one bowler a line. */
export function readText(texts: readonly string[], players: number | undefined): Reading {
  const lines = takeLinesApart(texts);
  const scored = lines.filter(({ title, words }) => !title && !countsUp(words));
  const isHeaded = lines.some(
    ({ at, title }) => title && at < (scored[0]?.at ?? Number.POSITIVE_INFINITY) && HEADER.test(texts[at - 1] ?? ''),
  );
  const hasBalls =
    scored.some(({ words }) => showsGame(words)) ||
    (!scored.every(({ words }) => isTotalsAlone(words)) && isBallsAlone(lines, scored, isHeaded));
  const found = readTurnLines(lines) ?? (hasBalls ? (readList(lines, players) ?? readBowlers(lines)) : undefined);
  if (found) return found;
  if (scored.some(({ words }) => words.length >= FRAMES && isTotalsAlone(words))) refuse('score-file.frame-totals');
  const numbered = (isHeaded ? lines : scored).filter(({ words, tail }) => [...words, ...tail].some(isNumber));
  refuse(numbered.length > 0 && numbered.length >= lines.length / 2 ? 'score-file.totals-only' : 'score-file.no-balls');
}
