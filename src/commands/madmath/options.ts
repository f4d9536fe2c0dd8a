// The options that a party and a sprint share.
import { unlessRefused } from '../../common/refusal.ts';
import { parseOperations } from '../../games/madmath/operations.ts';
import { Level, Operation } from '../../games/madmath/problem.ts';
import type { ProblemMix } from '../../games/madmath/questions.ts';
import type { CommandContext } from '../../interactions/input.ts';
import { oneOf, optional, type Suggest, text } from '../../interactions/options.ts';
import { readMath } from '../../interactions/reading.ts';
import { signsOf } from '../../views/madmath/problems.ts';

const USUAL_SETS: Operation[][] = [Operation.options, ['x'], ['x', '/'], ['+', '-'], ['+'], ['-'], ['/']];

const readOperations = (context: CommandContext, typed: string): Operation[] =>
  parseOperations(readMath(context, typed));

/** The signs are a few taps away on a phone's keyboard. What has been typed comes first. */
const suggest: Suggest = async (context, typed) => {
  const own = unlessRefused(() => readOperations(context, typed));
  const sets = own ? [own, ...USUAL_SETS.filter((set) => own.every((each) => set.includes(each)))] : USUAL_SETS;
  return [...new Set(sets.map(signsOf))].map((signs) => ({ name: signs, value: signs }));
};

export const problemOptions = {
  level: optional(oneOf('madmath.set-level', Level.options)),
  operations: optional(text('madmath.operations', suggest)),
};

export const problemsChosen = (
  context: CommandContext,
  { level = 'easy', operations }: { level?: Level; operations?: string },
): ProblemMix => ({
  level,
  operations: operations === undefined ? Operation.options : readOperations(context, operations),
});
