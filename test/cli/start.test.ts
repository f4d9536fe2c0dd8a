import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Store } from '../../src/store/store.ts';
import { inProcess } from '../support/in-process.ts';
import { freePort, hasPostgres, startPostgres } from '../support/postgres.ts';
import { pinwheel, scratch, withBot } from '../support/process.ts';
import { until } from '../support/until.ts';
import { asPlainUser, expectFailure, hasPlainUser, logged, standIn, takePort } from './support.ts';

async function newerDatabase() {
  const url = join(scratch(), 'newer.db');
  const store = await Store.open(url, 'write');
  await store.kysely.insertInto('migrations').values({ version: 999 }).execute();
  await store.close();
  return url;
}

function textFile() {
  const file = join(scratch(), 'notes.txt');
  writeFileSync(file, 'These are notes, and no database.\n'.repeat(50));
  return file;
}

describe('a start that fails says why in one line, and spends no connect', () => {
  test.each([
    ['DISCORD_TOKEN', () => '', 'is not set'],
    ['DISCORD_TOKEN', () => 'revoked', 'pinwheel setup', pinwheel],
    ['DISCORD_GUILD_ID', () => '1100000000000000009', 'invite the bot there'],
    ['SHARD_COUNT', () => 'two', 'whole number', pinwheel],
    ['HTTP_PORT', takePort, 'EADDRINUSE', pinwheel],
    ['DATABASE_URL', scratch, "a file's path"],
    ['DATABASE_URL', () => join(textFile(), 'pinwheel.db'), "a file's path"],
    ['DATABASE_URL', textFile, 'not a SQLite file'],
    ['DATABASE_URL', newerDatabase, 'newer release'],
  ])('%s (%#)', async (name, make, cause, runner = inProcess) => {
    const { discord, env } = await standIn();
    const run = await runner(['start'], { env: { ...env, [name]: await make() } });
    expectFailure(run, cause);
    expect(run.err).toContain(name);
    expect(discord.gateway.connections).toEqual([]);
  });

  test('too few connects left', async () => {
    const { discord, env } = await standIn({ shards: 990 });
    expectFailure(await inProcess(['start'], { env }), 'connects left today');
    expect(discord.gateway.connections).toEqual([]);
  });

  test('too few shards for its servers', async () => {
    const { discord, env } = await standIn({ shards: 3 });
    discord.application.approximate_guild_count = 2501;
    expectFailure(await inProcess(['start'], { env: { ...env, SHARD_COUNT: '1' } }), 'SHARD_COUNT');
    expect(discord.gateway.connections).toEqual([]);
  });

  test('a wrong token while the database is down, and a wrong database while Discord is', async () => {
    const { env } = await standIn();
    const nowhere = `127.0.0.1:${await freePort()}`;
    const start = (wrong) => inProcess(['start'], { env: { ...env, ...wrong } });
    expectFailure(await start({ DISCORD_TOKEN: 'old', DATABASE_URL: `postgres://${nowhere}/db` }), 'DISCORD_TOKEN');
    expectFailure(await start({ DISCORD_API_URL: `http://${nowhere}`, DATABASE_URL: textFile() }), 'DATABASE_URL');
  });

  test.runIf(hasPlainUser)('a read-only folder, which doctor finds too', async () => {
    const options = { env: (await standIn()).env, cwd: scratch() };
    chmodSync(options.cwd, 0o555);
    expectFailure(await asPlainUser(['start'], options), /DATABASE_URL .* can't be written/);
    expect((await asPlainUser(['doctor'], options)).out).toMatch(/FAULT +DATABASE_URL .* can't be written/);
  });
});

test('a token that is revoked later ends it with the cause', async () => {
  const { discord, env } = await standIn();
  const run = pinwheel(['start'], { env });
  await until(() => discord.gateway.connections.length, 'the bot to connect');
  await discord.person('Ann').slash('bankroll show');
  discord.gateway.drop(4004);
  expectFailure(await run, 'Discord refused DISCORD_TOKEN');
});

test('prints the invite link, keeps a second process off its SQLite file, exits 0 on SIGTERM, and registers only what changed', () =>
  withBot(async (discord, bot) => {
    const { connections } = discord.gateway;
    expect(bot.log).toContain(`client_id=${discord.application.id}`);
    expectFailure(await inProcess(['start'], { env: bot.env }), /DATABASE_URL .* another Pinwheel/);
    expect(connections).toHaveLength(1);
    expect(await bot.stop('SIGTERM')).toBe(0);

    /** In this process, where revoking the token stands in for a signal. */
    async function startAgain() {
      const known = connections.length;
      const run = inProcess(['start'], { env: bot.env });
      await until(() => connections.length > known, 'the bot to connect');
      await discord.person('Ann').slash('bankroll show');
      discord.gateway.drop(4004);
      await run;
    }
    await startAgain();
    expect(discord.registrations).toBe(1);
    discord.commands[0].description = 'As an earlier release had it';
    await startAgain();
    expect(discord.registrations).toBe(2);
  }));

test.skipIf(process.platform === 'win32')(
  "npm start's script leaves no shell in the way of a signal, and a second Ctrl+C cuts nothing short",
  async () => {
    const { discord, env } = await standIn();
    const { start } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
    const cwd = scratch();
    symlinkSync(resolve('dist'), join(cwd, 'dist'));
    const shell = spawn('sh', ['-c', `${start} start`], { cwd, env: { ...env, PATH: process.env.PATH } });
    onTestFinished(() => shell.kill('SIGKILL'));
    const bot = { log: '' };
    shell.stdout.on('data', (text) => {
      bot.log += text;
    });
    await logged(bot, 'Pinwheel is up');
    discord.interfere = async () => {
      discord.interfere = undefined;
      shell.kill('SIGINT');
      await logged(bot, 'Stopping');
      shell.kill('SIGINT');
    };
    const exit = once(shell, 'exit');
    await discord.person('Ann').slash('bankroll show', {}, { mayDrop: true });
    expect(await exit).toEqual([0, null]);
  },
);

describe('the monitor', () => {
  async function monitored(env, scenario) {
    const HTTP_PORT = await freePort();
    const get = (path) => fetch(`http://127.0.0.1:${HTTP_PORT}${path}`);
    const says = (status, health) =>
      until(
        async () => {
          const response = await get('/healthz');
          return (await response.text()) === JSON.stringify(health) && response.status === status;
        },
        `/healthz to say ${JSON.stringify(health)}`,
        20_000,
      );
    await withBot(
      async (discord) => {
        await says(200, { gateway: true, database: true });
        await scenario({ discord, get, says });
        await says(200, { gateway: true, database: true });
      },
      { env: { ...env, HTTP_PORT } },
    );
  }

  test('counts interactions and games, and follows the gateway', () =>
    monitored({}, async ({ discord, get, says }) => {
      await discord.person('Ann').slash('craps table');
      const metrics = await (await get('/metrics')).text();
      expect(metrics).toContain('pinwheel_interaction_seconds_count{route="craps table"} 1\n');
      for (const gauge of ['live_games', 'gateway_up', 'database_up'])
        expect(metrics).toContain(`pinwheel_${gauge} 1\n`);
      expect((await get('/other')).status).toBe(404);
      discord.gateway.drop();
      await says(503, { gateway: false, database: true });
    }));

  test.runIf(hasPostgres)('follows the database', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.close());
    await monitored({ DATABASE_URL: await postgres.newDatabase() }, async ({ get, says }) => {
      await postgres.stop();
      await says(503, { gateway: true, database: false });
      expect(await (await get('/metrics')).text()).toContain('pinwheel_database_up 0\n');
      await postgres.start();
    });
  });
});
