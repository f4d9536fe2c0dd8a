import { expect, onTestFinished, test } from 'vitest';
import { inProcess } from '../support/in-process.ts';
import { freePort, hasPostgres, startPostgres } from '../support/postgres.ts';
import { expectFailure, logged, spawned, standIn } from './support.ts';

test.each([{}, { 'x-ratelimit-global': 'true' }])("an hour's Retry-After (%j) is said at once", async (more) => {
  const { discord, env } = await standIn();
  discord.interfere = () => ({ status: 429, headers: { 'retry-after': '3600', ...more } });
  expect((await inProcess(['doctor'], { env })).out).toMatch(/FAULT .*1 hour/);
  expectFailure(await inProcess(['setup'], { env, input: discord.token }), '1 hour');
  const bot = spawned(discord);
  await logged(bot, '"code":"rate-limited","retryIn":"1 hour"');
  expect(await bot.stop('SIGTERM')).toBe(0);
  expect(discord.calls).toBe(3);
});

test.runIf(hasPostgres)('a start waits for Discord, the database and the gateway, and says so', async () => {
  const [{ discord }, postgres, HTTP_PORT] = [await standIn(), await startPostgres(), await freePort()];
  onTestFinished(() => postgres.close());
  await postgres.stop();
  discord.interfere = () => ({ status: 503 });
  const bot = spawned(discord, { DATABASE_URL: postgres.url.replace('@', ':secret@'), HTTP_PORT });
  for (const code of ['no-discord', 'no-database']) await logged(bot, code);
  const response = await fetch(`http://127.0.0.1:${HTTP_PORT}/healthz`);
  expect(response.status).toBe(503);
  expect(await response.json()).toEqual({
    gateway: false,
    database: false,
    waiting: expect.arrayContaining([expect.stringMatching(/^no-/)]),
  });

  // The client asks for the gateway's address again once the commands are registered.
  discord.interfere = () => (discord.registrations > 0 ? { status: 503 } : undefined);
  await postgres.start();
  await logged(bot, 'no-gateway');
  discord.interfere = undefined;
  await logged(bot, 'Pinwheel is up');
  expect((await discord.person('Ann').slash('bankroll show')).text).toContain('$500.00');
  expect(discord.gateway.connections).toHaveLength(1);
  expect(bot.log).not.toContain('secret');
});
