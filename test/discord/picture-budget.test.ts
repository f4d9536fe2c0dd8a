import { performance } from 'node:perf_hooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PictureBudget } from '../../src/discord/picture-budget.ts';

/** A load whose event loop has spent `loop.active` and `loop.idle` milliseconds since it last looked. */
function loadOn(loop) {
  const spy = vi.spyOn(performance, 'eventLoopUtilization');
  spy.mockImplementation(() => ({ ...loop, utilization: loop.active / (loop.active + loop.idle) }));
  onTestFinished(() => spy.mockRestore());
  return new PictureBudget();
}

test('no picture is drawn while many moves wait', async () => {
  const load = loadOn({ active: 0, idle: 1 });
  const moves = Array.from({ length: 9 }, () => load.count(Promise.resolve()));
  expect(load.takePicture()).toBe(false);
  await Promise.all(moves);
  expect(load.takePicture()).toBe(true);
});

test.each([
  [20, 250, 0],
  [20, 50, 1],
  [1, 250, 5],
])(
  'after %i moves that kept the loop busy for %i ms in 300, %i of 5 pictures are drawn',
  async (moves, active, drawn) => {
    const loop = { active: 0, idle: 1 };
    const load = loadOn(loop);
    for (let i = 0; i < moves; i++) await load.count(Promise.resolve());
    const ofFive = () => {
      Object.assign(loop, { active, idle: 300 - active });
      const first = load.takePicture();
      Object.assign(loop, { active: 0, idle: 1 });
      return [first, ...Array.from({ length: 4 }, () => load.takePicture())].filter(Boolean).length;
    };
    expect(ofFive()).toBe(drawn);
    expect(ofFive(), 'a window later, with no more moves').toBe(5);
  },
);
