import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** Notes that the bot's user is in a server, or that the server plays with the commands alone. It has not left. */
export async function markPresent(db: Transaction, id: string, hasBot: boolean): Promise<void> {
  await db.kysely
    .updateTable('servers')
    .set({ hadBot: Number(hasBot), leftMs: null })
    .where('id', '=', id)
    .execute();
}

/** Notes that the bot was removed from a server, which starts its 30 days. */
export async function markRemoved(db: Transaction, id: string, leftMs: number): Promise<void> {
  await db.kysely
    .updateTable('servers')
    .set({ hadBot: 0, leftMs })
    .where('id', '=', id)
    .where('leftMs', 'is', null)
    .execute();
}

/** The servers where the bot's user was when it was last heard of. */
export async function serversWithBot(db: Db): Promise<Set<string>> {
  const servers = await db.kysely.selectFrom('servers').select('id').where('hadBot', '=', 1).execute();
  return new Set(servers.map(({ id }) => id));
}

export const hasBot = async (db: Db, id: string): Promise<boolean> =>
  (await db.first`select id from servers where id = ${id} and had_bot = 1`) !== undefined;

/** Calls off the 30 days of a server that removed the bot. */
export function clearRemoval(db: Transaction, id: string): void {
  db.write`update servers set left_ms = null where id = ${id}`;
}
