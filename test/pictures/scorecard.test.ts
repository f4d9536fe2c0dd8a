import { expect, test } from 'vitest';
import { PALETTE } from '../../src/pictures/palette.ts';
import { look } from './pixels.ts';

const bowler = (name, score = 9, frames = [{ marks: ['8', '1'], total: 9 }]) => ({
  name,
  tag: '(A)',
  score,
  frames,
});
const card = (...bowlers) => look({ kind: 'scorecard', bowlers });

test('names are drawn, and one that no font has looks just like its fallback', async () => {
  const fallback = await card(bowler('Ann'), bowler('(A)'));
  expect((await card(bowler('Ann'), bowler('\u{10fffd}'))).changedFrom(fallback)).toEqual([]);
  expect((await card(bowler('Ann'), bowler('Bob'))).changedFrom(fallback).length).toBeGreaterThan(500);
});

test('a long name stops short of the score', async () => {
  const changed = (await card(bowler('W'.repeat(32), 300))).changedFrom(await card(bowler('W', 300)));
  const score = (await card(bowler('W', 300, []))).changedFrom(await card(bowler('W', 100, [])));
  expect(Math.max(...changed.map(({ x }) => x))).toBeLessThan(Math.min(...score.map(({ x }) => x)));
});

test.each([
  [[90, 120], [0]],
  [
    [120, 90, 120],
    [0, 1],
  ],
  [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [0]],
])('of the scores %j, the rows at %j are in gold', async (scores, winners) => {
  const picture = await card(...scores.map((score) => bowler('Ann', score)));
  const rows = picture
    .find(PALETTE.gold)
    .map(({ y }) => Math.floor(((y - 15) / (picture.height - 24)) * scores.length));
  expect([...new Set(rows)]).toEqual(winners);
});

test('a frame is as long as the pins that it scored', async () => {
  const frames = [
    { marks: ['X'], total: 20 },
    { marks: ['9', '/'], total: 30 },
    { marks: ['0', '0'], total: 30 },
  ];
  const picture = await card(bowler('Ann', 30, frames));
  const [strike, spare] = [PALETTE.red, PALETTE.cream].map(
    (color) => new Set(picture.find(color).map(({ x }) => x)).size,
  );
  expect(strike / spare).toBeCloseTo(2, 0);
});

test('ten bowlers are not shrunk by the 300 px that a phone allows', async () => {
  const { width, height } = await card(...Array(10).fill(bowler('Ann')));
  expect((246 * height) / width).toBeLessThanOrEqual(300);
});
