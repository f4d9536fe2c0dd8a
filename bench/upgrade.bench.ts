// Release 1.0 makes a database with a million ledger rows and live games, and today's build takes it over.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { Store } from '../src/store/store.ts';
import { booksOf } from '../test/support/books.ts';
import { Discord } from '../test/support/discord/discord.ts';
import { freePort } from '../test/support/postgres.ts';
import { BotProcess, pinwheel } from '../test/support/process.ts';
import { until } from '../test/support/until.ts';
import { firstRelease, multiply, openGames, playHistory } from './first-release.ts';
import { onEachDatabase, print } from './rig.ts';

const ROWS = 1_000_000;
const KILL_AFTER_BYTES = 10e6;
const WITHIN_MS = 600_000;
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

async function valueIn(url, query) {
  const store = await Store.connect(url, 'read');
  const { rows } = await sql.raw(query).execute(store.kysely);
  await store.close();
  return Object.values(rows[0])[0];
}

const isPostgres = (url) => url.startsWith('postgres:');
const sizeOf = (path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
const dataBytes = (url) =>
  isPostgres(url) ? valueIn(url, 'select pg_database_size(current_database())') : sizeOf(url);
/** On PostgreSQL this is all that has ever been logged, so only a difference means anything. */
const logBytes = (url) =>
  isPostgres(url) ? valueIn(url, "select pg_current_wal_lsn() - '0/0'") : sizeOf(`${url}-wal`);

/** Asks /healthz again and again while the bot upgrades, and gives the longest that it took to answer. */
async function slowestHealthMs(bot) {
  let slowestMs = 0;
  for (let isUpgrading = true; isUpgrading; await sleep(100)) {
    const askedMs = performance.now();
    const response = await fetch(`http://127.0.0.1:${bot.env.HTTP_PORT}/healthz`);
    slowestMs = Math.max(slowestMs, performance.now() - askedMs);
    isUpgrading = (await response.json()).upgrading;
    if (isUpgrading) expect(response.status).toBe(200);
  }
  return slowestMs;
}

onEachDatabase((newDatabase, database) => {
  test('an upgrade from 1.0 survives a kill, keeps everything, and says how it is going', async () => {
    const [url, discord] = [await newDatabase(), await Discord.start({ channels: 20 })];
    onTestFinished(() => discord.close());
    const old = new BotProcess(discord, { DATABASE_URL: url }, [firstRelease(), 'start']);
    await old.start();
    await playHistory(discord);
    await old.stop('SIGTERM');
    await multiply(url, ROWS);
    const oldAudit = () =>
      execFileSync(process.execPath, [firstRelease(), 'audit'], { cwd: old.cwd, env: { DATABASE_URL: url } });
    expect(`${oldAudit()}`).toContain('The books balance');
    await old.start();
    const nextMoves = await openGames(discord);
    await old.stop('SIGTERM');
    const before = { books: await booksOf(url), bytes: await dataBytes(url) };
    expect(new Set(before.books.games.map(({ game }) => game))).toEqual(new Set(Object.keys(nextMoves)));
    // Release 1.0's boxes are wider than today's limit.
    discord.faults.length = 0;

    const bot = new BotProcess(discord, { DATABASE_URL: url, HTTP_PORT: await freePort() });
    const logged = (text) => until(() => bot.log.includes(text), `the log to say "${text}"`, WITHIN_MS);
    bot.spawn();
    await logged('Upgrading');
    const idleLog = await logBytes(url);
    await until(async () => (await logBytes(url)) > idleLog + KILL_AFTER_BYTES, 'the upgrade to write', WITHIN_MS);
    await bot.stop('SIGKILL');
    expect(await valueIn(url, 'select max(version) from migrations')).toBe(1);
    expect(await booksOf(url)).toEqual(before.books);
    // So that the time below is the upgrade's own: PostgreSQL finishes a dead client's statement first.
    const busy = "select count(*) from pg_locks where locktype = 'advisory'";
    if (isPostgres(url)) await until(async () => (await valueIn(url, busy)) === 0, 'the rollback', WITHIN_MS);
    const logStart = isPostgres(url) ? await logBytes(url) : 0;

    bot.log = '';
    bot.spawn();
    await logged('Upgrading');
    const healthMs = await slowestHealthMs(bot);
    await logged('Pinwheel is up');
    const logSize = (await logBytes(url)) - logStart;
    const lines = bot.log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const times = lines.filter(({ msg }) => /upgrad/i.test(msg)).map(({ time }) => Date.parse(time));
    const peak = readFileSync(`/proc/${bot.child.pid}/status`, 'utf8').match(/VmHWM:\s+(\d+)/)[1] * 1024;
    const after = await booksOf(url);
    // A turn that ran out meanwhile has been given more time, so its game's state may differ.
    const withoutStates = ({ games, ...books }) => ({ ...books, games: games.map(({ id, game }) => [id, game]) });
    expect(withoutStates(after)).toEqual(withoutStates(before.books));

    let slowestPressMs = 0;
    for (const [game, [person, label]] of Object.entries(nextMoves)) {
      const reply = await person.press(label);
      expect(Boolean(reply.modal) || !reply.private, `${game}: ${reply.text}`).toBe(true);
      slowestPressMs = Math.max(slowestPressMs, reply.ms);
    }
    const left = "select count(*) from timers where kind = 'past-badges'";
    while ((await valueIn(url, left)) > 0) await sleep(1000);
    const badgesMs = Date.now() - times.at(-1);
    expect(await bot.stop('SIGTERM')).toBe(0);
    expect([discord.faults, bot.log.match(/"level":"error".*/)]).toEqual([[], null]);
    expect(await pinwheel(['audit'], { env: { DATABASE_URL: url } })).toMatchObject({ status: 0 });

    print(
      `Upgrading ${before.books.ledger.count} ledger rows and ${before.books.rounds.count} rounds, on ${database}`,
      {
        'the upgrade': seconds(times.at(-1) - times[0]),
        'longest silence in the log': seconds(Math.max(...times.slice(1).map((ms, i) => ms - times[i]))),
        'slowest answer from /healthz': seconds(healthMs),
        'size, before and after': `${megabytes(before.bytes)}, ${megabytes(await dataBytes(url))}`,
        'write-ahead log': megabytes(logSize),
        "the bot's peak memory": megabytes(peak),
        'past badges, while it serves': seconds(badgesMs),
        'slowest press meanwhile': seconds(slowestPressMs),
      },
    );
  });
});
