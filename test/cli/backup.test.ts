import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { PAGE_ROWS } from '../../src/store/backup/format.ts';
import { Store } from '../../src/store/store.ts';
import { newPostgres } from '../support/databases.ts';
import { inProcess } from '../support/in-process.ts';
import { hasPostgres } from '../support/postgres.ts';
import { scratch, withBot } from '../support/process.ts';
import { until } from '../support/until.ts';
import { expectFailure, MAIN, runNode, withMigrations } from './support.ts';

const newFile = (name = 'pinwheel.db') => join(scratch(), name);
const KINDS = { SQLite: async () => newFile(), ...(hasPostgres && { PostgreSQL: newPostgres }) };
const on = (DATABASE_URL, ...args) => inProcess(args, { env: { DATABASE_URL } });
const textOf = (file) => gunzipSync(readFileSync(file)).toString();

async function backUp(url, file = newFile('copy.gz')) {
  expect(await on(url, 'backup', file)).toMatchObject({ status: 0, err: '' });
  return file;
}

/** Two pages and a row of stakes, whose key has two columns, and text that JSON must escape. */
async function filled(url) {
  const store = await Store.open(url, 'write');
  const stakes = Array.from({ length: 2 * PAGE_ROWS + 1 }, (_, i) => ({
    sessionId: `s${i % 3}`,
    accountId: i,
    cents: 1,
  }));
  await store.kysely.insertInto('stakes').values(stakes).execute();
  const person = { userId: '1', phrase: 'a\n"b"\u2028🎳\\', breakUntilMs: Number.MAX_SAFE_INTEGER };
  await store.kysely.insertInto('people').values(person).execute();
  await store.close();
  return url;
}

