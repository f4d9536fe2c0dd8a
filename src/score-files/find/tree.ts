import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { FRAMES } from '../../games/bowling/score.ts';
import type { Branch, Tree } from '../open/tree.ts';
import type { Card } from '../score/card.ts';
import { type Entry, readingOf } from '../score/games.ts';
import { isBalls, isLarge, isWordy, wordOf, wordsOf } from '../score/words.ts';
import { bestLayouts, cardOfRolls, cardReader, cellText, SLOTS, textsIn, weightOf } from './cells.ts';
import { areTotals, isMarked, showsGame } from './evidence.ts';
import { BALLS, BOWLER, type Facts, factsOf, fieldsOf, NAME, plain } from './headings.ts';
import { ballColumns, layoutsOf } from './layouts.ts';

/** What the branches above a node say about the cards in it. Places in a list count from 1. */
interface Context extends Pick<Facts, 'name' | 'date' | 'game' | 'frame'> {
  path: (string | number)[];
  /** The nearest key, in plain words. */
  key: string;
  /** The step of the path that tells bowlers apart. Cards whose other steps agree are one game. */
  namedAt: number;
  /** Whether the name is surely a bowler's, and not that of a league or a session. */
  isBowler: boolean;
}

const NO_NAME =
  /\b(?:game|score|result|session|week|serie|player|bowler|team|league|item|record|data|history|match)e?s?\b(?<!^player(?= \d))|^(?:\d|lanes?\b)/;
