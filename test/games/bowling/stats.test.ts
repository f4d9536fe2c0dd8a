import { expect, test } from 'vitest';
import { averageOf, bowledBy, handicapOf } from '../../../src/games/bowling/stats.ts';
import { ballsOf } from '../../support/bowling.ts';

const NINE_GUTTER_FRAMES = Array(18).fill(0);

test.each([
  [Array(12).fill(10), { score: 300, strikes: 12, racks: 12, spares: 0, leaves: 0 }],
  [Array(21).fill(5), { score: 150, strikes: 0, racks: 11, spares: 10, leaves: 10 }],
  [[...NINE_GUTTER_FRAMES, 0, 10, 10], { score: 20, strikes: 1, racks: 11, spares: 1, leaves: 10 }],
  [[...NINE_GUTTER_FRAMES, 10, 7, 3], { score: 20, strikes: 1, racks: 11, spares: 1, leaves: 10 }],
])('each rack is a chance of a strike, and each second ball of a spare (%#)', (pins, { score, ...marks }) => {
  expect(bowledBy([{ id: '1', balls: ballsOf(...pins) }], 'real')).toEqual([
    { personId: '1', kind: 'real', score, details: { ...marks, balls: pins } },
  ]);
});

test('an unfinished game and a mere name count for nobody', () => {
  const strikes = (count) => ballsOf(...Array(count).fill(10));
  const bowlers = [
    { id: '1', balls: strikes(11) },
    { id: '', balls: strikes(12) },
  ];
  expect(bowledBy(bowlers, 'real')).toEqual([]);
});

test('an average and a handicap drop their fractions, and a handicap is never below 0', () => {
  expect(averageOf(449, 3)).toBe(149);
  expect([0, 149, 150, 219, 220, 300].map(handicapOf)).toEqual([198, 63, 63, 0, 0, 0]);
});
