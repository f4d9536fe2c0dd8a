import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseOperations } from '../../../src/games/madmath/operations.ts';
import { Operation } from '../../../src/games/madmath/problem.ts';
import { runs } from '../../support/runs.ts';
import { outcome } from './support.ts';

test.each([
  ['x /', 'x/'],
  ['÷,×', 'x/'],
  ['＊　／', 'x/'],
  ['Х :', 'x/'],
  ['➕、➖', '+-'],
  ['+/-', '+-'],
  ['X x *', 'x'],
  ['times tables', 'x'],
  ['Addition and division', '+/'],
  ['all', '+-x/'],
  ['add/subtract', '+-'],
  ['plus / minus', '+-'],
  ['times-tables', 'x'],
  ['multiplication-division', 'x/'],
  ['+/-, x', '+-x'],
  ['+/-/x', '+-x'],
  ['*/+-', '+-x/'],
  ['+ / -', '+-/'],
  ['+÷−', '+-/'],
])('the operations %s are %s', (typed, signs) => {
  expect(parseOperations(typed).join('')).toBe(signs);
});

test.each(['', ',', 'x 7', 'x ^', 'exponents', 'not x', 'all minus division', 'all -'])(
  'the operations "%s" are refused',
  (typed) => {
    expect(outcome(() => parseOperations(typed))).toBe('madmath.bad-operations');
  },
);

test('a list of words names just those operations, whatever separates them', () => {
  const words = { '+': 'addition', '-': 'minus', x: 'times', '/': 'divide' };
  const chosen = fc.shuffledSubarray(Operation.options, { minLength: 1 });
  fc.assert(
    fc.property(chosen, fc.constantFrom(' ', ', ', '/', ' / ', '／', '-', ' & ', ' and '), (operations, separator) => {
      const typed = operations.map((each) => words[each]).join(separator);
      expect(parseOperations(typed).toSorted()).toEqual(operations.toSorted());
    }),
    { numRuns: runs(200) },
  );
});
