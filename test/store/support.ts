import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { addAccount, findAccount } from '../../src/store/accounts.ts';
import { post } from '../../src/store/ledger.ts';
import { lockServer } from '../../src/store/servers.ts';
import { Store } from '../../src/store/store.ts';
import { newPostgres } from '../support/databases.ts';
import { hasPostgres } from '../support/postgres.ts';
import { scratch } from '../support/process.ts';

/** As large as the real ones, which a 32-bit column could not hold. */
export const NOW_MS = 1_800_000_000_000;
/** Servers on shards 0 and 1 of 2. */
export const [HERE, THERE] = [0n, 1n].map((shard) => String((300_000_000_000n + shard) << 22n));
export const ONE_SHARD = { count: 1, ids: [0] };

const stores = [];

export const newFile = () => join(scratch(), 'pinwheel.db');

/** A store that lasts until the test ends. */
export async function open(url, mode = 'write') {
  const store = await Store.open(await url, mode);
  stores.push(store);
  return store;
}

/** Runs the same tests on each database. `newUrl` gives an empty one, and `testInside` runs in a transaction on one. */
export function onBoth(suite) {
  afterEach(() => Promise.all(stores.splice(0).map((store) => store.close())));

  const on = (newUrl) => () => {
    const testInside = (name, work) => test(name, async () => (await open(newUrl())).transact(HERE, work));
    suite({ newUrl, testInside });
  };
  describe('SQLite', on(newFile));
  describe.runIf(hasPostgres)('PostgreSQL', on(newPostgres));
}

/** Opens an account with $500. */
export async function member(db, userId, serverId = HERE) {
  await lockServer(db, serverId);
  const { accountId } = await addAccount(db, serverId, { id: userId, name: userId }, {});
  post(db, { accountId, kind: 'opening', note: { code: 'stored.opening' }, atMs: NOW_MS, paidCents: 50_000 });
  return findAccount(db, serverId, userId);
}

/** Posts an entry of a game of craps, by default at the session "table". */
export const move = (db, { accountId }, entry) =>
  post(db, {
    accountId,
    kind: 'craps',
    note: { code: 'stored.bet', values: { cents: 1, spots: ['pass'] } },
    atMs: NOW_MS,
    sessionId: 'table',
    ...entry,
  });

export const session = (id, fields) => ({
  ...{ id, serverId: HERE, channelId: 'pit', game: 'craps', ownerId: '', format: 1, state: '{}', version: 1 },
  ...{ savedMs: NOW_MS, dueMs: NOW_MS, messageId: null, paintMs: null, paintedMs: NOW_MS },
  ...{ pingMs: null, pingedTurn: null, language: 'en', ...fields },
});

export const rowsOf = (db, table) => db.kysely.selectFrom(table).selectAll().execute();

export const expectAccount = async (db, { serverId, id }, fields) =>
  expect(await findAccount(db, serverId, id)).toMatchObject(fields);
