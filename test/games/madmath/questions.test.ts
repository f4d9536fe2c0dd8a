import { expect, test } from 'vitest';
import { resultOf } from '../../../src/games/madmath/answer.ts';
import { Level, Operation, Problem } from '../../../src/games/madmath/problem.ts';
import { drawProblems, factOf, MAX_QUESTIONS } from '../../../src/games/madmath/questions.ts';
import { seeded } from '../../support/seeded.ts';

const kinds = Level.options.flatMap((level) => Operation.options.map((operation) => [level, operation]));

test.each(kinds)(
  'the longest %s set of %s has whole answers and no fact twice, whatever is drawn',
  (level, operation) => {
    for (const draw of [seeded(1), () => 0, (sides) => sides - 1]) {
      const problems = drawProblems(MAX_QUESTIONS, level, [operation], draw).map((problem) => Problem.parse(problem));
      expect(new Set(problems.map(factOf)).size).toBe(MAX_QUESTIONS);
      expect(problems.every((problem) => problem.operation === operation)).toBe(true);
      expect(problems.map(resultOf).every(Number.isInteger)).toBe(true);
      if (level === 'easy') expect(Math.min(...problems.map(resultOf))).toBeGreaterThan(0);
    }
  },
);

test('a seed decides the set, and each operation has its share', () => {
  const set = (seed) => drawProblems(8, 'normal', Operation.options, seeded(seed));
  expect(set(1)).toEqual(set(1));
  expect(set(1)).not.toEqual(set(2));
  for (const each of Operation.options) expect(set(3).filter(({ operation }) => operation === each)).toHaveLength(2);
});

test('a product is the same fact either way round, and a difference is not', () => {
  const fact = (left, operation, right) => factOf({ left, operation, right });
  expect(fact(7, 'x', 8)).toBe(fact(8, 'x', 7));
  expect(fact(7, '-', 8)).not.toBe(fact(8, '-', 7));
});
