import { phrase } from '../../common/phrase.ts';
import { refuse, unlessRefused } from '../../common/refusal.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { FRAMES, nextBall } from '../../games/bowling/score.ts';
import { cardOf } from '../score/card.ts';
import { readingOf } from '../score/games.ts';
import { isBall, isLarge, isNumber, isStrike, isWordy, typedOf, wordOf } from '../score/words.ts';
import { findBowlers } from './bowlers.ts';
import { areTotals, isSummary, type Row, showsGame } from './evidence.ts';
import { isFrameOrLess, type Line, takeLinesApart } from './lines.ts';
import { readList } from './list.ts';

/** Three headings in a row, or those of standings. */
const HEADER = /(?:\p{L}[^,;|\t]{0,30}(?:[,;|\t]| {2})[\s"]*){2}\p{L}|\b(?:won|wins|lost|losses|points|pts)\b/iu;

/** Each row is a ball or a frame of someone's game, or has no words and is passed over. */
export function readTurns(rows: readonly Row[]): Reading | undefined {
  const words = rows.flatMap((row) => row.words);
  if (words.every(isNumber) && words.filter(isLarge).length > words.length / 2) refuse('score-file.totals-only');
  for (const row of rows) row.turn = row.words;
  return readingOf(rows, phrase('stored.read.as-turns'));
}

/** The name in "7 Ann" comes after the pins. */
const nameFirst = (line: Line): Line =>
  line.name || line.words.length !== 1 ? line : { ...line, name: typedOf(line.tail), tail: [] };

const isTurn = (line: Line): boolean =>
  line.name !== '' && line.words.length > 0 && isFrameOrLess(line.words) && (!line.tail[0] || isWordy(line.tail[0]));

/** A name and a ball or a frame on each line, if most lines are like that and names come again. */
function readTurnLines(all: readonly Line[]): Reading | undefined {
  const lines = all.filter(({ heading, name }) => !heading && !isSummary(name)).map(nameFirst);
  const names = lines.filter(isTurn).map(({ name }) => name.toLowerCase());
  const repeated = new Set(names.sort().filter((name, at) => name === names[at + 1]));
  const comesAgain = (name: string): boolean => repeated.has(name.toLowerCase());
  const [others, distinct] = [lines.filter((line) => !isTurn(line) && !line.title), new Set(names).size];
  if (repeated.size === 0 || others.length >= names.length / 4) return undefined;

  const rows = lines.slice(lines.findIndex((line) => !line.title || comesAgain(line.name))).map((line): Row => {
    // "Ann ?" is a ball that was lost.
    const [, name = '', lost = ''] = /^(.+)[ ,](\S+)$/.exec(line.name) ?? [];
    if (!isTurn(line) && comesAgain(name)) return { ...line, name, words: [wordOf(lost)] };
    // Once everyone has had two frames, a name that never comes again belongs to a title.
    const isTitle = !comesAgain(line.name) && (line.title || (isTurn(line) && names.length > 4 * distinct));
    if (isTitle || isTurn(line)) return isTitle ? { ...line, words: [] } : line;
    return { ...line, words: line.words[0] ? [...line.words, ...line.tail] : [wordOf(typedOf(line.tail))] };
  });
  // In "Agent 7 9" the 7 is part of the name, if that makes whole games.
  const nameOf = ({ name, words }: Row): string => `${name} ${typedOf(words.slice(0, -1))}`;
  const longer = (row: Row): Row => ({ ...row, name: nameOf(row), words: row.words.slice(-1) });
  const long = rows.some(({ words }) => words[1]) ? unlessRefused(() => readTurns(rows.map(longer))) : undefined;
  return long?.games.flat().every(({ balls }) => !nextBall(balls)) ? long : readTurns(rows);
}

/** Whether a few numbers are balls. They are if the text holds little else. */
function isBallsAlone(lines: readonly Line[], scored: readonly Line[]): boolean {
  const titles = lines.filter(({ title, heading }) => title && !heading).length;
  const words = scored.flatMap((line) => line.words);
  const isBare = scored.every(({ name }) => !name);
  if (titles > scored.length + 2 || scored.every((line) => areTotals(line.words))) return false;
  // Among other lines, "Chapter 7" and "z-index: 10" are no bowlers, but "Ann 10" has a whole frame.
  if (titles > 0 && !isBare && words.length === scored.length)
    return words.every(isStrike) && scored.every(({ name }) => /^\P{Ll}/u.test(name));
  if (words.filter(isLarge).length <= words.length / 2) return true;
  // With no name and no title, 72 81 63 is three frames.
  const isFrames = (lines.length === 1 && words.length < FRAMES) || words.length % FRAMES === 0;
  return isBare && isFrames && !cardOf(words.slice(0, FRAMES - 1)).fault;
}

/** Text that is no table: a name and its pins on each line, a flat list, or one bowler a line. */
export function readText(texts: readonly string[], players: number | undefined): Reading {
  const lines = takeLinesApart(texts);
  const scored = lines.filter(({ title }) => !title);
  const above = scored[0] ? lines.slice(0, lines.indexOf(scored[0])) : lines;
  const isHeaded = above.some(({ at, heading }) => !heading && HEADER.test(texts[at - 1] ?? ''));
  // Beside the pinfall of ten frames, ten tens are no game.
  const arePinfall = scored.every(({ name, words }) => name && words.length === FRAMES && words.every(isBall));
  const hasTotals = scored.some(({ words }) => words.length >= FRAMES && areTotals(words));
  if (arePinfall && hasTotals) refuse('score-file.frame-totals');
  let found = readTurnLines(lines);
  if (!found && (scored.some(({ words }) => showsGame(words)) || (!isHeaded && isBallsAlone(lines, scored)))) {
    const { entries, readAs } = findBowlers(lines);
    found = readList(lines, entries, players) ?? readingOf(entries, readAs);
  }
  if (found) return found;
  if (hasTotals) refuse('score-file.frame-totals');
  const numbered = (isHeaded ? lines : scored).filter(({ words, tail }) => [...words, ...tail].some(isNumber)).length;
  refuse(numbered > 0 && numbered >= lines.length / 2 ? 'score-file.totals-only' : 'score-file.no-balls');
}
