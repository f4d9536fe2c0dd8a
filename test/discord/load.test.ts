import { performance } from 'node:perf_hooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Load } from '../../src/discord/load.ts';

/** A load whose event loop has spent `loop.active` and `loop.idle` milliseconds since it last looked. */
function loadOn(loop) {
  const spy = vi.spyOn(performance, 'eventLoopUtilization');
  spy.mockImplementation(() => ({ ...loop, utilization: loop.active / (loop.active + loop.idle) }));
  onTestFinished(() => spy.mockRestore());
  return new Load();
}

test('it is heavy while many moves wait', async () => {
  const load = loadOn({ active: 0, idle: 1 });
  const moves = Array.from({ length: 9 }, () => load.count(Promise.resolve()));
  expect(load.isHeavy).toBe(true);
  await Promise.all(moves);
  expect(load.isHeavy).toBe(false);
});

test.each([
  [20, 200, true],
  [20, 50, false],
  [1, 200, false],
])('%i moves that kept the loop busy for %i ms in 300 make it heavy: %s', async (moves, active, isHeavy) => {
  const loop = { active: 0, idle: 1 };
  const load = loadOn(loop);
  for (let i = 0; i < moves; i++) await load.count(Promise.resolve());
  Object.assign(loop, { active, idle: 300 - active });
  expect(load.isHeavy).toBe(isHeavy);
  expect(load.isHeavy, 'a window later, with no more moves').toBe(false);
});
