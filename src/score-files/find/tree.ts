import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { FRAMES } from '../../games/bowling/score.ts';
import type { Branch, Tree } from '../open/tree.ts';
import { type Entry, Games } from '../score/games.ts';
import { isBalls, isLarge, isWordy, styleOf, wordOf, wordsOf } from '../score/words.ts';
import { bestLayouts, cardReader, weightOf } from './columns.ts';
import { BALLS, BOWLER, type Facts, factsOf, fieldsOf, layoutsOf, plain } from './headings.ts';
import { ballsIn, cardIn, isBranch, MAYBE_BALLS } from './nodes.ts';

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
  /\b(?:game|score|result|session|week|serie|player|bowler|team|league|lane|item|record|data|history|match)e?s?\b(?<!^player(?= \d))|^\d/;
const TOTALS = /(?:score|total|average|games|pins)[^"]{0,30}":\[?"\d/i;

function entryOf({ path, name, namedAt, date, game }: Context): Entry {
  return { at: path.join('/').slice(-80) || 1, name, occasion: `${path.toSpliced(namedAt, 1)} ${date} ${game}` };
}

function factsIn(node: Branch): Facts {
  const texts = Object.values(node).map((value) => (typeof value === 'string' ? value : ''));
  return factsOf(texts, fieldsOf(Object.keys(node).map((key, at) => (texts[at] ? plain(key) : ''))));
}

/** Looks for cards at a node and below it, and says whether it found any. */
function visit(games: Games, node: Tree, context: Context): boolean {
  if (isBranch(node)) return visitBranch(games, node, context);
  const card = cardIn(node, context.key);
  if (card) games.add(card, entryOf(context));
  if (card || typeof node === 'string') return card !== undefined;

  // A list may be a spreadsheet's rows: headings and then values, or each a name and then balls.
  const [top] = node;
  const headings = Array.isArray(top) && layoutsOf(top.map((cell) => plain(`${cell}`))).length > 0 ? top : undefined;
  const found = node.map((item, at) => {
    const frame = /frames/.test(context.key) && isBranch(item) ? Math.min(FRAMES, at + 1) : context.frame;
    const inner = { ...context, path: [...context.path, at + 1], frame };
    if (!Array.isArray(item)) return visit(games, item, inner);
    if (headings)
      return at === 0 || visit(games, Object.fromEntries(item.map((cell, at) => [headings[at], cell])), inner);
    const [name, ...balls] = item;
    if (typeof name !== 'string' || !isWordy(wordOf(name))) return visit(games, item, inner);
    return visit(games, balls, { ...inner, name, key: 'scores', namedAt: context.path.length });
  });
  if (!found.includes(true)) return false;
  for (const [at, has] of found.entries()) if (!has) games.skip([...context.path, at + 1].join('/').slice(-80));
  return true;
}

function visitBranch(games: Games, node: Branch, above: Context): boolean {
  const [keys, values, facts] = [Object.keys(node).map(plain), Object.values(node), factsIn(node)];
  const person = values.find((value, at) => /^(?:player|bowler|user)$/.test(keys[at] ?? '') && isBranch(value));
  const isBowler = BOWLER.test(above.key) || keys.some((key) => BOWLER.test(key) && !key.endsWith('s'));
  const name = (isBranch(person) && factsIn(person).name) || (isBowler || !above.isBowler ? facts.name : '');
  const context = { ...above, date: facts.date || above.date, frame: facts.frame || above.frame };
  if (name) Object.assign(context, { name, isBowler, namedAt: above.path.length - 1 });
  if (/^\w+$/.test(facts.game)) context.game = facts.game;

  // One game may be given in several ways, such as its rolls and its frames.
  const layouts = layoutsOf(keys);
  const cells = layouts.length > 0 ? values.map(ballsIn) : [];
  const [card] = [
    ...bestLayouts(layouts, [cells]).map((layout) => cardReader(layout, [cells])(cells)),
    ...keys.map((key, at) => (BALLS.test(key) || MAYBE_BALLS.test(key) ? cardIn(values[at], key) : undefined)),
  ].sort((a, b) => weightOf(b) - weightOf(a));

  // Someone's frame, or someone's ball, is a turn in a game that goes on in the entries around it.
  const isTurn = context.frame
    ? name || (facts.frame && !/frames/.test(above.key))
    : name && !card && keys.includes('pins');
  const unnamed = Object.entries(node).filter(([, value]) => value !== facts.name && value !== person);
  const words = isTurn ? wordsOf(ballsIn(Object.fromEntries(unnamed))) : [];
  if (words.length > 0 && words.length <= 3 && !words.some(isLarge)) {
    games.turn(words, styleOf(words), { ...entryOf(context), occasion: context.date + context.game }, context.frame);
    return true;
  }
  if (card && (card.whole || !/frames/.test(above.key))) {
    games.add(Object.assign(card, { total: facts.total }), entryOf(context));
    return true;
  }

  // In {"Ann": […], "Bo": […]} the keys are the names.
  const areBalls = !context.name && values.every((value) => wordsOf(ballsIn(value) || '?').every(isBalls));
  const hasGame = (value: Tree): boolean => (cardIn(value, 'rolls')?.balls.length ?? 0) >= FRAMES / 2;
  const isRoster = (areBalls && values.some(hasGame)) || (!name && /^(?:player|bowler)s$/.test(above.key));
  const found = Object.entries(node).map(([typed, value], at) => {
    const inner = { ...context, path: [...above.path, typed], key: keys[at] ?? '' };
    const isName = isRoster || (/^\P{Ll}/u.test(typed) && (!name || cardIn(value, '')));
    if (!isName || BALLS.test(inner.key) || NO_NAME.test(inner.key)) return visit(games, value, inner);
    const named = { name: typed, isBowler: false, namedAt: above.path.length, key: isRoster ? 'rolls' : 'scores' };
    const has = visit(games, value, { ...inner, ...named });
    if ((isRoster || areBalls) && !has) games.skip(entryOf(inner).at);
    return has;
  });
  return found.includes(true);
}

/** The games in an app's export, wherever they are nested. */
export function readTree(tree: Tree): Reading {
  const games = new Games();
  visit(games, tree, { path: [], key: 'rolls', name: '', namedAt: -1, isBowler: false, date: '', game: '', frame: 0 });
  return (
    games.reading(phrase('stored.read.as-tree')) ??
    refuse(TOTALS.test(JSON.stringify(tree)) ? 'score-file.totals-only' : 'score-file.no-balls')
  );
}
