import { Failure } from '../common/failure.ts';

const SQLITE = /^SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN|NOMEM)/;
/** Lost connections, deadlocks, exhausted resources, shutdowns, failed I/O, and a standby that takes no writes. */
const POSTGRES = /^(08|40|53|57|58)...$|^25(006|P03)$/;
const NETWORK = /^E(BUSY|CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;
/** What pg reports without a code, and SQLite's driver too when the statement gives rows. */
const UNCODED = [
  /Connection terminated|not queryable|timeout exceeded|timeout expired|Query read timeout/,
  /^(database or disk is full|disk I\/O error|database is locked|attempt to write a readonly database)$/,
];

/** An error's code. SQLite's driver gives all of its errors one `code`, and their own beside it. */
export const codeOf = (error: unknown): string =>
  error instanceof Error ? String(Reflect.get(error, 'sqliteCodeName') ?? Reflect.get(error, 'code')) : '';

/** The database is out of reach, out of room or too far behind: no fault of the move, and it passes by itself. */
export function isOutage(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  return (
    [SQLITE, POSTGRES, NETWORK].some((codes) => codes.test(codeOf(error))) ||
    UNCODED.some((words) => words.test(error.message))
  );
}

/** A refusal that passes by itself, so that a start waits and tries again: after `waitMs`, if that is known. */
export class Setback extends Failure {
  readonly waitMs: number | undefined;

  constructor(code: string, message: string, waitMs?: number) {
    super(code, message);
    this.waitMs = waitMs;
  }
}
