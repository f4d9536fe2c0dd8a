import type { Reading } from '../games/bowling/replay.ts';
import type { Bowler } from '../games/bowling/score.ts';
import { MAX_PLAYERS } from '../games/bowling/score.ts';
import { refuse } from '../games/engines/refusal.ts';
import { cleanName, counted, listed } from '../games/engines/text.ts';
import type { Card } from './card.ts';
import { remembered } from './text.ts';

const MAX_GAMES = 5000;
const MAX_WITHOUT_BALLS = MAX_GAMES * MAX_PLAYERS;
const MAX_LISTED = 3;

export type { Reading };

export function refuseNoBalls(): never {
  refuse(
    'no-balls',
    'There are no balls here. Totals alone are not enough: give each ball, such as X 7/ 9- or 10 7 3 9 0.',
  );
}

/** Where a stated total, or else a running total, isn't what the balls make. */
function disagreement(card: Card, name: string): string | undefined {
  if (card.total === undefined && !card.running) return undefined;
  const { line, total, running = [], totals } = card;
  const score = totals.at(-1) ?? 0;
  if ((total ?? score) !== score) return `Line ${line} gives ${name} ${total}, but the balls make ${score}.`;
  const at = totals.findIndex((sum, frame) => sum !== (running[frame] ?? sum));
  if (at < 0) return undefined;
  return `Line ${line} gives ${name} ${running[at]} after frame ${at + 1}, but the balls make ${totals[at]}.`;
}

/** The games of one file, as they are read. It refuses as soon as a limit is passed. */
export class Games {
  /** The bowlers of the game being read. */
  lane: Card[] = [];
  private keys: string[] = [];
  private occasion: string | undefined;
  private readonly closed: Bowler[][] = [];
  private readonly wrongTotals: string[] = [];
  private readonly skipped: number[] = [];
  private withoutBalls = 0;
  private readonly clean = remembered(cleanName, 40);
  private readonly keyOf = remembered((name) => this.clean(name).toLowerCase(), 40);

  /** Begins a game if the occasion, such as the date, has changed, or if the last game is `over`. */
  meet(occasion: string, over = false): void {
    if (!over && occasion === this.occasion) return;
    this.close();
    if (this.closed.length === MAX_GAMES)
      refuse('too-many-games', `A file may hold ${counted(MAX_GAMES, 'game')} at most.`);
    this.occasion = occasion;
  }

  find(name: string): Card | undefined {
    const seat = this.keys.indexOf(this.keyOf(name));
    return seat < 0 ? undefined : this.lane[seat];
  }

  /** Puts a bowler in this game. `key` tells bowlers apart, where their names don't. */
  seat(card: Card, name: string, line: number, key = name): Card {
    if (this.lane.length === MAX_PLAYERS) {
      refuse('too-many-players', `Line ${line}: a game has ${MAX_PLAYERS} players at most.`);
    }
    card.name = this.clean(name);
    card.line = line;
    this.keys.push(this.keyOf(key));
    this.lane.push(card);
    this.check(card, line);
    return card;
  }

  /** Consecutive bowlers make a game until a name repeats, the occasion changes or the lane is full. */
  add(card: Card, name: string, line: number, occasion: string, key = name): Card {
    this.meet(occasion, this.lane.length === MAX_PLAYERS || (key !== '' && this.find(key) !== undefined));
    return this.seat(card, name, line, key);
  }

  /** Refuses the file if a card of this game has met an impossible ball. */
  check(card: Card, line: number): void {
    if (!card.fault) return;
    const name = card.name || String(this.lane.indexOf(card) + 1);
    refuse('impossible-game', `Line ${line}, ${/^\d$/.test(name) ? `player ${name}` : name}, ${card.fault}.`);
  }

  /** Passes over a line without balls. Titles and the like aren't worth a `report`. */
  skip(line: number, report = true): void {
    if (report) this.skipped.push(line);
    if (++this.withoutBalls <= MAX_WITHOUT_BALLS) return;
    if (this.lane.length === 0) refuseNoBalls();
    refuse('too-many-rows', `A file may hold ${counted(MAX_WITHOUT_BALLS, 'row')} without balls at most.`);
  }

  reading(readAs: string): Reading {
    this.close();
    const { closed: games, skipped, wrongTotals: wrong } = this;
    if (games.length === 0) refuseNoBalls();
    const lines = skipped.length > MAX_LISTED ? [...skipped.slice(0, MAX_LISTED), 'others'] : skipped;
    const skips = `Skipped ${counted(skipped.length, 'row')} without balls: line${lines.length > 1 ? 's' : ''}`;
    const notes = [...(skipped.length > 0 ? [`${skips} ${listed(lines)}.`] : []), ...wrong.slice(0, MAX_LISTED)];
    if (wrong.length > MAX_LISTED) notes.push(`In all, ${counted(wrong.length, 'stated total')} disagree.`);
    return { games, readAs: `Read as ${readAs}.`, notes };
  }

  private close(): void {
    const bowlers = this.lane.map((card, seat) => {
      const name = card.name || String(seat + 1);
      const note = disagreement(card, name);
      if (note) this.wrongTotals.push(note);
      return { name, balls: card.balls.slice() };
    });
    if (bowlers.length > 0) this.closed.push(bowlers);
    this.lane = [];
    this.keys = [];
  }
}
