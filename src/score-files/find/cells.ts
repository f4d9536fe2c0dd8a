import { FRAMES } from '../../games/bowling/score.ts';
import { Card, cardOf, cardOfCells } from '../score/card.ts';
import { isBall, isBalls, isStrike, MISS, REMARK, type Word, wordOf, wordsOf } from '../score/words.ts';
import { areTotals } from './evidence.ts';
import type { Layout } from './layouts.ts';

type Texts = readonly string[];
type Reader = (texts: Texts) => Card | undefined;

/** Whether a strike takes two cells (`10,0`) or one, or the cells could be read both ways. */
export type Padding = 'padded' | 'plain' | 'unclear';

/** Two cells for each frame and three for the tenth. */
export const SLOTS = 2 * FRAMES + 1;
/** A whole game outweighs any number of balls that lead to a fault. */
export const WHOLE = 100 * SLOTS;
const SEPARATOR = /(?<=[\dXF-]) ?\/ ?(?=[\dXF-])| - (?=\d)| ?\+ ?/gi;

const isSlot = (cell: Word): boolean => !cell.text || isBall(cell);

export function paddedCard(cells: readonly Word[]): Card {
  const firstNine = Array.from({ length: FRAMES - 1 }, (_, at) => cells.slice(2 * at, 2 * at + 2));
  return cardOfCells([...firstNine, cells.slice(SLOTS - 3)], 'pins');
}

function rowPadding(cells: readonly Word[]): Padding | undefined {
  const thrown = cells.slice(0, cells.findLastIndex(({ text }) => text) + 1);
  if (cells.length > SLOTS || !thrown.every(isSlot)) return 'plain';
  // A gap is a filler, or else a lost ball, which only that reading would notice.
  if (!thrown.every(isBall)) return 'padded';
  const afterStrikes = thrown.filter((_, at) => at % 2 && at < SLOTS - 3 && isStrike(cells[at - 1]));
  if (afterStrikes.length === 0) return undefined;
  if (!afterStrikes.every(({ marks }) => marks[0] === MISS)) return 'plain';
  if (cardOf(thrown).whole) return paddedCard(cells).whole ? 'unclear' : 'plain';
  return thrown.length >= SLOTS - 1 ? 'padded' : 'unclear';
}

/** The padding that rows bear out, or nothing if it makes no difference to them. */
export function paddingOf(rows: readonly (readonly Word[])[]): Padding | undefined {
  const found = rows.map(rowPadding);
  return (['plain', 'padded', 'unclear'] as const).find((padding) => found.includes(padding));
}

/** A run of balls that may have fillers. In a fixed number of `slots`, zeros may fill those left over, too. */
export function cardOfRolls(cells: readonly Word[], slots: boolean, padding = paddingOf([cells])): Card {
  if (padding === 'padded') return paddedCard(cells);
  const words = cells.filter(({ text }) => text);
  const card = slots ? new Card() : cardOf(words);
  if (slots) for (const word of words) card.write(word, 'pins', card.due ? 0 : FRAMES);
  if (padding === 'unclear' && (slots || paddedCard(cells).whole))
    card.fault = { code: 'unclear-zero', frame: Math.floor(cells.findIndex(isStrike) / 2) + 1 };
  return card;
}

/** Whether `8 / 2` is two balls. Only a tenth frame could mean a spare and a 2 by it. */
const hasSeparators = (frames: readonly string[]): boolean =>
  frames.some((text, at) => (at < FRAMES - 1 ? /^\d+(?: ?[/+] ?| - )[\dF]/i : /^10 ?[/+]|\/.+\/ ?\d/).test(text));

/** A spreadsheet saves the frame 07 as 7. In the last frame begun, a 7 is more likely to await its second ball. */
function withZeros(frames: readonly string[]): readonly string[] {
  const nine = frames.slice(0, FRAMES - 1);
  if (nine.some((text) => text.includes(' ')) || !nine.some((text) => /^(?!10).[\d/-]$/.test(text))) return frames;
  const isLone = (text: string): boolean => /^\d$/.test(text);
  const isOver = frames[FRAMES - 1] && (nine.some(isLone) || !nine.join().includes('-'));
  const last = isOver ? FRAMES : frames.findLastIndex(Boolean);
  return frames.map((text, at) => (at < last && isLone(text) ? `0${text}` : text));
}

export const weightOf = (card?: Card): number => (card?.whole ? WHOLE : (card?.balls.length ?? 0));
export const weigh = (cards: (Card | undefined)[]): number => cards.reduce((sum, card) => sum + weightOf(card), 0);

export const cellText = (cell = ''): string => cell.replace(REMARK, '').replace(/^(?:N\/?A|NAN|NULL|NONE)$/i, '');

/** A row's text for each frame or roll of a layout. Where one ball is expected, `9,0` has a decimal comma. */
export function textsIn(cells: Texts, { kind, groups }: Layout): string[] {
  const textAt = (at: number): string => cellText(kind === 'frames' ? cells[at] : cells[at]?.replace(/,0+$/, ''));
  return groups.map((group) => group.map(textAt).join(' ').trim());
}

/** Reads the card in a row's texts, if it has one. The `sample` of rows settles what one row may leave unclear. */
export function cardReader(kind: Layout['kind'], sample: readonly Texts[]): Reader {
  const padding = paddingOf(sample.map((texts) => texts.map(wordOf)).filter((rolls) => rolls.every(isSlot)));
  const separated = sample.some(hasSeparators);
  return (texts) => {
    const words = wordsOf(texts.join(' '));
    if (!words.some(isBalls) && !hasSeparators(texts)) return undefined;
    if (kind === 'rolls') return cardOfRolls(texts.map(wordOf), true, padding);
    if (kind === 'balls') return cardOfCells(texts.map(wordsOf), 'pins');
    if (areTotals(words) || areTotals(texts.filter(Boolean).map(wordOf), true)) return undefined;
    const frames = separated ? texts.map((text) => text.replace(SEPARATOR, ' ')) : withZeros(texts);
    const lostZeros = !separated && frames.join() !== texts.join();
    return Object.assign(cardOfCells(frames.map(wordsOf)), { lostZeros });
  };
}

/** For each game that a row holds, the layout that reads best, and its reader. */
export function bestLayouts(layouts: readonly Layout[], rows: readonly Texts[]): (Layout & { read: Reader })[] {
  const weighed = layouts.map((layout) => {
    const sample = rows.map((cells) => textsIn(cells, layout));
    const read = cardReader(layout.kind, sample);
    return { ...layout, read, weight: weigh(sample.map(read)) };
  });
  const ranked = weighed.toSorted((a, b) => b.weight - a.weight);
  return weighed.filter((layout) => layout === ranked.find(({ game }) => game === layout.game));
}
