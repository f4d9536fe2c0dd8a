import { FRAMES } from '../../games/bowling/score.ts';
import type { Branch, Tree } from '../open/tree.ts';
import type { Card } from '../score/card.ts';
import { cardOfFrames, cardOfRolls, SLOTS } from '../score/cells.ts';
import { isBalls, isLarge, isStrike, wordOf, wordsOf } from '../score/words.ts';
import { cellText } from './columns.ts';
import { hasMarks, isFrameTotals, isTotalsAlone, showsGame } from './evidence.ts';
import { BALLS, BOWLER, columnOf, NAME, NTH_BALL, PINFALL, plain } from './headings.ts';

export const MAYBE_BALLS = /^(?:scores?|pins|pinfall|results?|line|games?)$/;
/** After a strike or a second ball, -1 is how some apps write a ball that wasn't thrown. */
const UNTHROWN = /(?<=^(?:10|\d \d))(?: -1)+$/;

export const isBranch = (node?: Tree): node is Branch => typeof node === 'object' && !Array.isArray(node);

/** The balls in a game, a frame or one throw, as text. A branch that names someone is more than that. */
export function ballsIn(node: Tree = ''): string {
  if (typeof node === 'string') return cellText(node);
  if (Array.isArray(node)) return node.map(ballsIn).join(' ').replace(UNTHROWN, '').trim();
  const [keys, values] = [Object.keys(node).map(plain), Object.values(node)];
  if (columnOf(keys, [BOWLER, NAME]) >= 0) return '';
  const rank = (key: string): number => Number(/\d/.exec(key)?.[0] ?? 4);
  const numbered = keys.filter((key) => NTH_BALL.test(key)).sort((a, b) => rank(a) - rank(b));
  if (numbered.length > 0) return ballsIn(numbered.map((key) => values[keys.indexOf(key)] ?? ''));
  // A list of pins beside a count of them is those left standing.
  const singles = keys.map((key, at) => (typeof values[at] === 'string' && !/score/.test(key) ? key : ''));
  const choices = [columnOf(keys, [BALLS]), columnOf(singles, PINFALL), columnOf(keys, PINFALL)];
  const text = ballsIn(values[choices.find((at) => at >= 0) ?? -1]);
  const is = (flag: string): boolean =>
    /^\d$/.test(text) && keys.some((key, at) => key.endsWith(flag) && values[at] === 'true');
  return is('foul') ? 'F' : is('split') ? `S${text}` : text;
}

/** The card that a text or a list is. Under a key that promises no balls, it takes marks or a whole game. */
export function cardIn(node: Tree | undefined, key: string): Card | undefined {
  if (!node || isBranch(node)) return undefined;
  const items = Array.isArray(node) ? node.map(ballsIn) : [];
  const cells = items.map((item) => wordsOf(item.replace(/ \/ (?=\d)/g, ' ')));
  const words = wordsOf(ballsIn(node));
  const holdsGames = cells.some((cell) => cell.flatMap(({ marks }) => marks).length > 5);
  if (holdsGames || words.filter(isBalls).length <= words.length / 2) return undefined;

  const byFrame =
    items.length > 0 && items.length <= FRAMES + 2 && (/frames/.test(key) || cells.some((cell) => cell[1]));
  const frames = [...items.slice(0, FRAMES - 1), ballsIn(items.slice(FRAMES - 1))];
  if (byFrame ? isFrameTotals(frames) : isTotalsAlone(words) && !/rolls|throws/.test(key)) return undefined;
  const slots = items.length === SLOTS;
  // A gap in a list of balls is a lost ball, unless it follows a strike.
  const thrown = items.slice(0, Math.min(SLOTS, items.findLastIndex(Boolean)));
  const gap = thrown.findIndex((item, at) => !item && !isStrike(cells[at - 1]?.[0]));
  if (!byFrame && gap >= 0) words.splice(items.slice(0, gap).filter(Boolean).length, 0, wordOf('null'));
  const card = byFrame
    ? cardOfFrames(frames)
    : cardOfRolls(slots ? items.map((item) => wordOf(item === '-1' ? '' : item)) : words, slots);

  // Ten totals such as 72 and 81 could pass for frames.
  if (words.every(isLarge) && !/frames/.test(key)) return undefined;
  if (card.whole || (words.length > 1 && hasMarks(words))) return card;
  const hasBegun = BALLS.test(key) && (words.length > 1 || items.length > 0 || hasMarks(words));
  return hasBegun || ((BALLS.test(key) || MAYBE_BALLS.test(key)) && showsGame(words)) ? card : undefined;
}
