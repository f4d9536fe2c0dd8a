import fc from 'fast-check';
import { nextBall } from '../../src/games/bowling/score.ts';

export const ballsOf = (...pins) => pins.map((count) => ({ pins: count }));

/** A legal game from 21 wishes: each is a pin count, cut down to what stands, or a foul. */
function bowled(wishes) {
  const balls = [];
  for (const { wish, split } of wishes) {
    const due = nextBall(balls);
    if (!due) break;
    const pins = Math.min(wish, due.standing);
    if (wish < 0) balls.push({ pins: 0, foul: true });
    else balls.push(split && due.fresh && pins > 3 && pins < 9 ? { pins, split } : { pins });
  }
  return balls;
}

const anyWish = fc.record({ wish: fc.integer({ min: -1, max: 14 }), split: fc.boolean() });
export const wholeGame = fc.array(anyWish, { minLength: 21, maxLength: 21 }).map(bowled);
export const anyGame = fc.oneof(
  wholeGame,
  fc.tuple(wholeGame, fc.integer({ min: 1, max: 20 })).map(([balls, count]) => balls.slice(0, count)),
);
