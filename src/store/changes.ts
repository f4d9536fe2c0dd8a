// The record of changes to a server's settings, which its managers read.
import { type Phrase, phrase } from '../common/phrase.ts';
import type { Db } from './db.ts';
import { formatPhrase, parsePhrase } from './phrases.ts';
import { readSettings, saveSettings } from './settings.ts';
import type { Transaction } from './transaction.ts';

/** Stands for the bot in a change that no manager made. */
const NO_ACCOUNT = 0;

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
