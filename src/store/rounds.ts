import { type CasinoGameId, Played } from '../games/engines/casino.ts';
import { commitmentTo } from '../games/engines/fair.ts';
import type { Proof } from '../games/proof.ts';
import { prepared } from './prepared.ts';
import type { Db } from './schema.ts';

export interface ChannelKey {
  serverId: string;
  channelId: string;
}

/** A round that has not been played. Its seed must reach no message, log or export. */
export interface SecretRound {
  number: number;
  seed: string;
}

const selectNext = prepared((db, { channelId, game }: { channelId: string; game: CasinoGameId }) =>
  db
    .selectFrom('rounds')
    .select(['number', 'seed'])
    .where('channelId', '=', channelId)
    .where('game', '=', game)
    .where('played', 'is', null),
);

const insertNext = prepared(
  (db, { serverId, channelId, game, seed }: ChannelKey & { game: CasinoGameId; seed: string }) =>
    db.insertInto('rounds').values({ serverId, channelId, game, seed }).returning('number'),
);

const setPlayed = prepared((db, { number, played, playedMs }: { number: number; played: string; playedMs: number }) =>
  db.updateTable('rounds').set({ played, playedMs }).where('number', '=', number),
);

const setLastRound = prepared((db, { id, lastRound }: { id: number; lastRound: number }) =>
  db.updateTable('accounts').set({ lastRound }).where('id', '=', id),
);

export function findNextRound(db: Db, { channelId }: ChannelKey, game: CasinoGameId): Promise<SecretRound | undefined> {
  return selectNext.row(db, { channelId, game });
}

export async function commitTo(
  db: Db,
  { serverId, channelId }: ChannelKey,
  game: CasinoGameId,
  seed: string,
): Promise<SecretRound> {
  return { number: (await insertNext.one(db, { serverId, channelId, game, seed })).number, seed };
}

/** Makes a round public, and the last one of each account that bet on it. */
export async function reveal(
  db: Db,
  number: number,
  played: Played,
  playedMs: number,
  accountIds: number[],
): Promise<void> {
  await setPlayed.run(db, { number, playedMs, played: JSON.stringify(played) });
  for (const id of accountIds) await setLastRound.run(db, { id, lastRound: number });
}

/** The proof of one of this server's rounds, if it has been played. */
export async function proofOf(db: Db, serverId: string, round: number): Promise<Proof | undefined> {
  const row = await db
    .selectFrom('rounds')
    .selectAll()
    .where('number', '=', round)
    .where('serverId', '=', serverId)
    .executeTakeFirst();
  if (!row?.played) return undefined;
  return {
    game: row.game,
    round,
    commitment: commitmentTo(row.seed),
    seed: row.seed,
    ...Played.parse(JSON.parse(row.played)),
  };
}
