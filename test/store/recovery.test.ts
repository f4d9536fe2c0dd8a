import { join } from 'node:path';
import { DatabaseSync as Database } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { isFirstTime } from '../../src/store/handled.ts';
import { isOutage } from '../../src/store/outage.ts';
import { addFirstRound } from '../../src/store/rounds.ts';
import { Store } from '../../src/store/store.ts';
import { scratch } from '../support/process.ts';

test('play resumes once another program lets go of the SQLite file', async () => {
  const path = join(scratch(), 'pinwheel.db');
  const store = await Store.open(path, 'write');
  await sql`pragma busy_timeout = 0`.execute(store.kysely);
  const move = () => store.transact('1', (db) => isFirstTime(db, '2', 3));
  const other = new Database(path);
  other.exec('begin immediate');
  await expect(move()).rejects.toSatisfy(isOutage);
  other.exec('rollback');
  expect(await move()).toBe(true);
  await store.close();
});

test('a statement that has failed takes new values the next time', async () => {
  const store = await Store.open(':memory:', 'write');
  const commit = (channelId) =>
    store.transact('1', (db) => addFirstRound(db, { serverId: '1', channelId }, 'craps', '00'));
  await commit('2');
  await expect(commit('2')).rejects.toThrow('UNIQUE');
  expect(await commit('3')).toMatchObject({ number: 2 });
  await store.close();
});

test('a full disk is an outage, even to a statement that gives rows', async () => {
  const store = await Store.open(':memory:', 'write');
  await sql`pragma max_page_count = 1`.execute(store.kysely);
  const move = store.transact('1', (db) => db.all`insert into handled values (${'0'.repeat(1e6)}, 1) returning at_ms`);
  await expect(move).rejects.toSatisfy(isOutage);
  await store.close();
});
