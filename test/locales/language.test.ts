import fc from 'fast-check';
import { expect, test } from 'vitest';
import { phrase } from '../../src/common/phrase.ts';
import { CEILING_CENTS } from '../../src/games/engines/ceiling.ts';
import { createLanguage, english, languageOf } from '../../src/locales/language.ts';

const german = createLanguage('de', {
  'common.quoted': '„{text}“',
  'spot.dont-come-odds': 'Gegenquote',
  bet: '{name}: {stakeCents} auf {spots}, {count, plural, one {# Mal} other {# Mal}}, noch {waitMs}',
  pick: '{typed}? {why} {choices}; {nameList}',
  why: 'Nein.',
});

test('the end of its name says how a value is shown', () => {
  const values = {
    name: '{x} <b>',
    stakeCents: 123_450,
    spots: ["don't come odds 6", '17-18'],
    count: 1200,
    waitMs: 61_000,
  };
  expect(german('bet', values)).toBe('{x} <b>: 1.234,50\u00a0$ auf Gegenquote 6, 17-18, 1.200 Mal, noch 2 Minuten');
  const more = { typed: 'a\nb', why: phrase('why'), choices: [1, 2], nameList: ['A', phrase('why')] };
  expect(german(phrase('pick', more))).toBe('„a b“? Nein. 1 oder 2; A und Nein.');
});

test('money is right to the cent, up to the ceiling', () => {
  fc.assert(
    fc.property(fc.integer({ min: -CEILING_CENTS, max: CEILING_CENTS }), (cents) => {
      expect(Number(english.money(cents).replace(/[$,.]/g, ''))).toBe(cents);
    }),
  );
  expect([-0, 5, -123_456].map(english.money)).toEqual(['$0.00', '$0.05', '-$1,234.56']);
  expect([0, 5, -5].map(english.signed)).toEqual(['$0.00', '+$0.05', '-$0.05']);
});

test.each([
  [1, '1 second'],
  [60_001, '2 minutes'],
  [3_600_000, '1 hour'],
  [12_000_000, '3 hours 20 minutes'],
  [49 * 3_600_000, '3 days'],
])('a wait of %i ms is rounded up to %s', (ms, text) => expect(english.duration(ms)).toBe(text));

test('the first of a month is an ordinal in French and Portuguese, and no other day is', () => {
  const [french, portuguese] = ['fr', 'pt-BR'].map((code) => languageOf(code));
  expect([0, 10, 20].map(french.date)).toEqual(['1er janvier', '11 janvier', '21 janvier']);
  expect([french.weekdayAndDate(0), french.dates(25, 31)]).toEqual([
    'jeudi 1er janvier',
    expect.stringMatching(/^26 janvier.*1er février$/),
  ]);
  expect([portuguese.date(0), english.date(0)]).toEqual(['1º de janeiro', '1 January']);
});
