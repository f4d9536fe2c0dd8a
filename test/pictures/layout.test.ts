import { expect, test } from 'vitest';
import { SPOTS as EVERY_SPOT, POINTS } from '../../src/games/craps/spots.ts';
import { CATALOGUES } from '../../src/locales/generated.ts';
import { createLanguage } from '../../src/locales/language.ts';
import { drawLayout } from '../../src/pictures/layout.ts';
import { AREAS, boxOfPoint, placeOnLayout } from '../../src/pictures/layout-spots.ts';
import { PALETTE, TOKEN_COLORS } from '../../src/pictures/palette.ts';
import { distance, isIn, look, PURPLE, pixelsOf } from './pixels.ts';

const SPOTS = [...EVERY_SPOT.keys()].filter((spot) => !spot.startsWith('hop') || spot === 'hop 2-4');
const chip = (spot, token = PURPLE, cents = 100) => ({ spot, token, cents });
const layout = (chips, more = {}) => look({ kind: 'layout', chips, ...more });

test('every spot has a place of its own, the hops share one, and an unknown spot is a fault', async () => {
  const picture = await layout(SPOTS.map((spot) => chip(spot)));
  for (const spot of SPOTS) {
    const place = placeOnLayout(spot);
    expect(picture.at(place), spot).toBe(TOKEN_COLORS.purple);
    expect(SPOTS.filter((other) => distance(placeOnLayout(other), place) < 2 * place.radius)).toEqual([spot]);
  }
  expect(placeOnLayout('hop 1-5')).toEqual(placeOnLayout('hop 2-4'));
  expect(() => placeOnLayout('place 7')).toThrow('"place 7"');
});

test('a chip changes its own box and nothing else', async () => {
  const changed = (await layout([chip('field')])).changedFrom(await layout([]));
  const { box } = AREAS.find(({ spot }) => spot === 'field');
  expect(changed.length).toBeGreaterThan(500);
  expect(changed.filter((at) => !isIn(box, at))).toEqual([]);
});

test('a few players on one spot all show', async () => {
  const colors = ['red', 'blue', 'pink'];
  const picture = await layout(colors.map((color) => chip('pass', { ...PURPLE, color })));
  for (const color of colors) expect(picture.find(TOKEN_COLORS[color]).length).toBeGreaterThan(500);
});

test('a crowd shows its biggest stake and its count', async () => {
  const crowd = (count) => [chip('horn', { ...PURPLE, color: 'pink' }, 900), ...Array(count).fill(chip('horn'))];
  const picture = await layout(crowd(40));
  expect(picture.find(TOKEN_COLORS.pink).length).toBeGreaterThan(100);
  expect(picture.changedFrom(await layout(crowd(41)))).not.toEqual([]);
});

test('a hundred large chips on every spot cover no label', async () => {
  const token = { ...PURPLE, size: 'large' };
  const changed = (await layout(SPOTS.flatMap((spot) => Array(100).fill(chip(spot, token))))).changedFrom(
    await layout([]),
  );
  const bare = await layout([]);
  for (const { spot, box, ink } of AREAS) {
    expect(bare.find(ink).filter((at) => isIn(box, at)).length, spot).toBeGreaterThan(100);
    expect(
      changed.filter((at) => isIn(box, at) && bare.at(at) === ink),
      spot,
    ).toEqual([]);
  }
});

test("another language's longer label stops short of its chips", async () => {
  const usual = await layout([]);
  const t = createLanguage('en', { ...CATALOGUES.en, 'picture.layout.horn': 'W'.repeat(30) });
  const changed = pixelsOf(drawLayout(t, { chips: [] }).canvas).changedFrom(usual);
  const { box, place } = AREAS.find(({ spot }) => spot === 'horn');
  const inRow = changed.filter((at) => isIn({ ...box, x: 20, width: 680 }, at));
  expect(inRow.length).toBeGreaterThan(300);
  expect(inRow.filter(({ x }) => x < box.x || x > place.x - place.radius)).toEqual([]);
});

test.each([undefined, ...POINTS])('the white puck stands over the point, and only there: %s', async (point) => {
  const white = (await layout([], { point })).find(PALETTE.white);
  const above = (number) => white.filter((at) => isIn({ ...boxOfPoint(number), y: 0, height: 100 }, at)).length;
  expect(POINTS.filter((number) => above(number) > 2000)).toEqual(point ? [point] : []);
});

test('the dice show as many pips as were rolled', async () => {
  const whiteIn = async (dice) => (await layout([], { dice })).find(PALETTE.white).length;
  const none = await whiteIn(undefined);
  const perPip = ((await whiteIn([6, 6])) - none) / 12;
  for (const face of [1, 2, 3, 4, 5]) expect(Math.round(((await whiteIn([face, 1])) - none) / perPip)).toBe(face + 1);
});
