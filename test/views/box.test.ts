import fc from 'fast-check';
import { expect, test } from 'vitest';
import { box } from '../../src/views/box.ts';
import { distinctNames, nameTags } from '../../src/views/names.ts';
import { HOSTILE_NAMES, markupIn } from '../support/names.ts';

const linesOf = (text) => text.split('\n').slice(1, -1);

test('sections are ruled off, figures stand right, and empty sections go', () => {
  expect(linesOf(box(['rolling ... 5 1'], [], [['Wager', '$200.00']]))).toEqual([
    '+-------------------------+',
    '| rolling ... 5 1         |',
    '+-------------------------+',
    '| Wager           $200.00 |',
    '+-------------------------+',
  ]);
});

test('a long label wraps between words, and never runs into its figure', () => {
  expect(linesOf(box([['lost on a very long list of many more spots', '-$1,000,000.00']])).slice(1, -1)).toEqual([
    '| lost on a very long     |',
    '| list of many more spots |',
    '|          -$1,000,000.00 |',
  ]);
});

test('any text makes a closed box of 27 columns', () => {
  const text = fc.oneof(fc.constantFrom(...HOSTILE_NAMES), fc.string({ size: 'large' }), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.array(fc.oneof(text, fc.tuple(text, text))), (rows) => {
      for (const line of linesOf(box(rows))) expect(line).toMatch(/^(\+-{25}\+|\| [^`|\p{Cc}\p{Cs}]{23} \|)$/u);
    }),
  );
});

test.each([
  [
    ['Zoë', 'Bartholomew'],
    ['Zoë', 'Bartho.'],
  ],
  [
    ['Christopher', 'Christina', 'Christian'],
    ['Chr.her', 'Chr.ina', 'Chr.ian'],
  ],
  [
    ['Ann', 'ann', 'Ann'],
    ['Ann', 'ann (2)', 'Ann (3)'],
  ],
  [
    ['Bartholomew', 'Bartholomew'],
    ['Bar.mew', 'Bar.(2)'],
  ],
  [
    ['🎳 Ann 🎳', '𝓑𝓸', 'Ｃｙ'],
    ['Ann', 'Bo', 'Cy'],
  ],
])('%j are told apart with no legend', (names, tags) => {
  expect(nameTags(names, 7)).toEqual({ tags, legend: '' });
});

test("a name that can't be aligned gets a letter, and stands whole outside", () => {
  const { tags, legend } = nameTags(['Ann', '山田太郎', '#1', 'أحمد']);
  expect(tags).toEqual(['Ann', '(A)', '(B)', '(C)']);
  expect(legend).toMatch(/\(A\) 山田太郎.*\(B\) \\#1.*\(C\) .أحمد/);
  expect(markupIn(nameTags(HOSTILE_NAMES).legend)).toEqual([]);
});

test('any names get tags that differ, fit and align, and none like a rank', () => {
  const name = fc.oneof(
    fc.constantFrom(...HOSTILE_NAMES, 'Ann', 'Ann (2)', '(A)', 'Ann🎳'),
    fc.stringMatching(/^Chris[ab]{0,3}topher$/),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(name, { maxLength: 40, size: 'max' }), fc.integer({ min: 6, max: 18 }), (names, columns) => {
      const { tags } = nameTags(names, columns);
      expect([new Set(tags).size, new Set(distinctNames(names)).size]).toEqual([names.length, names.length]);
      expect(tags.filter((tag) => tag.length > columns || /^#?\d*$/.test(tag) || !box([tag]).includes(tag))).toEqual(
        [],
      );
    }),
  );
});
