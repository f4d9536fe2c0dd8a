import { expect, test } from 'vitest';
import { ALL_PINS, isSplit } from '../../../src/games/bowling/pins.ts';

const pinsIn = (leave) => leave.split('-').map(Number);

test.each(['7-10', '5-6', '3-10', '4-6-7-10', '2-7', '8-9'])('%s is a split', (leave) => {
  expect(isSplit(pinsIn(leave))).toBe(true);
});

test.each(['2-8', '3-9', '6-10', '10', '2-4-5-8', '1-2-10', '1-7-10'])('%s is no split', (leave) => {
  expect(isSplit(pinsIn(leave))).toBe(false);
});

test('all 1,024 leaves agree with merging groups along a written list of neighbours', () => {
  const neighbours = '1-2 1-3 2-4 2-5 3-5 3-6 4-7 4-8 5-8 5-9 6-9 6-10 1-5 2-8 3-9'.split(' ').map(pinsIn);
  for (let bits = 0; bits < 1024; bits++) {
    const leave = ALL_PINS.filter((pin) => bits & (1 << (pin - 1)));
    let groups = leave;
    for (const pair of neighbours.filter((pins) => pins.every((pin) => leave.includes(pin)))) {
      const [kept, merged] = pair.map((pin) => groups[leave.indexOf(pin)]);
      groups = groups.map((group) => (group === merged ? kept : group));
    }
    const expected = !leave.includes(1) && new Set(groups).size >= 2;
    expect(isSplit(leave), leave.join('-')).toBe(expected);
    expect(isSplit(leave.toReversed()), leave.join('-')).toBe(expected);
  }
});
