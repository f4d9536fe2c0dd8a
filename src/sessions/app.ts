import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { CasinoGame } from '../games/engines/casino.ts';
import { fairDraws } from '../games/engines/fair.ts';
import type { BaseState, Game } from '../games/engines/game.ts';
import type { Draw } from '../games/engines/random.ts';
import { isOutage } from '../store/outage.ts';
import { serversOf } from '../store/privacy.ts';
import type { ChannelKey } from '../store/rounds.ts';
import type { Db } from '../store/schema.ts';
import { lockServer, type Settings, type Shards } from '../store/servers.ts';
import type { Store } from '../store/store.ts';

export type AnyGame<State extends BaseState = BaseState> = Game<State> | CasinoGame<State>;

/** The one source of chance. */
export interface RandomSource {
  /** For games without money. */
  draw: Draw;
  /** 32 secret bytes in hex. */
  seed(): string;
  drawsFor(seed: string, message: string): Draw;
}

const SEED_BYTES = 32;
let unused = Buffer.alloc(0);

/** The system is asked for many seeds at once, since asking costs more than a bet's own rules. */
function freshSeed(): string {
  if (unused.length === 0) unused = randomBytes(128 * SEED_BYTES);
  const seed = unused.toString('hex', 0, SEED_BYTES);
  unused = unused.subarray(SEED_BYTES);
  return seed;
}

export const realRandom: RandomSource = {
  draw: (sides) => randomInt(sides),
  seed: freshSeed,
  drawsFor: fairDraws,
};

/** What one running Pinwheel is made of. */
export interface App {
  store: Store;
  log: Logger;
  random: RandomSource;
  games: AnyGame[];
  shards: Shards;
  now(): number;
  upSinceMs: number;
}

/** One moment in one channel, inside a transaction that holds its server's lock. */
export interface TxContext extends ChannelKey {
  app: App;
  db: Db;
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

/**
 * Also holds the lock of every server where a person has played. The locks are taken in order, and in a transaction
 * that no other move shares, so that two of these can neither deadlock nor fail a bystander's move.
 */
export function inEveryServer<T>(
  app: App,
  { serverId, channelId }: ChannelKey,
  userId: string,
  work: (context: TxContext) => Promise<T>,
): Promise<T> {
  return app.store.transact(randomUUID(), async (db) => {
    for (const id of [serverId, ...(await serversOf(db, userId))].sort()) await lockServer(db, id);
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
