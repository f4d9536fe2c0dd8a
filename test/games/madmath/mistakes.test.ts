import { expect, test } from 'vitest';
import { resultOf } from '../../../src/games/madmath/answer.ts';
import { choicesFor } from '../../../src/games/madmath/mistakes.ts';
import { Level, Operation } from '../../../src/games/madmath/problem.ts';
import { drawProblem } from '../../../src/games/madmath/questions.ts';
import { seeded } from '../../support/seeded.ts';

const kinds = Level.options.flatMap((level) => Operation.options.map((operation) => [level, operation]));

test.each(kinds)('at %s %s the right choice is there once, and no place pays to tap', (level, operation) => {
  const draw = seeded(1);
  const problems = Array.from({ length: 400 }, () => drawProblem(level, operation, draw, []));
  const asked = problems.filter((problem) => resultOf(problem) >= 0);
  const hits = [0, 0, 0, 0];
  for (const problem of asked) {
    const choices = choicesFor(problem, draw);
    expect([new Set(choices).size, choices.includes(resultOf(problem)), choices[0] >= 0]).toEqual([4, true, true]);
    hits[choices.indexOf(resultOf(problem))]++;
  }
  expect(Math.max(...hits) / asked.length).toBeLessThan(0.35);
});

test('the wrong choices for 7 × 8 are neighbouring rows, or out by one, two or ten', () => {
  const draw = seeded(1);
  const offered = Array.from({ length: 100 }, () => choicesFor({ left: 7, operation: 'x', right: 8 }, draw)).flat();
  expect(new Set(offered)).toEqual(new Set([46, 48, 49, 54, 55, 56, 57, 58, 63, 64, 66]));
  expect(offered.filter((choice) => [48, 49, 63, 64].includes(choice)).length).toBeGreaterThan(150);
});
