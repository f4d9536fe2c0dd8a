import { join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { commitTo } from '../../src/store/rounds.ts';
import { insertSession, isFirstTime, liveSessionOf, liveSessionsOf } from '../../src/store/sessions.ts';
import { Store } from '../../src/store/store.ts';
import { scratch } from '../support/process.ts';
import { HERE, session } from './support.ts';

test('play resumes once another program lets go of the SQLite file', async () => {
  const path = join(scratch(), 'pinwheel.db');
  const store = await Store.open(path, 'write');
  await sql`pragma busy_timeout = 0`.execute(store.db);
  const move = () => store.transact('1', (db) => isFirstTime(db, '2', 3));
  const other = new Database(path);
  other.exec('begin immediate');
  await expect(move()).rejects.toThrow('database is locked');
  other.exec('rollback');
  expect(await move()).toBe(true);
  await store.close();
});

test('a statement that has failed takes new values the next time', async () => {
  const store = await Store.open(':memory:', 'write');
  const commit = (channelId) => store.transact('1', (db) => commitTo(db, { serverId: '1', channelId }, 'craps', '00'));
  await commit('2');
  await expect(commit('2')).rejects.toThrow('UNIQUE');
  expect(await commit('3')).toMatchObject({ number: 2 });
  await store.close();
});

test('a query for one row takes its own values after the same query has given many', async () => {
  const store = await Store.open(':memory:', 'write');
  const place = { serverId: HERE, channelId: 'pit' };
  const found = await store.transact(HERE, async (db) => {
    for (const game of ['craps', 'replay']) await insertSession(db, session(game, { game }));
    await liveSessionsOf(db, place, 'replay', '');
    return liveSessionOf(db, place, 'craps', '');
  });
  expect(found.id).toBe('craps');
  await store.close();
});
