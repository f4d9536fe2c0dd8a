import { expect, test } from 'vitest';
import { ALL_PINS } from '../../../src/games/bowling/pins.ts';
import { aimAt, bestHook } from '../../../src/games/bowling/reading.ts';

const ball = (hook, grip, arrivedAt = 0) => ({ aim: { line: 0, hook }, grip, arrivedAt });
const straights = (count) => Array(count).fill(ball('straight'));

test.each([
  ['stays with a hook that grips', [ball('left', 'skids'), ball('right', 'grips')], 'right'],
  ['leaves one that jumps for the other', [ball('left', 'grips'), ball('left', 'jumps')], 'right'],
  ['goes straight while neither grips', [ball('left', 'jumps'), ball('right', 'skids')], 'straight'],
  ['comes back to one that skidded', [ball('left', 'jumps'), ball('right', 'skids'), ...straights(4)], 'right'],
  ['never comes back to one that jumped', [ball('left', 'jumps'), ball('right', 'jumps'), ...straights(9)], 'straight'],
])('a reader %s', (_what, seen, hook) => {
  expect(bestHook(seen)).toBe(hook);
});

test('a reader allows for the drift, and goes straight at a spare', () => {
  const seen = [ball('straight', undefined, 3)];
  expect(aimAt(ALL_PINS, seen, 'left')).toEqual({ line: 0, hook: 'left' });
  expect(aimAt([7], seen, 'left')).toEqual({ line: -8, hook: 'straight' });
});
