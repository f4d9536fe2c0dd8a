import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { inProcess } from '../support/in-process.ts';
import { pinwheel, scratch } from '../support/process.ts';
import { until } from '../support/until.ts';
import { expectFailure, MAIN, standIn } from './support.ts';

async function prepare() {
  const { discord } = await standIn();
  const [cwd, env] = [scratch(), { DISCORD_API_URL: discord.apiUrl }];
  const setup = (input, more) => inProcess(['setup'], { input, cwd, env: { ...env, ...more } });
  return { discord, cwd, env, setup, file: join(cwd, '.env') };
}

test('saves a pasted token for its owner alone, and gives the invite link', async () => {
  const { discord, cwd, env, file } = await prepare();
  const { status, out, err } = await pinwheel(['setup'], { cwd, env, input: `\n "Bot ${discord.token}"\r\n` });
  expect({ status, err }).toEqual({ status: 0, err: '' });
  expect(out).toMatch(/developers\/applications.*client_id=1100000000000000001.*pinwheel start\n$/s);
  expect(out).not.toContain(discord.token);
  expect(readFileSync(file, 'utf8')).toBe(`DISCORD_TOKEN=${discord.token}\n`);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await inProcess(['doctor'], { cwd, env })).status).toBe(0);
});

test.each(['utf8', 'utf16le'])('replaces a broken token in a %s file, and keeps the rest', async (encoding) => {
  const { discord, setup, file } = await prepare();
  writeFileSync(file, '\ufeff# Café\r\nDISCORD_TOKEN=o o p s\r\nLOG_LEVEL=warn\r\nexport DISCORD_TOKEN = ?', encoding);
  chmodSync(file, 0o644);
  expect((await setup(discord.token, { DISCORD_TOKEN: 'older' })).out).toContain('unset DISCORD_TOKEN');
  expect(readFileSync(file, 'utf8')).toBe(`# Café\nDISCORD_TOKEN=${discord.token}\nLOG_LEVEL=warn\n`);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test.each([
  ['wrong.token\n', 'Reset Token', pinwheel],
  ['not a tökén\n', 'Reset Token'],
  ['', 'No token was given'],
])('writes nothing for %j', async (input, cause, runner = inProcess) => {
  const { cwd, env } = await prepare();
  expectFailure(await runner(['setup'], { input, cwd, env }), cause);
  expect(readdirSync(cwd)).toEqual([]);
});

test.each([
  ['ANSI', Buffer.from('# Café\nLOG_LEVEL=warn\n', 'latin1')],
  ['UTF-16 with no mark', Buffer.from('LOG_LEVEL=warn\n', 'utf16le')],
])('leaves a file in %s as it is, and says why', async (_, bytes) => {
  const { discord, setup, file } = await prepare();
  writeFileSync(file, bytes);
  expectFailure(await setup(discord.token), 'UTF-8');
  expect(readFileSync(file)).toEqual(bytes);
});

/** util-linux's way to run a program on a terminal of its own. */
const SCRIPT = '/usr/bin/script';
const hasScript = spawnSync(SCRIPT, ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

test.runIf(hasScript)('on a terminal, echoes nothing and asks again', async () => {
  const { discord, cwd, env, file } = await prepare();
  const terminal = spawn(SCRIPT, ['-qec', `'${process.execPath}' '${MAIN}' setup`, '/dev/null'], { cwd, env });
  onTestFinished(() => terminal.kill());
  let screen = '';
  terminal.stdout.on('data', (text) => {
    screen += text;
  });
  for (const [asked, typed] of ['mistyped', discord.token].entries()) {
    await until(() => screen.split('Paste the token').length > asked + 1, 'the prompt');
    terminal.stdin.write(`${typed}\r`);
  }
  expect(await once(terminal, 'close')).toEqual([0, null]);
  expect(screen).not.toMatch(/mistyped|standin/);
  expect(readFileSync(file, 'utf8')).toContain(discord.token);
});
