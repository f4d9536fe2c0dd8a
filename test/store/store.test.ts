import { statSync } from 'node:fs';
import { open as openFile } from 'node:fs/promises';
import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { ensureAccount } from '../../src/bank/accounts.ts';
import { give } from '../../src/bank/gifts.ts';
import { BaseState } from '../../src/games/engines/game.ts';
import { Registry } from '../../src/games/registry.ts';
import { createApp, inServer } from '../../src/sessions/app.ts';
import { fireDue } from '../../src/sessions/scheduler.ts';
import { audit } from '../../src/store/audit.ts';
import { isFirstTime } from '../../src/store/handled.ts';
import { mayMakeTables } from '../../src/store/health.ts';
import { SCHEMA_VERSION } from '../../src/store/migrate.ts';
import { isOutage } from '../../src/store/outage.ts';
import { lockServer } from '../../src/store/servers.ts';
import { insertSession } from '../../src/store/sessions.ts';
import { Store } from '../../src/store/store.ts';
import { newPostgres } from '../support/databases.ts';
import { hasPostgres } from '../support/postgres.ts';
import { expectAccount, HERE, member, NOW_MS, newFile, onBoth, open, rowsOf, session, THERE } from './support.ts';

const mark = (id) => (db) => isFirstTime(db, id, NOW_MS);
const marks = async (db) => (await rowsOf(db, 'handled')).map(({ id }) => id).sort();
const markThen = (id, next) => (db) => mark(id)(db).then(() => next(db));
const together = (store, ...jobs) => Promise.allSettled(jobs.map((job) => store.transact(HERE, job)));
const statuses = (outcomes) => outcomes.map(({ status }) => status);

const appOf = (store, kinds = []) =>
  createApp({ store, games: new Registry([{ kinds }]), log: pino(), now: () => NOW_MS });

onBoth(({ newUrl }) => {
  test('a job that fails, in its code or its SQL, is undone and does not harm its group', async () => {
    const store = await open(newUrl());
    const outcomes = await together(
      store,
      mark('a'),
      markThen('b', () => Promise.reject(new Error('No'))),
      markThen('c', (db) => db.kysely.insertInto('handled').values({ id: 'a', atMs: 0 }).execute()),
      markThen('d', (db) =>
        mark('f')(db)
          .then(() => db.undoMove())
          .then(() => mark('e')(db)),
      ),
    );
    expect(statuses(outcomes)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);
    expect(isOutage(outcomes[2].reason)).toBe(false);
    expect(await marks(store)).toEqual(['a', 'e']);
  });

  test("servers' moves that are made side by side each keep, or lose, only their own writes", async () => {
    const store = await open(newUrl());
    const moves = Array.from({ length: 30 }, (_, index) =>
      store.transact(String(index), async (db) => {
        await mark(`${index} held`)(db);
        // A read after a write sends it, under the savepoint.
        if (index % 2 === 0) await mark(`${index} sent`)(db);
        if (index % 3 === 0) throw new Error('No');
      }),
    );
    const kept = statuses(await Promise.allSettled(moves)).flatMap((status, index) =>
      status === 'rejected' ? [] : [`${index} held`, ...(index % 2 === 0 ? [`${index} sent`] : [])],
    );
    expect(kept).toHaveLength(30);
    expect(await marks(store)).toEqual(kept.sort());
  });

  test('nothing resolves before its group is committed', async () => {
    const url = await newUrl();
    const [store, reader] = [await open(url), await open(url, 'read')];
    const resolved = vi.fn(() => marks(reader));
    const [afterwards, meanwhile] = await Promise.all([
      store.transact(HERE, mark('a')).then(resolved),
      store.transact(HERE, async () => [await marks(reader), resolved.mock.calls.length]),
    ]);
    expect({ meanwhile, afterwards }).toEqual({ meanwhile: [[], 0], afterwards: ['a'] });
  });

  test('an outage fails the moves that were in its group, and the next goes through', async () => {
    const store = await open(newUrl());
    const breakDown = {
      sqlite: (db) => sql`pragma max_page_count = 1`.execute(db.kysely).then(() => mark('x'.repeat(100_000))(db)),
      postgres: (db) => sql`select pg_terminate_backend(pg_backend_pid())`.execute(db.kysely),
    };
    const outcomes = await together(store, mark('a'), breakDown[store.dialect]);
    expect(outcomes.map(({ reason }) => isOutage(reason) || reason)).toEqual([true, true]);
    await store.transact(HERE, mark('c'));
    expect(await marks(store)).toEqual(['c']);
  });

  test('a snapshot holds still while others write', async () => {
    const url = await newUrl();
    const [store, reader] = [await open(url), await open(url, 'read')];
    await reader.snapshot(async (db) => {
      expect(await marks(db)).toEqual([]);
      await store.transact(HERE, mark('a'));
      expect(await marks(db)).toEqual([]);
    });
  });

  test('closing commits what is waiting, and a newer database is refused', async () => {
    const url = await newUrl();
    const store = await Store.open(url, 'write');
    const later = { version: SCHEMA_VERSION + 1 };
    await Promise.all([
      store.transact(HERE, (db) => db.kysely.insertInto('migrations').values(later).execute()),
      store.close(),
    ]);
    for (const mode of ['write', 'read']) await expect(open(url, mode)).rejects.toThrow('newer release');
  });

  test('reading never sets a database up', async () => {
    const url = await newUrl();
    const store = await Store.connect(url, 'write');
    expect(await mayMakeTables(store).finally(() => store.close())).toBe(true);
    await expect(open(url, 'read')).rejects.toThrow('has not been set up');
  });
});