/** Enough of a list to show that it is too long for a game. */
const MAX_ITEMS = 2 * SLOTS;
const PERSON = /^(?:player|bowler|user)$/i;
const MAYBE_BALLS = new RegExp(`${BALLS.source}|^(?:scores?|pins|pinfall|results?|line|games?)$`);
const TOTALS = /(?:score|total|average|games|pins)[^"]{0,30}":\[?"\d/i;
/** After a strike or a second ball, -1 is how some apps write a ball that wasn't thrown. */
const UNTHROWN = /(?<=^(?:10|\d \d))(?: -1)+$/;

const isNameKey = (key: string): boolean => BOWLER.test(key) || NAME.test(key);
const isCapital = (key: string): boolean => /^\P{Ll}/u.test(key);
const isBranch = (node?: Tree): node is Branch => typeof node === 'object' && !Array.isArray(node);

/** The balls in a game, a frame or one throw, as text. A branch that names someone is more than that. */
function ballsIn(node: Tree = ''): string {
  if (Array.isArray(node)) return node.slice(0, MAX_ITEMS).map(ballsIn).join(' ').replace(UNTHROWN, '').trim();
  if (typeof node === 'string') return cellText(node);
  const [keys, values] = [Object.keys(node).map(plain), Object.values(node)];
  if (keys.some(isNameKey)) return '';
  // A list of pins beside a count of them is those left standing.
  const singles = keys.map((key, at) => (typeof values[at] === 'string' && !/score/.test(key) ? key : ''));
  const [all, listed] = [ballColumns(keys), keys.findIndex((key) => BALLS.test(key))];
  const choices = all.length > 1 ? [all] : [[listed], ballColumns(singles), all];
  const text = ballsIn(choices.find(([at = -1]) => at >= 0)?.map((at) => values[at] ?? ''));
  const is = (flag: string): boolean => keys.some((key, at) => key.endsWith(flag) && values[at] === 'true');
  return /^\d$/.test(text) ? (is('foul') ? 'F' : is('split') ? `S${text}` : text) : text;
}

/** The card that a text or a list is. Under a key that promises no balls, it takes marks or a whole game. */
function cardIn(node: Tree | undefined, key: string): Card | undefined {
  if (!node || isBranch(node)) return undefined;
  const items = Array.isArray(node) ? node.slice(0, MAX_ITEMS).map(ballsIn) : [];
  const words = wordsOf(ballsIn(Array.isArray(node) ? items : node));
  const cells = items.map((item) => wordsOf(item.replace(/ \/ (?=\d)/g, ' ')).flatMap(({ marks }) => marks));
  const areFrames = /frames/.test(key);
  // An item that is more than a frame is a game.
  const holdsGames = cells.some((marks) => marks.length > 5) || (!areFrames && /^(?:10|X) (?!0$)/.test(items[0] ?? ''));
  if (holdsGames || words.filter(isBalls).length <= words.length / 2) return undefined;
  // Ten totals such as 72 and 81 could pass for frames.
  if (!areFrames && (words.every(isLarge) || (areTotals(words) && !/rolls|throws/.test(key)))) return undefined;

  const byFrame = items[0] !== undefined && items.length <= FRAMES + 2 && (areFrames || items.join().includes(' '));
  const frames = [...items.slice(0, FRAMES - 1), ballsIn(items.slice(FRAMES - 1))];
  const slots = items.length === SLOTS;
  const rolls = slots || items.includes('') ? items.map((item) => wordOf(slots && item === '-1' ? '' : item)) : words;
  const card = byFrame ? cardReader('frames', [frames])(frames) : cardOfRolls(rolls, slots);
  const isPromised = BALLS.test(key) && (words.length > 1 || items.length > 0 || words.some(isMarked));
  const isShown = (words.length > 1 && words.some(isMarked)) || (MAYBE_BALLS.test(key) && showsGame(words));
  return card?.whole || isPromised || isShown ? card : undefined;
}

function entryOf({ path, name, namedAt, date, game }: Context): Entry {
  return { at: path.join('/').slice(-80) || 1, name, occasion: `${path.toSpliced(namedAt, 1)} ${date} ${game}` };
}

/** A branch is read as a table's row is. In `"player": {"name": "Ann"}`, the player is Ann. */
function factsIn(node: Branch): Facts {
  const nameOf = (key: string, value: Tree): string => (isBranch(value) && PERSON.test(key) ? factsIn(value).name : '');
  const texts = Object.entries(node).map(([key, value]) => (typeof value === 'string' ? value : nameOf(key, value)));
  return factsOf(texts, fieldsOf(Object.keys(node).map((key, at) => (texts[at] ? plain(key) : ''))));
}

/** A list may be a spreadsheet's rows: headings and then values, or each a name and then balls. */
function itemsOf(list: Tree[], above: string): Tree[] {
  const [top = [], ...body] = list.every(Array.isArray) ? list : [];
  if (layoutsOf(top.map((cell) => (typeof cell === 'string' ? plain(cell) : ''))).length > 0)
    return body.map((row) => Object.fromEntries(row.map((cell, at) => [top[at], cell])));
  if (typeof top[0] !== 'string' || !wordsOf(top[0]).some(isWordy)) return list;
  const key = BALLS.test(above) && isBalls(wordOf(ballsIn(top.at(-1)))) ? 'rolls' : 'scores';
  return [top, ...body].map(([name = '', ...balls]) => ({ name, [key]: balls }));
}

/** The entries at a node and below it. Beside an item that has balls, one that has none is reported. */
function visit(node: Tree, context: Context): Entry[] {
  if (isBranch(node)) return visitBranch(node, context);
  const items = typeof node === 'string' ? node : itemsOf(node, context.key);
  const card = cardIn(items, context.key);
  if (card || typeof items === 'string') return card ? [{ ...entryOf(context), card }] : [];
  const inner = (at: number): Context => ({ ...context, path: [...context.path, at + 1] });
  const found = items.map((item, at) => {
    const frame = /frames/.test(context.key) && isBranch(item) ? Math.min(FRAMES, at + 1) : context.frame;
    return visit(item, { ...inner(at), frame });
  });
  if (found.every((entries) => entries.length === 0)) return [];
  return found.flatMap((entries, at) => (entries[0] ? entries : entryOf(inner(at))));
}

function visitBranch(node: Branch, above: Context): Entry[] {
  const [keys, values, facts] = [Object.keys(node).map(plain), Object.values(node), factsIn(node)];
  const isBowler = BOWLER.test(above.key) || keys.some((key) => BOWLER.test(key) && !key.endsWith('s'));
  const name = isBowler || !above.isBowler ? facts.name : '';
  const context = { ...above, date: facts.date || above.date, frame: facts.frame || above.frame };
  if (name) Object.assign(context, { name, isBowler, namedAt: above.path.length - 1 });
  if (/^\w+$/.test(facts.game)) context.game = facts.game;

  // One game may be given in several ways, such as its rolls and its frames.
  const layouts = layoutsOf(keys);
  const cells = layouts.length > 0 ? values.map(ballsIn) : [];
  const [card] = [
    ...bestLayouts(layouts, [cells]).map((layout) => layout.read(textsIn(cells, layout))),
    ...keys.map((key, at) => (MAYBE_BALLS.test(key) ? cardIn(values[at], key) : undefined)),
  ].sort((a, b) => weightOf(b) - weightOf(a));

  // Someone's frame, or someone's ball, is a turn in a game that goes on in the entries around it.
  const { frame, date, game } = context;
  const isTurn = frame ? name || (facts.frame && !/frames/.test(above.key)) : name && !card && keys.includes('pins');
  const unnamed = Object.entries(node).filter(([key]) => !isNameKey(plain(key)));
  const turn = isTurn ? wordsOf(ballsIn(Object.fromEntries(unnamed))) : [];
  if (turn[0] && turn.length <= 3 && !turn.some(isLarge))
    return [{ ...entryOf(context), occasion: date + game, turn, frame }];
  if (card && (card.whole || !/frames/.test(above.key)))
    return [{ ...entryOf(context), card: Object.assign(card, { total: facts.total }) }];

  // In {"Ann": […], "Bo": […]} the keys are the names. It takes half a game to show it, unless that is all there is.
  const areBalls = !context.name && values.every((value) => wordsOf(ballsIn(value) || '?').every(isBalls));
  const least = above.path.length === 0 && Object.keys(node).every(isCapital) ? 1 : FRAMES / 2;
  const hasGame = (value: Tree): boolean => (cardIn(value, 'rolls')?.balls.length ?? 0) >= least;
  const isRoster = (areBalls && values.some(hasGame)) || (!name && /^(?:player|bowler)s$/.test(above.key));
  return Object.entries(node).flatMap(([typed, value], at) => {
    const inner = { ...context, path: [...above.path, typed], key: keys[at] ?? '' };
    const isName = isRoster || (isCapital(typed) && (!name || cardIn(value, '')));
    if (!isName || BALLS.test(inner.key) || NO_NAME.test(inner.key)) return visit(value, inner);
    const named = { name: typed, isBowler: false, namedAt: above.path.length, key: isRoster ? 'rolls' : 'scores' };
    const entries = visit(value, { ...inner, ...named });
    return isRoster && !entries[0] ? entryOf(inner) : entries;
  });
}

/** The games in an app's export, wherever they are nested. */
export function readTree(tree: Tree): Reading {
  const root = { path: [], key: 'rolls', name: '', namedAt: -1, isBowler: false, date: '', game: '', frame: 0 };
  const found = readingOf(visit(tree, root), phrase('stored.read.as-tree'));
  return found ?? refuse(TOTALS.test(JSON.stringify(tree)) ? 'score-file.totals-only' : 'score-file.no-balls');
}
