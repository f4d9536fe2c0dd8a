import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatProblem, Problem, parseProblem } from '../../../src/games/madmath/problem.ts';
import { refusal } from '../../support/refusal.ts';
import { outcome, problems, scribbles } from './support.ts';

const FORMS = [
  [12, 'x', 7, ['12 x 7', '12X7', '12×7', '12*7', '12 · 7', '12 ✖️ 7', '12 times 7', '12 Multiplied  by 7']],
  [12, 'x', 7, ['１２ ＊ ７', '+12 x +7', '12x7=', '12 x 7 = ?', '12x7?', 'What is 12 x 7?', 'what’s 12 x 7']],
  [12, 'x', 7, ['\u200e 12\u00a0x\t7\n', '012 x 07', '(12) x (7)']],
  [84, '/', 7, ['84/7', '84 ÷ 7', '84:7', '84 divided by 7', '84 over 7']],
  [3, '+', 4, ['3+4', '3 plus 4', '3 + +4']],
  [3, '-', 4, ['3-4', '3 -4', '3 − 4', '3 – 4', '3—4', '3 minus 4']],
  [-3, '-', -4, ['-3--4', '−3 − −4', '(-3) - (-4)', '- 3 - ( - 4 )', 'negative 3 minus negative 4']],
  [1000, '+', -999_999, ['1,000 + -999,999', '1 000 + (-999 999)', '1\u202f000+-999999', "1'000 + -999'999"]],
  [0, 'x', 0, ['-0 x (-0)']],
];

test.each(FORMS.flatMap(([left, operation, right, forms]) => forms.map((form) => [form, { left, operation, right }])))(
  'reads %j',
  (form, problem) => expect(parseProblem(form, 'mad')).toEqual(problem),
);

test.each([
  ['madmath.not-whole', ['1.5 + 2', '1,5 + 2', '.5 x 2', '1.000 + 1', '0,125 x 8', '1,0000 + 1']],
  ['madmath.too-many-numbers', ['1 + 2 + 3', '1 2 + 3', '12 x 7 = 84', '1,000 + 2 + 3', '3½ + 1']],
  ['madmath.division-by-zero', ['1 / 0', '0 ÷ -0']],
  ['madmath.beyond-level', ['1,000,000 + 1', '1 + -1000000', `${'9'.repeat(90)} + 1`]],
  [
    'madmath.no-problem',
    ['', '12', '-12', '12 7', '12 x', '2 ^ 3', '2 ** 3', '2² + 1', '(-3 + 4', 'six x seven', '1 000 1'],
  ],
  ['madmath.too-long', ['1'.repeat(101), ' '.repeat(1_000_000)]],
])('refuses with %s', (code, forms) => {
  for (const form of forms) expect([form, outcome(() => parseProblem(form, 'mad'))]).toEqual([form, code]);
});

test.each([
  ['easy', 0, 12],
  ['normal', -999, 999],
  ['mad', -999_999, 999_999],
])('%s takes %i to %i', (level, min, max) => {
  expect(parseProblem(`${min} + ${max}`, level)).toEqual({ left: min, operation: '+', right: max });
  expect(() => parseProblem(`${min - 1} + 1`, level)).toThrow(refusal('madmath.beyond-level', { min, max }));
  expect(() => parseProblem(`1 + ${max + 1}`, level)).toThrow(refusal('madmath.beyond-level', { min, max }));
});

test('formats for print and for a box', () => {
  const problem = { left: -1200, operation: '/', right: -7 };
  expect(formatProblem(problem)).toBe('-1,200 ÷ (-7)');
  expect(formatProblem(problem, 'de', 'ascii')).toBe('-1.200 / (-7)');
});

test('a formatted problem reads back', () => {
  fc.assert(
    fc.property(problems, fc.constantFrom('print', 'ascii'), (problem, style) => {
      expect(parseProblem(formatProblem(problem, 'en', style), 'mad')).toEqual(problem);
    }),
    { numRuns: 1000 },
  );
});

test('any text is a sound problem or is refused', () => {
  fc.assert(
    fc.property(scribbles, (text) => {
      const read = outcome(() => parseProblem(text, 'normal'));
      return typeof read === 'string' || Problem.safeParse(read).success;
    }),
    { numRuns: 3000 },
  );
});
