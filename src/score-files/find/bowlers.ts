import { type Phrase, phrase } from '../../common/phrase.ts';
import { scoreOf } from '../../games/bowling/score.ts';
import { type Card, cardOf } from '../score/card.ts';
import type { Entry } from '../score/games.ts';
import { isBall, isBalls, isLarge, isNumber, textOf, typedOf, type Word } from '../score/words.ts';
import { cardOfRolls, type Padding, paddingOf } from './cells.ts';
import { areTotals, bowlersIn, countsUp, isMarked, isSummary, totalsIn } from './evidence.ts';
import { fieldsOf, plain } from './headings.ts';
import { type Line, mayBeBowler } from './lines.ts';

const FIGURES = /\b(?:ha?n?di?ca?p?|hcp|avg|ave|average|lane|game|total|score|scratch)\b/gi;
/** How many numbers may be left out on one side, most first. */
const CUTS = [6, 5, 4, 3, 2, 1, 0];

/**
 * Numbers may stand on either side of the balls: a total, and under `top`, such as "Name Hdcp 1 2 … 10 Total", one
 * for each heading. They are left out where the rest is then a whole game, or makes the total.
 */
function cardIn(line: Line, top: Line | undefined, seat: number, padding?: Padding): Card {
  const { name, words } = line;
  const figures = top?.name.match(FIGURES)?.length ?? 0;
  const before = figures + Number(top !== undefined && !name && words[0]?.number === seat);
  const after = top?.tail.slice(0, CUTS.length).map(({ typed }) => plain(typed)) ?? [];
  const { total } = fieldsOf(after);
  const readings = [...CUTS.filter((from) => from <= before), before + 1].flatMap((from) =>
    CUTS.filter((cut) => cut <= after.length + 1 && from + cut < words.length).flatMap((cut) => {
      const to = words.length - cut;
      const [lead, balls, trail] = [words.slice(0, from), words.slice(from, to), words.slice(to)];
      const [unheaded, another] = [...lead.slice(before), ...trail.slice(after.length)];
      if (![...lead, ...trail].every(isNumber) || another || (unheaded && !isLarge(unheaded))) return [];
      const card = cardOfRolls(balls, false, padding);
      card.total = (unheaded ?? (cut > 1 ? trail[total] : trail.find(isLarge)))?.number;
      // The 45 after ten frames is more likely an eleventh.
      const isWhole = card.whole && (unheaded?.text.length !== 2 || balls.every(isBall));
      const addsUp = !card.fault && (card.total ?? trail[0]?.number) === scoreOf(card.balls);
      const isPlain = from <= figures && cut === 0;
      const merits = [card.whole && addsUp, isWhole, isPlain && !after[0] && !card.fault, addsUp, isPlain, true];
      return { card, from, rank: merits.indexOf(true) };
    }),
  );
  const [best] = readings.sort((a, b) => a.rank - b.rank);
  // A handicap of one digit looks like the end of a name.
  if (best && best.from < figures) line.name = name.replace(/\s+\d$/, '');
  return best?.card ?? cardOf(words);
}

/** Words after the balls are a remark, a total or the name. Before a game's end they may be a mistyped ball. */
function withTail(card: Card, line: Line): Card {
  const { tail } = line;
  const isRemark = card.whole
    ? tail.filter(isBalls).length < 4
    : tail.every(({ typed }) => isSummary(typed) || /^\(?(?:\d{2,3}|unfinished|\.\.\.|…)\)?$/i.test(typed));
  if (!isRemark && tail[0]) card.write(tail[0], 'pins');
  card.total ??= tail.map(({ text }) => Number(/^\(?(\d{2,3})\)?$/.exec(text)?.[1])).find((total) => total > 10);
  if (card.whole) line.name ||= typedOf(tail.filter(({ typed }) => /^\p{L}+$/u.test(typed) && !isSummary(typed)));
  return card;
}

/** Marks or numbers, one bowler a line, perhaps with frame numbers above and running totals below. */
export function findBowlers(all: readonly Line[]): { entries: Entry[]; readAs: Phrase } {
  const lines = all.map((line) => ({ ...line }));
  const isShort = (words: readonly Word[]): boolean => textOf(words).length < 9;
  const justBegun = lines.every(({ words }) => isShort(words) || countsUp(words));
  // Names have lines of their own if every bowler is under one. One alone may be a title.
  const isUnderName = (line: Line): boolean => !line.name && lines[lines.indexOf(line) - 1]?.words.length === 0;
  const isBowler = (line: Line): boolean => !line.title && (isUnderName(line) || totalsIn(line.words).length === 0);
  const sample = lines.slice(0, 400).filter(isBowler);
  const balls = sample.map(({ words }) => words.filter((word, at) => !isLarge(word) || (at > 0 && words[at + 1])));
  const found = paddingOf(balls);
  const padding = found === 'unclear' ? undefined : found;
  let [top, seat, isFirst]: [Line | undefined, number, boolean] = [undefined, 0, true];

  // "Handicap: 12" is no bowler, nor is "Spring Cup 3/7" above the first, unless everyone has only just begun.
  function hasBalls({ name, words, title }: Line): boolean {
    if (title || areTotals(words)) return false;
    if (words.length > 2 || !isShort(words) || words.some(isMarked)) return true;
    if (!words.every(isNumber)) return justBegun || !isFirst;
    return (justBegun || (!isFirst && words.length > 1)) && !isSummary(name) && !cardOf(words).fault;
  }

  const entries = bowlersIn(lines, sample.length > 1 && sample.every(isUnderName), (line) => {
    if (countsUp(line.words)) [top, seat] = [line, 0];
    line.heading ||= isFirst && line.title && !mayBeBowler(line);
    if (!hasBalls(line)) return undefined;
    isFirst = false;
    return withTail(cardIn(line, top, ++seat, padding), line);
  });
  return { entries, readAs: phrase(padding === 'padded' ? 'stored.read.as-padded-lines' : 'stored.read.as-lines') };
}
