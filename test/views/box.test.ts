import fc from 'fast-check';
import { expect, test } from 'vitest';
import { box, nameTags, ranking } from '../../src/views/box.ts';
import { HOSTILE_NAMES, markupIn } from '../support/names.ts';

const linesOf = (text) => text.split('\n').slice(1, -1);

test('sections are ruled off, figures stand right, and empty sections go', () => {
  expect(linesOf(box(['rolling ... 5 1'], [], [['Wager', '$200.00']]))).toEqual([
    '+----------------------------+',
    '| rolling ... 5 1            |',
    '+----------------------------+',
    '| Wager              $200.00 |',
    '+----------------------------+',
  ]);
});

test('a long label wraps between words, and never runs into its figure', () => {
  expect(linesOf(box([['lost on a very long list of many more spots', '-$1,000,000.00']])).slice(1, -1)).toEqual([
    '| lost on a very long list   |',
    '| of many more spots         |',
    '|             -$1,000,000.00 |',
  ]);
});

test('any text makes a closed box of 30 columns', () => {
  const text = fc.oneof(fc.constantFrom(...HOSTILE_NAMES), fc.string({ size: 'large' }), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.array(fc.oneof(text, fc.tuple(text, text))), (rows) => {
      for (const line of linesOf(box(rows))) expect(line).toMatch(/^(\+-{28}\+|\| [^`|\p{Cc}\p{Cs}]{26} \|)$/u);
    }),
  );
});

test("a name that can't be aligned or told apart gets a number, and stands outside", () => {
  const { tags, legend } = nameTags(['Zoë', '漢字', 'Alexandra', 'Alexander', 'Bartholomew', '#1'], 6);
  expect(tags).toEqual(['Zoë', '#2', '#3', '#4', 'Barth.', '#6']);
  expect(legend).toMatch(/#2 漢字.*\n.#3 Alexandra.*\n.#4 Alexander.*#6 \\#1/s);
  expect(markupIn(nameTags(HOSTILE_NAMES).legend)).toEqual([]);
});

test('equal figures share a place', () => {
  const entries = [9, 5, 5, 1].map((figure, i) => ({ name: 'ABCD'[i], figure }));
  expect(ranking(entries, String).match(/\d [A-D]/g)).toEqual(['1 A', '2 B', '2 C', '4 D']);
});
