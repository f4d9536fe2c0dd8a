import { Played } from '../games/engines/casino.ts';
import { commitmentTo } from '../games/engines/fair.ts';
import type { Proof } from '../games/proof.ts';
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** A channel, in the server whose bankrolls it plays with. */
export interface ChannelKey {
  serverId: string;
  channelId: string;
}

/** A round that has not been played. Its seed must reach no message, log or export. */
export interface SecretRound {
  game: string;
  number: number;
  seed: string;
}

export const findNextRound = (
  db: Db,
  { serverId, channelId }: ChannelKey,
  game: string,
): Promise<SecretRound | undefined> => db.first`
  select game, number, seed from rounds
  where server_id = ${serverId} and channel_id = ${channelId} and game = ${game} and played is null`;

export async function addFirstRound(
  db: Transaction,
  { serverId, channelId }: ChannelKey,
  game: string,
  seed: string,
): Promise<SecretRound> {
  const number = await db.insert(
    'rounds',
    'number',
    (key) => db.write`
    insert into rounds (number, server_id, channel_id, game, seed)
    values (${key}, ${serverId}, ${channelId}, ${game}, ${seed})`,
  );
  return { game, number, seed };
}

export function revealRound(db: Transaction, number: number, played: Played, playedMs: number): void {
  db.write`update rounds set played = ${JSON.stringify(played)}, played_ms = ${playedMs} where number = ${number}`;
}

/** Commits a channel to its next round, once the last has been revealed. */
export function addNextRound(db: Transaction, { serverId, channelId }: ChannelKey, game: string, seed: string): void {
  db.write`insert into rounds (server_id, channel_id, game, seed) values (${serverId}, ${channelId}, ${game}, ${seed})`;
}

/** For someone whose bets were in a round that paid them nothing. */
export function setLastRound(db: Transaction, accountId: number, number: number): void {
  db.write`update accounts set last_round = ${number} where id = ${accountId}`;
}

/** SQLite indexes a server's rounds within blocks of 256, so this looks in each block. */
export function deleteRoundsOf(db: Transaction, serverId: string): void {
  db.write`
    with recursive blocks (block) as (
      select max(number) / 256 from rounds union all select block - 1 from blocks where block > 0
    )
    delete from rounds where number / 256 in (select block from blocks) and server_id = ${serverId}`;
}

/** The proof of one of this server's rounds, if it has been played. */
export async function proofOf(db: Db, serverId: string, round: number): Promise<Proof | undefined> {
  const row = await db.first<{ game: string; seed: string; played: string | null }>`
    select game, seed, played from rounds where number = ${round} and server_id = ${serverId}`;
  if (!row?.played) return undefined;
  const { game, seed, played } = row;
  return { game, round, commitment: commitmentTo(seed), seed, ...Played.parse(JSON.parse(played)) };
}
