import type { Draw } from '../engines/random.ts';
import { formatAnswer, needsHint, resultOf } from './answer.ts';
import { LEVELS, type Level, Operation, type Problem } from './problem.ts';
import { START_RATING } from './rating.ts';

/** The opponent in practice. */
export const ROBOT = { id: 'bot', name: 'Pinwheel', rating: START_RATING };

type Range = [low: number, high: number];

/** What a person can work out within the level's clock: terms to add or subtract, and a long and a short factor. */
const FAIR: Record<Level, { term: Range; long: Range; short: Range }> = {
  easy: { term: [2, 12], long: [2, 12], short: [2, 12] },
  normal: { term: [11, 999], long: [11, 99], short: [3, 12] },
  mad: { term: [1001, 999_999], long: [101, 999], short: [11, 99] },
};

export function robotAsks(level: Level, draw: Draw): Problem {
  const { min, max } = LEVELS[level];
  const { term, long, short } = FAIR[level];
  const pick = ([low, high]: Range, cap = high): number => low + draw(Math.min(high, Math.floor(cap)) - low + 1);
  const signed = (size: number): number => (min < 0 && draw(5) === 0 ? -size : size);
  const operation = Operation.parse(Operation.options[draw(Operation.options.length)]);
  const problem = (left: number, right: number): Problem => ({ left: signed(left), operation, right: signed(right) });

  if (operation === 'x') return problem(pick(long), pick(short));
  if (operation === '/') {
    const divisor = pick(short, max / 2);
    const shortfall = draw(5) === 0 ? pick([1, divisor - 1]) : 0;
    return problem(divisor * pick(long, max / divisor) - shortfall, divisor);
  }
  const terms = [pick(term), pick(term)];
  return problem(Math.max(...terms), Math.min(...terms));
}

/** What the robot types: the right answer, or one with a single figure out by one. */
export function robotAnswers(problem: Problem, level: Level, draw: Draw): string {
  if (draw(100) >= slipPercent(problem, level)) return formatAnswer(problem);
  const result = resultOf(problem);
  const size = Math.abs(result);
  const slip = needsHint(problem) ? 0.1 : 10 ** draw(Math.max(1, String(size).length - 1));
  const slipped = size > slip && draw(2) === 0 ? size - slip : size + slip;
  return (result < 0 ? -slipped : slipped).toLocaleString('en-US', { maximumFractionDigits: 2 });
}

const TRICKINESS: Record<Operation, number> = { '+': 15, '-': 20, x: 40, '/': 30 };

/** From 2 for a gift to about 45 for the level's hardest, so that choosing a problem matters at every level. */
function slipPercent(problem: Problem, level: Level): number {
  const { left, operation, right } = problem;
  // Round numbers are easy: 700 weighs what 7 does, and 0, 1 and 1,000 weigh nothing.
  const weight = (operand: number): number =>
    Math.log(Number(String(Math.abs(operand)).replace(/0+$/, '')) || 1) / Math.log(LEVELS[level].max);
  const cancels = left === right && (operation === '-' || operation === '/');
  const effort = cancels ? 0 : Math.sqrt(weight(left) * weight(right));
  const snags = (needsHint(problem) ? 10 : 0) + (left < 0 || right < 0 ? 5 : 0);
  return 2 + effort * (TRICKINESS[operation] + snags);
}
