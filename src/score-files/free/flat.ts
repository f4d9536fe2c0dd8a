import { FRAMES, MAX_PLAYERS } from '../../games/bowling/score.ts';
import { refuse } from '../../games/engines/refusal.ts';
import { counted, listed } from '../../games/engines/text.ts';
import { Card } from '../card.ts';
import { Games, type Reading } from '../games.ts';
import { SLOTS } from '../padding.ts';
import { isNumber, partsOf, type Style, styleOf, type Word, wordOf } from '../words.ts';
import { isHeading, type Line } from './lines.ts';

export const MAX_FLAT_BALLS = MAX_PLAYERS * SLOTS;
const LIKELY_COUNTS = [1, 2, 3, 4];
const USUAL_BALLS = 18;

/** Balls in the order thrown, which doesn't say how many play. */
export interface List {
  items: { word: Word; line: number }[];
  style: Style;
  /** The lines before and after it that are no titles. */
  skipped: number[];
}

/** Marks that run on, as in X7/9-, may be several bowlers'. */
function apart(word: Word): Word[] {
  const runsOn = !isNumber(word) && !word.dashed && (word.marks.length > 2 || word.text.startsWith('X'));
  const parts = runsOn ? partsOf(word.text).slice(0, MAX_FLAT_BALLS + 1) : [];
  return parts.length > 1 ? parts.map(wordOf) : [word];
}

/** The list runs from the first line of bare balls to the last. One in between that has none is a lost ball. */
export function listOf(lines: readonly Line[]): List {
  const isBare = ({ name, title }: Line): boolean => !name && !title;
  const [first, last] = [lines.findIndex(isBare), lines.findLastIndex(isBare)];
  const items: List['items'] = [];
  for (const one of lines.slice(first, last + 1)) {
    if (items.length > MAX_FLAT_BALLS) break;
    if (!isBare(one) && isHeading(one)) continue;
    for (const word of one.name ? [wordOf(one.name)] : [...one.words, ...one.tail])
      items.push({ word, line: one.line });
  }
  return {
    items: items.flatMap(({ word, line }) => apart(word).map((part) => ({ word: part, line }))),
    style: styleOf(items.map(({ word }) => word)),
    skipped: lines.filter(({ title }, index) => index > last || (index < first && !title)).map(({ line }) => line),
  };
}

/** Deals the balls out, a frame to each bowler in turn, as far as they are possible. */
function deal({ items, style }: List, players: number): Card[] {
  const cards = Array.from({ length: players }, () => new Card());
  let turn = 0;
  for (const { word, line } of items) {
    const card = cards[Math.min(turn, FRAMES * players - 1) % players];
    if (!card || card.fault) break;
    card.line = line;
    card.write(word, style);
    if (!card.fault && (card.due?.ball ?? 1) === 1) turn++;
  }
  return cards;
}

/** The counts of players that use up the balls exactly. */
export const exactCounts = (list: List): number[] =>
  LIKELY_COUNTS.filter((count) => deal(list, count).every(({ whole }) => whole));

function guessPlayers(list: List): number {
  const [exact, ...others] = exactCounts(list);
  if (exact && others.length > 0) {
    const counts = listed([exact, ...others], 'or');
    refuse('how-many-players', `These balls make a game for ${counts} players. Say which with the players option.`);
  }
  if (exact) return exact;
  const isPossible = (players: number): boolean => deal(list, players).every(({ fault }) => !fault);
  if (isPossible(1)) return 1;
  const balls = list.items.reduce((sum, { word }) => sum + word.marks.length, 0);
  // A fault that no count of players explains is reported for the likeliest count.
  if (!isPossible(MAX_PLAYERS)) return Math.min(MAX_PLAYERS, Math.ceil(balls / USUAL_BALLS - 0.5) || 1);
  refuse(
    'how-many-players',
    `These ${balls} balls make no whole game for 1 to 4 players. Say how many bowled with the players option.`,
  );
}

export function readFlat(list: List, players: number | undefined): Reading {
  const cards = deal(list, players ?? guessPlayers(list));
  const games = new Games();
  for (const card of cards) games.add(card, '', card.line, '');
  for (const line of list.skipped) games.skip(line);
  const balls = cards.reduce((sum, card) => sum + card.balls.length, 0);
  const found = games.reading(`a list of ${counted(balls, 'ball')} for ${counted(cards.length, 'player')}`);
  if (!players && cards.some(({ due }) => due)) {
    found.notes.push('If more than one bowled, say how many with the players option.');
  }
  return found;
}