describe('a SQLite file', () => {
  test('has one writer at a time', async () => {
    const url = newFile();
    const first = await Store.open(url, 'write');
    await expect(open(url)).rejects.toThrow('another Pinwheel is using it');
    await first.close();
    expect(await (await open(url)).transact(HERE, mark('a'))).toBe(true);
  });

  test('has its log synced after a commit, and before the move resolves', async () => {
    const url = newFile();
    const [store, reader] = [await open(url), await open(url, 'read')];
    const someFile = await openFile(import.meta.filename);
    const files = Object.getPrototypeOf(someFile);
    await someFile.close();
    const [events, { datasync }] = [[], files];
    const spy = vi.spyOn(files, 'datasync').mockImplementation(async function () {
      const committed = await marks(reader);
      await datasync.call(this);
      events.push([committed, (await this.stat()).ino === statSync(`${url}-wal`).ino]);
    });
    onTestFinished(() => spy.mockRestore());
    await store.transact(HERE, mark('a')).then(() => events.push('resolved'));
    await store.transactAlone(mark('b')).then(() => events.push('resolved'));
    expect(events).toEqual([[['a'], true], 'resolved', [['a', 'b'], true], 'resolved']);
  });
});

describe.runIf(hasPostgres)('stores that share PostgreSQL', () => {
  async function several(count) {
    const url = await newPostgres();
    return Promise.all(Array.from({ length: count }, () => open(url)));
  }

  test('start together on an empty database', async () => {
    const [store] = await several(6);
    expect(await rowsOf(store, 'migrations')).toHaveLength(SCHEMA_VERSION);
  });

  test("take no notice of another schema's migrations", async () => {
    const url = await newPostgres();
    const db = await Store.connect(url, 'write');
    await sql`create schema other; create table other.migrations (id text)`
      .execute(db.kysely)
      .finally(() => db.close());
    expect(await (await open(url)).transact(HERE, mark('a'))).toBe(true);
  });

  test('make opposing transfers without a deadlock', async () => {
    const [first, second] = await several(2);
    const [ann, bo] = await first.transact(HERE, async (db) => [await member(db, 'ann'), await member(db, 'bo')]);
    const giving = async (store, from, to, cents) => {
      const gift = async (context) => give(context, await ensureAccount(context, from), to, { cents });
      for (let i = 0; i < 20; i++) await inServer(appOf(store), { serverId: HERE, channelId: 'pit' }, gift);
    };
    await Promise.all([giving(first, ann, bo, 3), giving(second, bo, ann, 1)]);
    await expectAccount(first, ann, { balanceCents: 49_960 });
    await expectAccount(first, bo, { balanceCents: 50_040 });
    expect((await audit(first, () => [])).findings).toEqual([]);
  });

  test('fire no deadline twice', async () => {
    const stores = await several(2);
    const timeout = vi.fn((state) => ({ state: { ...state, dueMs: NOW_MS + 1 } }));
    const games = [{ name: 'alarm', State: BaseState.extend({ id: z.int() }), timeout }];
    const ids = [...Array(20).keys()];
    for (const id of ids) {
      const serverId = id % 2 ? HERE : THERE;
      const state = JSON.stringify({ id, turn: 0, dueMs: NOW_MS });
      await stores[0].transact(serverId, async (db) => {
        await lockServer(db, serverId);
        insertSession(db, session(String(id), { serverId, game: 'alarm', state }));
      });
    }
    expect(await Promise.all(stores.map((store) => fireDue(appOf(store, games))))).toEqual([true, true]);
    expect(timeout.mock.calls.map(([{ id }]) => id).sort((a, b) => a - b)).toEqual(ids);
  });
});
