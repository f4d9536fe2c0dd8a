import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crapsRules } from '../../../src/games/craps/solo.ts';
import { rouletteRules } from '../../../src/games/roulette/solo.ts';
import { english } from '../../../src/locales/language.ts';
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

const offering = (cents, code, values) => ({ code: 'bet.would-work', cents, why: { code, values } });
const short = (code, costCents, balanceCents) => ({ code, costCents, balanceCents });

test.each([
  [0.5, 'red', 500, felt, offering(100, 'bet.under-limit', { minBetCents: 100 })],
  [0, 'red', 500, felt, offering(100, 'bet.under-limit', { minBetCents: 100 })],
  ['0%', 'red', 500, () => felt().bet(5, 'red'), offering(1, 'bet.adds-nothing')],
  [501, 'red', 500, felt, offering(50_000, 'bet.not-enough', { costCents: 50_100, hasVig: false })],
  [100, 'tiers', 300, felt, { ...offering(5000, 'bet.not-enough', { costCents: 60_000 }), chips: 6 }],
  [500, 'buy 4', 500, dice, offering(47_619, 'bet.not-enough', { costCents: 52_500, hasVig: true })],
  ['11k', 'red', 20_000, felt, offering(1_000_000, 'bet.over-limit', { mostCents: 1_000_000, spot: 'red' })],
  ['11k', 'red', 500, felt, offering(50_000, 'bet.over-limit', { mostCents: 1_000_000, spot: 'red' })],
  [25, 'odds', 500, () => pointOfFour().bet(10, 'odds'), offering(2000, 'bet.over-odds', { heldCents: 1000 })],
  [
    'all',
    'odds',
    500,
    () => pointOfFour().bet(30, 'odds'),
    { code: 'bet.no-room', why: { values: { heldCents: 3000 } } },
  ],
  ['all', 'tiers', 5, felt, short('bet.short-try-fewer', 600, 500)],
  ['all', 'buy 4', 1, dice, short('bet.short-try-no-vig', 105, 100)],
  ['all', 'red', 0.5, felt, short('bet.short-try-rebuy', 100, 50)],
  ['half', 'field', 0, pointOfFour, short('bet.short-try-daily', 100, 0)],
])('%s on %s with $%d is refused for its true cause', (amount, on, balance, table, refusal) => {
  expect(refusalOf(() => holding(table(), balance).bet(amount, on))).toMatchObject(refusal);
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
      const attempt = (amount) => refusalOf(() => holding(table(), balance).bet(english.money(amount), on));
      fc.pre(attempt(typed) !== undefined);
      const offered = attempt(typed).cents;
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
    expect(refusalOf(() => context.alone(rouletteRules('american'), amount, '17'))).toMatchObject({
      code: 'bet.short-try-rebuy',
    });
});

test('a break refuses bets, alone or at a table, until it ends', () => {
  const [alone, table] = [new FakeCasino('craps'), dice()];
  for (const context of [alone, table]) context.player('Ann').breakUntilMs = context.nowMs + 60_000;
  expect(refusalOf(() => alone.alone(crapsRules, 5, 'pass'))).toMatchObject({ code: 'bet.on-break', waitMs: 60_000 });
  expect(refusalOf(() => table.bet(5, 'pass'))).toMatchObject({ code: 'bet.on-break' });
  expect(table.wait(60).bet(5, 'pass').money()).toEqual([495, 5]);
});
