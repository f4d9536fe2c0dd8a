import { createReadStream } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { UpgradeNews } from '../../src/cli/upgrade.ts';
import { HOUR_MS } from '../../src/common/time.ts';
import { parseBackup } from '../../src/store/backup/format.ts';
import { migrate, SCHEMA_VERSION } from '../../src/store/migrate.ts';
import { Store } from '../../src/store/store.ts';
import { onBoth } from '../store/support.ts';
import { booksOf } from '../support/books.ts';
import { newPostgres } from '../support/databases.ts';
import { freePort, hasPostgres } from '../support/postgres.ts';
import { BotProcess } from '../support/process.ts';
import { logged, MAIN, standIn, withMigrations } from './support.ts';

/** Fills a database with 1.0's fixtures, and leaves it as 1.0 would. */
async function asFirstRelease(url) {
  const store = await Store.connect(url, 'write');
  const { schema, pages } = await parseBackup(createReadStream('test/fixtures/releases/1.0/pinwheel.backup'));
  await migrate(store.kysely, store.dialect, schema);
  for await (const { table, rows } of pages)
    for (const row of rows)
      await sql`insert into ${sql.table(table.name)} values (${sql.join(row)})`.execute(store.kysely);
  await store.close();
  return url;
}

/** The last migration ends in minutes of idle statements, so that the kill comes before the commit. */
const STALLED = withMigrations(`
  const last = MIGRATIONS.pop();
  MIGRATIONS.push((dialect) => {
    console.log('At the last step');
    return last(dialect) + ';select count(*) from ledger'.repeat(2e6);
  })`);

onBoth(({ newUrl }) => {
  test('an upgrade is logged and counts as healthy, and a kill at its last step loses nothing', async () => {
    const [{ discord }, url, HTTP_PORT] = [await standIn(), await asFirstRelease(await newUrl()), await freePort()];
    const before = await booksOf(url);
    const bot = new BotProcess(discord, { DATABASE_URL: url, HTTP_PORT }, [...STALLED, MAIN, 'start']);
    onTestFinished(() => bot.stop());
    await logged(bot.spawn(), 'At the last step');
    expect(bot.log).toContain('Upgrading the database');
    const health = await fetch(`http://127.0.0.1:${HTTP_PORT}/healthz`);
    expect([health.status, await health.json()]).toMatchObject([200, { upgrading: true }]);
    await bot.stop('SIGKILL');
    expect(await booksOf(url)).toEqual(before);

    const steps = new Set();
    await (await Store.open(url, 'write', (done, count) => steps.add(`${done}/${count}`))).close();
    expect([...steps]).toEqual(
      Array.from({ length: SCHEMA_VERSION - 1 }, (_, done) => `${done}/${SCHEMA_VERSION - 1}`),
    );
    expect(await booksOf(url)).toEqual(before);
    expect(await bot.audit()).toBe(7300);
  });

  test('a new database, or one that is up to date, is no upgrade', async () => {
    const [url, onUpgrade] = [await newUrl(), vi.fn()];
    for (let start = 0; start < 2; start++) await (await Store.open(url, 'write', onUpgrade)).close();
    expect(onUpgrade).not.toHaveBeenCalled();
  });
});

/** Timers that only the test moves, until it ends. */
function fakeTimers(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

test('a long step is reported every two seconds, and a failed upgrade stops counting as one', async () => {
  fakeTimers('setInterval', 'clearInterval', 'performance');
  const said = [];
  const news = new UpgradeNews((line) => said.push(line));
  const failing = news.follow(async (onUpgrade) => {
    onUpgrade(1, 10);
    vi.advanceTimersByTime(4000);
    throw new Error('The disk is full');
  });
  await expect(failing).rejects.toThrow('disk');
  vi.advanceTimersByTime(4000);
  expect(said.slice(1).map((line) => line.match(/\d+/g).join())).toEqual(['2,10,2', '2,10,4']);
  expect(news.isUpgrading).toBe(false);
});

test.runIf(hasPostgres)("on PostgreSQL a migration's statement may take longer than a move's", async () => {
  const store = await Store.open(await newPostgres(), 'write');
  onTestFinished(() => store.close());
  fakeTimers('setTimeout', 'clearTimeout');
  const forAnHour = async (db) => {
    const slow = sql`select pg_sleep(0.1)`.execute(db);
    await setImmediate();
    vi.advanceTimersByTime(HOUR_MS);
    return slow;
  };
  expect((await store.kysely.transaction().execute(forAnHour)).rows).toHaveLength(1);
  await expect(store.transactAlone(({ kysely }) => forAnHour(kysely))).rejects.toThrow('timeout');
});
