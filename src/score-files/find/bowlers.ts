import { phrase } from '../../common/phrase.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { scoreOf } from '../../games/bowling/score.ts';
import { type Card, cardOf } from '../score/card.ts';
import { cardOfRolls, type Padding, paddingOf } from '../score/cells.ts';
import { Games } from '../score/games.ts';
import { isBall, isBalls, isLarge, isNumber, isWordy, textOf, type Word } from '../score/words.ts';
import {
  couldBeTotals,
  countsUp,
  isPlainlyFrame,
  isRunningTotals,
  isSummary,
  isTotalsAlone,
  numbersOf,
} from './evidence.ts';
import { fieldsOf, plain } from './headings.ts';
import type { Line } from './lines.ts';

/** A stated total may stand after the balls or before them. It is one only if the rest bears that out. */
function withTotal(words: readonly Word[], padding: Padding | undefined): Card {
  const without = (total: Word | undefined, rest: Word[]): Card | undefined => {
    if (!total || !isLarge(total)) return undefined;
    const card = Object.assign(cardOfRolls(rest, false, padding), { total: total.number });
    const noFrame = total.text.length > 2 || rest.every(isBall);
    return (card.whole && noFrame) || (!card.fault && scoreOf(card.balls) === card.total) ? card : undefined;
  };
  const ended = without(words.at(-1), words.slice(0, -1));
  if (ended?.whole) return ended;
  const card = cardOfRolls(words, false, padding);
  return card.fault ? (ended ?? without(words[0], words.slice(1)) ?? card) : card;
}

/** Under "Name Hdcp 1 2 … 10 Total", a number may stand for each heading on either side of the frames. */
function underNumbering(line: Line, top: Line, seat: number, padding: Padding | undefined): Card {
  const { name, words } = line;
  const extra = top.name.match(/\b(?:ha?n?di?ca?p?|hcp|avg|ave|average|lane|game|total|score|scratch)\b/gi) ?? [];
  const before = extra.length + Number(!name && words[0]?.number === seat);
  const { total } = fieldsOf(top.tail.map(({ typed }) => plain(typed)));
  const upTo = (most: number, run: readonly Word[]): number[] =>
    Array.from({ length: most + 1 }, (_, less) => most - less).filter((count) => run.slice(0, count).every(isNumber));
  const cards = upTo(before, words).flatMap((from) =>
    upTo(Math.min(top.tail.length, 6), words.toReversed()).map((after) => {
      const card = withTotal(words.slice(from, words.length - after), padding);
      if (after > 0 && after === top.tail.length) card.total = words.slice(-after)[total]?.number;
      return { card, from, after };
    }),
  );
  const best =
    cards.find(({ card }) => card.whole) ??
    cards.find(({ card }) => !card.fault && card.total === scoreOf(card.balls)) ??
    cards.find(({ from, after }) => from <= extra.length && !after);
  // A handicap of one digit looks like the end of a name.
  if (best && best.from < extra.length) line.name = name.replace(/\s+\d$/, '');
  return best?.card ?? withTotal(words, padding);
}

/** Words after the balls are a remark or a total. Before a game's end they may be a mistyped ball. */
function readTail(card: Card, tail: readonly Word[]): void {
  const isRemark = card.whole
    ? tail.filter(isBalls).length < 4
    : tail.every(({ typed }) => isSummary(typed) || /^\(?(?:\d{2,3}|unfinished|\.\.\.|…)\)?$/i.test(typed));
  if (!isRemark && tail[0]) card.write(tail[0], 'pins');
  const total = tail.map(({ text }) => /^\(?(\d{2,3})\)?$/.exec(text)?.[1]).find((digits) => Number(digits) > 10);
  if (total) card.total ??= Number(total);
}

const nameIn = (tail: readonly Word[]): string =>
  tail.flatMap(({ typed }) => (/^\p{L}+$/u.test(typed) && !isSummary(typed) ? typed : [])).join(' ');

/** Marks or numbers, one bowler a line, perhaps with frame numbers above and running totals below. */
export function readBowlers(all: readonly Line[]): Reading | undefined {
  const isShort = ({ words }: Line): boolean => words.length < 3 && textOf(words).length < 9;
  const justBegun = all.every(({ words }) => textOf(words).length < 9 || countsUp(words));
  // "Handicap: 12" is no bowler, nor is "Spring Cup 3/7" above the first, unless everyone has only just begun.
  function hasBalls(line: Line, isFirst: boolean): boolean {
    const { name, words, title } = line;
    if (title || countsUp(words) || isTotalsAlone(words)) return false;
    if (!isShort(line) || words.some(isPlainlyFrame)) return true;
    if (!words.every(isNumber)) return justBegun || !isFirst;
    return (justBegun || (!isFirst && words.length > 1)) && !isSummary(name) && !cardOf(words).fault;
  }

  const sample = all.slice(0, 400).filter(({ words }) => !countsUp(words));
  const isUnderName = (line: Line): boolean => {
    const above = sample[sample.indexOf(line) - 1];
    return !line.name && above?.words.length === 0 && above.name !== '';
  };
  const bowlers = sample.filter((line) => hasBalls(line, false) && (isUnderName(line) || !couldBeTotals(line.words)));
  const namedAbove = bowlers.length > 1 && bowlers.every(isUnderName);
  const isTotal = (word: Word, at: number, { length }: readonly Word[]): boolean =>
    isLarge(word) && (at === 0 || at === length - 1);
  const found = paddingOf(bowlers.map(({ words }) => words.filter((...word) => !isTotal(...word))));
  const padding = found === 'unclear' ? undefined : found;

  const games = new Games();
  let nameAbove = '';
  let numbering: Line | undefined;
  let last: Card | undefined;
  for (const line of all.map((one) => ({ ...one }))) {
    const { words, tail } = line;
    const numbersAlone = !nameAbove && tail.every((word) => isSummary(word.typed) || !(isBalls(word) || isWordy(word)));
    if (last && !last.running && numbersAlone && isRunningTotals(line.name, words, last)) {
      last.running = numbersOf(words);
    } else if (hasBalls(line, !last)) {
      const seat = games.lane.length + 1;
      const card = numbering ? underNumbering(line, numbering, seat, padding) : withTotal(words, padding);
      readTail(card, tail);
      last = games.add(card, { ...line, name: line.name || nameAbove || (card.whole ? nameIn(tail) : '') });
      nameAbove = '';
    } else if (countsUp(words)) numbering = line;
    else {
      nameAbove = namedAbove && words.length === 0 ? line.name : '';
      if (!nameAbove && !line.heading && (last || !line.title)) games.skip(line.at);
    }
  }
  return games.reading(phrase(padding === 'padded' ? 'stored.read.as-padded-lines' : 'stored.read.as-lines'));
}
