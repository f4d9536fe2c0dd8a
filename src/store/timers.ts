import type { Db } from './db.ts';
import { isOnShards, type Shards } from './shards.ts';
import type { Transaction } from './transaction.ts';

/** Work that is to be done in a server at a set time, such as the turn of its day. */
export interface TimerRow {
  serverId: string;
  kind: string;
  /** Tells apart a server's several timers of one kind. */
  subject: string;
  dueMs: number;
}

type TimerKey = Omit<TimerRow, 'dueMs'>;

/** Sets a timer, or moves it if it is set already. */
export function setTimer(db: Transaction, { serverId, kind, subject, dueMs }: TimerRow): void {
  db.write`
    insert into timers (server_id, kind, subject, due_ms) values (${serverId}, ${kind}, ${subject}, ${dueMs})
    on conflict (server_id, kind, subject) do update set due_ms = excluded.due_ms`;
}

export function clearTimer(db: Transaction, { serverId, kind, subject }: TimerKey): void {
  db.write`delete from timers where server_id = ${serverId} and kind = ${kind} and subject = ${subject}`;
}

export const findTimer = (db: Db, { serverId, kind, subject }: TimerKey): Promise<TimerRow | undefined> =>
  db.first`select * from timers where server_id = ${serverId} and kind = ${kind} and subject = ${subject}`;

/** The timers on these shards whose time has come, the longest waiting first. */
export const timersDue = (db: Db, shards: Shards, nowMs: number, count: number): Promise<TimerRow[]> =>
  db.kysely
    .selectFrom('timers')
    .selectAll()
    .where(isOnShards(shards))
    .where('dueMs', '<=', nowMs)
    .orderBy('dueMs')
    .limit(count)
    .execute();
