import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/common/money.ts';
import { entriesOf } from '../../../src/games/engines/entry.ts';
import { parseSpots } from '../../../src/games/roulette/parse.ts';
import { rouletteRules } from '../../../src/games/roulette/solo.ts';
import { houseEdge, pocketsOf, spotsOn } from '../../../src/games/roulette/spots.ts';
import { colorOf, WHEELS } from '../../../src/games/roulette/wheel.ts';
import { FakeCasino, refusalOf } from '../../support/casino.ts';
import { runs } from '../../support/runs.ts';

const spotsTyped = (on, wheel) => entriesOf(on).flatMap(({ bet }) => parseSpots(bet, wheel));

const run = (from, to, step = 1) => Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);
/** Red is odd in 1-10 and 19-28, and even in the rest. */
const isRed = (n) => n % 2 === (n <= 10 || (n >= 19 && n <= 28) ? 1 : 0);
const inside = (pays, ...placements) => placements.map((numbers) => [numbers.join('-'), numbers, pays]);
const ROWS = run(1, 34, 3);

/** Each bet as typed, its pockets, and what it pays. */
const SHARED = [
  ['red', run(1, 36).filter(isRed), 1],
  ['black', run(1, 36).filter((n) => !isRed(n)), 1],
  ['odd', run(1, 35, 2), 1],
  ['even', run(2, 36, 2), 1],
  ['low', run(1, 18), 1],
  ['high', run(19, 36), 1],
  ...run(1, 3).map((k) => [`dozen ${k}`, run(12 * k - 11, 12 * k), 2]),
  ...run(1, 3).map((k) => [`column ${k}`, run(k, 33 + k, 3), 2]),
  ...inside(35, ...run(0, 36).map((n) => [n])),
  ...inside(17, ...run(0, 35).map((n) => [n, n + 1]), ...run(1, 33).map((n) => [n, n + 3]), [0, 2]),
  ...inside(11, ...run(0, 34).map((n) => run(n, n + 2))),
  ...inside(8, ...ROWS.slice(0, -1).flatMap((row) => [row, row + 1].map((n) => [n, n + 1, n + 3, n + 4]))),
  ...inside(5, ...ROWS.slice(0, -1).map((row) => run(row, row + 5))),
];
const BETS = {
  american: [
    ...SHARED,
    ...inside(35, ['00']),
    ...inside(17, [0, '00'], ['00', 2], ['00', 3]),
    ...inside(11, [0, '00', 2], ['00', 2, 3]),
    ['top line', [0, '00', 1, 2, 3], 6],
  ],
  european: [...SHARED, ...inside(17, [0, 3]), ...inside(11, [0, 2, 3]), ...inside(8, [0, 1, 2, 3])],
};

/** What a chip of $1 nets. */
const net = (wheel, on, pocket) =>
  new FakeCasino('roulette').ball(pocket).alone(rouletteRules(wheel), 1, on).money()[0] - 500;

describe.each([
  ['american', [...run(0, 36).map(String), '00'], -2],
  ['european', run(0, 36).map(String), -1],
])('the %s wheel', (wheel, pockets, total) => {
  test('has each pocket once, with red and black in turn', () => {
    expect(WHEELS[wheel].toSorted()).toEqual(pockets.toSorted());
    expect(WHEELS[wheel].map((pocket) => colorOf(pocket)[0]).join('')).toMatch(/^(g(br){9}g(rb){9}|g(rb){18})$/);
  });

  test('has these spots and no others', () => {
    expect(spotsOn(wheel).toSorted()).toEqual(BETS[wheel].flatMap(([on]) => spotsTyped(on, wheel)).toSorted());
  });

  test('pays every bet on every pocket', () => {
    for (const [on, numbers, pays] of BETS[wheel]) {
      const nets = pockets.map((pocket) => net(wheel, on, pocket));
      expect(nets, on).toEqual(pockets.map((pocket) => (numbers.map(String).includes(pocket) ? pays : -1)));
      const expected = on === 'top line' ? -3 : total;
      expect(sum(nets, Number), on).toBe(expected);
      expect(houseEdge(spotsTyped(on, wheel)[0], wheel), on).toBe(-expected / pockets.length);
    }
  });

  test('reads two numbers as their split, or else as a range, or refuses them', () => {
    const named = new Map(BETS[wheel].map(([on, numbers]) => [numbers.join(), on]));
    for (const [a, b] of run(0, 35).flatMap((low) => run(low + 1, 36).map((high) => [low, high]))) {
      const spot = named.get(`${a},${b}`) ?? named.get(run(a, b).join());
      if (spot) expect(spotsTyped(`${a}-${b}, ${b}/${a}`, wheel)).toEqual([spot, spot]);
      else expect(refusalOf(() => spotsTyped(`${a}-${b}`, wheel)).code).toMatch(/^roulette\.(near|unknown)-spot$/);
    }
  });

  test('gives spots for any text, or a refusal whose nearest bet is legal', () => {
    const words = fc.constantFrom(
      ...'0 00 1 2 4 17 36 37 - - / , to red dozen neighbours voisins __proto__'.split(' '),
      ' ',
    );
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: words, maxLength: 6 }), fc.string({ unit: 'binary' })), (on) => {
        const refusal = refusalOf(() => expect(spotsOn(wheel)).toEqual(expect.arrayContaining(spotsTyped(on, wheel))));
        if (refusal?.spot) spotsTyped(refusal.spot, wheel);
      }),
      { numRuns: runs(300) },
    );
  });
});

