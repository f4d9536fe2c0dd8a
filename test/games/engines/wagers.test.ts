import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dollars } from '../../../src/common/money.ts';
import { crapsRules } from '../../../src/games/craps/solo.ts';
import { rouletteRules } from '../../../src/games/roulette/solo.ts';
import { Craps, FakeCasino, Roulette, refusalOf } from '../../support/casino.ts';

const felt = () => new Roulette('european');
const dice = () => new Craps();
const pointOfFour = () => new Craps().bet(10, 'pass').roll('2-2');

function holding(table, balance) {
  table.player('Ann').balanceCents = Math.round(balance * 100);
  return table;
}

test.each([
  ['red', 500, felt, { red: 500 }],
  ['red', 20_000, felt, { red: 10_000 }],
  ['red, 17, odd', 500, felt, { red: 166.66, 17: 166.66, odd: 166.66 }],
  ['red, red', 50_000, felt, { red: 10_000 }],
  ['voisins', 90, felt, { '0-2-3': 20, '4-7': 10 }],
  ['red', 20_000, () => felt().bet(400, 'red'), { red: 10_000 }],
  ['buy 4', 500, dice, { 'buy 4': 476.19 }],
  ['lay 4', 410, dice, { 'lay 4': 400 }],
  ['odds', 500, pointOfFour, { 'pass odds': 30 }],
])('all on %s with $%d', (on, balance, table, bets) => {
  expect(holding(table(), balance).bet('all', on).bets()).toMatchObject(bets);
});

test.each([
  [0.5, 'red', 500, felt, 'under-limit: The minimum bet is $1.00 a spot. $1.00 would work.'],
  [0, 'red', 500, felt, 'under-limit: The minimum bet is $1.00 a spot. $1.00 would work.'],
  ['0%', 'red', 500, () => felt().bet(5, 'red'), 'under-limit: That adds nothing. $0.01 would work.'],
  [501, 'red', 500, felt, 'not-enough: That takes $501.00, and you have $500.00. $500.00 would work.'],
  [100, 'tiers', 300, felt, '$600.00, and you have $300.00. $50.00 for each of the 6 chips would work.'],
  [500, 'buy 4', 500, dice, 'That takes $525.00 with the vig, and you have $500.00. $476.19 would work.'],
  ['11k', 'red', 20_000, felt, 'over-limit: The table maximum is $10,000.00 on red. $10,000.00 would work.'],
  ['11k', 'red', 500, felt, 'over-limit: The table maximum is $10,000.00 on red. $500.00 would work.'],
  [25, 'odds', 500, () => pointOfFour().bet(10, 'odds'), 'on pass odds, and you have $10.00 there. $20.00 would work.'],
  ['all', 'odds', 500, () => pointOfFour().bet(30, 'odds'), 'and you have $30.00 there. It has no room for more'],
  ['all', 'tiers', 5, felt, 'not-enough: That takes at least $6.00, and you have $5.00. Try fewer bets.'],
  ['all', 'buy 4', 1, dice, 'not-enough: That takes at least $1.05, and you have $1.00. Try a bet with no vig.'],
  ['all', 'red', 0.5, felt, 'at least $1.00, and you have $0.50. Try /bankroll daily or /bankroll rebuy.'],
  ['half', 'field', 0, pointOfFour, 'at least $1.00, and you have $0.00. Try /bankroll daily.'],
])('%s on %s with $%d is refused for its true cause', (amount, on, balance, table, refusal) => {
  expect(refusalOf(() => holding(table(), balance).bet(amount, on))).toContain(refusal);
});

test('the amount that a refusal offers works, and a cent nearer to the one typed does not', () => {
  const bets = fc.constantFrom(
    [felt, 'red'],
    [felt, 'voisins'],
    [dice, 'buy 6'],
    [dice, 'lay 5'],
    [pointOfFour, 'odds'],
  );
  const cents = fc.oneof(fc.nat(200), fc.nat(3_000_000));
  fc.assert(
    fc.property(bets, cents, fc.integer({ min: 10, max: 30_000 }), ([table, on], typed, balance) => {
      const attempt = (amount) => refusalOf(() => holding(table(), balance).bet(dollars(amount), on));
      fc.pre(attempt(typed) !== undefined);
      const offered = Number(
        attempt(typed)
          .match(/\$([\d,.]+)[^$]* would work/)[1]
          .replace(/\D/g, ''),
      );
      expect(attempt(offered)).toBeUndefined();
      expect(attempt(offered + Math.sign(typed - offered))).toBeDefined();
    }),
  );
});

test('full odds may be less than a minimum that has since gone up', () => {
  const table = pointOfFour();
  table.limits.minBetCents = 5000;
  expect(table.bet('max', 'odds').bets()).toEqual({ pass: 10, 'pass odds': 30 });
});

test('only a typed 0 plays a solo round for nothing', () => {
  const context = holding(new FakeCasino('roulette'), 0);
  expect(context.ball('17').alone(rouletteRules('american'), 0, '17').money()).toEqual([0, 0]);
  expect(context.state).toMatchObject({ chipCents: 0, receipt: { draws: [17] } });
  for (const amount of ['all', 'half', '0%'])
    expect(refusalOf(() => context.alone(rouletteRules('american'), amount, '17'))).toMatch(/^not-enough/);
});

test('a break refuses bets, alone or at a table, until it ends', () => {
  const [alone, table] = [new FakeCasino('craps'), dice()];
  for (const context of [alone, table]) context.player('Ann').breakUntilMs = context.nowMs + 60_000;
  expect(refusalOf(() => alone.alone(crapsRules, 5, 'pass'))).toMatch(/^bet.on-break/);
  expect(refusalOf(() => table.bet(5, 'pass'))).toMatch(/^bet.on-break/);
  expect(table.wait(60).bet(5, 'pass').money()).toEqual([495, 5]);
});
