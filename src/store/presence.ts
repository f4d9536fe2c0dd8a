import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** Notes that the bot's user is in a server, or that the server plays with the commands alone. It has not left. */
export function markPresent(db: Transaction, id: string, hasBot: boolean): void {
  db.write`update servers set had_bot = ${Number(hasBot)}, left_ms = null where id = ${id}`;
}

/** Notes that the bot was removed from a server, which starts its 30 days. */
export function markRemoved(db: Transaction, id: string, leftMs: number): void {
  db.write`update servers set had_bot = 0, left_ms = ${leftMs} where id = ${id} and left_ms is null`;
}

/** The servers where the bot's user was when it was last heard of. */
export async function serversWithBot(db: Db): Promise<Set<string>> {
  const servers = await db.all<{ id: string }>`select id from servers where had_bot = 1`;
  return new Set(servers.map(({ id }) => id));
}

export const hasBot = async (db: Db, id: string): Promise<boolean> =>
  (await db.first`select id from servers where id = ${id} and had_bot = 1`) !== undefined;

/** Calls off the 30 days of a server that removed the bot. */
export function clearRemoval(db: Transaction, id: string): void {
  db.write`update servers set left_ms = null where id = ${id}`;
}
