import { hash } from 'node:crypto';
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** What is counted, and of whom. Only its hash is stored, so a counter names nobody and outlasts a deletion. */
export type CounterKey = string[];

const hashOf = (key: CounterKey): string => hash('sha256', key.join('/'));

/** A counter that has run out is at 0, whether or not it has been pruned yet. */
export async function readCounter(db: Db, key: CounterKey, nowMs: number): Promise<{ count: number; untilMs: number }> {
  const running = await db.kysely
    .selectFrom('counters')
    .select(['count', 'untilMs'])
    .where('hash', '=', hashOf(key))
    .where('untilMs', '>', nowMs)
    .executeTakeFirst();
  return running ?? { count: 0, untilMs: nowMs };
}

export async function setCounter(db: Transaction, key: CounterKey, count: number, untilMs: number): Promise<void> {
  await db.kysely
    .insertInto('counters')
    .values({ hash: hashOf(key), count, untilMs })
    .onConflict((conflict) => conflict.column('hash').doUpdateSet({ count, untilMs }))
    .execute();
}
