import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAnswer, isRight, isRounded, needsHint, resultOf } from '../../../src/games/madmath/answer.ts';
import { formatProblem, parseProblem } from '../../../src/games/madmath/problem.ts';
import { runs } from '../../support/runs.ts';
import { outcome, problems, scribbles } from './support.ts';

const judged = (problem, typed) => outcome(() => isRight(problem, typed));

test.each([
  ['12 x 7', true, ['84', ' +84 ', '84.0', '84,00', '84.000', '084', '８４', '= 84', '84.', '84!', '84/1', '84 r 0']],
  ['12 x 7', false, ['85', '-84', '84.001', '83.999', '8.4', '84,000', '84 r 1', '84 1/2']],
  ['12 x 7', 'madmath.question-back', ['12 x 7', '12*7=']],
  [
    '12 x 7',
    'madmath.no-number',
    ['', '-', '.', 'dunno', '84abc', '8 4', '7 x 12', '80+4', '8.4e1', '0x54', 'NaN', '1/0'],
  ],
  ['12 x 7', 'madmath.no-number', ['84 or 85', '8⁴', '--84', '+-84', '1,2,3', '168/2']],
  ['12 x 7', 'madmath.too-long', ['8'.repeat(101), '1,'.repeat(500_000)]],
  ['-3 - 4', true, ['-7', '−7', '– 7', 'minus 7', 'negative 7', '(-7)']],
  ['-3 - 4', false, ['7']],
  ['0 x -5', true, ['0', '-0', '0.0']],
  ['500 + 500', true, ['1000', '1,000', '1 000', '1.000', "1'000", '1,000.0', '1.000,00']],
  ['1 x 1', false, ['1,000']],
  ['999999 x -999999', true, ['-999998000001', '-999,998,000,001', '-999.998.000.001']],
  ['999999 x -999999', false, ['-999998000001.00000000000000000001']],
  ['7 / 2', true, ['3.5', '3,5', '3.50', '3,500', '3 1/2', '3 2/4', '3 and 1/2', '3½', '3 ½', '4 r -1']],
  ['7 / 2', true, ['3 r 1', '3r1', '3 R1', '3 rem. 1', '3, remainder 1', '3 with a remainder of 1', '3 r: 1', '3 r=1']],
  ['7 / 2', false, ['3', '4', '3.0', '3.49', '2 r 3', '3 r 0', '3 1/3', '31/2', '-3 1/2']],
  ['7 / 2', 'madmath.question-back', ['7/2', '7 ÷ 2', '7 over 2', '7/2.', '= 7/2', '≈ 7/2!', '-7/-2']],
  ['7 / 2', 'madmath.no-number', ['14/4', '70/20', '0 7/2', '2 3/2', '3 1/0', '3 r', '3.5/1']],
  ['14 / 4', true, ['7/2', '3 r 2']],
  ['14 / 4', false, ['3 r 1']],
  ['84 / 7', true, ['12', '12 r 0']],
  ['84 / 7', false, ['11 r 7']],
  ['84 / 1', 'madmath.question-back', ['84/1']],
  [
    '1 / 3',
    true,
    [
      '0.33',
      '0,33',
      '.33',
      ',33',
      '0.333',
      '0,333',
      `0.${'3'.repeat(60)}`,
      '~0.33',
      'about 0.33',
      '0 r 1',
      '0 1/3',
      '⅓',
    ],
  ],
  ['1 / 3', false, ['0', '0.3', '0.34', '0.330', '0.334']],
  ['1 / 3', 'madmath.question-back', ['1/3']],
  ['2 / 6', true, ['1/3']],
  ['2 / 6', false, ['1/4']],
  ['2 / 3', true, ['0.67', '0.667']],
  ['2 / 3', false, ['0.66', '0.7']],
  ['1 / 2', true, ['.5', '½']],
  ['1 / 8', true, ['0.125', '0.12', '0.13']],
  ['-1 / 8', true, ['-0.12', '-.13', '-⅛', '-0 1/8']],
  ['1 / 999', true, ['0.00', '0.001']],
  ['1 / 999', false, ['0', '0.0']],
  ['-7 / 2', true, ['-3.5', '-3 1/2', '−3½', '-3 r -1', '-4 r 1']],
  ['-7 / 2', false, ['3.5', '-3 r 1', '-4 1/2']],
  ['7 / -2', true, ['-3.5', '-3 r 1', '-4 r -1']],
  ['7 / -2', 'madmath.question-back', ['-7/2']],
  ['-7 / -2', true, ['3.5', '3 1/2', '3 r -1', '4 r 1']],
  ['10 / 3', true, ['3,333', '3.333']],
  ['9999 / 3', true, ['3,333', '3.333']],
  ['10000 / 3', true, ['3,333.33', '3.333,33', '3 333,33', '3,333 r 1', '3 333 1/3']],
  ['10000 / 3', true, ['3.333 r 1', '3.333 1/3']],
  ['10000 / 3', 'madmath.question-back', ['10.000/3', '10,000/3']],
  ['1234 / 1000', true, ['1 234/1000']],
  ['1234 / 567', 'madmath.question-back', ['1 234/567']],
])('%s: %s for %#', (asked, verdict, answers) => {
  const problem = parseProblem(asked, 'mad');
  for (const typed of answers) expect([typed, judged(problem, typed)]).toEqual([typed, verdict]);
});

