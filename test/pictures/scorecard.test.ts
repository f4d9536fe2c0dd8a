import { expect, test } from 'vitest';
import { drawable } from '../../src/pictures/font.ts';
import { PALETTE } from '../../src/pictures/palette.ts';
import { look } from './pixels.ts';

const bowler = (name, score = 9, frames = [{ marks: ['8', '1'], splits: [false, false], total: 9 }]) => ({
  name,
  score,
  frames,
});
const card = (...bowlers) => look({ kind: 'scorecard', bowlers });

test.each([
  ['Zoë Ωμέγα Юля', 'Zoë Ωμέγα Юля'],
  ['🎳 Ann 李 Lee ❤️', 'Ann Lee'],
  ['𝓐𝓷𝓷 Ｂ', 'Ann B'],
  [`x${'\u0301'.repeat(30)}`, 'x\u0301\u0301'],
  ['李小龙', 'Player 2'],
  ['สมชาย', 'Player 2'],
  ['(😀)', 'Player 2'],
  ['', 'Player 2'],
])('the name %j is drawn as %j', (name, drawn) => {
  expect(drawable(name, 'Player 2')).toBe(drawn);
});

test('names are drawn, and one that the font lacks looks just like its fallback', async () => {
  const fallback = await card(bowler('Ann'), bowler('Player 2'));
  expect((await card(bowler('Ann'), bowler('李小龙'))).changedFrom(fallback)).toEqual([]);
  expect((await card(bowler('Ann'), bowler('Bob'))).changedFrom(fallback).length).toBeGreaterThan(500);
});

test('a long name stops short of the score', async () => {
  const changed = (await card(bowler('W'.repeat(32), 300))).changedFrom(await card(bowler('W', 300)));
  const score = (await card(bowler('W', 300))).changedFrom(await card(bowler('W', 100)));
  expect(Math.max(...changed.map(({ x }) => x))).toBeLessThan(Math.min(...score.map(({ x }) => x)));
});

test.each([
  [[90, 120], [1]],
  [
    [120, 90, 120],
    [0, 2],
  ],
  [[1, 2, 3, 4, 5, 6, 7, 8], [7]],
])('of the scores %j, those at %j are in gold', async (scores, winners) => {
  const picture = await card(...scores.map((score) => bowler('Ann', score)));
  const rows = picture.find(PALETTE.gold).map(({ y }) => Math.floor((y / picture.height) * scores.length));
  expect([...new Set(rows)]).toEqual(winners);
});

test.each([1, 3])('with %i on the card, each mark, a split and a total look different', async (count) => {
  const frames = [
    ...[...'X/F08'].map((mark) => ({ marks: [mark], splits: [false] })),
    { marks: ['8'], splits: [true] },
    { marks: ['8'], splits: [false], total: 8 },
  ];
  const pictures = await Promise.all(frames.map((frame) => card(...Array(count).fill(bowler('Ann', 9, [frame])))));
  for (const [index, picture] of pictures.entries()) {
    for (const other of pictures.slice(0, index)) expect(picture.changedFrom(other).length).toBeGreaterThan(50);
  }
});

test("the tenth frame's third ball is drawn", async () => {
  const strikes = Array(9).fill({ marks: ['X'], splits: [false] });
  const ending = (mark) => card(bowler('Ann', 9, [...strikes, { marks: ['X', 'X', mark], splits: [] }]));
  expect((await ending('X')).changedFrom(await ending('7')).length).toBeGreaterThan(500);
});
