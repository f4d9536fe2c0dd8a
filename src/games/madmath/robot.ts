import type { Draw } from '../engines/random.ts';
import { formatAnswer, needsHint, resultOf } from './answer.ts';
import { mistakesFor } from './mistakes.ts';
import { LEVELS, type Level, Operation, type Problem } from './problem.ts';
import { oneOf, type Range, type Sizes } from './questions.ts';
import { START_RATING } from './rating.ts';

/** The opponent in practice. */
export const ROBOT = { id: 'bot', name: 'Pinwheel', rating: START_RATING };

/** What a person can work out within a duel's clock, which is longer than a party's. */
const FAIR: Sizes = {
  easy: { term: [2, 12], long: [2, 12], short: [2, 12] },
  normal: { term: [11, 999], long: [11, 99], short: [3, 12] },
  mad: { term: [1001, 999_999], long: [101, 999], short: [11, 99] },
};

export function robotAsks(level: Level, draw: Draw): Problem {
  const { min, max } = LEVELS[level];
  const { term, long, short } = FAIR[level];
  const pick = ([low, high]: Range, cap = high): number => low + draw(Math.min(high, Math.floor(cap)) - low + 1);
  const signed = (size: number): number => (min < 0 && draw(5) === 0 ? -size : size);
  const operation = oneOf(Operation.options, draw);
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

/** What the robot types, in plain digits: the right answer, or a mistake that a person might make. */
export function robotAnswers(problem: Problem, level: Level, draw: Draw): string {
  if (draw(100) >= slipPercent(problem, level)) return formatAnswer(problem).replaceAll(',', '');
  const result = resultOf(problem);
  // A long division goes wrong after the point.
  if (needsHint(problem)) return (result + Math.sign(result) / 10).toFixed(2);
  const mistakes = mistakesFor(problem);
  return String(mistakes[draw(mistakes.length)]);
}

/** Round numbers are easy: 700 is as hard as 7. */
const figuresOf = (number: number): number => Number(String(Math.abs(number)).replace(/0+$/, ''));

/** What nobody gets wrong: 1 + 1, 9 - 2, 5 × 4, 38 × 10, 7 ÷ 2, or a number less itself. */
function isGift({ left, operation, right }: Problem): boolean {
  if (operation === '+' || operation === '-') {
    const [small, large] = [Math.min(Math.abs(left), Math.abs(right)), Math.max(Math.abs(left), Math.abs(right))];
    const isWithinTen = large <= 10 && (operation === '-' || small + large <= 10);
    const isRound = figuresOf(left) < 10 && figuresOf(right) < 10 && large >= 10;
    return small <= 2 || isWithinTen || isRound || small === 10 || (left === right && operation === '-');
  }
  const [a, b] = [figuresOf(left), figuresOf(right)];
  if (operation === 'x') return Math.min(a, b) <= 1 || a * b <= 25;
  return a === 0 || b === 1 || a === b || (a <= 25 && (b === 2 || left % right === 0));
}

const TRICKINESS: Record<Operation, number> = { '+': 15, '-': 20, x: 40, '/': 30 };

/** From none for a gift to about 45 for the level's hardest, so that choosing a problem matters at every level. */
function slipPercent(problem: Problem, level: Level): number {
  const { left, operation, right } = problem;
  if (isGift(problem)) return 0;
  const weight = (operand: number): number => Math.log(figuresOf(operand)) / Math.log(LEVELS[level].max);
  const effort = Math.sqrt(weight(left) * weight(right));
  const snags = (needsHint(problem) ? 10 : 0) + (left < 0 || right < 0 ? 5 : 0);
  return 2 + effort * (TRICKINESS[operation] + snags);
}
