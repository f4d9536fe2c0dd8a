import { expect, test } from 'vitest';
import { SPOTS as EVERY_SPOT, POINTS } from '../../src/games/craps/spots.ts';
import { CATALOGUES } from '../../src/locales/generated.ts';
import { createLanguage } from '../../src/locales/language.ts';
import { drawLayout } from '../../src/pictures/layout.ts';
import { AREAS, boxOfPoint, placeOnLayout } from '../../src/pictures/layout-spots.ts';
import { PALETTE, TOKEN_COLORS } from '../../src/pictures/palette.ts';
import { isIn, look, PURPLE, pixelsOf } from './pixels.ts';

const SPOTS = [...EVERY_SPOT.keys()];
const chip = (spot, token = PURPLE, cents = 100) => ({ spot, token, cents });
const layout = (chips, more = {}) => look({ kind: 'layout', earlier: [], key: [], chips, ...more });

test('every bet lies in the box of its number or its kind, and an unknown spot is a fault', () => {
  const named = (wanted) => AREAS.find(({ name }) => name === wanted).box;
  const inBox = (box) => SPOTS.filter((spot) => isIn(box, placeOnLayout(spot))).toSorted();
  expect(inBox(boxOfPoint(6))).toEqual(['big 6', 'buy 6', 'come 6', 'come odds 6', 'place 6']);
  expect(inBox(named('pass'))).toEqual(['pass']);
  expect(inBox(named('odds'))).toEqual(['pass odds']);
  expect(inBox(named('come'))).toEqual(['come']);
  expect(inBox(named('hard'))).toEqual(['hard 10', 'hard 4', 'hard 6', 'hard 8']);
  expect(inBox(named('dont'))).toEqual(expect.arrayContaining(["don't pass", "don't come odds 6", 'lay 4']));
  expect(inBox(named('other'))).toEqual(expect.arrayContaining(['horn', 'hop 2-4', 'fire']));
  expect(() => placeOnLayout('place 7')).toThrow('"place 7"');
});

test('a chip changes its own box and nothing else', async () => {
  const changed = (await layout([chip('field')])).changedFrom(await layout([]));
  const { box } = AREAS.find(({ name }) => name === 'field');
  expect(changed.length).toBeGreaterThan(500);
  expect(changed.filter((at) => !isIn(box, at))).toEqual([]);
});

test('a few players on one spot all show', async () => {
  const colors = ['red', 'blue', 'pink'];
  const picture = await layout(colors.map((color) => chip('pass', { ...PURPLE, color })));
  for (const color of colors) expect(picture.find(TOKEN_COLORS[color]).length).toBeGreaterThan(300);
});

test('a crowd shows its biggest stake and its count', async () => {
  const crowd = (count) => [chip('horn', { ...PURPLE, color: 'pink' }, 900), ...Array(count).fill(chip('horn'))];
  const picture = await layout(crowd(40));
  expect(picture.find(TOKEN_COLORS.pink).length).toBeGreaterThan(100);
  expect(picture.changedFrom(await layout(crowd(41)))).not.toEqual([]);
});

test("another language's longer label keeps to its box", async () => {
  const usual = await layout([]);
  const t = createLanguage('en', { ...CATALOGUES.en, 'picture.layout.hard': 'W'.repeat(30) });
  const changed = pixelsOf(drawLayout(t, { chips: [], key: [], earlier: [] }).canvas).changedFrom(usual);
  const { box } = AREAS.find(({ name }) => name === 'hard');
  const inRow = changed.filter((at) => isIn({ ...box, x: 20, width: 700 }, at));
  expect(inRow.length).toBeGreaterThan(300);
  expect(inRow.filter((at) => !isIn(box, at))).toEqual([]);
});

test.each([undefined, ...POINTS])('the white puck stands over the point, and only there: %s', async (point) => {
  const white = (await layout([], { point })).find(PALETTE.white);
  const above = (number) => white.filter((at) => isIn({ ...boxOfPoint(number), y: 0, height: 100 }, at)).length;
  expect(POINTS.filter((number) => above(number) > 700)).toEqual(point ? [point] : []);
});

test('the dice show as many pips as were rolled', async () => {
  const whiteIn = async (dice) => (await layout([], { dice })).find(PALETTE.white).length;
  const two = await whiteIn([1, 1]);
  const perPip = ((await whiteIn([6, 6])) - two) / 10;
  for (const face of [2, 3, 4, 5]) expect(Math.round(((await whiteIn([face, 1])) - two) / perPip)).toBe(face - 1);
});
