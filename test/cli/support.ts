import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { Discord } from '../support/discord/discord.ts';
import { BotProcess } from '../support/process.ts';
import { until } from '../support/until.ts';

export const MAIN = resolve('dist/cli/main.js');
const NOBODY = 65_534;

/** A stand-in that lasts until the test ends, and the variables that lead to it. */
export async function standIn(options) {
  const discord = await Discord.start({ channels: 2, ...options });
  onTestFinished(() => discord.close());
  return { discord, env: { DISCORD_API_URL: discord.apiUrl, DISCORD_TOKEN: discord.token } };
}

/** A failure is one line on stderr, and so no stack. */
export function expectFailure({ status, err }, cause) {
  expect(err).toMatch(/^pinwheel: .+\n$/);
  expect(err).toMatch(cause);
  expect(status).toBe(1);
}

/** Node's flags that run `code` before the program, with its list of MIGRATIONS in scope. */
export function withMigrations(code) {
  const list = pathToFileURL(resolve('dist/store/migrations/list.js'));
  return ['--import', `data:text/javascript,${encodeURIComponent(`import { MIGRATIONS } from '${list}'; ${code}`)}`];
}

export async function runNode(args, options) {
  const child = spawn(process.execPath, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const [[status], out, err] = await Promise.all([
    once(child, 'close'),
    child.stdout.toArray(),
    child.stderr.toArray(),
  ]);
  return { status, out: out.join(''), err: err.join('') };
}

const isRoot = process.getuid?.() === 0;
const plainUser = isRoot ? { uid: NOBODY, gid: NOBODY } : {};

/** Root may write anywhere, so it runs the program as nobody. */
export const asPlainUser = (args, options) => runNode([MAIN, ...args], { ...options, ...plainUser });
/** Nobody can't reach a checkout in root's home. */
export const hasPlainUser = await asPlainUser(['--version']).then(
  ({ status }) => status === 0,
  () => false,
);

/** A loopback port that stays taken. */
export async function takePort() {
  const server = createServer().listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return String(server.address().port);
}

/** A bot that has been started without waiting, and is killed when the test ends. */
export function spawned(discord, env) {
  const bot = new BotProcess(discord, env).spawn();
  onTestFinished(() => bot.stop());
  return bot;
}

/** Waits for a line of its log that has this code, or this text. */
export const logged = (bot, text) => until(() => bot.log.includes(text), `the log to have ${text}`);
