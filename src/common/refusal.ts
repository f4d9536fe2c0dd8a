/** A "no" that a person can act on. It travels apart from a crash, and rolls back whatever the move had begun. */
export class Refusal extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** `message` is plain text, never Markdown. It says what was wrong and what would work. */
export function refuse(code: string, message: string): never {
  throw new Refusal(code, message);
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
