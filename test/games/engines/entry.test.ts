import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROUTES } from '../../../src/commands/list.ts';
import { crapsRules } from '../../../src/games/craps/solo.ts';
import { remove } from '../../../src/games/craps/table.ts';
import { flawIn } from '../../../src/games/proof.ts';
import { spotsOn } from '../../../src/games/roulette/spots.ts';
import { english } from '../../../src/locales/language.ts';
import { Craps, FakeCasino, Roulette, refusalOf } from '../../support/casino.ts';
import { runs } from '../../support/runs.ts';

const place = (dollars) => Object.fromEntries(Object.entries(dollars).map(([n, each]) => [`place ${n}`, each]));

test.each([
  [1, '$20 red, 17, $2.50 0/00', { red: 20, 17: 1, '0-00': 2.5 }],
  [1, '$1,000 red,17,$2,50 18', { red: 1000, 17: 1, 18: 2.5 }],
  [1, '$5 17,18', { 17: 5, 18: 1 }],
  [1, '$1.5k on red, $ 20black,', { red: 1500, black: 20 }],
  [1, '＄２０ red、１７', { red: 20, 17: 1 }],
  [0, '$20 red', { red: 20 }],
  [1, '$2 neighbours 0', { 14: 2, 2: 2, 0: 2, 28: 2, 9: 2 }],
  ['all', '$1,000 red, 1, 2', { red: 1000, 1: 2000, 2: 2000 }],
])('roulette: %s on %s', (amount, on, bets) => {
  const table = new Roulette();
  table.player('Ann').balanceCents = 500_000;
  expect(table.bet(amount, on).bets()).toEqual(bets);
});

test.each([
  [12, 'place 6, place 8, $5 field', { ...place({ 6: 12, 8: 12 }), field: 5 }],
  [44, 'inside', place({ 5: 10, 6: 12, 8: 12, 9: 10 })],
  [65, 'Place Inside', place({ 5: 10, 6: 12, 8: 12, 9: 10 })],
  [20, 'outside', place({ 4: 5, 5: 5, 9: 5, 10: 5 })],
  [32, 'across', place({ 4: 5, 5: 5, 6: 6, 8: 6, 9: 5, 10: 5 })],
  [10, 'pass, $22 iron-cross', { pass: 10, ...place({ 5: 5, 6: 6, 8: 6 }), field: 5 }],
  ['all', 'inside', place({ 5: 110, 6: 132, 8: 132, 9: 110 })],
  [1, 'hop 2,4, yo', { 'hop 2-4': 1, eleven: 1 }],
])('craps: %s on %s', (amount, on, bets) => {
  expect(new Craps().bet(amount, on).bets()).toEqual(bets);
});

test.each([
  [21, 'inside', { code: 'bet.under-a-set', priceCents: 2200 }],
  [10, 'field, $31 across', { code: 'bet.under-a-set', priceCents: 3200 }],
  [10, 'field, come', { code: 'craps.closed-until-point' }],
  [10, 'field, $600 pass', { code: 'bet.none-placed', why: { code: 'bet.not-enough' } }],
  [10, 'field, $0.50 pass', { code: 'bet.none-placed', why: { code: 'bet.under-limit' } }],
  [10, 'insde', { code: 'craps.near-bet' }],
  [10, '$1.000 field', { code: 'amount.ambiguous' }],
  [10, '$1,0000 field', { code: 'amount.unreadable' }],
  [10, '$-5 field', { code: 'amount.negative' }],
  ...['$20', '$20, field', 'field $5', 'place $6', '2,500$ field', '$5 field $5 pass'].map((on) => [
    10,
    on,
    { code: 'bet.dollars-first' },
  ]),
])('%s on %s places nothing', (amount, on, refusal) => {
  expect(refusalOf(() => new Craps().bet(amount, on))).toMatchObject(refusal);
});

test('any list of bets, some with their own amounts, is read as it was written', () => {
  const bet = fc.record({
    spot: fc.constantFrom(...spotsOn('american')),
    cents: fc.option(fc.integer({ min: 100, max: 900_000 })),
  });
  const lists = fc.uniqueArray(bet, { minLength: 1, maxLength: 5, selector: ({ spot }) => spot });
  fc.assert(
    fc.property(lists, fc.constantFrom(',', ', ', '、'), (bets, comma) => {
      const table = new Roulette();
      table.player('Ann').balanceCents = 5_000_000;
      table.bet(7, bets.map(({ spot, cents }) => (cents ? `${english.money(cents)} ${spot}` : spot)).join(comma));
      expect(table.bets()).toEqual(Object.fromEntries(bets.map(({ spot, cents }) => [spot, (cents ?? 700) / 100])));
    }),
    { numRuns: runs(200) },
  );
});

test('sets and lists come down as they went up', () => {
  const table = new Craps().bet(32, 'across, field, pass');
  expect(table.move('Ann', remove, 'inside, field').bets()).toEqual({ ...place({ 4: 5, 10: 5 }), pass: 32 });
  expect(refusalOf(() => table.move('Ann', remove, '$5 pass'))).toEqual({ code: 'craps.remove-whole' });
  expect(refusalOf(() => table.move('Ann', remove, 'hardways')).code).toBe('craps.no-such-bet');
});

test('alone, several bets share the dice until each is decided, and the proof holds', () => {
  // The field wins at once, the 6 pays $7, and the 7 takes the 5 and the 8.
  const alone = new FakeCasino('craps').dice('2-2 3-3 3-4').alone(crapsRules, 22, 'iron cross');
  expect([alone.money(), alone.script]).toEqual([[501, 0], []]);
  expect(flawIn(ROUTES.games, alone.alone(crapsRules, 32, 'across, $5 fire').proofs[1])).toBeUndefined();
  expect(alone.alone(crapsRules, 0, 'inside').state.chipCents).toBe(0);
  expect(alone.alone(crapsRules, 0, '$5 field').state.chipCents).toBe(500);
});
