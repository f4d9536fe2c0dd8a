import { expect, test } from 'vitest';
import { careless, everyAim, fixed, measure, reader } from '../../../scripts/bowlers.mjs';
import * as pins from '../../../src/games/bowling/pins.ts';
import * as score from '../../../src/games/bowling/score.ts';
import * as throwing from '../../../src/games/bowling/throw.ts';
import { seeded } from '../../support/seeded.ts';

const lane = { ...pins, ...score, ...throwing };
const figuresOf = (bowler, games) => measure(lane, bowler, games, seeded(1));
const between = (low, high) => expect.toSatisfy((value) => value >= low && value <= high, `${low} to ${high}`);

test('careless play averages about 100', () => {
  expect(figuresOf(careless(lane), 1000).score).toEqual(between(93, 107));
});

test('good play averages 175 to 190, at about the rates of college bowlers', () => {
  expect(figuresOf(reader(lane, 'left'), 1000)).toMatchObject({
    score: between(175, 190),
    firstBall: between(8.4, 8.8),
    strikes: between(0.32, 0.42),
    spares: between(0.54, 0.64),
    singles: between(0.74, 0.87),
    splits: between(0.06, 0.16),
  });
});

test('the hook is worth throwing', () => {
  expect(figuresOf(reader(lane, 'left'), 1000).score).toBeGreaterThan(
    figuresOf(reader(lane, 'straight'), 1000).score + 5,
  );
});

test('no fixed aim comes near good play', () => {
  expect(Math.max(...everyAim(lane).map((aim) => figuresOf(fixed(aim), 60).score))).toBeLessThan(125);
});
