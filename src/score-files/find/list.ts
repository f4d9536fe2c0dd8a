import { phrase } from '../../common/phrase.ts';
import { refuse, unlessRefused } from '../../common/refusal.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { FRAMES, framesOf, MAX_PLAYERS, nextBall } from '../../games/bowling/score.ts';
import { Card, cardOf } from '../score/card.ts';
import { SLOTS } from '../score/cells.ts';
import { Games } from '../score/games.ts';
import { isNumber, partsOf, styleOf, type Word, wordOf } from '../score/words.ts';
import { readBowlers } from './bowlers.ts';
import { countsUp } from './evidence.ts';
import { isFrameOrLess, type Line } from './lines.ts';

const MAX_BALLS = MAX_PLAYERS * SLOTS;
const LIKELY_COUNTS = [1, 2, 3, 4];
const USUAL_BALLS = 18;

/** Deals a list's balls out, a frame to each of so many bowlers in turn, as far as they are possible. */
type Deal = (players: number) => Card[];

/** Marks that run on, as in X7/9-, may be several bowlers'. */
function apart(word: Word): Word[] {
  const runsOn = !isNumber(word) && !word.dashed && (word.marks.length > 2 || word.text.startsWith('X'));
  return runsOn && word.marks.length > 1 ? partsOf(word.text).map(wordOf) : [word];
}

function dealer(lines: readonly Line[]): Deal {
  // A line in the list that has no balls is a lost ball.
  const wordsIn = ({ name, words, tail }: Line): Word[] => (name ? [wordOf(name)] : [...words, ...tail]);
  const style = styleOf(lines.flatMap(wordsIn));
  return (players) => {
    const cards = Array.from({ length: players }, () => new Card());
    let turn = 0;
    for (const line of lines) {
      for (const word of wordsIn(line).flatMap(apart)) {
        const card = cards[Math.min(turn, FRAMES * players - 1) % players];
        if (!card || card.fault) return cards;
        card.at = line.at;
        card.write(word, style);
        if (!card.fault && (card.due?.ball ?? 1) === 1) turn++;
      }
    }
    return cards;
  };
}

/** The counts of players that use up the balls exactly. */
const exactCounts = (deal: Deal): number[] => LIKELY_COUNTS.filter((count) => deal(count).every(({ whole }) => whole));

function guessPlayers(deal: Deal, balls: number): number {
  const fits = exactCounts(deal);
  const isPossible = (players: number): boolean => deal(players).every(({ fault }) => !fault);
  if (fits.length === 1 || isPossible(1)) return fits[0] ?? 1;
  if (fits.length > 1) refuse('score-file.how-many-players', { balls, choices: fits });
  if (isPossible(MAX_PLAYERS)) refuse('score-file.no-whole-game', { balls });
  // A fault that no count of players explains is reported for the likeliest count.
  return Math.min(MAX_PLAYERS, Math.ceil(balls / USUAL_BALLS - 0.5) || 1);
}

/** Whether several balls on each line are one list, and not a bowler each. Whole games decide it. */
function isOneList(lines: readonly Line[], bare: readonly Line[], deal: Deal, players: number | undefined): boolean {
  if (bare.length === 1 && (players ?? 1) > 1) return true;
  const bowlers = unlessRefused(() => readBowlers(lines))?.games.flat();
  const whole = bowlers?.filter(({ balls }) => !nextBall(balls)).length ?? 0;
  if (whole === bowlers?.length || (players && whole > 0)) return false;
  if (bare.length === 1) return true;
  if (exactCounts(deal).length === 0) return players !== undefined && !bare.some(({ words }) => cardOf(words).whole);
  const frames = bowlers?.map(({ balls }) => framesOf(balls).length) ?? [];
  const level = frames.length > 1 && frames.length <= MAX_PLAYERS && Math.max(...frames) - Math.min(...frames) <= 1;
  return !players && (whole > 0 || level) ? refuse('score-file.list-or-bowlers') : true;
}

/** Balls in the order thrown, with no names, if that is what the lines hold. */
export function readList(lines: readonly Line[], players: number | undefined): Reading | undefined {
  const isBare = ({ name, title }: Line): boolean => !name && !title;
  const isBowler = ({ name, words }: Line): boolean => name !== '' && (words.length > 2 || !words.every(isNumber));
  const bare = lines.filter(isBare);
  if (bare.length === 0 || lines.some((line) => !line.title && (countsUp(line.words) || isBowler(line))))
    return undefined;
  const isColumn = bare.every(isFrameOrLess);
  if (bare.length > MAX_BALLS) return isColumn ? refuse('score-file.long-list') : undefined;
  const [first, last] = [lines.findIndex(isBare), lines.findLastIndex(isBare)];
  const deal = dealer(lines.slice(first, last + 1).filter(({ heading }) => !heading));
  if (!isColumn && !isOneList(lines, bare, deal, players)) return undefined;

  const marks = bare.flatMap(({ words }) => words).reduce((sum, word) => sum + word.marks.length, 0);
  const cards = deal(players ?? guessPlayers(deal, marks));
  const games = new Games();
  for (const card of cards) games.add(card, { at: card.at, name: '', occasion: '' });
  for (const [index, { at, title }] of lines.entries()) if (index > last || (index < first && !title)) games.skip(at);
  const balls = cards.reduce((sum, card) => sum + card.balls.length, 0);
  const found = games.reading(phrase('stored.read.as-list', { balls, players: cards.length }));
  if (!players && cards.some(({ due }) => due)) found?.notes.push(phrase('stored.read.players-assumed'));
  return found;
}
