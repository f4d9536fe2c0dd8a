import { expect, test } from 'vitest';
import { plainDigits } from '../../src/common/digits.ts';
import { nearest } from '../../src/common/spelling.ts';
import { isolated, withNamesIsolated } from '../../src/common/text.ts';

test('the digits of every numbering system that Intl knows are read', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => (1234567890).toLocaleString('en', { numberingSystem, useGrouping: false }))
    .filter((digits) => /^\p{Nd}+$/u.test(digits));
  expect(written.length).toBeGreaterThan(50);
  for (const digits of written) expect(plainDigits(digits), digits).toBe('1234567890');
});

test.each([
  ['１，２、３､４،５', '1,2,3,4,5'],
  ['１．２。３٫４', '1.2.3.4'],
  ['４ー５－６', '4-5-6'],
  ['＄５ ２５％ ٢٥٪', '$5 25% 25%'],
  ['\u200f١٢\u200e', '12'],
])('%s is %s', (typed, plain) => expect(plainDigits(typed)).toBe(plain));

test.each(['2²', '½', '①', 'Ⅳ', 'ルーレット', 'Zoë'])('%s is left alone', (typed) => {
  expect(plainDigits(typed)).toBe(typed);
});

test('only a name with right-to-left letters is isolated', () => {
  expect(['Ann', '山田', 'דנה', 'علي 7'].map(isolated)).toEqual([
    'Ann',
    '山田',
    '\u2068דנה\u2069',
    '\u2068علي 7\u2069',
  ]);
});

test('a sentence has each right-to-left name isolated once', () => {
  expect(withNamesIsolated(`דנה כהן, ${isolated('علي 7')} and Ann: 5`)).toBe(
    '\u2068דנה כהן\u2069, \u2068علي 7\u2069 and Ann: 5',
  );
});

test.each([
  ['blak', 'black'],
  ['RDE', 'red'],
  ['dozn 2', 'dozen 2'],
  ['blue', undefined],
  ['purple', undefined],
  ['y', undefined],
  ['', undefined],
])('"%s" is a slip for %s', (typed, meant) => {
  expect(nearest(typed, ['red', 'black', 'dozen 1', 'dozen 2', 'x'])).toBe(meant);
});
