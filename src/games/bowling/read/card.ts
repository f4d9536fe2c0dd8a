import { refuse } from '../../engines/refusal.ts';
import { cleanName, counted, listed } from '../../engines/text.ts';
import { type Ball, type Bowler, ballAfter, FIRST_BALL, FRAMES, type NextBall, totalsOf } from '../score.ts';
import { ballOf, type Mark } from './marks.ts';

export const MAX_PLAYERS = 8;
const MAX_GAMES = 5000;
const MAX_LISTED = 3;

export interface Reading {
  games: Bowler[][];
  /** One sentence that says how the input was read. */
  readAs: string;
  notes: string[];
}

/** One bowler's game as it is being read. It refuses a ball that can't be. */
export class Card {
  readonly name: string;
  readonly balls: Ball[] = [];
  due: NextBall | undefined = FIRST_BALL;

  constructor(name: string, seat: number) {
    this.name = cleanName(name) || String(seat);
  }

  add(mark: Mark): void {
    const ball = ballOf(mark, this.due);
    if (typeof ball === 'string') this.refuse(mark.line, ball, mark.frame);
    this.balls.push(ball);
    this.due &&= ballAfter(this.due, ball.pins);
  }

  refuse(line: number, fault: string, column = FRAMES): never {
    const who = /^\d$/.test(this.name) ? `player ${this.name}` : this.name;
    refuse('impossible-game', `Line ${line}, ${who}, frame ${Math.min(column, this.due?.frame ?? FRAMES)}: ${fault}.`);
  }
}

/** One bowler's line or row. */
export interface Entry {
  line: number;
  name: string;
  /** What tells bowlers apart, where the name doesn't. */
  seat?: string | undefined;
  /** Entries of different occasions, such as dates, are never in one game. */
  occasion: string;
  marks: Mark[];
  total?: number | undefined;
  running?: number[];
}

export const keyOf = (name: string): string => cleanName(name).toLowerCase();
export const isSummary = (name: string): boolean =>
  /^(?:(?:team|grand|running|frame) )?(?:totals?|scores?|sum|running|cumulative|average|avg)\W?$/i.test(name);

export function refuseNoBalls(): never {
  refuse(
    'no-balls',
    'There are no balls here. Totals alone are not enough: give each ball, such as X 7/ 9- or 10 7 3 9 0.',
  );
}

function refuseTooManyGames(): never {
  refuse('too-many-games', `A file may hold ${counted(MAX_GAMES, 'game')} at most.`);
}

/** Stops a reader as soon as it has more bowlers than the games allowed could seat. */
export function checkRoom(entries: readonly Entry[]): void {
  if (entries.length > MAX_GAMES * MAX_PLAYERS) refuseTooManyGames();
}

export function startGame(games: Card[][]): Card[] {
  if (games.length === MAX_GAMES) refuseTooManyGames();
  const game: Card[] = [];
  games.push(game);
  return game;
}

/** `skipped` holds the numbers of the lines that had no balls. */
export function reading(games: Card[][], readAs: string, skipped: number[], notes: string[] = []): Reading {
  if (games.length === 0) refuseNoBalls();
  const lines = skipped.length > MAX_LISTED ? [...skipped.slice(0, MAX_LISTED), 'others'] : skipped;
  const skips = `Skipped ${counted(skipped.length, 'row')} without balls: line${lines.length > 1 ? 's' : ''} ${listed(lines)}.`;
  return {
    games: games.map((game) => game.map(({ name, balls }) => ({ name, balls }))),
    readAs: `Read as ${readAs}.`,
    notes: skipped.length > 0 ? [skips, ...notes] : notes,
  };
}

function disagreement({ line, total, running = [] }: Entry, { name, balls }: Card): string[] {
  const totals = totalsOf(balls);
  const score = totals.at(-1) ?? 0;
  if (total !== undefined && total !== score)
    return [`Line ${line} gives ${name} ${total}, but the balls make ${score}.`];
  const frame = totals.findIndex((sum, index) => sum !== (running[index] ?? sum));
  if (frame < 0) return [];
  return [
    `Line ${line} gives ${name} ${running[frame]} after frame ${frame + 1}, but the balls make ${totals[frame]}.`,
  ];
}

/** Consecutive bowlers make a game until a name repeats, the occasion changes or the lane is full. */
export function readEntries(entries: readonly Entry[], readAs: string, skipped: number[]): Reading {
  const games: Card[][] = [];
  const wrong: string[] = [];
  let game: Card[] = [];
  let keys: string[] = [];
  for (const [index, entry] of entries.entries()) {
    const key = entry.seat || keyOf(entry.name);
    if (entry.occasion !== entries[index - 1]?.occasion || game.length === MAX_PLAYERS || (key && keys.includes(key))) {
      game = startGame(games);
      keys = [];
    }
    const card = new Card(entry.name, game.length + 1);
    for (const mark of entry.marks) card.add(mark);
    game.push(card);
    keys.push(key);
    wrong.push(...disagreement(entry, card));
  }
  const more = wrong.length > MAX_LISTED ? [`In all, ${counted(wrong.length, 'stated total')} disagree.`] : [];
  return reading(games, readAs, skipped, [...wrong.slice(0, MAX_LISTED), ...more]);
}
