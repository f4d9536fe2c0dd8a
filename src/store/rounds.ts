import { type House, Played } from '../games/engines/casino.ts';
import { commitmentTo } from '../games/engines/fair.ts';
import type { Proof } from '../games/proof.ts';
import type { Db } from './schema.ts';

export interface Place {
  serverId: string;
  channelId: string;
}

/** A round that has not been played. Its seed must reach no message, log or export. */
export interface SecretRound {
  number: number;
  seed: string;
}

export function findNextRound(db: Db, { channelId }: Place, game: House): Promise<SecretRound | undefined> {
  return db
    .selectFrom('rounds')
    .select(['number', 'seed'])
    .where('channelId', '=', channelId)
    .where('game', '=', game)
    .where('played', 'is', null)
    .executeTakeFirst();
}

export function commitTo(db: Db, { serverId, channelId }: Place, game: House, seed: string): Promise<SecretRound> {
  return db
    .insertInto('rounds')
    .values({ serverId, channelId, game, seed })
    .returning(['number', 'seed'])
    .executeTakeFirstOrThrow();
}

/** Makes a round public, and the last one of each account that bet on it. */
export async function reveal(db: Db, number: number, played: Played, accountIds: number[]): Promise<void> {
  await db
    .updateTable('rounds')
    .set({ played: JSON.stringify(played) })
    .where('number', '=', number)
    .execute();
  for (const id of accountIds)
    await db.updateTable('accounts').set({ lastRound: number }).where('id', '=', id).execute();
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
