/** Why a subcommand can't go on, for whoever hosts the bot. Like the log and the manual, it is in English. */
export class Failure extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** `message` says what was wrong and what would work. */
export function fail(code: string, message: string): never {
  throw new Failure(code, message);
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
