import { sql } from 'kysely';
import type { Db } from './db.ts';
import type { Schema } from './schema.ts';
import type { Shards } from './shards.ts';

export type Rival = Omit<Schema['leases'], 'untilMs'>;

/** Any number will do, so long as every release uses it. */
const LEASE_LOCK = sql.lit(7_469_605);
/** By the database's clock, since the hosts' own may disagree. */
const NOW_MS = sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`;

/** Takes or renews all of the shards for `forMs`. If another process holds any of their servers, takes none and names it. */
export async function claimShards(db: Db, holder: string, shards: Shards, forMs: number): Promise<Rival | undefined> {
  const [me, count] = [sql.lit(holder), sql.lit(shards.count)];
  const ids = sql`array[${sql.join(shards.ids.map((id) => sql.lit(id)))}]`;
  // Under another SHARD_COUNT a lease has the servers whose keys are shard, shard + shard_count, and so on.
  const overlaps = sql<boolean>`exists (
    select from generate_series(0::bigint, ${count} - 1) as n where (shard + n * shard_count) % ${count} = any(${ids}))`;
  // Sent as one text, this is one transaction that never waits for this process, so a stall can't keep the lock.
  await sql`
    select pg_advisory_xact_lock(${LEASE_LOCK});
    delete from leases where holder = ${me} or (until_ms <= ${NOW_MS} and ${overlaps});
    insert into leases (shard, shard_count, holder, until_ms)
    select unnest(${ids}), ${count}, ${me}, ${NOW_MS} + ${sql.lit(forMs)}
    where not exists (select from leases where ${overlaps})`.execute(db.kysely);
  const found = await db.kysely
    .selectFrom('leases')
    .select(['shard', 'shardCount', 'holder'])
    .where(overlaps)
    .executeTakeFirst();
  if (!found) return claimShards(db, holder, shards, forMs);
  return found.holder === holder ? undefined : found;
}

export async function releaseShards(db: Db, holder: string): Promise<void> {
  await db.kysely.deleteFrom('leases').where('holder', '=', holder).execute();
}
