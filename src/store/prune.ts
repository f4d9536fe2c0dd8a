import { DAY_MS, HOUR_MS } from '../common/time.ts';
import type { Db } from './schema.ts';

/** Small enough that no move waits long behind it. */
const BATCH = 1000;

/** Deletes a batch of what is no longer needed, and says whether there may be more. The ledger and proofs stay. */
export async function pruneBatch(db: Db, nowMs: number): Promise<boolean> {
  const handled = db
    .selectFrom('handled')
    .select('id')
    .where('atMs', '<', nowMs - HOUR_MS);
  const finished = db
    .selectFrom('sessions')
    .select('id')
    .where('dueMs', 'is', null)
    .where('savedMs', '<', nowMs - DAY_MS);
  const results = [
    await db.deleteFrom('handled').where('id', 'in', handled.limit(BATCH)).executeTakeFirstOrThrow(),
    await db.deleteFrom('sessions').where('id', 'in', finished.limit(BATCH)).executeTakeFirstOrThrow(),
  ];
  for (const table of ['holds', 'counters'] as const)
    await db.deleteFrom(table).where('untilMs', '<=', nowMs).execute();
  return results.some(({ numDeletedRows }) => numDeletedRows === BigInt(BATCH));
}
