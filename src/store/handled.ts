// The interactions and presses that have been handled, so that a repeat does nothing.
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

export const wasHandled = async (db: Db, id: string): Promise<boolean> =>
  (await db.first`select 1 from handled where id = ${id}`) !== undefined;

export function markHandled(db: Transaction, id: string, atMs: number): void {
  db.write`insert into handled (id, at_ms) values (${id}, ${atMs}) on conflict do nothing`;
}

/** Marks something as handled. False if it was before. */
export async function isFirstTime(db: Transaction, id: string, atMs: number): Promise<boolean> {
  if (await wasHandled(db, id)) return false;
  markHandled(db, id, atMs);
  return true;
}

/** When the latest interaction that is still on record was handled, or 0. */
export const lastHandledMs = async (db: Db): Promise<number> =>
  (await db.first<{ atMs: number | null }>`select max(at_ms) as at_ms from handled`)?.atMs ?? 0;
