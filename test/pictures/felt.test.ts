import { expect, test } from 'vitest';
import { OUTSIDE as OUTSIDE_BETS, spotsOn } from '../../src/games/roulette/spots.ts';
import { colorOf, WHEELS } from '../../src/games/roulette/wheel.ts';
import { boxOfPocket, OUTSIDE, placesOnFelt } from '../../src/pictures/felt-spots.ts';
import { PALETTE, POCKET_COLORS, TOKEN_COLORS } from '../../src/pictures/palette.ts';
import { inset } from '../../src/pictures/pen.ts';
import { isIn, look, PURPLE } from './pixels.ts';

const felt = (spots, more = {}) =>
  look({
    kind: 'felt',
    wheel: 'american',
    key: [],
    chips: spots.map((spot) => ({ spot, token: PURPLE, cents: 100 })),
    ...more,
  });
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
  expect(chip.some(({ y }) => y > boxOfPocket(wheel, '1').y + boxOfPocket(wheel, '1').height)).toBe(true);
});

test.each(Object.keys(OUTSIDE_BETS))('a chip on %s stays in its box', async (spot) => {
  const chip = (await felt([spot])).find(TOKEN_COLORS.purple);
  const { box } = OUTSIDE.find((each) => each.spot === spot);
  expect(chip.length).toBeGreaterThan(200);
  expect(chip.filter((at) => !isIn(box, at))).toEqual([]);
});

test.each(['0', '00', '17', '36'])(
  'pocket %s alone turns gold when it wins, and shows on the wheel',
  async (pocket) => {
    const [before, after] = [await felt([]), await felt([], { pocket })];
    expect(pocketsUnder('american', before.find(PALETTE.gold))).toEqual([]);
    expect(pocketsUnder('american', after.find(PALETTE.gold))).toEqual([pocket]);
    const tag = { x: 16, y: 102, width: 104, height: 42 };
    expect(after.find(POCKET_COLORS[colorOf(pocket)]).filter((at) => isIn(tag, at)).length).toBeGreaterThan(1500);
    expect(after.find(PALETTE.white).filter((at) => isIn(tag, at)).length).toBeGreaterThan(700);
  },
);

test('no number is buried when every spot is piled high', async () => {
  const ink = (await felt(Array(25).fill(spotsOn('american')).flat())).find(PALETTE.white);
  const bareInk = (await felt([])).find(PALETTE.white);
  for (const pocket of WHEELS.american) {
    const inCell = (at) => isIn(inset(boxOfPocket('american', pocket), 2), at);
    expect(ink.filter(inCell).length, pocket).toBeGreaterThan(0.6 * bareInk.filter(inCell).length);
  }
});

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const SIGHTS = {
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};

function lightnessTo(sight, color) {
  const linear = [...Buffer.from(color.slice(1), 'hex')].map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
  const seen = (row) =>
    Math.max(
      0,
      linear.reduce((sum, level, i) => sum + level * sight[3 * row + i], 0),
    );
  return 116 * Math.cbrt(0.2126 * seen(0) + 0.7152 * seen(1) + 0.0722 * seen(2)) - 16;
}

test.each(Object.keys(SIGHTS))(
  'with %s, red pockets are told from the felt and from black by lightness alone',
  async (name) => {
    const picture = await felt([]);
    const [red, black, cloth] = [
      ...['3', '6'].map((pocket) => ({ x: boxOfPocket('american', pocket).x + 20, y: 16 })),
      { x: 150, y: 185 },
    ].map((at) => lightnessTo(SIGHTS[name], picture.at(at)));
    expect(red - cloth).toBeGreaterThan(10);
    expect(cloth - black).toBeGreaterThan(10);
  },
);

test('the key shows each token with its own name', async () => {
  const keyed = (name) => felt([], { key: [{ name, token: PURPLE }] });
  const [ann, bo] = [await keyed('Ann'), await keyed('Bo')];
  const token = ann.find(TOKEN_COLORS.purple);
  expect(token.length).toBeGreaterThan(200);
  expect(Math.min(...ann.changedFrom(bo).map(({ x }) => x))).toBeGreaterThan(Math.max(...token.map(({ x }) => x)));
  expect(ann.changedFrom(bo).length).toBeGreaterThan(200);
});
