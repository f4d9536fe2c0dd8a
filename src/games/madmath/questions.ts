// The problems that the bot sets: in a party, a sprint and the day's challenge.
import { z } from 'zod';
import type { Draw } from '../engines/random.ts';
import { Level, Operation, type Problem } from './problem.ts';

/** Which problems a person has asked for. */
export const ProblemMix = z.object({ level: Level, operations: z.array(Operation).min(1) });
export type ProblemMix = z.infer<typeof ProblemMix>;

export type Range = [low: number, high: number];
/** The terms to add or subtract at each level, and its long and short factors. A division is a product backwards. */
export type Sizes = Record<Level, { term: Range; long: Range; short: Range }>;

/** Small enough to work out in the head. */
const SIZES: Sizes = {
  easy: { term: [2, 12], long: [2, 12], short: [2, 12] },
  normal: { term: [11, 99], long: [11, 25], short: [3, 12] },
  mad: { term: [101, 999], long: [13, 99], short: [11, 25] },
};

/** Every level has more facts than this for each operation, so a set of this many never repeats. */
export const MAX_QUESTIONS = 50;

/** What a problem asks. 7 × 8 and 8 × 7 are one fact. */
export function factOf({ left, operation, right }: Problem): string {
  const isSwapped = (operation === '+' || operation === 'x') && left > right;
  return isSwapped ? `${right}${operation}${left}` : `${left}${operation}${right}`;
}

/** One of the bot's problems, unlike those `asked` already. Its answer is whole, and at `easy` never negative. */
export function drawProblem(level: Level, operation: Operation, draw: Draw, asked: Problem[]): Problem {
  const { term, long, short } = SIZES[level];
  const [[low, high], [otherLow, otherHigh]] = operation === '+' || operation === '-' ? [term, term] : [long, short];
  const width = high - low + 1;
  const pairs = width * (otherHigh - otherLow + 1);
  const numbered = (index: number): Problem =>
    problemOf(level, operation, low + (index % width), otherLow + Math.floor((index % pairs) / width));
  const taken = new Set(asked.map(factOf));
  const first = draw(pairs);
  // A problem that is taken gives way to the next in order, since drawing again might never end.
  let index = first;
  while (taken.has(factOf(numbered(index))) && index < first + pairs) index++;
  return numbered(index);
}

function problemOf(level: Level, operation: Operation, first: number, second: number): Problem {
  const isUndone = operation === '/' || (operation === '-' && level === 'easy');
  const whole = operation === '/' ? first * second : first + second;
  return { left: isUndone ? whole : first, operation, right: second };
}

/** `count` different problems, up to `MAX_QUESTIONS`. Each operation comes once before any comes again. */
export function drawProblems(count: number, level: Level, operations: readonly Operation[], draw: Draw): Problem[] {
  const problems: Problem[] = [];
  while (problems.length < count)
    for (const operation of shuffled(operations, draw)) problems.push(drawProblem(level, operation, draw, problems));
  return problems.slice(0, count);
}

export const oneOf = (operations: Operation[], draw: Draw): Operation =>
  Operation.parse(operations[draw(operations.length)]);

export function shuffled<Item>(items: readonly Item[], draw: Draw): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(draw(left.length), 1));
}
