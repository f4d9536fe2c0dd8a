import { expect, test } from 'vitest';
import { houseEdge } from '../../../src/games/craps/edge.ts';
import { feeCents, outcomeOf, pointAfter, rollOf } from '../../../src/games/craps/roll.ts';
import { SPOTS } from '../../../src/games/craps/spots.ts';
import { settle } from '../../../src/games/engines/wagers.ts';

const gcd = (a, b) => (b ? gcd(b, a % b) : a < 0n ? -a : a);
const lowest = (top, bottom) => [top / gcd(top, bottom), bottom / gcd(top, bottom)];
const plus = ([a, b], [c, d]) => lowest(a * d + c * b, b * d);
const times = ([a, b], [c, d]) => lowest(a * c, b * d);
const add = (row, term, amount) => row.set(term, plus(row.get(term) ?? [0n, 1n], amount));

/** An equation for each position that a bet can reach: its loss there is that of one roll, plus where it may go. */
function equationsOf(first, firstPoint, followsPoint) {
  const rows = new Map();
  const context = (bet, point) => {
    const key = JSON.stringify([bet, point]);
    if (rows.has(key)) return key;
    const row = rows.set(key, new Map()).get(key);
    for (let dice = 0; dice < 36; dice++) {
      const roll = rollOf([dice % 6, Math.floor(dice / 6)], point);
      const { standing, paidCents, releasedCents } = settle(bet, outcomeOf(bet, roll, false), { feeCents });
      add(row, 'loss', [BigInt(releasedCents - paidCents), 36n]);
      if (standing) add(row, context(standing, followsPoint ? pointAfter(roll) : point), [1n, 36n]);
      else if (paidCents === releasedCents) add(row, 'push', [1n, 36n]);
    }
    return key;
  };
  context(first, firstPoint);
  return rows;
}

/** The exact loss for each dollar of outlay, by eliminating one position after another. */
function exactEdge(spot, { point = 6, perDecision = false } = {}) {
  const bet = { spot, cents: 120_000 };
  const fromComeOut = ['pass', "don't pass", 'fire'].includes(spot);
  const rows = [...equationsOf(bet, fromComeOut ? null : point, fromComeOut)];
  for (;;) {
    const [key, row] = rows.pop();
    const [stays, of] = row.get(key) ?? [0n, 1n];
    const terms = [...row].filter(([term]) => term !== key).map(([term, x]) => [term, times(x, [of, of - stays])]);
    for (const [, other] of rows.filter(([, earlier]) => earlier.has(key))) {
      for (const [term, amount] of terms) add(other, term, times(amount, other.get(key)));
      other.delete(key);
    }
    if (rows.length > 0) continue;
    const { loss, push: [pushes, all] = [0n, 1n] } = Object.fromEntries(terms);
    const edge = times(loss, [1n, BigInt(bet.cents + feeCents(bet))]);
    return perDecision ? times(edge, [all, all - pushes]) : edge;
  }
}

const EDGES = [
  [/^(pass|come)$/, '7/495'],
  [/^don't (pass|come)$/, '27/1925'],
  [/odds/, '0/1'],
  [/^place (4|10)/, '1/15'],
  [/^place [59]/, '1/25'],
  [/^place [68]/, '1/66'],
  [/^buy/, '1/21'],
  [/^lay (4|10)/, '1/41'],
  [/^lay [59]/, '1/31'],
  [/^lay [68]/, '1/25'],
  [/^hard (4|10)/, '1/9'],
  [/^(hard|big) [68]/, '1/11'],
  [/^field/, '1/36'],
  [/^any seven/, '1/6'],
  [/^(two|twelve|hop (\d)-\2)/, '5/36'],
  [/^(any craps|three|eleven|c and e|hop)/, '1/9'],
  [/^horn/, '1/8'],
  [/^world/, '2/15'],
  [/^fire/, '20.763%'],
  [/^(small|tall)/, '18.303%'],
  [/^all/, '20.609%'],
];
const BETS = [...SPOTS].filter(([, { opens }]) => opens !== 'never').map(([spot]) => spot);

test.each(BETS.map((spot) => [spot, EDGES.find(([kind]) => kind.test(spot))?.[1]]))('%s: %s', (spot, stated) => {
  const [top, bottom] = exactEdge(spot, { perDecision: spot.startsWith("don't") });
  const share = Number((top * 10n ** 15n) / bottom) / 1e15;
  expect(stated.endsWith('%') ? `${(100 * share).toFixed(3)}%` : `${top}/${bottom}`).toBe(stated);
  expect(houseEdge(spot)).toBeCloseTo(share, 8);
  if (top === 0n) expect(houseEdge(spot)).toBe(0);
});

test("counting its pushes, don't pass gives up 3/220", () => {
  expect(exactEdge("don't pass")).toEqual([3n, 220n]);
});

test.each([4, 5, 6, 8, 9, 10])('odds behind the line are fair on a point of %i', (point) => {
  for (const spot of ['pass odds', "don't pass odds"]) expect(exactEdge(spot, { point })).toEqual([0n, 1n]);
});
