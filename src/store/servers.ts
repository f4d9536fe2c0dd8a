import { type Expression, type SqlBool, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { type Phrase, phrase } from '../common/phrase.ts';
import { Wheel } from '../games/roulette/wheel.ts';
import type { Db } from './db.ts';
import { deleteLeague, leaguesIn } from './leagues/leagues.ts';
import { formatPhrase, parsePhrase } from './phrases.ts';
import { MONEY_TABLES, PERSONAL_TABLES } from './schema.ts';
import type { Transaction } from './transaction.ts';

/** Stands for the bot in a change that no manager made. */
const NO_ACCOUNT = 0;

const Settings = z.object({
  startingCents: z.int().default(50_000),
  minBetCents: z.int().default(100),
  maxBetCents: z.int().default(1_000_000),
  dailyCents: z.int().default(10_000),
  /** The most that one person may be given in a day, in cents. */
  giftLimit: z.union([z.int(), z.literal(['default', 'none'])]).default('default'),
  wheel: Wheel.default('american'),
  /** By id. It may name a game that this Pinwheel doesn't have. */
  gamesOff: z.array(z.string()).default([]),
  /** Where games may be played. Empty is everywhere. */
  channels: z.array(z.string()).default([]),
  /** Where the day turns: a name such as Europe/Paris. */
  timezone: z.string().default('UTC'),
  /** The day that was under way when the zone was last changed. */
  earliestDay: z.int().default(0),
  /** Where recaps and champions are posted, if anywhere. */
  announceChannel: z.string().optional(),
  /** What a manager chose, and what Discord last said. */
  language: z.string().default('auto'),
  discordLanguage: z.string().default('en'),
  /** The last day of play, in days since 1970, while it plays only through people's own installs. */
  guestDay: z.int().optional(),
});
export type Settings = Readonly<z.infer<typeof Settings>>;

/** Nothing if there is no limit. The default follows the starting bankroll. */
export function giftLimitCents({ giftLimit, startingCents }: Settings): number | undefined {
  if (giftLimit === 'none') return undefined;
  return giftLimit === 'default' ? 2 * startingCents : giftLimit;
}

/** The language of all that is public. */
export const languageIn = ({ language, discordLanguage }: Settings): string =>
  language === 'auto' ? discordLanguage : language;

/** The shards in all, and this process's. */
export interface Shards {
  count: number;
  ids: number[];
}

/** A person's DMs with the bot are a server of their own, on shard 0. */
export const dmServerId = (userId: string): string => `dm-${userId}`;
export const isDm = (serverId: string): boolean => serverId.startsWith('dm-');

/** So is a DM or a group DM among people. */
export const chatServerId = (channelId: string): string => `chat-${channelId}`;
export const isChat = (serverId: string): boolean => serverId.startsWith('chat-');

/** Modulo the number of shards, this is the server's shard. */
export const shardKeyOf = (id: string): number => (/^\d+$/.test(id) ? Number(BigInt(id) >> 22n) : 0);

const onShards = ({ count, ids }: Shards): Expression<SqlBool> =>
  sql`servers.shard_key % ${sql.lit(count)} in (${sql.join(ids.map((id) => sql.lit(id)))})`;

/** Whether a row's `server_id` is on these shards. Given `exists`, PostgreSQL might search once for every server. */
export const isOnShards = (shards: Shards): Expression<SqlBool> =>
  sql`(select ${onShards(shards)} from servers where servers.id = server_id)`;

type SettingsRow = { settings: string };

/** By their JSON. Every move needs its server's settings, and they seldom change. */
const parsed = new LRUCache<string, Settings>({ max: 1000 });

function parseSettings(json = '{}'): Settings {
  const settings = parsed.get(json) ?? Settings.parse(JSON.parse(json));
  parsed.set(json, settings);
  return settings;
}

export const readSettings = async (db: Db, id: string): Promise<Settings> =>
  parseSettings((await db.first<SettingsRow>`select settings from servers where id = ${id}`)?.settings);

/** Locks those of the servers that have a row. Every transaction does so first and in order, so none deadlocks. */
export async function lockServers(db: Transaction, ids: string[]): Promise<void> {
  type Row = SettingsRow & { id: string };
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

export function saveSettings(db: Transaction, id: string, settings: Settings): void {
  db.lockedServers.delete(id);
  db.write`update servers set settings = ${JSON.stringify(settings)} where id = ${id}`;
}

/** Stops a deleted channel's recaps, and takes it off the list of those that allow games. With none left, all do. */
export async function forgetChannel(db: Transaction, serverId: string, channelId: string, atMs: number): Promise<void> {
  let settings = await readSettings(db, serverId);
  if (settings.announceChannel === channelId) {
    settings = { ...settings, announceChannel: undefined };
    saveSettings(db, serverId, settings);
    recordChange(db, { serverId, accountId: NO_ACCOUNT, atMs, what: phrase('stored.announce-deleted') });
  }
  if (!settings.channels.includes(channelId)) return;
  const channels = settings.channels.filter((id) => id !== channelId);
  saveSettings(db, serverId, { ...settings, channels });
  const what = phrase(channels.length > 0 ? 'stored.channel-deleted' : 'stored.last-channel-deleted');
  recordChange(db, { serverId, accountId: NO_ACCOUNT, atMs, what });
}

/** Tells the managers, among the latest changes. A run of lost recaps is told once, so as not to push those out. */
export async function noteLostRecap(db: Transaction, serverId: string, channelId: string, atMs: number): Promise<void> {
  const what = phrase('stored.announce-failed', { channelId });
  const [last] = await latestChanges(db, serverId, 1);
  if (typeof last?.what === 'object' && last.what.code === what.code) return;
  recordChange(db, { serverId, accountId: NO_ACCOUNT, atMs, what });
}

export interface Change {
  atMs: number;
  what: Phrase | string;
  /** Null if the bot made the change, and empty if its maker's data was deleted. */
  name: string | null;
  otherName: string | null;
}

export function recordChange(
  db: Transaction,
  change: { serverId: string; accountId: number; otherAccountId?: number; atMs: number; what: Phrase },
): void {
  const { serverId, accountId, otherAccountId = null, atMs } = change;
  const [code, what] = formatPhrase(change.what);
  db.write`
    insert into changes (server_id, account_id, other_account_id, at_ms, code, what)
    values (${serverId}, ${accountId}, ${otherAccountId}, ${atMs}, ${code}, ${what})`;
}

export async function latestChanges(db: Db, serverId: string, count: number): Promise<Change[]> {
  const changes = await db.all<Change & { code: string | null; what: string }>`
    select at_ms, code, what, accounts.name, other.name as other_name from changes
    left join accounts on accounts.id = account_id left join accounts as other on other.id = other_account_id
    where changes.server_id = ${serverId} order by changes.id desc limit ${count}`;
  return changes.map(({ code, what, ...change }) => ({ ...change, what: parsePhrase(code, what) }));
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
  for (const table of ['accounts', 'sessions', 'rounds', 'changes', 'timers'] as const) {
    await db.kysely.deleteFrom(table).where('serverId', '=', id).execute();
  }
  db.lockedServers.delete(id);
  db.write`delete from servers where id = ${id}`;
}