/** Every table that is there, read without the code under test. */
async function contentsOf(url) {
  const db = await Store.connect(url, 'read');
  const contents = {};
  for (const { name } of await db.kysely.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db.kysely);
    contents[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  await db.close();
  return contents;
}

test('each kind of database takes over from a bot that ran on SQLite, whole, and resumes its live game', () =>
  withBot(async (discord, bot) => {
    const ann = discord.person('Ann');
    await ann.in(1).slash('craps bet', { amount: '10' });
    await ann.slash('roulette multiplayer table', { seconds: 300 });
    await ann.slash('roulette bet', { amount: '3', on: 'red' });
    const source = bot.env.DATABASE_URL;
    const isPainted = async () => (await contentsOf(source)).sessions.every((row) => JSON.parse(row).paintMs === null);
    await until(isPainted, 'the boards to be painted');
    const [file, board] = [await backUp(source), structuredClone(ann.sees('Spin'))];
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expectFailure(await on(source, 'restore', file), 'another Pinwheel is using it');

    for (const newDatabase of Object.values(KINDS)) {
      await bot.stop('SIGTERM');
      const target = await newDatabase();
      expect(await on(target, 'restore', file)).toMatchObject({ status: 0, err: '' });
      expect(await contentsOf(target)).toEqual(await contentsOf(source));
      bot.env.DATABASE_URL = target;
      await bot.start();
      expect(await bot.audit()).toBe(300);
      await ann.press('Spin', { on: board });
      await until(async () => (await bot.audit()) === 0, 'the restored table to settle');
      // A new account, ledger row and round each need the next free number.
      expect((await discord.person('Bob').in(2).slash('craps bet', { amount: '5' })).private).toBe(false);
    }
  }));

describe.each(Object.entries(KINDS))('%s', (_, newDatabase) => {
  test('gives every row of every page, and loads into a database that was only migrated', async () => {
    const [source, target] = [await filled(await newDatabase()), await newDatabase()];
    const store = await Store.open(target, 'write');
    await store.kysely.insertInto('handled').values({ id: 'a health check', atMs: 1 }).execute();
    await store.close();
    expect((await on(target, 'restore', await backUp(source))).out).toContain('Restored 1,002 rows');
    expect(await contentsOf(target)).toEqual(await contentsOf(source));
  });

  test('carries no lease, and takes a database that has only a lease as empty', async () => {
    const [source, target] = [await newDatabase(), await newDatabase()];
    for (const url of [source, target]) {
      const store = await Store.open(url, 'write');
      await store.kysely
        .insertInto('leases')
        .values({ shard: 0, shardCount: 1, holder: 'a bot', untilMs: 1 })
        .execute();
      await store.close();
    }
    expect((await on(target, 'restore', await backUp(source))).status).toBe(0);
    expect((await contentsOf(target)).leases).toEqual([]);
  });

  test('refuses a flawed backup whole, then takes the good one, and only once', async () => {
    const [good, bad, target] = [await backUp(await filled(newFile())), newFile('bad.gz'), await newDatabase()];
    for (const [bytes, cause] of [
      [readFileSync(good).subarray(0, -4), 'cut off'],
      [gzipSync(textOf(good).replace('["s2",998,1]', '["s2",998,9]')), 'altered'],
      [gzipSync(textOf(good).replace(/"schema":\d+/, '"schema":999')), 'newer release'],
      [gzipSync('{"name":"something else"}\n'), 'not a backup'],
    ]) {
      writeFileSync(bad, bytes);
      expectFailure(await on(target, 'restore', bad), new RegExp(`^pinwheel: ${bad}: .*${cause}`));
    }
    expect(await contentsOf(target)).toEqual({});
    expect((await on(target, 'restore', good)).status).toBe(0);
    const restored = await contentsOf(target);
    expectFailure(await on(target, 'restore', good), /DATABASE_URL .* not empty/);
    expect(await contentsOf(target)).toEqual(restored);
  });

  test("a later release backs up today's database untouched, and restores today's backup", async () => {
    const later = withMigrations(
      `MIGRATIONS.push(() => 'alter table people rename to folk; alter table folk add column age bigint default 7')`,
    );
    const runLater = (DATABASE_URL, ...args) =>
      runNode([...later, MAIN, ...args], { cwd: scratch(), env: { DATABASE_URL } });

    const [source, target, file] = [await filled(await newDatabase()), await newDatabase(), newFile('copy.gz')];
    expect(await runLater(source, 'backup', file)).toMatchObject({ status: 0 });
    expect(textOf(file)).toBe(textOf(await backUp(source)));
    expect(await runLater(target, 'restore', file)).toMatchObject({ status: 0 });
    expect(JSON.parse((await contentsOf(target)).folk[0])).toMatchObject({ userId: '1', age: 7 });
    expectFailure(await on(target, 'backup', file), 'newer release');
  });
});

test('overwrites an earlier backup, and nothing else', async () => {
  const source = await filled(newFile());
  const folder = scratch();
  await backUp(source, await backUp(source, join(folder, 'copy.gz')));
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  mkdirSync(join(folder, 'inner'));
  for (const [file, cause] of [
    [source, 'the database itself'],
    [`${source}-wal`, 'the database itself'],
    [join(folder, 'notes.txt'), 'only a backup is ever overwritten'],
    [join(folder, 'inner'), 'only a backup is ever overwritten'],
    [join(folder, 'missing/copy.gz'), 'no such file or folder'],
  ])
    expectFailure(await on(source, 'backup', file), new RegExp(`^pinwheel: ${file}: .*${cause}`));
  expect(readdirSync(folder)).toEqual(['copy.gz', 'inner', 'notes.txt']);
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('mine');
});

test('makes no database when there is nothing to copy', async () => {
  const url = newFile();
  expectFailure(await on(url, 'backup', newFile('copy.gz')), /DATABASE_URL .* no such file/);
  expectFailure(await on(url, 'restore', newFile('copy.gz')), /copy.gz: There is no such file/);
  expectFailure(await on(url, 'restore', scratch()), 'This is a folder');
  expect(existsSync(url)).toBe(false);
});
