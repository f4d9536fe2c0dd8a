import type { Code, Phrase, ValuesFor } from './phrase.ts';

/** A "no" that a player can act on. It travels apart from a crash, and rolls back whatever the move had begun. */
export class Refusal extends Error implements Phrase {
  readonly code: Code;
  readonly values: Phrase['values'];

  constructor({ code, values }: Phrase) {
    super(code);
    this.code = code;
    this.values = values;
  }
}

/** Its sentence is plain text, never Markdown. It says what was wrong and what would work. */
export function refuse<C extends Code>(code: C, ...values: ValuesFor<C>): never;
export function refuse(code: string, text: string): never;
export function refuse(code: string, values?: unknown): never {
  throw typeof values === 'string' ? worded(code, values) : new Refusal({ code, values } as Phrase);
}

/** A refusal whose sentence is not in the catalogue yet. */
export const worded = (code: string, text: string): Refusal =>
  Object.assign(new Refusal({ code, values: { text } } as unknown as Phrase), { message: text });

/** The result of `work`, or nothing if it is refused. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
