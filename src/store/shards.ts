import { type Expression, type SqlBool, sql } from 'kysely';

/** The shards in all, and this process's. */
export interface Shards {
  count: number;
  ids: number[];
}

/** Modulo the number of shards, this is the server's shard. */
export const shardKeyOf = (id: string): number => (/^\d+$/.test(id) ? Number(BigInt(id) >> 22n) : 0);

export const onShards = ({ count, ids }: Shards): Expression<SqlBool> =>
  sql`servers.shard_key % ${sql.lit(count)} in (${sql.join(ids.map((id) => sql.lit(id)))})`;

/** Whether a row's `server_id` is on these shards. Given `exists`, PostgreSQL might search once for every server. */
export const isOnShards = (shards: Shards): Expression<SqlBool> =>
  sql`(select ${onShards(shards)} from servers where servers.id = server_id)`;