test.each([
  ['12 x 7', '84', false],
  ['0 / -5', '0', false],
  ['-999 x 999', '-998,001', false],
  ['-84 / 7', '-12', false],
  ['7 / 2', '3.5', true],
  ['-1 / 8', '-0.125', true],
  ['2 / 3', '0.67', true, true],
  ['-1 / 999', '-0.0010', true, true],
])('%s is shown as %s', (asked, shown, hinted, rounded = false) => {
  const problem = parseProblem(asked, 'mad');
  expect([formatAnswer(problem), needsHint(problem), isRounded(problem)]).toEqual([shown, hinted, rounded]);
});

test('the shown answer is right, one more or less is wrong, and the question is refused', () => {
  fc.assert(
    fc.property(problems, (problem) => {
      expect(judged(problem, formatAnswer(problem))).toBe(true);
      for (const by of [-1, 1]) expect(judged(problem, (resultOf(problem) + by).toFixed(2))).toBe(false);
      expect(judged(problem, formatProblem(problem))).toBe('madmath.question-back');
    }),
    { numRuns: runs(300) },
  );
});

test('long division is right, as a remainder and as a mixed number', () => {
  fc.assert(
    fc.property(problems.filter(needsHint), (problem) => {
      const { left, right } = problem;
      const [quotient, remainder] = [Math.trunc(left / right), left % right];
      const mixed = `${Math.abs(quotient)} ${Math.abs(remainder)}/${Math.abs(right)}`;
      expect(judged(problem, `${quotient} r ${remainder}`)).toBe(true);
      expect(judged(problem, `${left / right < 0 ? '-' : ''}${mixed}`)).toBe(true);
      expect(judged(problem, `${quotient}`)).toBe(false);
    }),
    { numRuns: 500 },
  );
});

test('any text is judged or refused', () => {
  const outcomes = [true, false, 'madmath.no-number', 'madmath.question-back', 'madmath.too-long'];
  fc.assert(
    fc.property(problems, scribbles, (problem, text) => outcomes.includes(judged(problem, text))),
    { numRuns: runs(1000) },
  );
});

test.each([
  ['３６ × ２', '７２'],
  ['٣٦ + ٣٦؟', '٧٢'],
  ['۷ ÷ ۲', '۳٫۵'],
  ['३६ - ४०', '-४'],
  ['１００ × １２', '１、２００'],
  ['١٠٠ x ١٢', '١٬٢٠٠'],
  ['７／２', '３。５'],
  ['7 / 2', '٣،٥'],
  ['7 / 2', '٣½'],
  ['３ー５', 'ー２'],
  ['3 ｰ 5', 'ｰ2'],
  ['6 х 7', '4️⃣2️⃣'],
  ['6﹢7', '13'],
  ['7 ∶ 2', '3\u200b½'],
])("another keyboard's %s is %s", (problem, typed) => {
  expect(isRight(parseProblem(problem, 'normal'), typed)).toBe(true);
});
