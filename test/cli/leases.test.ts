import { describe, expect, onTestFinished, test } from 'vitest';
import { claimShards, releaseShards } from '../../src/store/leases.ts';
import { Store } from '../../src/store/store.ts';
import { newPostgres } from '../support/databases.ts';
import { bankrollOf, loseDollar } from '../support/faults.ts';
import { behindPgBouncer } from '../support/pgbouncer.ts';
import { freePort, hasPostgres, PGBOUNCER } from '../support/postgres.ts';
import { logged, spawned, standIn } from './support.ts';

const HOUR_MS = 3_600_000;

async function open(url) {
  const store = await Store.open(url ?? (await newPostgres()), 'write');
  onTestFinished(() => store.close());
  return store;
}

describe.runIf(hasPostgres)('a claim', () => {
  test('is refused exactly when some server would be served twice', async () => {
    const db = await open();
    const all = [1, 2, 3, 4].flatMap((count) => Array.from({ length: count }, (_, id) => ({ count, ids: [id] })));
    for (const held of all) {
      await claimShards(db, 'first', held, HOUR_MS);
      for (const wanted of all) {
        const keys = [...Array(12).keys()];
        const isShared = keys.some((key) => [held, wanted].every(({ count, ids }) => ids.includes(key % count)));
        const rival = await claimShards(db, 'second', wanted, HOUR_MS);
        expect(rival).toEqual(isShared ? { shard: held.ids[0], shardCount: held.count, holder: 'first' } : undefined);
        await releaseShards(db, 'second');
      }
    }
  });

  test('goes to one of many at once, takes all of its shards or none, and runs out', async () => {
    const db = await open();
    const counts = [1, 2, 3, 4, 5, 6, 7, 8];
    const rivals = await Promise.all(counts.map((count) => claimShards(db, `${count}`, { count, ids: [0] }, HOUR_MS)));
    expect(rivals.filter((rival) => !rival)).toHaveLength(1);
    const winner = `${rivals.indexOf(undefined) + 1}`;
    const both = { count: 2, ids: [0, 1] };
    await claimShards(db, winner, { count: 2, ids: [1] }, HOUR_MS);
    expect(await claimShards(db, 'late', both, HOUR_MS)).toMatchObject({ holder: winner });
    expect(await db.kysely.selectFrom('leases').select('holder').execute()).toEqual([{ holder: winner }]);
    await claimShards(db, winner, { count: 2, ids: [1] }, 0);
    expect(await claimShards(db, 'late', both, HOUR_MS)).toBeUndefined();
  });
});

test.runIf(PGBOUNCER)(
  'behind PgBouncer, a second process holds back, and takes over from one that stalls',
  async () => {
    const [{ discord }, HTTP_PORT] = [await standIn(), await freePort()];
    const DATABASE_URL = await behindPgBouncer(await newPostgres());
    const first = spawned(discord, { DATABASE_URL });
    await logged(first, 'Pinwheel is up');
    const second = spawned(discord, { DATABASE_URL, HTTP_PORT });
    await logged(second, 'shard-taken');
    const response = await fetch(`http://127.0.0.1:${HTTP_PORT}/healthz`);
    expect([response.status, await response.json()]).toEqual([
      503,
      { gateway: false, database: true, waiting: ['shard-taken'] },
    ]);
    expect(discord.gateway.connections).toHaveLength(1);

    const ann = discord.person('Ann');
    await loseDollar(ann);
    first.child.kill('SIGSTOP');
    // This bet is waiting in its socket when it wakes, and must not be applied.
    const stale = loseDollar(ann.in(1), { mayDrop: true });
    await logged(second, 'Pinwheel is up');
    first.child.kill('SIGCONT');
    expect(await first.exited()).toBe(1);
    expect(first.log).toMatch(/^pinwheel: .*shard 0 of 1/m);
    expect((await stale).answered).toBeFalsy();
    expect(await bankrollOf(ann)).toEqual({ balance: 499, inPlay: 0 });
    expect(second.log.match(/shard-taken/g)).toHaveLength(1);

    expect(await second.stop('SIGTERM')).toBe(0);
    expect(await (await open(DATABASE_URL)).kysely.selectFrom('leases').selectAll().execute()).toEqual([]);
  },
);
