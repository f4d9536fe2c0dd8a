import type { Phrase } from '../../common/phrase.ts';
import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { cleanName } from '../../common/text.ts';
import type { Reading } from '../../games/bowling/replay.ts';
import { type Bowler, MAX_PLAYERS, totalsOf } from '../../games/bowling/score.ts';
import { MAX_GAMES } from '../limits.ts';
import { Card, type Place } from './card.ts';
import type { Style, Word } from './words.ts';

const MAX_LISTED = 3;

/** Whose balls were found, and where. */
export interface Entry {
  at: Place;
  name: string;
  /** What bowlers of one game have in common, such as the date and the game's number. */
  occasion: string;
  /** Tells bowlers apart, where their names don't. */
  seat?: string;
}

const placed = (at: Place): { at: Place; isLine: boolean } => ({ at, isLine: typeof at === 'number' });

/** Where a stated total, or else a running total, isn't what the balls make. */
function disagreement({ at, balls, total, running }: Card, name: string): Phrase | undefined {
  if (total === undefined && !running) return undefined;
  const totals = totalsOf(balls);
  const made = totals.at(-1) ?? 0;
  if (total !== undefined && total !== made)
    return phrase('stored.read.wrong-total', { ...placed(at), name, stated: total, made });
  const frames = totals.map((made, index) => ({
    ...placed(at),
    name,
    made,
    stated: running?.[index] ?? made,
    frame: index + 1,
  }));
  const wrong = frames.find(({ made, stated }) => made !== stated);
  return wrong && phrase('stored.read.wrong-running-total', wrong);
}

const keyOf = ({ name, seat }: Entry): string => cleanName(seat || name).toLowerCase();

/** The games of one file, as its cards are found. It refuses at the first impossible frame or limit. */
export class Games {
  /** The bowlers of the game being read. */
  lane: Card[] = [];
  private keys: string[] = [];
  private occasion: string | undefined;
  private lastUp: Card | undefined;
  /** Whether this game's bowlers alternate, so that all of them are known by its end. */
  private tookTurns = false;
  private lostZeros = false;
  private readonly closed: Bowler[][] = [];
  private readonly wrongTotals: Phrase[] = [];
  private readonly skipped: Place[] = [];

  /** Whether nobody is in the middle of a game. */
  get idle(): boolean {
    return this.lane.every(({ due }) => !due);
  }

  /** A bowler's card. Consecutive cards make a game until a name repeats, the occasion changes or the lane is full. */
  add(card: Card, entry: Entry): Card {
    const key = keyOf(entry);
    this.meet(entry, this.lane.length === MAX_PLAYERS || (key !== '' && this.keys.includes(key)));
    return this.check(this.seat(card, entry), entry.at);
  }

  /** A ball or a frame of someone's game. */
  turn(words: readonly Word[], style: Style, entry: Entry, frame = 0): void {
    const key = keyOf(entry);
    // A file may list one bowler's whole game and then the next's, so a new name alone starts no game.
    this.meet(entry, this.idle && (this.tookTurns || this.lane.length === MAX_PLAYERS || this.keys.includes(key)));
    const card = this.lane[this.keys.indexOf(key)] ?? this.seat(new Card(), entry);
    if (this.lastUp?.due && this.lastUp !== card) {
      this.tookTurns = true;
      if (this.lastUp.due.ball > 1) this.lastUp.fail('ball-missing');
      this.check(this.lastUp, entry.at);
    }
    for (const word of words) card.write(word, style, frame);
    this.lastUp = this.check(card, entry.at);
  }

  check(card: Card, at: Place): Card {
    if (!card.fault) return card;
    const { fault, frame, ...values } = card.fault;
    const name = card.name || String(this.lane.indexOf(card) + 1);
    const where = phrase('score-file.where', { ...placed(at), name, isSeat: /^\d\d?$/.test(name), frame });
    refuse(`score-file.${fault}`, { where, ...values });
  }

  /** Counts a row that might have held balls. */
  skip(at: Place): void {
    this.skipped.push(at);
  }

  /** The result, if any card was found. */
  reading(readAs: Phrase): Reading | undefined {
    this.close();
    const { closed: games, skipped, wrongTotals } = this;
    const placeList = skipped
      .slice(0, MAX_LISTED)
      .map((at) => (typeof at === 'number' ? phrase('stored.read.line', { at }) : at));
    if (skipped.length > MAX_LISTED) placeList.push(phrase('stored.read.others'));
    const notes = [
      skipped.length > 0 && phrase('stored.read.skipped-rows', { count: skipped.length, placeList }),
      this.lostZeros && phrase('stored.read.lost-zeros'),
      ...wrongTotals.slice(0, MAX_LISTED),
      wrongTotals.length > MAX_LISTED && phrase('stored.read.wrong-totals', { count: wrongTotals.length }),
    ];
    return games.length > 0 ? { games, readAs, notes: notes.filter((note) => note !== false) } : undefined;
  }

  private meet({ occasion }: Entry, isOver: boolean): void {
    if (!isOver && occasion === this.occasion) return;
    this.close();
    if (this.closed.length === MAX_GAMES) refuse('score-file.too-many-games', { most: MAX_GAMES });
    this.occasion = occasion;
  }

  private seat(card: Card, entry: Entry): Card {
    if (this.lane.length === MAX_PLAYERS)
      refuse('score-file.too-many-players', { ...placed(entry.at), most: MAX_PLAYERS });
    this.keys.push(keyOf(entry));
    this.lane.push(card);
    return Object.assign(card, { name: cleanName(entry.name), at: entry.at });
  }

  private close(): void {
    const bowlers = this.lane.map((card, seat) => {
      const name = card.name || String(seat + 1);
      const note = disagreement(card, name);
      if (note) this.wrongTotals.push(note);
      this.lostZeros ||= card.lostZeros;
      return { name, balls: card.balls.slice() };
    });
    if (bowlers.length > 0) this.closed.push(bowlers);
    [this.lane, this.keys, this.lastUp, this.tookTurns] = [[], [], undefined, false];
  }
}
