import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALL_PINS } from '../../../src/games/bowling/pins.ts';
import {
  Aim,
  aimedAt,
  GUTTER_LINE,
  HOOKS,
  hitOf,
  MAX_LINE,
  newDrift,
  throwBall,
  wear,
} from '../../../src/games/bowling/throw.ts';
import { runs } from '../../support/runs.ts';
import { seeded } from '../../support/seeded.ts';

const racks = fc.subarray(ALL_PINS, { minLength: 1 });
const aims = fc.record({ line: fc.integer({ min: -MAX_LINE, max: MAX_LINE }), hook: fc.constantFrom(...HOOKS) });
const drifts = fc.integer({ min: -16, max: 16 }).map((quarters) => quarters / 4);
const noLuck = (sides) => (sides - 1) / 2;

function throwMany(standing, aim) {
  const draw = seeded(1);
  return Array.from({ length: 3000 }, () => throwBall(standing, aim, 0, draw));
}
const shareCleared = (throws) => throws.filter(({ standing }) => standing.length === 0).length / throws.length;

describe('a ball', () => {
  test('never raises a pin, changes its input, or gives what JSON would lose', () => {
    const check = (rack, aim, drift, seed) => {
      const thrown = throwBall(Object.freeze(rack), aim, drift, seeded(seed));
      expect(thrown.standing).toEqual(rack.filter((pin) => thrown.standing.includes(pin)));
      expect(JSON.parse(JSON.stringify(thrown))).toEqual(thrown);
    };
    fc.assert(fc.property(racks, aims, drifts, fc.nat(), check), { numRuns: runs(500) });
  });

  test.each([-1, 1])('in the gutter on side %i hits nothing, even just past the corner pin', (side) => {
    const thrown = throwBall(ALL_PINS, { line: side * 6, hook: 'straight' }, side * 0.5, noLuck);
    expect(thrown).toEqual({ standing: ALL_PINS, arrivedAt: side * GUTTER_LINE, gutter: true });
  });

  test('arrives where it was aimed, plus the drift, which a hook feels more', () => {
    const strays = (drift) =>
      HOOKS.map(
        (hook) => throwBall(ALL_PINS, { line: -1, hook }, drift, noLuck).arrivedAt - aimedAt({ line: -1, hook }),
      );
    expect(strays(0)).toEqual([0, 0, 0]);
    expect(strays(4)).toEqual([5, 4, 5]);
  });

  test('has a mirror image', () => {
    const mirrorPins = (pins) => pins.map((pin) => [1, 3, 2, 6, 5, 4, 10, 9, 8, 7][pin - 1]).sort((a, b) => a - b);
    const mirrorHook = { left: 'right', straight: 'straight', right: 'left' };
    // A body that touches two pins in one tick takes the lower number first, so a few throws differ.
    const cases = fc.sample(fc.tuple(racks, aims, drifts, fc.nat()), 2000);
    const alike = cases.filter(([rack, aim, drift, seed]) => {
      const thrown = throwBall(rack, aim, drift, seeded(seed));
      const draw = seeded(seed);
      const mirrorAim = { line: -aim.line, hook: mirrorHook[aim.hook] };
      const mirrored = throwBall(mirrorPins(rack), mirrorAim, -drift, (sides) => sides - 1 - draw(sides));
      expect(thrown.arrivedAt + mirrored.arrivedAt).toBe(0);
      return String(mirrorPins(thrown.standing)) === String(mirrored.standing);
    });
    expect(alike.length / cases.length).toBeGreaterThan(0.98);
  });

  test('strikes most when hooked into the pocket, then on the Brooklyn side, then through the nose', () => {
    const strikes = (hook, line) =>
      shareCleared(
        throwMany(ALL_PINS, { line: line - aimedAt({ line: 0, hook }), hook }).filter(
          (ball) => ball.arrivedAt === line,
        ),
      );
    expect(strikes('left', 1)).toBeGreaterThan(strikes('left', -1) + 0.15);
    expect(strikes('left', -1)).toBeGreaterThan(strikes('left', 0) + 0.15);
    expect(strikes('left', 1)).toBeGreaterThan(strikes('straight', 1) + 0.15);
  });

  test('must be aimed at a spare', () => {
    expect(shareCleared(throwMany([10], { line: 5, hook: 'straight' }))).toBeGreaterThan(0.75);
    expect(shareCleared(throwMany([10], { line: 1, hook: 'straight' }))).toBe(0);
  });
});

test('a lane starts with a drift to either side, which wears slowly and stays within reach of the aim', () => {
  const draw = seeded(1);
  const starts = Array.from({ length: 500 }, () => newDrift(draw));
  expect([Math.min(...starts), Math.min(...starts.map(Math.abs)), Math.max(...starts)]).toEqual([-4, 1.25, 4]);
  const worn = starts.map((drift) => wear(drift, draw));
  expect(Math.max(...worn.map((drift, index) => Math.abs(drift - starts[index])))).toBe(0.5);
  expect(Math.max(...worn.map(Math.abs))).toBe(4);
});

test.each([
  ['left', 1, [10], 'pocket'],
  ['right', -1, [], 'pocket'],
  ['straight', -1, [5], 'pocket'],
  ['left', -1, [], 'brooklyn'],
  ['right', 2, [8], 'brooklyn'],
  ['left', 0, [7, 10], 'nose'],
  ['left', 2, [2, 8], 'light'],
  ['left', 2, [1, 2, 4], 'missed'],
  ['straight', 3, [2, 7], 'missed'],
  ['straight', 7, ALL_PINS, 'gutter'],
])('a %s ball on line %i that leaves %j is "%s"', (hook, arrivedAt, standing, hit) => {
  expect(hitOf({ standing, arrivedAt, gutter: arrivedAt === GUTTER_LINE }, { line: 0, hook })).toBe(hit);
});

test('an aim is a whole line within the limit, and a known hook', () => {
  const isAim = (line, hook) => Aim.safeParse({ line, hook }).success;
  expect(isAim(-MAX_LINE, 'left')).toBe(true);
  expect([isAim(MAX_LINE + 1, 'left'), isAim(0.5, 'left'), isAim(0, 'up')]).toEqual([false, false, false]);
});
