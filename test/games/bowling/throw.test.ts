import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hookOn, newOil, Pattern, wearAfter } from '../../../src/games/bowling/oil.ts';
import { ALL_PINS } from '../../../src/games/bowling/pins.ts';
import { Aim, GUTTER_LINE, HOOKS, hitOf, MAX_LINE, throwBall } from '../../../src/games/bowling/throw.ts';
import { runs } from '../../support/runs.ts';
import { seeded } from '../../support/seeded.ts';

const racks = fc.subarray(ALL_PINS, { minLength: 1 });
const aims = fc.record({ line: fc.integer({ min: -MAX_LINE, max: MAX_LINE }), hook: fc.constantFrom(...HOOKS) });
const oils = fc.nat().map((seed) => newOil(seeded(seed)));
/** Both hooks bend by two lines here. */
const ideal = (drift) => ({ pattern: 'house', isMirrored: false, drift, wear: { left: 8, right: 4 } });
const noLuck = (sides) => (sides - 1) / 2;

function throwMany(standing, aim) {
  const draw = seeded(1);
  return Array.from({ length: 3000 }, () => throwBall(standing, aim, ideal(0), draw));
}
const shareCleared = (throws) => throws.filter(({ standing }) => standing.length === 0).length / throws.length;

describe('a ball', () => {
  test('never raises a pin, changes its input, or gives what JSON would lose', () => {
    const check = (rack, aim, oil, seed) => {
      const thrown = throwBall(Object.freeze(rack), aim, oil, seeded(seed));
      expect(thrown.standing).toEqual(rack.filter((pin) => thrown.standing.includes(pin)));
      expect(JSON.parse(JSON.stringify(thrown))).toEqual(thrown);
    };
    fc.assert(fc.property(racks, aims, oils, fc.nat(), check), { numRuns: runs(500) });
  });

  test.each([-1, 1])('in the gutter on side %i hits nothing, even just past the corner pin', (side) => {
    const thrown = throwBall(ALL_PINS, { line: side * 6, hook: 'straight' }, ideal(side * 0.5), noLuck);
    expect(thrown).toEqual({ standing: ALL_PINS, arrivedAt: side * GUTTER_LINE });
  });

  test('arrives on its line, plus the drift and the bend of its hook', () => {
    const arrivals = (oil) => HOOKS.map((hook) => throwBall(ALL_PINS, { line: -1, hook }, oil, noLuck).arrivedAt);
    expect(arrivals(ideal(0))).toEqual([-3, -1, 1]);
    expect(arrivals(ideal(4))).toEqual([1, 3, 5]);
    expect(arrivals({ ...ideal(0), wear: { left: 50, right: 4 } })).toEqual([-5, -1, 1]);
  });

  test('does the same again with the same oil, aim and draws', () => {
    const check = (aim, oil, seed) => {
      expect(throwBall(ALL_PINS, aim, Object.freeze(oil), seeded(seed))).toEqual(
        throwBall(ALL_PINS, aim, oil, seeded(seed)),
      );
    };
    fc.assert(fc.property(aims, oils, fc.nat(), check), { numRuns: runs(50) });
  });

  test('has a mirror image', () => {
    const mirrorPins = (pins) => pins.map((pin) => [1, 3, 2, 6, 5, 4, 10, 9, 8, 7][pin - 1]).sort((a, b) => a - b);
    const mirrorHook = { left: 'right', straight: 'straight', right: 'left' };
    // A body that touches two pins in one tick takes the lower number first, so a few throws differ.
    const cases = fc.sample(fc.tuple(racks, aims, oils, fc.nat()), 2000);
    const alike = cases.filter(([rack, aim, oil, seed]) => {
      const thrown = throwBall(rack, aim, oil, seeded(seed));
      const draw = seeded(seed);
      const mirrorAim = { line: -aim.line, hook: mirrorHook[aim.hook] };
      const mirrored = throwBall(
        mirrorPins(rack),
        mirrorAim,
        { ...oil, drift: -oil.drift, isMirrored: !oil.isMirrored },
        (sides) => sides - 1 - draw(sides),
      );
      expect(thrown.arrivedAt + mirrored.arrivedAt).toBe(0);
      return String(mirrorPins(thrown.standing)) === String(mirrored.standing);
    });
    expect(alike.length / cases.length).toBeGreaterThan(0.98);
  });

  test('strikes most when hooked into the pocket, then on the Brooklyn side, then through the nose', () => {
    const strikes = (hook, line) =>
      shareCleared(
        throwMany(ALL_PINS, { line: hook === 'left' ? line + 2 : line, hook }).filter(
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

test('a lane starts with any pattern, either way round, and a drift to either side', () => {
  const draw = seeded(1);
  const lanes = Array.from({ length: 500 }, () => newOil(draw));
  const drifts = lanes.map(({ drift }) => drift);
  expect([Math.min(...drifts), Math.min(...drifts.map(Math.abs)), Math.max(...drifts)]).toEqual([-4, 1.25, 4]);
  expect(new Set(lanes.map(({ pattern, isMirrored }) => pattern + isMirrored)).size).toBe(2 * Pattern.options.length);
});

test.each([
  ['house', 'grips jumps', 'grips jumps'],
  ['flood', 'skids', 'skids grips jumps'],
  ['desert', 'grips jumps', 'jumps'],
  ['cliff', 'skids grips jumps', 'grips jumps'],
])('on %s oil, ten frames of one hook go "%s", and of the other "%s"', (pattern, ...expected) => {
  const gripsOf = (hook) => {
    const oil = { pattern, isMirrored: false, drift: 0, wear: { left: 0, right: 0 } };
    const grips = new Set();
    for (let frame = 0; frame < 10; frame++, oil.wear = wearAfter(oil, hook, 1)) grips.add(hookOn(oil, hook).grip);
    return [...grips].join(' ');
  };
  expect([gripsOf('left'), gripsOf('right')]).toEqual(expected);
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
  expect(hitOf({ standing, arrivedAt }, { line: 0, hook })).toBe(hit);
});

test('an aim is a whole line within the limit, and a known hook', () => {
  const isAim = (line, hook) => Aim.safeParse({ line, hook }).success;
  expect(isAim(-MAX_LINE, 'left')).toBe(true);
  expect([isAim(MAX_LINE + 1, 'left'), isAim(0.5, 'left'), isAim(0, 'up')]).toEqual([false, false, false]);
});
