import { Refusal } from '../common/refusal.ts';

const SQLITE = /^SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN|NOMEM)/;
/** Lost connections, deadlocks, exhausted resources, shutdowns, failed I/O, and a standby that takes no writes. */
const POSTGRES = /^(08|40|53|57|58)...$|^25(006|P03)$/;
const NETWORK = /^E(BUSY|CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;
/** What pg and libsql report without a code. */
const UNCODED =
  /Connection terminated|not queryable|timeout exceeded|timeout expired|Query read timeout|disk is full|disk I\/O error/;

/** The database is out of reach, out of room or too far behind: no fault of the move, and it passes by itself. */
export function isOutage(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return [SQLITE, POSTGRES, NETWORK].some((codes) => codes.test(code)) || UNCODED.test(error.message);
}

/** A refusal that passes by itself, so that a start waits and tries again: after `waitMs`, if that is known. */
export class Setback extends Refusal {
  readonly waitMs: number | undefined;

  constructor(code: string, message: string, waitMs?: number) {
    super(code, message);
    this.waitMs = waitMs;
  }
}
