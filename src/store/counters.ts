import { hash } from 'node:crypto';
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** What is counted, and of whom. Only its hash is stored, so a counter names nobody and outlasts a deletion. */
export type CounterKey = string[];

type Counter = { count: number; untilMs: number };

const hashOf = (key: CounterKey): string => hash('sha256', key.join('/'));

/** A counter that has run out is at 0, whether or not it has been pruned yet. */
export const readCounter = async (db: Db, key: CounterKey, nowMs: number): Promise<Counter> =>
  (await db.first<Counter>`select count, until_ms from counters where hash = ${hashOf(key)} and until_ms > ${nowMs}`) ?? {
    count: 0,
    untilMs: nowMs,
  };

export function setCounter(db: Transaction, key: CounterKey, count: number, untilMs: number): void {
  db.write`
    insert into counters (hash, count, until_ms) values (${hashOf(key)}, ${count}, ${untilMs})
    on conflict (hash) do update set count = excluded.count, until_ms = excluded.until_ms`;
}
