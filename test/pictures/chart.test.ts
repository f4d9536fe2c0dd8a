import { expect, test } from 'vitest';
import { PALETTE } from '../../src/pictures/palette.ts';
import { centreOf, look } from './pixels.ts';

const chart = (balancesCents) => look({ kind: 'chart', balancesCents });
const underHeading = (points) => points.filter(({ y }) => y > 140);

test.each([
  ['rises in green', [10_000, 30_000, 90_000], PALETTE.mint, PALETTE.coral, -1],
  ['falls in red', [90_000, 30_000, 0], PALETTE.coral, PALETTE.mint, 1],
])('the line %s', async (_, balancesCents, color, otherColor, slope) => {
  const picture = await chart(balancesCents);
  const line = underHeading(picture.find(color));
  const [left, right] = [centreOf(line.filter(({ x }) => x < 250)), centreOf(line.filter(({ x }) => x > 600))];
  expect(slope * (right.y - left.y)).toBeGreaterThan(100);
  expect(picture.find(otherColor)).toEqual([]);
});

test.each([
  ['one balance', [50_000]],
  ['nothing but zero', [0, 0]],
  ['a cent of change', [50_000, 50_001]],
  ['a fortune', [0, 99_999_999_999]],
  ['500 movements', Array.from({ length: 500 }, (_, index) => 50_000 + 30 * index + 900 * (index % 7))],
])('%s gets a line and labels that stay on the card', async (_, balancesCents) => {
  const picture = await chart(balancesCents);
  const [line, labels] = [PALETTE.mint, PALETTE.mist].map((color) => underHeading(picture.find(color)));
  expect(line.length).toBeGreaterThan(1000);
  expect(labels.length).toBeGreaterThan(300);
  expect(
    [...line, ...labels].filter(({ x, y }) => x < 20 || x > picture.width - 20 || y > picture.height - 20),
  ).toEqual([]);
});
