import type { Db } from './db.ts';
import { deleteLeague, leaguesIn } from './leagues/leagues.ts';
import { deleteRoundsOf } from './rounds.ts';
import { MONEY_TABLES, PERSONAL_TABLES } from './schema.ts';
import { parseSettings, type Settings } from './settings.ts';
import { onShards, type Shards, shardKeyOf } from './shards.ts';
import type { Transaction } from './transaction.ts';

/** A person's DMs with the bot are a server of their own, on shard 0. */
export const dmServerId = (userId: string): string => `dm-${userId}`;
export const isDm = (serverId: string): boolean => serverId.startsWith('dm-');

/** So is a DM or a group DM among people. */
export const chatServerId = (channelId: string): string => `chat-${channelId}`;
export const isChat = (serverId: string): boolean => serverId.startsWith('chat-');

/** Locks those of the servers that have a row. Every transaction does so first and in order, so none deadlocks. */
export async function lockServers(db: Transaction, ids: string[]): Promise<void> {
  type Row = { id: string; settings: string };
  // SQLite's writer holds the whole database already.
  const servers = await (db.dialect === 'sqlite'
    ? db.all<Row>`select id, settings from servers where id in (select value from json_each(${JSON.stringify(ids)}))`
    : db.all<Row>`select id, settings from servers where id = any(string_to_array(${ids.join()}, ',')) order by id for update`);
  for (const { id, settings } of servers) db.lockedServers.set(id, settings);
}

/** A server's settings, under its lock. Its first move gives it a row. */
export async function lockServer(db: Transaction, id: string): Promise<Settings> {
  if (!db.lockedServers.has(id)) {
    db.write`insert into servers (id, shard_key) values (${id}, ${shardKeyOf(id)}) on conflict do nothing`;
    await lockServers(db, [id]);
  }
  return parseSettings(db.lockedServers.get(id));
}

/** The Discord servers on these shards that have anything stored. */
export async function knownServers(
  db: Db,
  shards: Shards,
): Promise<{ id: string; leftMs: number | null; isGuest: boolean }[]> {
  const servers = await db.kysely
    .selectFrom('servers')
    .select(['id', 'leftMs', 'settings'])
    .where(onShards(shards))
    .execute();
  return servers
    .filter(({ id }) => !isDm(id) && !isChat(id))
    .map(({ id, leftMs, settings }) => ({ id, leftMs, isGuest: settings.includes('"guestDay":') }));
}

export async function serversLeftBefore(db: Db, shards: Shards, ms: number): Promise<string[]> {
  const servers = await db.kysely
    .selectFrom('servers')
    .select('id')
    .where('leftMs', '<=', ms)
    .where(onShards(shards))
    .execute();
  return servers.map(({ id }) => id);
}

/** Removes all that a server has. Each ledger row balances by itself, so the rest of the books still do. */
export async function purgeServer(db: Transaction, id: string, nowMs: number): Promise<void> {
  const accounts = db.kysely.selectFrom('accounts').where('serverId', '=', id);
  for (const table of [...MONEY_TABLES, ...PERSONAL_TABLES]) {
    await db.kysely.deleteFrom(table).where('accountId', 'in', accounts.select('id')).execute();
  }
  db.write`
    delete from people
    where user_id in (select user_id from accounts where server_id = ${id}) and break_until_ms <= ${nowMs}
      and not exists (select 1 from accounts where user_id = people.user_id and server_id <> ${id})`;
  for (const league of await leaguesIn(db, id)) deleteLeague(db, league.id);
  deleteRoundsOf(db, id);
  for (const table of ['accounts', 'sessions', 'changes', 'timers'] as const) {
    await db.kysely.deleteFrom(table).where('serverId', '=', id).execute();
  }
  db.lockedServers.delete(id);
  db.write`delete from servers where id = ${id}`;
}
