import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inProcess } from '../support/in-process.ts';
import { pinwheel, scratch, withBot } from '../support/process.ts';
import { expectFailure, standIn } from './support.ts';

const faultsIn = ({ out }) => out.split('\n').filter((line) => line.startsWith('FAULT'));

test('passes before a first start, and changes nothing', async () => {
  const { discord, env } = await standIn();
  const cwd = scratch();
  const { status, out } = await inProcess(['doctor'], { cwd, env });
  expect(out).toMatch(/1,000 connects.*2 servers.*will be registered.*will be made/s);
  expect([status, readdirSync(cwd), discord.registrations, discord.gateway.connections]).toEqual([0, [], 0, []]);
});

test('passes beside a running bot', () =>
  withBot(async (_, { env }) => {
    const { status, out } = await inProcess(['doctor'], { env });
    expect(out).toMatch(/commands are registered.*is up to date/s);
    expect(status).toBe(0);
  }));

test('names every fault with its fix', async () => {
  const { discord, env } = await standIn({ guilds: 0 });
  const cwd = scratch();
  discord.application.interactions_endpoint_url = `${discord.origin}/interactions`;
  discord.application.bot_require_code_grant = true;
  writeFileSync(join(cwd, '.env'), 'DATABASE_URL=.env\nDISCORD_GUILD_ID=1100000000000000009\nSHARD_COUNT=990\n');
  chmodSync(join(cwd, '.env'), 0o644);
  const run = await pinwheel(['doctor'], { cwd, env });
  expectFailure(run, '7 faults');
  expect(faultsIn(run)).toEqual(
    [
      'chmod 600 .env',
      'Interactions Endpoint URL',
      'Code Grant',
      'connects left today',
      'in no server. Invite it',
      'DISCORD_GUILD_ID',
      'not a SQLite file',
    ].map((fix) => expect.stringContaining(fix)),
  );
});

test.each([
  [{ DISCORD_TOKEN: 'revoked' }, /Discord refused DISCORD_TOKEN.*will be made/s],
  [{ DISCORD_TOKEN: '' }, /DISCORD_TOKEN is not set.*will be made/s],
  [{ LOG_LEVEL: 'loud' }, /FAULT +LOG_LEVEL/],
])('reports %j, and checks what it still can', async (wrong, report) => {
  const run = await inProcess(['doctor'], { env: { ...(await standIn()).env, ...wrong } });
  expectFailure(run, '1 fault ');
  expect(run.out).toMatch(report);
});

test.each([
  ['20.20.2', '2026-05-01', true, ['end of life', 'Public Bot']],
  ['20.20.2', '2026-04-29', false, []],
  ['22.12.0', '2026-05-01', false, []],
])('on Node %s on %s, with bot_public %s, warns of %j and passes', async (node, day, isPublic, warnings) => {
  const { discord, env } = await standIn();
  discord.application.bot_public = isPublic;
  const { versions } = process;
  const setVersions = (value) => Object.defineProperty(process, 'versions', { value });
  setVersions({ ...versions, node });
  vi.setSystemTime(new Date(day));
  onTestFinished(() => {
    setVersions(versions);
    vi.useRealTimers();
  });
  const { status, out } = await inProcess(['doctor'], { env });
  expect(out.match(/^warn.*/gm) ?? []).toEqual(warnings.map((text) => expect.stringContaining(text)));
  expect(status).toBe(0);
});

test.each([
  [{ 0: {} }, true],
  [{ 0: {}, 1: {} }, false],
])('with the installs %j, doctor and setup give both links, and advise: %s', async (installs, advises) => {
  const { discord, env } = await standIn();
  discord.application.integration_types_config = installs;
  for (const name of ['doctor', 'setup']) {
    const { status, out } = await inProcess([name], { env, input: discord.token });
    expect(out).toMatch(/scope=bot.*integration_type=1&scope=applications.commands/s);
    expect([status, out.includes('tick User Install')]).toEqual([0, advises]);
  }
});

test('a bot that people add to their accounts needs no server', async () => {
  expect((await inProcess(['doctor'], { env: (await standIn({ guilds: 0 })).env })).status).toBe(0);
});
