import { expect, test } from 'vitest';
import { careless, computer, everyAim, fixed, measure, reader, stubborn } from '../../../scripts/bowlers.mjs';
import * as oil from '../../../src/games/bowling/oil.ts';
import * as pins from '../../../src/games/bowling/pins.ts';
import * as reading from '../../../src/games/bowling/reading.ts';
import * as score from '../../../src/games/bowling/score.ts';
import * as throwing from '../../../src/games/bowling/throw.ts';
import { seeded } from '../../support/seeded.ts';

const lane = { ...oil, ...pins, ...reading, ...score, ...throwing };
const figuresOf = (bowler, games, pattern) => measure(lane, bowler, games, seeded(1), pattern);
const between = (low, high) => expect.toSatisfy((value) => value >= low && value <= high, `${low} to ${high}`);

test('careless play averages about 100', () => {
  expect(figuresOf(careless(lane), 1000).score).toEqual(between(93, 107));
});

test('good play averages 175 to 190, at about the rates of college bowlers', () => {
  expect(figuresOf(reader(lane), 1000)).toMatchObject({
    score: between(175, 190),
    firstBall: between(8.4, 8.8),
    strikes: between(0.32, 0.42),
    spares: between(0.54, 0.64),
    singles: between(0.74, 0.88),
    splits: between(0.06, 0.16),
  });
});

test.each(lane.Pattern.options)(
  'on %s oil, a reader does well, and beats every recipe that keeps to one hook',
  (pattern) => {
    const read = figuresOf(reader(lane), 400, pattern).score;
    expect(read).toBeGreaterThan(170);
    for (const hook of lane.HOOKS)
      expect(figuresOf(stubborn(lane, hook), 400, pattern).score, hook).toBeLessThan(
        read - (hook === 'straight' ? 3 : 10),
      );
  },
);

test("the computer's strengths are well apart", () => {
  const scores = lane.Strength.options.map((strength) => figuresOf(computer(lane, strength, seeded(2)), 300).score);
  expect(scores).toEqual([between(125, 142), between(152, 168), between(175, 190)]);
});

test('no fixed aim comes near good play', () => {
  expect(Math.max(...everyAim(lane).map((aim) => figuresOf(fixed(aim), 60).score))).toBeLessThan(125);
});
