import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Bowler,
  bestPossible,
  framesOf,
  nextBall,
  scoreOf,
  totalsOf,
  upNext,
} from '../../../src/games/bowling/score.ts';
import { anyGame, ballsOf, wholeGame } from '../../support/bowling.ts';
import { runs } from '../../support/runs.ts';

const FOUL = { pins: 0, foul: true };
const tenth = (...balls) => [...ballsOf(...Array(18).fill(0)), ...balls];

/** The rule book, word for word. A missing ball makes a total NaN. */
function naiveTotals(pins) {
  const totals = [];
  for (let at = 0, total = 0; totals.length < 10; at += pins[at] === 10 ? 1 : 2) {
    if (pins[at] === 10) total += 10 + pins[at + 1] + pins[at + 2];
    else if (pins[at] + pins[at + 1] === 10) total += 10 + pins[at + 2];
    else total += pins[at] + pins[at + 1];
    totals.push(total);
  }
  return totals.filter((total) => !Number.isNaN(total));
}

test('agrees with a naive scorer on totals and on when the game is over', () => {
  fc.assert(
    fc.property(anyGame, (balls) => {
      const totals = naiveTotals(balls.map(({ pins }) => pins));
      expect(totalsOf(balls)).toEqual(totals);
      expect(nextBall(balls) === undefined).toBe(totals.length === 10);
      expect(framesOf(balls).flatMap((frame) => frame.balls)).toEqual(balls);
      expect(Bowler.parse({ name: 'Ann', balls }).balls).toEqual(balls);
    }),
    { numRuns: runs(300) },
  );
});

test('a total waits for its bonus balls', () => {
  expect(framesOf(ballsOf(3, 4, 10, 9)).map(({ total }) => total)).toEqual([7, undefined, undefined]);
  expect(scoreOf(ballsOf(3, 4, 10, 9))).toBe(7);
  expect(scoreOf([])).toBe(0);
});

test.each([
  ['XXX', ballsOf(10, 10, 10), 30],
  ['X0/', ballsOf(10, 0, 10), 20],
  ['0/X', ballsOf(0, 10, 10), 20],
  ['X72', ballsOf(10, 7, 2), 19],
  ['F/F', [FOUL, { pins: 10 }, FOUL], 10],
  ['9F', [{ pins: 9 }, FOUL], 9],
])('a tenth frame of %s', (marks, balls, total) => {
  expect(framesOf(tenth(...balls)).at(-1)).toEqual({ balls, marks: [...marks], total });
  expect(nextBall(tenth(...balls))).toBeUndefined();
});

test('after a first-ball foul all ten pins stand, for a spare', () => {
  expect(nextBall([FOUL])).toEqual({ frame: 1, ball: 2, standing: 10, fresh: false });
});

test('the best possible score starts at 300, never rises and ends at the score', () => {
  expect(bestPossible([])).toBe(300);
  expect(bestPossible(ballsOf(9))).toBe(290);
  fc.assert(
    fc.property(wholeGame, (balls) => {
      const bests = balls.map((_, index) => bestPossible(balls.slice(0, index + 1)));
      expect(bests).toEqual(bests.toSorted((a, b) => b - a));
      expect(bests.at(-1)).toBe(scoreOf(balls));
    }),
  );
});

test('bowlers take turns a frame at a time', () => {
  const lane = (...games) => upNext(games.map((pins) => ({ balls: ballsOf(...pins) })));
  const perfect = Array(12).fill(10);
  expect([lane([], []), lane([3], []), lane([10], []), lane([10], [4, 5])]).toEqual([0, 0, 1, 0]);
  expect(lane(perfect.slice(1), perfect.slice(3))).toBe(0);
  expect(lane(perfect, perfect.slice(3))).toBe(1);
  expect(lane(perfect, perfect)).toBeUndefined();
});
