import fc from 'fast-check';
import { Refusal } from '../../../src/common/refusal.ts';
import { LEVELS, Operation } from '../../../src/games/madmath/problem.ts';

/** The result of `work`, or the code that it was refused with. Any other error fails the test. */
export function outcome(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}

const operand = fc.oneof(...Object.values(LEVELS).map(({ min, max }) => fc.integer({ min, max })));

export const problems = fc
  .record(
    { left: operand, operation: fc.constantFrom(...Operation.options), right: operand },
    { noNullPrototype: true },
  )
  .filter(({ operation, right }) => operation !== '/' || right !== 0);

/** Any text at all, and text that is nearly arithmetic. */
export const scribbles = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(..."0012 -+x/,.'()r=½−", '000'), maxLength: 8 }),
);
