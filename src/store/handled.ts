// The interactions and presses that have been handled, so that a repeat does nothing.
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** Whether an interaction is a repeat. Its person's chosen language comes along, and so costs no query of its own. */
export async function checkInteraction(
  db: Db,
  id: string,
  personId: string,
): Promise<{ isRepeat: boolean; language: string | null }> {
  const row = await db.first<{ handled: number | null; language: string | null }>`
    select (select 1 from handled where id = ${id}) as handled,
      (select language from people where user_id = ${personId}) as language`;
  return { isRepeat: Boolean(row?.handled), language: row?.language ?? null };
}

export function markHandled(db: Transaction, id: string, atMs: number): void {
  db.write`insert into handled (id, at_ms) values (${id}, ${atMs}) on conflict do nothing`;
}

/** Marks something as handled. False if it was before. */
export async function isFirstTime(db: Transaction, id: string, atMs: number): Promise<boolean> {
  if (await db.first`select 1 from handled where id = ${id}`) return false;
  markHandled(db, id, atMs);
  return true;
}

/** When the latest interaction that is still on record was handled, or 0. */
export const lastHandledMs = async (db: Db): Promise<number> =>
  (await db.first<{ atMs: number | null }>`select max(at_ms) as at_ms from handled`)?.atMs ?? 0;