test('a zero pays nothing on even, low or any other outside bet', () => {
  const outside = SHARED.slice(0, 12).map(([on]) => on);
  expect(['0', '00'].map((zero) => net('american', outside.join(), zero))).toEqual([-12, -12]);
});

test.each([
  ['voisins', 9, '22', '25', { 0: 15, 26: 9, 4: 9 }],
  ['tiers', 6, '27', '33', { 5: 12 }],
  ['jeu zero', 4, '12', '15', { 26: 32, 0: 14 }],
])('%s is %i chips on the arc from %s to %s', (on, chips, first, last, wins) => {
  const twice = [...WHEELS.european, ...WHEELS.european];
  const arc = twice.slice(twice.indexOf(first), twice.indexOf(last, twice.indexOf(first)) + 1);
  expect(new Set(spotsTyped(on, 'european').flatMap(pocketsOf))).toEqual(new Set(arc));
  expect(sum(WHEELS.european, (pocket) => net('european', on, pocket))).toBe(-chips);
  for (const [pocket, won] of Object.entries(wins)) expect(net('european', on, pocket)).toBe(won);
});

test.each([
  ['european', 'Orphelins', '1 6-9 14-17 17-20 31-34'],
  ['european', 'Jeu Zéro', '26 0-3 12-15 32-35'],
  ['european', 'neighbours 0', '3 26 0 32 15'],
  ['european', 'neighbors of 26', '35 3 26 0 32'],
  ['american', 'neighbours 00', '13 1 00 27 10'],
  ['european', '17 and the neighbours', '2 25 17 34 6'],
  ['american', 'neighbours 2', '35 14 2 0 28'],
  ['american', ' RED ,17,, 0/00, 00', 'red 17 0-00 00'],
  ['american', '5-4-2-1, 17 – 18, 4 to 6, 07', '1-2-4-5 17-18 4-5-6 7'],
  ['american', '2nd 12, 13-24, dozen-2, 3rd column, 19-36', ['dozen 2', 'dozen 2', 'dozen 2', 'column 3', 'high']],
  ['american', '1,'.repeat(40), Array(40).fill('1')],
])('%s: %s', (wheel, on, spots) => {
  expect(spotsTyped(on, wheel)).toEqual(Array.isArray(spots) ? spots : spots.split(' '));
});

test.each([
  ['american', 'red, 37', 'near-pocket', '36'],
  ['american', '1-5', 'near-spot', '1-2-4-5'],
  ['american', '3-4-6-7', 'unknown-spot'],
  ['american', '00-1', 'unknown-spot'],
  ['american', '17-17', 'near-spot', '17'],
  ['american', '1 to 4', 'near-spot', '1-4'],
  ['american', '17 18', 'unclear'],
  ['american', 'split 17-18', 'near-bet', '17-18'],
  ['american', 'neighbours 5-6', 'near-bet', 'neighbours 5'],
  ['american', 'blak', 'near-bet', 'black'],
  ['american', 'green', 'green', '0-00'],
  ['american', 'voisins', 'european-only'],
  ['european', '00', 'near-pocket', '0'],
  ['european', 'top line', 'american-only'],
  ['american', ' , ', 'no-bet'],
  ['american', '1-'.repeat(31), 'bet-too-long'],
])('%s refuses %s', (wheel, on, why, nearest) => {
  const { code, spot } = refusalOf(() => spotsTyped(on, wheel));
  expect([code, spot]).toEqual([`roulette.${why}`, nearest]);
});

test.each(['purple', 'zzz', 'blue', 'pass', 'table 7', '99', '1-36', '3²', '漢字'])('nothing is close to %s', (on) => {
  expect(refusalOf(() => spotsTyped(on, 'american')).code).toMatch(/^roulette\.unknown-/);
});

test.each(['１７ー１８、３６', '１７－１８，３６', '١٧-١٨، ٣٦', '\u200f۱۷-۱۸، ۳۶', '१७-१८, ३६'])(
  '%s is 17-18 and 36',
  (on) => {
    expect(spotsTyped(on, 'american')).toEqual(['17-18', '36']);
  },
);
