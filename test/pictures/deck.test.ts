import { expect, test } from 'vitest';
import { ALL_PINS } from '../../src/games/bowling/pins.ts';
import { PIN_SPOTS, xOf } from '../../src/pictures/deck.ts';
import { PALETTE, TOKEN_COLORS } from '../../src/pictures/palette.ts';
import { centreOf, look, PURPLE } from './pixels.ts';

const deck = (parts) => look({ kind: 'deck', standing: [], fallen: [], ...parts });

test.each([[[]], [[7, 10]], [[2, 8]], [ALL_PINS]])('just the pins %j stand, among the fallen', async (standing) => {
  const picture = await deck({ standing, fallen: ALL_PINS.filter((pin) => !standing.includes(pin)) });
  const seen = PIN_SPOTS.filter(({ x, y }) => picture.at({ x, y: y - 51 }) === PALETTE.white);
  expect(seen.map(({ pin }) => pin).toSorted((a, b) => a - b)).toEqual(standing);
});

test('a pin that the ball felled lies on its spot, and one that was gone before is not drawn', async () => {
  const [bare, felled] = [await deck(), await deck({ fallen: [6] })];
  const changed = PIN_SPOTS.filter(({ x, y }) => bare.at({ x, y: y - 10 }) !== felled.at({ x, y: y - 10 }));
  expect(changed.map(({ pin }) => pin)).toEqual([6]);
});

test('the 7 is at the back left, and the head pin at the front', async () => {
  const pinAt = async (pin) => centreOf((await deck({ standing: [pin] })).find(PALETTE.red));
  const [one, seven, ten] = [await pinAt(1), await pinAt(7), await pinAt(10)];
  expect(seven.x).toBeLessThan(one.x);
  expect(ten.x).toBeGreaterThan(one.x);
  expect(seven.y).toBeLessThan(one.y);
});

test("the path runs from the ball's line to where it arrived", async () => {
  const ball = { token: PURPLE, aim: { line: 5, hook: 'left' }, arrivedAt: -1, grip: 'grips' };
  const path = (await deck({ ball })).find(TOKEN_COLORS.purple).toSorted((a, b) => a.y - b.y);
  expect(Math.abs(path.at(-1).x - xOf(5))).toBeLessThan(10);
  expect(Math.abs(path[0].x - xOf(-1))).toBeLessThan(16);
});

test.each([-10, 0, 3])('the next ball is marked on line %i', async (line) => {
  const picture = await deck({ next: { token: PURPLE, aim: { line, hook: 'straight' } } });
  expect(Math.abs(centreOf(picture.find(TOKEN_COLORS.purple)).x - xOf(line))).toBeLessThan(2);
});
