import { z } from 'zod';
import { sum } from '../../common/money.ts';
import type { GameResult } from '../engines/game.ts';
import { type Ball, ballAfter, FIRST_BALL, type NextBall, nextBall, scoreOf } from './score.ts';

/** Bowled here with /bowl play, or typed in from a real alley. */
export const BOWLING_KINDS = ['played', 'real'] as const;
export type BowlingKind = (typeof BOWLING_KINDS)[number];

/** What a game's result counts, beside its balls. `racks` are the chances of a strike, and `leaves` those of a spare. */
export const Marks = z.object({ strikes: z.int(), racks: z.int(), spares: z.int(), leaves: z.int() });
type Marks = z.infer<typeof Marks>;

export type BowlingRecord = Marks & { games: number; pins: number; high: number };

type Bowled = { id: string; balls: Ball[]; splitsMade?: string[] };

/** The finished games of those bowlers who are people here, and not just names on a sheet. */
export function bowledBy(bowlers: Bowled[], kind: BowlingKind): GameResult[] {
  return bowlers
    .filter(({ id, balls }) => id && !nextBall(balls))
    .map(({ id, balls, splitsMade }) => ({
      personId: id,
      kind,
      score: scoreOf(balls),
      details: { ...marksOf(balls), balls: balls.map(({ pins }) => pins), splitsMade },
    }));
}

/** A game that was left unfinished. It counts among games started, and in no other figure. */
export const abandonedBy = ({ id, balls }: Bowled): GameResult => ({
  personId: id,
  kind: 'abandoned',
  score: 0,
  details: marksOf(balls),
});

function marksOf(balls: Ball[]): Marks {
  const marks = { strikes: 0, racks: 0, spares: 0, leaves: 0 };
  let due: NextBall | undefined = FIRST_BALL;
  for (const { pins } of balls) {
    if (!due) break;
    marks[due.fresh ? 'racks' : 'leaves']++;
    if (pins === due.standing) marks[due.fresh ? 'strikes' : 'spares']++;
    due = ballAfter(due, pins);
  }
  return marks;
}

/** Nothing if there are no games. */
export function recordOf(games: { score: number; details: Marks }[]): BowlingRecord | undefined {
  if (games.length === 0) return undefined;
  const total = (mark: keyof Marks): number => sum(games, ({ details }) => details[mark]);
  return {
    games: games.length,
    pins: sum(games, ({ score }) => score),
    high: games.reduce((high, { score }) => Math.max(high, score), 0),
    strikes: total('strikes'),
    racks: total('racks'),
    spares: total('spares'),
    leaves: total('leaves'),
  };
}

export const averageOf = (pins: number, games: number): number => Math.floor(pins / games);

export const handicapOf = (average: number): number => Math.max(0, Math.floor((9 * (220 - average)) / 10));
