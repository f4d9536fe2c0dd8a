import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centsOf, parseAmount } from '../../../src/games/engines/amount.ts';
import { english } from '../../../src/locales/language.ts';
import { refusalOf } from '../../support/casino.ts';

test.each([
  [10_000, ['100', '$100', '100$', '$ 100', '100 $', ' 100 ', '100.00', '0.1K']],
  [1250, ['12.50', '12,50', '12.5', '12,5']],
  [100_000, ['1,000', '1 000', '1\u00a0000', '1\u202f000', '1k', '1,000.00', '1.000,00', '1 000,00']],
  [150_000, ['1.5k', '1.5K', '1,5k', '$1.5 k']],
  [3600, ['３６', '٣٦', '۳۶', '३६', '＄３６', '\u200f٣٦']],
  [123_450, ['１，２３４．５０', '１、２３４。５', '١٬٢٣٤٫٥٠', "1'234.50", '1’234.50']],
  [10_000_000, ['1,00,000', '१,००,०००']],
  [29, ['0.29', '.29', '0,29']],
  [0, ['0', '$0.00']],
  [25_000, ['half', 'HALF', '50%']],
  [12_500, ['25%', '25 %', '２５％', '٢٥٪']],
  [6250, ['12.5%']],
  [50_001, ['all', 'All', 'max', 'MAX', '100%']],
])('%i cents of $500.01 may be typed as %j', (cents, forms) => {
  for (const typed of forms) expect(centsOf(parseAmount(typed), 50_001), typed).toBe(cents);
});

test.each([
  ['amount.ambiguous', ['1.000', '$12.500']],
  ['amount.negative', ['-5', '−5', '-$5', '$-5', '-.5', '－５']],
  ['amount.fraction', ['0.001', '1.0051', '1.000001k', '1.234%']],
  ['amount.huge', ['9007199254740993', '9999999k']],
  ['amount.unreadable', ['', '$', '.', 'k', 'NaN', 'Infinity', '1e3', '0x10', '10abc', '1 2', '1.2.3']],
  ['amount.over-whole', ['101%']],
  ['amount.too-long', ['9'.repeat(41)]],
  ['amount.unreadable', ['1,0000', '1000,000', '1,00,0', '$25%', '25%$', '2²', '½', '١٢٬٥']],
])('%s: %j', (code, forms) => {
  for (const typed of forms) expect(refusalOf(() => parseAmount(typed))).toMatchObject({ code, typed });
});

test('an ambiguous amount is offered both ways', () => {
  expect(refusalOf(() => parseAmount('1.000'))).toMatchObject({ thousands: '1000', decimal: '1.00' });
});

test('any sum that is shown can be typed back', () => {
  const sums = fc.oneof(fc.nat(), fc.integer({ min: 0, max: 1e11 }), fc.nat(200_000));
  fc.assert(
    fc.property(sums, (cents) => parseAmount(english.money(cents)).cents === cents),
    { numRuns: 1000 },
  );
});

test('any text is whole cents or a refusal', () => {
  const nearly = fc.string({ unit: fc.constantFrom(...'001159.., $k%-'), maxLength: 8 });
  fc.assert(
    fc.property(fc.oneof(nearly, fc.string({ unit: 'binary' })), (typed) => {
      refusalOf(() => expect(centsOf(parseAmount(typed), 33_333)).toSatisfy((n) => Number.isSafeInteger(n) && n >= 0));
    }),
    { numRuns: 3000 },
  );
});
