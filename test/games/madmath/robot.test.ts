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
  expect(gift).toBeLessThan(0.04);
  expect(middling).toBeGreaterThan(gift + 0.05);
  expect(hard).toBeGreaterThan(middling + 0.15);
  expect(hard).toBeLessThan(0.55);
});

test('a slip is wrong, but close', () => {
  fc.assert(
    fc.property(problems, fc.integer(), (problem, seed) => {
      const draw = seeded(seed);
      const typed = robotAnswers(problem, 'mad', (sides) => (sides === 100 ? 0 : draw(sides)));
      const result = resultOf(problem);
      expect(isRight(problem, typed)).toBe(false);
      expect(Math.abs(Number(typed.replaceAll(',', '')) - result)).toBeLessThanOrEqual(
        Math.max(1, Math.abs(result) / 10),
      );
    }),
    { numRuns: runs(300) },
  );
});
