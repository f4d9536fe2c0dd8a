import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { BaseState, Person } from '../games/engines/game.ts';
import type { Registry } from '../games/registry.ts';
import { isOutage } from '../store/outage.ts';
import { serversOf } from '../store/privacy.ts';
import type { ChannelKey } from '../store/rounds.ts';
import { lockServer, lockServers } from '../store/servers.ts';
import { readSettings, type Settings } from '../store/settings.ts';
import type { Shards } from '../store/shards.ts';
import type { Store } from '../store/store.ts';
import type { TimerRow } from '../store/timers.ts';
import type { Transaction } from '../store/transaction.ts';
import { type RandomSource, realRandom } from './random.ts';

/** What one running Pinwheel is made of. */
export interface App {
  store: Store;
  log: Logger;
  random: RandomSource;
  games: Registry;
  /** What each kind of timer does. */
  timers: Record<string, Timer>;
  shards: Shards;
  now(): number;
  upSinceMs: number;
  /** Set when it serves Discord. The link adds it to a person's account, if the host allows that. */
  discord?: { installLink?: string };
  /** How long ledger rows and proofs are kept, if not for good. */
  historyMs?: number;
  /** Each table as it was last saved, by session, so that a bet need not read every seat. */
  tables: LRUCache<string, { version: number; savedMs: number; state: BaseState & { seats: unknown[] } }>;
  /** The figures on large servers' boards, for ranks. */
  figures: LRUCache<string, Float64Array>;
  /** The languages that people have chosen, by their ids, as last read. Each move checks its own. */
  preferences: LRUCache<string, string>;
}

export type Timer = (context: TxContext, row: TimerRow) => Promise<void>;

const MAX_CACHED = { seats: 20_000, figures: 1_000_000, preferences: 100_000 };

export function createApp(parts: Pick<App, 'store' | 'log' | 'games'> & Partial<App>): App {
  const { now = Date.now } = parts;
  return {
    random: realRandom,
    timers: {},
    shards: { count: 1, ids: [0] },
    now,
    upSinceMs: now(),
    tables: new LRUCache({ maxSize: MAX_CACHED.seats, sizeCalculation: ({ state }) => state.seats.length + 1 }),
    figures: new LRUCache({ maxSize: MAX_CACHED.figures, sizeCalculation: ({ length }) => length + 1 }),
    preferences: new LRUCache({ maxSize: MAX_CACHED.preferences, sizeCalculation: () => 1 }),
    ...parts,
  };
}

/** One moment in one channel, inside a transaction that holds its server's lock. */
export interface TxContext extends ChannelKey {
  app: App;
  db: Transaction;
  settings: Settings;
  nowMs: number;
}

export function inServer<T>(
  app: App,
  { serverId, channelId }: ChannelKey,
  work: (context: TxContext) => Promise<T>,
): Promise<T> {
  return app.store.transact(serverId, async (db) => {
    const settings = await lockServer(db, serverId);
    return work({ app, db, settings, serverId, channelId, nowMs: app.now() });
  });
}

/** For work that only reads. It takes no lock, and waits behind no queue of moves. */
export function readingServer<T>(
  app: App,
  { serverId, channelId }: ChannelKey,
  work: (context: TxContext) => Promise<T>,
): Promise<T> {
  return app.store.snapshot(async (db) => {
    const settings = await readSettings(db, serverId);
    return work({ app, db, settings, serverId, channelId, nowMs: app.now() });
  });
}

/**
 * Also holds the lock of every server where a person has played. The locks are taken in order, and in a transaction
 * that no other move shares, so that two of these can neither deadlock nor fail a bystander's move.
 */
export function inEveryServer<T>(
  app: App,
  { serverId, channelId, person }: ChannelKey & { person: Person },
  work: (context: TxContext) => Promise<T>,
): Promise<T> {
  return app.store.transactAlone(async (db) => {
    await lockServers(db, [serverId, ...(await serversOf(db, person.id))]);
    return work({ app, db, settings: await lockServer(db, serverId), serverId, channelId, nowMs: app.now() });
  });
}

/** Logs a failure: an outage as a warning, and anything else as an error, under the reference that this gives. */
export function report({ log }: App, error: unknown, doing: string): string | undefined {
  if (isOutage(error)) {
    log.warn({ doing, cause: error.message }, 'The database is unavailable');
    return undefined;
  }
  const reference = randomBytes(4).toString('hex');
  // Only the stack: an error's other fields may hold a token or a query's values.
  log.error({ reference, doing, stack: error instanceof Error ? error.stack : String(error) }, 'Unexpected fault');
  return reference;
}
