import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { cleanName } from '../../common/text.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { MAX_PLAYERS, totalsOf } from '../../games/bowling/score.ts';
import { MAX_GAMES } from '../limits.ts';
import { Card } from './card.ts';
import { styleOf, type Word } from './words.ts';

const MAX_LISTED = 3;

/** What a line, a row or a branch holds: a bowler's `card`, one `turn` of a game, or no balls. */
export interface Entry {
  /** A line's number, or a path in a tree. */
  at: number | string;
  name: string;
  /** What bowlers of one game have in common, such as the date and the game's number. */
  occasion: string;
  /** Tells bowlers apart, where their names don't. */
  seat?: string;
  card?: Card;
  /** A ball or a frame, and which frame, if the file says. */
  turn?: readonly Word[];
  frame?: number;
  /** It only heads other entries or sums them up, so nothing is lost with it. */
  heading?: boolean;
}

type Seated = Entry & { card: Card; key: string };

const placed = (at: Entry['at']): { at: Entry['at']; isLine: boolean } => ({ at, isLine: typeof at === 'number' });

function check({ name, card }: Seated, at: Entry['at']): void {
  if (!card.fault) return;
  const { code, frame, typed = '', pinList = [] } = card.fault;
  const where = phrase('score-file.where', { ...placed(at), name, isSeat: /^\d\d?$/.test(name), frame });
  refuse(`score-file.${code}`, { where, typed, pinList });
}

/** Consecutive bowlers make a game until a name repeats, the occasion changes or the lane is full. */
function gamesOf(entries: readonly Entry[]): Seated[][] {
  const style = styleOf(entries.slice(0, 400).flatMap(({ turn = [] }) => turn));
  const games: Seated[][] = [];
  let [game, tookTurns]: [Seated[], boolean] = [[], false];
  let last: Seated | undefined;
  for (const entry of entries) {
    const { at, card, turn = [] } = entry;
    const key = cleanName(entry.seat || entry.name).toLowerCase();
    const hasNoSeat = game.length === MAX_PLAYERS || game.some((other) => other.key === key && (key || !card));
    // Turns may list one bowler's whole game and then the next's, so there a new name alone starts no game.
    const isOver = card ? hasNoSeat : game.every(({ card }) => card.whole) && (hasNoSeat || tookTurns);
    if (isOver || entry.occasion !== last?.occasion) [game, tookTurns, last] = [[], false, undefined];
    if (!last && games.push(game) > MAX_GAMES) refuse('score-file.too-many-games', { most: MAX_GAMES });

    const name = cleanName(entry.name) || String(game.length + 1);
    const up = game.find((other) => !card && other.key === key) ?? { ...entry, name, key, card: card ?? new Card() };
    if (!game.includes(up) && game.push(up) > MAX_PLAYERS)
      refuse('score-file.too-many-players', { ...placed(at), most: MAX_PLAYERS });
    if (!card && last?.card.due && last !== up) {
      tookTurns = true;
      if (last.card.due.ball > 1) last.card.fail('ball-missing');
      check(last, at);
    }
    for (const word of turn) up.card.write(word, style, entry.frame);
    check(up, at);
    last = up;
  }
  return games;
}

/** Where a stated total, or else a running total, isn't what the balls make. */
function disagreement({ at, name, card: { balls, total, running } }: Seated): Phrase | [] {
  const totals = totalsOf(balls);
  const wrong = { ...placed(at), name, made: totals.at(-1) ?? 0, stated: total ?? totals.at(-1) ?? 0 };
  if (wrong.stated !== wrong.made) return phrase('stored.read.wrong-total', wrong);
  const frames = totals.map((made, index) => ({ made, stated: running[index] ?? made, frame: index + 1 }));
  const frame = frames.find(({ made, stated }) => made !== stated);
  return frame ? phrase('stored.read.wrong-running-total', { ...wrong, ...frame }) : [];
}

function notesOn(bowlers: readonly Seated[], skipped: readonly Entry[]): Phrase[] {
  const wrongTotals = bowlers.flatMap(disagreement);
  const placeOf = ({ at }: Entry): Phrase | string =>
    typeof at === 'number' ? phrase('stored.read.line', { at }) : at;
  const placeList = skipped.slice(0, MAX_LISTED).map(placeOf);
  if (skipped.length > MAX_LISTED) placeList.push(phrase('stored.read.others'));
  return [
    skipped.length > 0 && phrase('stored.read.skipped-rows', { count: skipped.length, placeList }),
    bowlers.some(({ card }) => card.lostZeros) && phrase('stored.read.lost-zeros'),
    ...wrongTotals.slice(0, MAX_LISTED),
    wrongTotals.length > MAX_LISTED && phrase('stored.read.wrong-totals', { count: wrongTotals.length }),
  ].filter((note) => note !== false);
}

/** The games that entries make, if any. It refuses at the first impossible frame or limit. */
export function readingOf(entries: readonly Entry[], readAs: Phrase): Reading | undefined {
  const hasBalls = ({ card, turn }: Entry): boolean => Boolean(card ?? turn?.length);
  const seated = gamesOf(entries.filter(hasBalls));
  const skipped = entries.filter((entry) => !hasBalls(entry) && !entry.heading);
  const games = seated.map((game) => game.map(({ name, card }) => ({ name, balls: card.balls })));
  return games.length > 0 ? { games, readAs, notes: notesOn(seated.flat(), skipped) } : undefined;
}
