import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { FRAMES, framesOf, MAX_PLAYERS } from '../../games/bowling/score.ts';
import { Card } from '../score/card.ts';
import { type Entry, readingOf } from '../score/games.ts';
import { isNumber, partsOf, styleOf, type Word, wordOf } from '../score/words.ts';
import { SLOTS } from './cells.ts';
import { countsUp } from './evidence.ts';
import { isFrameOrLess, type Line } from './lines.ts';

const LIKELY_COUNTS = [1, 2, 3, 4];
const USUAL_BALLS = 18;

/** Marks that run on, as in X7/9-, may be several bowlers'. */
function apart(word: Word): Word[] {
  const runsOn = !isNumber(word) && !word.dashed && (word.marks.length > 2 || word.text.startsWith('X'));
  return runsOn && word.marks.length > 1 ? partsOf(word.text).map(wordOf) : [word];
}

/** A line in the list that has no balls is a lost ball. */
const wordsIn = ({ name, words, tail }: Line): Word[] => (name ? [wordOf(name)] : [...words, ...tail]);

/** Deals a list's balls out, a frame to each bowler in turn, as far as they are possible. */
function deal(list: readonly Line[], players: number): (Entry & { card: Card })[] {
  const style = styleOf(list.flatMap(wordsIn));
  const bowlers = Array.from({ length: players }, () => ({ at: 0, name: '', occasion: '', card: new Card() }));
  let turn = 0;
  for (const line of list) {
    for (const word of wordsIn(line).flatMap(apart)) {
      const up = bowlers[Math.min(turn, FRAMES * players - 1) % players];
      if (!up || up.card.fault) return bowlers;
      up.at = line.at;
      up.card.write(word, style);
      if (!up.card.fault && (up.card.due?.ball ?? 1) === 1) turn++;
    }
  }
  return bowlers;
}

/** Whether several balls on each line are one list, and not the `cards` of a bowler each. Whole games decide it. */
function isOneList(cards: readonly Card[], fits: boolean, players: number | undefined): boolean {
  const hasWhole = cards.some(({ whole }) => whole);
  if (cards.length === 1) return (players ?? 1) > 1 || !hasWhole;
  if (players || !fits || cards.every(({ whole }) => whole)) return players !== undefined && !hasWhole;
  const frames = cards.map(({ balls }) => framesOf(balls).length);
  const isLevel = cards.length <= MAX_PLAYERS && Math.max(...frames) - Math.min(...frames) <= 1;
  return cards.some(({ fault }) => fault) || !(hasWhole || isLevel) || refuse('score-file.list-or-bowlers');
}

/** Balls in the order thrown, with no names, if the lines hold that rather than `bowlers`. */
export function readList(lines: readonly Line[], bowlers: readonly Entry[], players?: number): Reading | undefined {
  const isBare = ({ name, title }: Line): boolean => !name && !title;
  const isBowler = ({ name, words }: Line): boolean => name !== '' && (words.length > 2 || !words.every(isNumber));
  const bare = lines.filter(isBare);
  if (!bare[0] || lines.some((line) => countsUp(line.words) || (!line.title && isBowler(line)))) return undefined;
  const isColumn = bare.every(({ words }) => isFrameOrLess(words));
  if (bare.length > MAX_PLAYERS * SLOTS) return isColumn ? refuse('score-file.long-list') : undefined;
  const [first, last] = [lines.findIndex(isBare), lines.findLastIndex(isBare)];
  const list = lines.slice(first, last + 1).filter(({ heading }) => !heading);
  const choices = LIKELY_COUNTS.filter((count) => deal(list, count).every(({ card }) => card.whole));
  const cards = bowlers.flatMap(({ card }) => card ?? []);
  if (!isColumn && !isOneList(cards, choices.length > 0, players)) return undefined;

  const balls = bare.flatMap(({ words }) => words.flatMap(({ marks }) => marks)).length;
  const isPossible = (count: number): boolean => deal(list, count).every(({ card }) => !card.fault);
  const count = players ?? (choices.length === 1 ? choices[0] : isPossible(1) ? 1 : undefined);
  if (!count && choices.length > 1) refuse('score-file.how-many-players', { balls, choices });
  if (!count && isPossible(MAX_PLAYERS)) refuse('score-file.no-whole-game', { balls });
  // A fault that no count of players explains is reported for the likeliest count.
  const dealt = deal(list, count ?? (Math.min(MAX_PLAYERS, Math.round(balls / USUAL_BALLS)) || 1));
  const skipped = lines.filter(({ title }, index) => index > last || (index < first && !title));
  const thrown = dealt.flatMap(({ card }) => card.balls).length;
  const found = readingOf(
    [...dealt, ...skipped],
    phrase('stored.read.as-list', { balls: thrown, players: dealt.length }),
  );
  if (!players && dealt.some(({ card }) => card.due)) found?.notes.push(phrase('stored.read.players-assumed'));
  return found;
}
