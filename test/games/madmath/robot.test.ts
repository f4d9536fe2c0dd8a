import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRight, needsHint, resultOf } from '../../../src/games/madmath/answer.ts';
import { formatProblem, Level, parseProblem } from '../../../src/games/madmath/problem.ts';
import { robotAnswers, robotAsks } from '../../../src/games/madmath/robot.ts';
import { runs } from '../../support/runs.ts';
import { seeded } from '../../support/seeded.ts';
import { problems } from './support.ts';

test.each(Level.options)('asks legal, varied %s problems, with most divisions whole', (level) => {
  const draw = seeded(1);
  const asked = Array.from({ length: 1000 }, () => robotAsks(level, draw));
  for (const problem of asked) expect(parseProblem(formatProblem(problem), level)).toEqual(problem);
  expect(new Set(asked.map(({ operation }) => operation)).size).toBe(4);
  expect(new Set(asked.map((problem) => formatProblem(problem))).size).toBeGreaterThan(200);
  const uneven = asked.filter(needsHint).length / asked.filter(({ operation }) => operation === '/').length;
  expect(uneven).toBeGreaterThan(0.1);
  expect(uneven).toBeLessThan(0.3);
});

test.each([
  ['easy', '10 x 1', '7 + 8', '12 x 11'],
  ['normal', '500 - 500', '467 + 385', '-877 / 689'],
  ['mad', '100,000 x 1,000', '23 x 47', '987,654 x 876,543'],
])('slips more often on harder %s problems', (level, ...asked) => {
  const draw = seeded(2);
  const [gift, middling, hard] = asked.map((text) => {
    const problem = parseProblem(text, level);
    const answers = Array.from({ length: 1000 }, () => robotAnswers(problem, level, draw));
    return answers.filter((typed) => !isRight(problem, typed)).length / answers.length;
  });
  expect(gift).toBe(0);
  expect(middling).toBeGreaterThan(gift + 0.05);
  expect(hard).toBeGreaterThan(middling + 0.15);
  expect(hard).toBeLessThan(0.55);
});

/** The robot's answers when the dice say that it should slip. */
function slipsOn(problem, level, seed = 1) {
  const draw = seeded(seed);
  const unlucky = (sides) => (sides === 100 ? 0 : draw(sides));
  return [...new Set(Array.from({ length: 40 }, () => robotAnswers(problem, level, unlucky)))];
}

test.each(['1 + 1', '3 + 4', '9 - 5', '10 + 7', '12 - 12', '0 x 9', '2 x 12', '5 x 5', '12 / 4', '7 / 2', '0 / 5'])(
  'it never misses %s',
  (text) => {
    const problem = parseProblem(text, 'easy');
    expect(slipsOn(problem, 'easy').map((typed) => isRight(problem, typed))).toEqual([true]);
  },
);

test.each([
  ['7 x 8', 'a neighbouring row', [48, 49, 63, 64]],
  ['7 + 8', 'one', [14, 16]],
  ['467 + 385', 'a carry', [842, 862]],
  ['3 - 12', 'one, or its sign', [-10, -8, 9]],
  ['156 / 12', 'one', [12, 14]],
])('it misses %s by %s', (text, _how, mistakes) => {
  expect(new Set(slipsOn(parseProblem(text, 'normal'), 'normal').map(Number))).toEqual(new Set(mistakes));
});

test('a slip is wrong, and of about the right size', () => {
  fc.assert(
    fc.property(problems, fc.integer(), (problem, seed) => {
      const slips = slipsOn(problem, 'mad', seed);
      const size = Math.abs(resultOf(problem));
      if (slips.length === 1 && isRight(problem, slips[0])) return;
      for (const typed of slips) {
        expect(isRight(problem, typed)).toBe(false);
        expect(Math.abs(Math.abs(Number(typed)) - size)).toBeLessThanOrEqual(Math.max(10, size / 2));
      }
    }),
    { numRuns: runs(100) },
  );
});
