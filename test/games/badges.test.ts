import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { bowl, openLane, start, takeAim } from '../../src/games/bowling/lane.ts';
import { bowledBy } from '../../src/games/bowling/stats.ts';
import { EARNED_COLORS, EARNED_SHAPES } from '../../src/games/engines/token.ts';
import { ballsOf, wholeGame } from '../support/bowling.ts';
import { seeded } from '../support/seeded.ts';

const { badges } = ROUTES.games;
const earnedBy = (result) => badges.filter(({ byResult }) => byResult?.(result)).map(({ id }) => id);
const gameOf = (balls) => bowledBy([{ id: '1', balls }], 'played')[0];
const gutters = (count) => Array(count).fill(0);

test('each style that is not free has one badge, and no two badges share an id', () => {
  expect(badges.flatMap(({ unlocks }) => unlocks ?? []).sort()).toEqual([...EARNED_SHAPES, ...EARNED_COLORS].sort());
  expect(new Set(badges.map(({ id }) => id)).size).toBe(badges.length);
});

test.each([
  [[10, 10, 0, 10, 10, ...gutters(12)], []],
  [[...gutters(18), 10, 10, 10], ['turkey']],
  [Array(21).fill(5), ['clean-game']],
  [[...Array(18).fill(5), 10, 7, 1], ['clean-game']],
  [
    [...Array(6).fill(10), ...gutters(8)],
    ['turkey', 'six-pack'],
  ],
  [Array(12).fill(10), ['turkey', 'six-pack', 'clean-game', 'two-hundred', 'perfect-game']],
])('the game %j earns %j', (pins, earned) => {
  expect(earnedBy(gameOf(ballsOf(...pins)))).toEqual(earned);
});

test('without its balls, as release 1.0 kept it, a game earns nothing that it did not deserve', () => {
  fc.assert(
    fc.property(wholeGame, (balls) => {
      const game = gameOf(balls);
      const old = { ...game, details: { ...game.details, balls: undefined } };
      expect(earnedBy(game)).toEqual(expect.arrayContaining(earnedBy(old)));
    }),
  );
});

test('the 7-10 can be made, though seldom, and earns both badges for splits', () => {
  const ann = { id: '1', name: 'Ann', token: {} };
  const context = { nowMs: 0, upSinceMs: 0, draw: seeded(1) };
  const { state } = start(openLane(ann, context).state, ann, context);
  const bowlers = [{ ...state.bowlers[0], balls: ballsOf(...gutters(18), 8) }];
  const aimed = takeAim({ ...state, bowlers, drift: 0, standing: [7, 10] }, ann, (aim) => ({ ...aim, line: 5 })).state;
  const made = Array.from({ length: 500 }, () => bowl(aimed, ann, context)).filter(({ results }) => !results);
  expect(made.length).toBeGreaterThan(5);
  expect(made.length).toBeLessThan(35);
  expect(earnedBy(bowl(made[0].state, ann, context).results[0])).toEqual(['split', 'seven-ten']);
});

test.each([
  ['party', 0, { won: true, players: 3, right: 10, questions: 10 }, ['party-win', 'flawless']],
  ['party', 0, { won: true, players: 2, right: 9, questions: 10 }, []],
  ['sprint', 25, {}, ['quick-thumb']],
  ['sprint', 24, {}, []],
  ['duel', 5, { against: 1 }, []],
  ['today', 40, { right: 5 }, ['full-marks']],
  ['streak', 30, null, ['streak-7', 'streak-30']],
])('a %s of %i with %j earns %j', (kind, score, details, earned) => {
  expect(earnedBy({ kind, score, details })).toEqual(earned);
});
