import { type Code, type Phrase, phrase, type ValuesFor } from './phrase.ts';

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
export function refuse<C extends Code>(code: C, ...values: ValuesFor<C>): never {
  throw new Refusal(phrase(code, ...values));
}

/** The result of `work`, or nothing if it is refused. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
