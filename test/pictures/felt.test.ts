import { expect, test } from 'vitest';
import { OUTSIDE as OUTSIDE_BETS, spotsOn } from '../../src/games/roulette/spots.ts';
import { colorOf, WHEELS } from '../../src/games/roulette/wheel.ts';
import { boxOfPocket, OUTSIDE, placesOnFelt } from '../../src/pictures/felt-spots.ts';
import { PALETTE, TOKEN_COLORS } from '../../src/pictures/palette.ts';
import { inset } from '../../src/pictures/pen.ts';
import { isIn, look, PURPLE } from './pixels.ts';

const felt = (spots, more = {}) =>
  look({ kind: 'felt', wheel: 'american', chips: spots.map((spot) => ({ spot, token: PURPLE, cents: 100 })), ...more });
const pocketsUnder = (wheel, points) =>
  WHEELS[wheel].filter((pocket) => points.some((at) => isIn(boxOfPocket(wheel, pocket), at))).toSorted();

test.each(['american', 'european'])('no two spots on the %s felt look the same', (wheel) => {
  const places = spotsOn(wheel).map((spot) => JSON.stringify(placesOnFelt(wheel, spot)));
  expect(new Set(places).size).toBe(spotsOn(wheel).length);
});

test('an unknown spot is a fault', () => {
  expect(() => placesOnFelt('american', 'green')).toThrow('"green"');
});

test.each([
  ...['17', '00', '17-18', '17-20', '0-00', '0-00-2', '1-2-4-5', '3-4', '2-3-4'].map((spot) => ['american', spot]),
  ...['0', '0-3', '0-2-3'].map((spot) => ['european', spot]),
])('on the %s felt, a chip on %s touches just those numbers', async (wheel, spot) => {
  const chip = (await felt([spot], { wheel })).find(TOKEN_COLORS.purple);
  expect(pocketsUnder(wheel, chip)).toEqual(spot.split('-').toSorted());
});

test.each([
  ['american', '4-5-6', ['4']],
  ['american', '1-2-3-4-5-6', ['1', '4']],
  ['american', '0-00-1-2-3', ['0', '1']],
  ['european', '0-1-2-3', ['0', '1']],
])('on the %s felt, a chip on %s lies at the end of its rows', async (wheel, spot, ends) => {
  const chip = (await felt([spot], { wheel })).find(TOKEN_COLORS.purple);
  expect(pocketsUnder(wheel, chip)).toEqual(ends);
  expect(chip.some(({ x }) => x < boxOfPocket(wheel, '1').x)).toBe(true);
});

test.each(Object.keys(OUTSIDE_BETS))('a chip on %s stays in its box', async (spot) => {
  const chip = (await felt([spot])).find(TOKEN_COLORS.purple);
  const { box } = OUTSIDE.find((each) => each.spot === spot);
  expect(chip.length).toBeGreaterThan(300);
  expect(chip.filter((at) => !isIn(box, at))).toEqual([]);
});

test.each(['0', '00', '17', '36'])(
  'pocket %s alone turns gold when it wins, and shows on the wheel',
  async (pocket) => {
    const [before, after] = [await felt([]), await felt([], { pocket })];
    expect(pocketsUnder('american', before.find(PALETTE.gold))).toEqual([]);
    expect(pocketsUnder('american', after.find(PALETTE.gold))).toEqual([pocket]);
    const hub = { x: 88, y: 100, width: 100, height: 100 };
    expect(after.find(PALETTE[colorOf(pocket)]).filter((at) => isIn(hub, at)).length).toBeGreaterThan(4000);
    expect(after.find(PALETTE.white).filter((at) => isIn(hub, at)).length).toBeGreaterThan(1000);
  },
);

test('no number is buried when every spot is piled high', async () => {
  const ink = (await felt(Array(25).fill(spotsOn('american')).flat())).find(PALETTE.cream);
  const bareInk = (await felt([])).find(PALETTE.cream);
  for (const pocket of WHEELS.american) {
    const inCell = (at) => isIn(inset(boxOfPocket('american', pocket), 2), at);
    // A number that shares its cell is written a little smaller.
    expect(ink.filter(inCell).length, pocket).toBeGreaterThan(0.6 * bareInk.filter(inCell).length);
  }
});
