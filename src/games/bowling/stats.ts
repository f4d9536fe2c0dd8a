import type { Bowled } from '../engines/game.ts';
import { type Ball, ballAfter, FIRST_BALL, type NextBall, nextBall, scoreOf } from './score.ts';

/** The finished games of those bowlers who are people here, and not just names on a sheet. */
export function bowledBy(bowlers: { id: string; balls: Ball[] }[], kind: Bowled['kind']): Bowled[] {
  return bowlers
    .filter(({ id, balls }) => id && !nextBall(balls))
    .map(({ id, balls }) => {
      const game = { personId: id, kind, score: scoreOf(balls), strikes: 0, racks: 0, spares: 0, leaves: 0 };
      let due: NextBall | undefined = FIRST_BALL;
      for (const { pins } of balls) {
        if (!due) break;
        game[due.fresh ? 'racks' : 'leaves']++;
        if (pins === due.standing) game[due.fresh ? 'strikes' : 'spares']++;
        due = ballAfter(due, pins);
      }
      return game;
    });
}

export const averageOf = (pins: number, games: number): number => Math.floor(pins / games);

export const handicapOf = (average: number): number => Math.max(0, Math.floor((9 * (220 - average)) / 10));
