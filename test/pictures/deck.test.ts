import { expect, test } from 'vitest';
import { PIN_SPOTS } from '../../src/pictures/deck.ts';
import { MAPLE, PALETTE, TOKEN_COLORS } from '../../src/pictures/palette.ts';
import { centreOf, look, PURPLE } from './pixels.ts';

const deck = (standing, ballAt) => look({ kind: 'deck', standing, token: PURPLE, ballAt });

test.each([[[]], [[7, 10]], [[2, 8]], [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]])(
  'just the pins %j stand',
  async (standing) => {
    const picture = await deck(standing);
    const seen = PIN_SPOTS.filter(({ x, y }) => picture.at({ x, y: y - 70 }) === PALETTE.white);
    expect(seen.map(({ pin }) => pin).toSorted((a, b) => a - b)).toEqual(standing);
  },
);

test('the 7 is at the back left, and the head pin at the front', async () => {
  const pinAt = async (pin) => centreOf((await deck([pin])).find(PALETTE.red));
  const [one, seven, ten] = [await pinAt(1), await pinAt(7), await pinAt(10)];
  expect(seven.x).toBeLessThan(one.x);
  expect(ten.x).toBeGreaterThan(one.x);
  expect(seven.y).toBeLessThan(one.y);
});

test('the ball runs from the left gutter to the right', async () => {
  const pictures = await Promise.all([-1, -0.5, 0, 0.5, 1].map((ballAt) => deck([], ballAt)));
  const balls = pictures.map((picture) => centreOf(picture.find(TOKEN_COLORS.purple)));
  const lane = MAPLE.flatMap((color) => pictures[2].find(color)).filter(({ y }) => y === Math.round(balls[0].y));
  const xs = balls.map(({ x }) => x);
  expect(xs).toEqual(xs.toSorted((a, b) => a - b));
  expect(xs.map((x) => x > Math.min(...lane.map((at) => at.x)) && x < Math.max(...lane.map((at) => at.x)))).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
});
