import { resultOf } from '../../src/games/madmath/answer.ts';
import { parseProblem } from '../../src/games/madmath/problem.ts';

/** The open problem on a board, as a person reads it. */
export const problemOn = ({ text }) => text.match(/([\d,]+ [+−×÷] [\d,]+) = \?/)[1];

export const solutionOn = (post) => resultOf(parseProblem(problemOn(post), 'mad'));
