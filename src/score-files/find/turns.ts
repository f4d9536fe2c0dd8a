import { phrase } from '../../common/phrase.ts';
import { refuse, unlessRefused } from '../../common/refusal.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { MAX_PLAYERS } from '../../games/bowling/score.ts';
import type { Row } from '../open/rows.ts';
import { type Entry, Games } from '../score/games.ts';
import { isBall, isNumber, isWordy, styleOf, type Word, wordOf, wordsOf } from '../score/words.ts';
import { cellText } from './columns.ts';
import { isSummary } from './evidence.ts';
import { columnOf, factsOf, fieldsOf, NTH_BALL, PINFALL, plain } from './headings.ts';
import { isFrameOrLess, type Line } from './lines.ts';

/** A ball or a frame under a bowler's name. One without words is a row that was passed over. */
type Turn = Entry & { words: readonly Word[]; frame?: number };

function play(turns: readonly Turn[]): Games {
  const sample = turns.slice(0, 400).flatMap(({ words }) => words);
  if (sample.every(isNumber) && sample.filter(isBall).length < sample.length / 2) refuse('score-file.totals-only');
  const [games, style] = [new Games(), styleOf(sample)];
  for (const turn of turns) {
    if (turn.words.length > 0) games.turn(turn.words, style, turn, turn.frame);
    else games.skip(turn.at);
  }
  return games;
}

/** Where each row is a ball or a frame, the columns of each turn in it: one turn, or one for each bowler. */
export function turnColumns(headings: readonly string[]): { columns: number[]; headed?: true }[] {
  const { name, frame } = fieldsOf(headings);
  const matching = (pattern: RegExp): number[] => headings.flatMap((text, index) => (pattern.test(text) ? index : []));
  const balls = matching(NTH_BALL).filter((index) => /\D/.test(headings[index] ?? ''));
  if (frame >= 0 && balls.length > 1) return [{ columns: balls }];
  const pins = columnOf(headings, PINFALL);
  const isAlone = headings.lastIndexOf(headings[pins] ?? '') === pins && !/\d/.test(headings.join());
  if (pins >= 0) return isAlone && (name >= 0 || frame >= 0) ? [{ columns: [pins] }] : [];
  const bowlers = frame === 0 && name < 0 ? matching(/^\p{L}/u).slice(1) : [];
  return bowlers.length <= MAX_PLAYERS ? bowlers.map((index) => ({ columns: [index], headed: true })) : [];
}

export function readTurnRows(top: readonly string[], rows: readonly Row[]): Reading | undefined {
  const [fields, groups] = [fieldsOf(top.map(plain)), turnColumns(top.map(plain))];
  const turns = rows.flatMap(({ at, cells }): Turn[] => {
    const { name, date, game, frame } = factsOf(cells, fields);
    if (isSummary(name || (cells[fields.frame] ?? ''))) return [];
    const inRow = groups.map(({ columns, headed }) => {
      const words = wordsOf(columns.map((index) => cellText(cells[index])).join(' '));
      return { at, name: headed ? (top[columns[0] ?? 0] ?? '') : name, occasion: date + game, frame, words };
    });
    return inRow.some(({ words }) => words.length > 0) ? inRow.filter(({ words }) => words.length) : inRow.slice(0, 1);
  });
  // A score for each name is a result, and no ball.
  const isResults = fields.frame < 0 && fields.total >= 0 && new Set(turns.map(keyOf)).size === turns.length;
  return isResults ? undefined : play(turns).reading(phrase('stored.read.as-turns'));
}

const typed = (words: readonly Word[]): string => words.map((word) => word.typed).join(' ');
const keyOf = ({ name }: Entry): string => name.toLowerCase();

/** The name in "7 Ann" comes after the pins. */
const nameFirst = (line: Line): Line =>
  line.name || line.words.length !== 1 ? line : { ...line, name: typed(line.tail), tail: [] };

const isTurn = (line: Line): boolean =>
  line.name !== '' && line.words.length > 0 && isFrameOrLess(line) && (!line.tail[0] || isWordy(line.tail[0]));

/** In "Agent 7 9" the 7 may be part of the name. */
const withLongName = (turn: Turn): Turn =>
  turn.words.length > 1
    ? { ...turn, name: `${turn.name} ${typed(turn.words.slice(0, -1))}`, words: turn.words.slice(-1) }
    : turn;

/** A name and a ball or a frame on each line, if most lines are like that and names come again. */
export function readTurnLines(all: readonly Line[]): Reading | undefined {
  const lines = all.filter(({ heading, name }) => !heading && !isSummary(name)).map(nameFirst);
  const counts = new Map<string, number>();
  const named = lines.filter(isTurn);
  for (const line of named) counts.set(keyOf(line), (counts.get(keyOf(line)) ?? 0) + 1);
  const others = lines.filter((line) => !isTurn(line) && !line.title);
  if (counts.size === named.length || others.length >= named.length / 4) return undefined;

  const comesAgain = (name: string): boolean => (counts.get(name.toLowerCase()) ?? 0) > 1;
  const turns = lines.map((line): Turn => {
    // In a game of some length, a name that never comes again belongs to a title.
    const isLone = !comesAgain(line.name) && (line.title || named.length > 2 * MAX_PLAYERS);
    if (isTurn(line)) return isLone ? { ...line, words: [] } : line;
    // "Ann ?" is a ball that was lost.
    const [, name = '', rest = ''] = /^(.+)[ ,](\S+)$/.exec(line.name) ?? [];
    if (comesAgain(name)) return { ...line, name, words: [wordOf(rest)] };
    if (comesAgain(line.name) && line.words.length === 0) return { ...line, words: [wordOf(typed(line.tail))] };
    return { ...line, words: line.title ? [] : [...line.words, ...line.tail] };
  });
  const begun = turns.slice(lines.findIndex((line) => !line.title || comesAgain(line.name)));
  const long = named.some(({ words }) => words[1]) ? unlessRefused(() => play(begun.map(withLongName))) : undefined;
  return (long?.idle ? long : play(begun)).reading(phrase('stored.read.as-turns'));
}
