// How people get arithmetic wrong: for a sprint's wrong choices, and the robot's misses.
import type { Draw } from '../engines/random.ts';
import { resultOf } from './answer.ts';
import type { Problem } from './problem.ts';
import { shuffled } from './questions.ts';

const CHOICES = 4;
/** The times tables that are learnt by heart end here. */
const LAST_ROW = 12;

const eitherSide = (result: number, steps: number[]): number[] =>
  steps.flatMap((step) => [result - step, result + step]);

/** 10, 100 and so on: the columns of `result` in which a carry can be lost, or counted twice. */
const columnsOf = (result: number): number[] =>
  Array.from({ length: String(Math.abs(result)).length - 1 }, (_, i) => 10 ** (i + 1));

/** How far out the usual slips are. */
function slipsIn(problem: Problem): number[] {
  const sizes = [problem.left, problem.right].map(Math.abs);
  const [small, large] = [Math.min(...sizes), Math.max(...sizes)];
  const result = resultOf(problem);
  // Never the first column of a long result: people notice an answer of the wrong size.
  const carries = columnsOf(result).filter((column) => column === 10 || column * 10 <= Math.abs(result));
  switch (problem.operation) {
    case 'x':
      if (large <= LAST_ROW) return [small, large];
      return small <= LAST_ROW ? [large, ...carries] : carries;
    case '/':
      return [1];
    default:
      return large < 2 * LAST_ROW ? [1] : [10, ...carries];
  }
}

/**
 * The likeliest wrong answers to a problem with a whole result: a miscount by one, a neighbouring row of the table, a
 * carry gone astray, or a minus sign lost.
 */
export function mistakesFor(problem: Problem): number[] {
  const result = resultOf(problem);
  const hasMinus = Math.min(problem.left, problem.right, result) < 0;
  const slips = eitherSide(result, slipsIn(problem)).filter((slip) => Math.sign(slip) === Math.sign(result));
  const mistakes = [...slips, ...(hasMinus ? [-result] : [])].filter((mistake) => mistake !== result);
  return mistakes.length > 0 ? mistakes : [result + 1];
}

/** Enough to put three choices on either side of nearly any result. */
function nearMisses(result: number): number[] {
  if (result <= LAST_ROW) return [1, 2, 3];
  return result < 100 ? [1, 2, 10] : [1, 10, 20];
}

/** Four numbers in order, for a problem whose result is not negative. The right one is as often in any place. */
export function choicesFor(problem: Problem, draw: Draw): number[] {
  const result = resultOf(problem);
  const usual = mistakesFor(problem);
  const near = eitherSide(result, nearMisses(result));
  // The usual mistakes are only likelier. If they were always offered, the right answer would be the one between them.
  const wrong = [...new Set(shuffled([...usual, ...usual, ...usual, ...near], draw))];
  const below = wrong.filter((each) => each > 0 && each < result).slice(0, draw(CHOICES));
  const above = wrong.filter((each) => each > result).slice(0, CHOICES - 1 - below.length);
  return [...below, result, ...above].sort((a, b) => a - b);
}
