import { expect, test } from 'vitest';
import { COLORS, EARNED_SHAPES, SHAPES, SIZES } from '../../src/games/engines/token.ts';
import { PALETTE, TOKEN_COLORS } from '../../src/pictures/palette.ts';
import { render } from '../../src/pictures/render.ts';
import { TOKEN_REACH } from '../../src/pictures/token.ts';
import { centreOf, distance, framesOf, look, PURPLE } from './pixels.ts';

const WIDGET = { ...PURPLE, column: 2, row: 1 };
const inFiveBits = (color) => `#${(Number.parseInt(color.slice(1), 16) & 0xf8f8f8).toString(16)}`;
const still = (change) => look({ kind: 'widget', widget: { ...WIDGET, ...change } });
const areaOf = async (change) => (await still(change)).find(TOKEN_COLORS[change.color ?? 'purple']).length;

test('every colour, shape and size shows', async () => {
  for (const color of COLORS) expect(await areaOf({ color })).toBeGreaterThan(2000);
  expect(new Set(await Promise.all(SHAPES.map((shape) => areaOf({ shape })))).size).toBe(SHAPES.length);
  const [small, medium, large] = await Promise.all(SIZES.map((size) => areaOf({ size })));
  expect(medium).toBeGreaterThan(1.5 * small);
  expect(large).toBeGreaterThan(1.5 * medium);
});

test.each(EARNED_SHAPES)('the %s keeps within the reach that a bounce redraws', async (shape) => {
  const widget = { ...WIDGET, size: 'large', shape };
  const [here, away] = await Promise.all([widget, { ...widget, column: 6 }].map((each) => still(each)));
  const middle = { x: 2.8 * 90, y: 1.8 * 90 };
  const drawn = here.changedFrom(away).filter(({ x }) => x < here.width * 0.7);
  expect(drawn.length).toBeGreaterThan(3000);
  const reach = drawn.reduce((most, { x, y }) => Math.max(most, Math.abs(x - middle.x), Math.abs(y - middle.y)), 0);
  expect(reach).toBeLessThanOrEqual(0.54 * 90 * TOKEN_REACH + 1);
});

test('the token stands where it was put, on an opaque card with round corners', async () => {
  const picture = await still({ column: 6, row: 0 });
  const { x, y } = centreOf(picture.find(TOKEN_COLORS.purple));
  expect([Math.floor((7 * x) / picture.width), Math.floor((5 * y) / picture.height)]).toEqual([6, 0]);
  expect([picture.alphaAt({ x: 0, y: 0 }), picture.alphaAt({ x: 20, y: 20 })]).toEqual([0, 255]);
});

test.each([
  { column: 2, row: 1 },
  { column: 6, row: 4, size: 'large', shape: 'star' },
  { column: 0, row: 0, size: 'large', shape: 'triangle' },
])('from %j it bounces in small steps, leaves no trail, and loops', async (change) => {
  const gif = render({ kind: 'bounce', widget: { ...WIDGET, ...change } });
  expect(gif.includes('NETSCAPE2.0\x03\x01\x00\x00')).toBe(true);
  const frames = await framesOf(gif);
  const path = frames.map((frame) => centreOf(frame.find(inFiveBits(TOKEN_COLORS.purple))));
  expect(new Set(path.map(({ x, y }) => `${x} ${y}`)).size).toBeGreaterThan(40);
  for (const [index, at] of path.entries()) expect(distance(at, path.at(index - 1))).toBeLessThan(20);

  const [first] = frames;
  expect(Math.floor((7 * path[0].x) / first.width)).toBe(change.column);
  expect(Math.floor((5 * path[0].y) / first.height)).toBe(change.row);
  expect(first.find(inFiveBits(PALETTE.night)).length).toBeGreaterThan(0.8 * first.words.length);
  expect(
    frames
      .at(-1)
      .changedFrom(first)
      .filter((at) => distance(at, path[0]) > 60),
  ).toEqual([]);
});
