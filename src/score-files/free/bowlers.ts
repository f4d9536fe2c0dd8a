import { FRAMES } from '../../games/bowling/score.ts';
import { type Card, cardOf, isSummary } from '../card.ts';
import { Games, type Reading, refuseNoBalls } from '../games.ts';
import { type Padding, paddedCard, paddingOf, refuseUnclearPadding } from '../padding.ts';
import { couldBeTotals, isRunningTotals, isTotalsAlone, numbersOf } from '../totals.ts';
import { isBall, isBalls, isLarge, isNumber, isWordy, textOf, type Word } from '../words.ts';
import { isHeading, type Line, type Lines } from './lines.ts';
import { countsUp, isPlainlyFrame } from './parts.ts';

function paddedOrPlain(words: readonly Word[], known: Padding | undefined): Card {
  const padding = known ?? paddingOf([words]);
  if (padding === 'unclear' && paddedCard(words).whole) refuseUnclearPadding();
  return padding === 'padded' ? paddedCard(words) : cardOf(words);
}

/** A stated total may stand after the balls or before them. It is one only if the rest bears that out. */
function withTotal(words: readonly Word[], padding: Padding | undefined): Card {
  const without = (total: Word | undefined, from: number): Card | undefined => {
    if (!total || !isLarge(total)) return undefined;
    const rest = words.slice(from, from + words.length - 1);
    const card = paddedOrPlain(rest, padding);
    card.total = total.number;
    const noFrame = total.text.length > 2 || rest.every(isBall);
    return (card.whole && noFrame) || (!card.fault && card.totals.at(-1) === card.total) ? card : undefined;
  };
  const ended = without(words.at(-1), 0);
  if (ended?.whole) return ended;
  const card = paddedOrPlain(words, padding);
  return card.fault ? (ended ?? without(words[0], 1) ?? card) : card;
}

/** Words after the balls are a remark, a total or a name. Before a game's end they may be a mistyped ball. */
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

/** "Bo: 133" is a total, and the "3/7" of "Spring Cup 3/7" belongs to a title if `titles` may still come. */
function hasBalls({ name, words, title }: Line, titles: boolean): boolean {
  if (title || countsUp(words) || isTotalsAlone(words)) return false;
  const isShort = words.length > 0 && words.length < 3 && textOf(words).length < 9;
  if (!isShort || words.some(isPlainlyFrame)) return true;
  return !titles && (!words.every(isNumber) || (!isSummary(name) && !cardOf(words).fault));
}

/** What the first lines say of the whole file. */
function layoutOf(sample: readonly Line[]): { titles: boolean; namedAbove: boolean; padding: Padding | undefined } {
  const scored = sample.filter(({ title, words }) => !title && !countsUp(words));
  // Beside "Ann 167 145", the "81 72" of "Bo 81 72" are games too, and not frames.
  const isSeries = ({ name, words }: Line): boolean => name !== '' && words.length < FRAMES && words.every(isLarge);
  if (scored.every(isSeries) && scored.some(({ name, words }) => !isSummary(name) && isTotalsAlone(words)))
    refuseNoBalls();
  // Where everyone has only just begun, a short first line is a bowler's too, unless all could be totals.
  const justBegun =
    sample.every(({ words }) => textOf(words).length < 9) && !sample.every(({ words }) => words.every(isLarge));

  const unnumbered = sample.filter(({ words }) => !countsUp(words));
  const isUnderName = (line: Line): boolean => {
    const above = unnumbered[unnumbered.indexOf(line) - 1];
    return !line.name && above?.words.length === 0 && above.name !== '';
  };
  const bowlers = scored.filter((line) => hasBalls(line, false) && (isUnderName(line) || !couldBeTotals(line.words)));
  const withoutTotal = ({ words }: Line): Word[] =>
    words.filter((word, index) => !(isLarge(word) && (index === 0 || index === words.length - 1)));
  const padding = paddingOf(bowlers.map(withoutTotal));
  return {
    titles: !justBegun,
    namedAbove: bowlers.length > 1 && bowlers.every(isUnderName),
    padding: padding === 'unclear' ? undefined : padding,
  };
}

/** Marks or numbers, one bowler a line, perhaps with frame numbers above and running totals below. */
export function readBowlers(lines: Lines, sample: readonly Line[]): Reading {
  const { titles, namedAbove, padding } = layoutOf(sample);
  const games = new Games();
  let numbered = false;
  let date = '';
  let nameAbove = '';
  let last: Card | undefined;
  for (const one of lines) {
    const { line, name, words, tail } = one;
    date = one.date ?? date;
    const numbersAlone = !nameAbove && tail.every((word) => isSummary(word.typed) || !(isBalls(word) || isWordy(word)));
    if (last && !last.running && numbersAlone && isRunningTotals(name, words, last)) {
      last.running = numbersOf(words);
    } else if (hasBalls(one, titles && !last)) {
      // On a sheet, a bowler's number may stand where a name would.
      const seated = numbered && !name && words[0]?.number === games.lane.length + 1 && cardOf(words.slice(1)).whole;
      const card = withTotal(seated ? words.slice(1) : words, padding);
      if (tail.length > 0) readTail(card, tail);
      last = games.add(card, name || nameAbove || (card.whole ? nameIn(tail) : ''), line, date);
      nameAbove = '';
    } else if (countsUp(words)) {
      numbered = true;
      games.skip(line, false);
    } else {
      nameAbove = namedAbove && words.length === 0 ? name : '';
      games.skip(line, !nameAbove && (!one.title || (last !== undefined && !isHeading(one))));
    }
  }
  return games.reading(
    padding === 'padded' ? 'one bowler a line, with a filler after each strike' : 'one bowler a line',
  );
}
