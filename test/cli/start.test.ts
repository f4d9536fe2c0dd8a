import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Store } from '../../src/store/store.ts';
import { inProcess } from '../support/in-process.ts';
import { hasPostgres, startPostgres } from '../support/postgres.ts';
import { BotProcess, pinwheel, scratch, withBot } from '../support/process.ts';
import { until } from '../support/until.ts';
import { asPlainUser, expectFailure, freePort, hasPlainUser, standIn, takePort } from './support.ts';

async function newerDatabase() {
  const url = join(scratch(), 'newer.db');
  const store = await Store.open(url, 'write');
  await store.db.insertInto('migrations').values({ version: 999 }).execute();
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
    ['DISCORD_API_URL', async () => `http://127.0.0.1:${await freePort()}`, "can't be reached"],
    ['DISCORD_GUILD_ID', () => '1100000000000000009', 'invite the bot there'],
    ['SHARD_COUNT', () => 'two', 'whole number', pinwheel],
    ['HTTP_PORT', async () => (await takePort()).port, 'EADDRINUSE', pinwheel],
    ['DATABASE_URL', scratch, "a file's path"],
    ['DATABASE_URL', () => join(textFile(), 'pinwheel.db'), "a file's path"],
    ['DATABASE_URL', textFile, 'not a SQLite file'],
    ['DATABASE_URL', newerDatabase, 'newer release'],
    [
      'DATABASE_URL',
      async () => `postgres://ann:secret@127.0.0.1:${await freePort()}/db`,
      'the database is up',
      pinwheel,
    ],
  ])('%s (%#)', async (name, make, cause, runner = inProcess) => {
    const { discord, env } = await standIn();
    const run = await runner(['start'], { env: { ...env, [name]: await make() } });
    expectFailure(run, cause);
    expect(run.err).toContain(name);
    expect(run.out + run.err).not.toContain('secret');
    expect(discord.gateway.connections).toEqual([]);
  });

  test('too few connects left', async () => {
    const { discord, env } = await standIn({ shards: 990 });
    expectFailure(await inProcess(['start'], { env }), 'connects left today');
    expect(discord.gateway.connections).toEqual([]);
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
  await until(() => discord.gateway.connections.length, 'the bot to connect', 20_000);
  await discord.person('Ann').slash('bankroll show');
  discord.gateway.drop(4004);
  expectFailure(await run, 'Discord refused DISCORD_TOKEN');
});

test('prints the invite link, keeps a second process off its SQLite file, exits 0 on SIGTERM, and registers only what changed', () =>
  withBot(async (discord, bot) => {
    expect(bot.log).toContain(`client_id=${discord.application.id}`);
    expectFailure(await inProcess(['start'], { env: bot.env }), /DATABASE_URL .* another Pinwheel/);
    expect(discord.gateway.connections).toHaveLength(1);
    expect(await bot.stop('SIGTERM')).toBe(0);
    await bot.start();
    expect(discord.registrations).toBe(1);
    discord.commands[0].description = 'As an earlier release had it';
    await bot.crashAndRestart();
    expect(discord.registrations).toBe(2);
  }));

test('DISCORD_GUILD_ID registers in that server alone, once', async () => {
  const { discord } = await standIn();
  const { id } = discord.guilds[1];
  const bot = await new BotProcess(discord, { DISCORD_GUILD_ID: id }).start();
  await bot.crashAndRestart();
  await bot.stop();
  expect([[...discord.guildCommands.keys()], discord.commands, discord.registrations]).toEqual([[id], [], 1]);
});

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
