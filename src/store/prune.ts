import { DAY_MS, HOUR_MS } from '../common/time.ts';
import type { Transaction } from './transaction.ts';

/** Small enough that no move waits long behind it. */
const BATCH = 1000;

/** Deletes a batch of what is no longer needed, and says whether there may be more. The ledger and proofs are `history.ts`'s. */
export async function pruneBatch(db: Transaction, nowMs: number): Promise<boolean> {
  const handled = db.kysely
    .selectFrom('handled')
    .select('id')
    .where('atMs', '<', nowMs - HOUR_MS);
  const finished = db.kysely
    .selectFrom('sessions')
    .select('id')
    .where('dueMs', 'is', null)
    .where('savedMs', '<', nowMs - DAY_MS)
    // An announcement waits out an outage of any length.
    .where((eb) => eb('paintMs', 'is', null).or('messageId', 'is not', null));
  const results = [
    await db.kysely.deleteFrom('handled').where('id', 'in', handled.limit(BATCH)).executeTakeFirstOrThrow(),
    await db.kysely.deleteFrom('sessions').where('id', 'in', finished.limit(BATCH)).executeTakeFirstOrThrow(),
  ];
  for (const table of ['holds', 'counters', 'leagueDrafts', 'tokens'] as const)
    await db.kysely.deleteFrom(table).where('untilMs', '<=', nowMs).execute();
  // By then a day is over in every time zone.
  await db.kysely
    .deleteFrom('tries')
    .where('day', '<', Math.floor(nowMs / DAY_MS) - 1)
    .execute();
  return results.some(({ numDeletedRows }) => numDeletedRows === BigInt(BATCH));
}
