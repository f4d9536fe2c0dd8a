// Runs the built program as a person would: from a scratch folder, with only the variables that it is given.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stakesOf } from '../../src/cli/audit.ts';
import { audit } from '../../src/store/audit.ts';

import { Store } from '../../src/store/store.ts';
import { Discord } from './discord/discord.ts';
import { until } from './until.ts';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const START_OR_STOP_WITHIN_MS = 20_000;
const ERROR_LINE = /^.*"level": ?(50|60|"error"|"fatal").*/m;

const children = [];
const folders = [];

export function cleanUp() {
  for (const child of children.splice(0)) child.kill('SIGKILL');
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
process.on('exit', cleanUp);

/** An empty folder that lasts until the test file ends. */
export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), 'pinwheel-')));
  return folders.at(-1);
}

function launch(command, cwd, env) {
  const child = spawn(process.execPath, command, { cwd, env: { HOME: cwd, NO_COLOR: '1', ...env } });
  children.push(child);
  child.stdout.setEncoding('utf8');
  child.stderr.setEncoding('utf8');
  // A program may exit before it has read all of its input.
  child.stdin.on('error', () => {});
  return { child, closed: new Promise((resolve) => child.on('close', resolve)) };
}

/**
 * Runs one command to its end, and gives `{ status, out, err }`. So that no token can reach the real Discord, a run
 * gets a stand-in of its own unless `env` names DISCORD_API_URL (as `undefined`, to leave it to a `.env`).
 */
export async function pinwheel(args, { input = '', env = {}, cwd = scratch() } = {}) {
  const discord = 'DISCORD_API_URL' in env ? undefined : await Discord.start({ channels: 1 });
  const { child, closed } = launch([MAIN, ...args], cwd, { DISCORD_API_URL: discord?.apiUrl, ...env });
  child.stdin.end(input);
  const [status, out, err] = await Promise.all([closed, child.stdout.toArray(), child.stderr.toArray()]);
  discord?.close();
  return { status, out: out.join(''), err: err.join('') };
}

/** `pinwheel start` against a stand-in. Its folder, database and log carry over a restart. */
export class BotProcess {
  log = '';
  cwd = scratch();
  isMeantToEnd = false;
  #closed;

  /** `command` is what Node runs, for measuring another bot beside this one. */
  constructor(discord, env = {}, command = [MAIN, 'start']) {
    const defaults = {
      DISCORD_TOKEN: discord.token,
      DATABASE_URL: join(this.cwd, 'pinwheel.db'),
      USER_RATE_LIMIT: '0',
    };
    Object.assign(this, { discord, command, env: { ...defaults, ...env, DISCORD_API_URL: discord.apiUrl } });
  }

  get alive() {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  /** Starts it without waiting, for a start that is meant to fail. */
  spawn() {
    const { child, closed } = launch(this.command, this.cwd, this.env);
    Object.assign(this, { child, isMeantToEnd: false });
    this.#closed = closed;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        this.log += text;
      });
    }
    return this;
  }

  /** Starts it, and waits until its shards are connected and its commands registered. */
  async start() {
    const { discord, env } = this;
    const known = discord.gateway.connections.length;
    const shards = env.SHARD_IDS?.split(',') ?? [...Array(Number(env.SHARD_COUNT || discord.shards)).keys()];
    const isConnected = (id) => discord.gateway.connections.slice(known).some(({ shard }) => shard[0] === Number(id));
    const isReady = () =>
      shards.every(isConnected) && (discord.guildCommands.get(env.DISCORD_GUILD_ID) ?? discord.commands).length;
    this.spawn();
    await until(
      () => !this.alive || isReady(),
      'the bot to connect and register its commands',
      START_OR_STOP_WITHIN_MS,
    );
    await discord.quiet();
    if (!this.alive) assert.fail(`The bot exited with ${await this.exited()} as it started:\n${this.log}`);
    return this;
  }

  /** Waits for it to end, and gives its exit status: null if a signal ended it. */
  async exited() {
    this.isMeantToEnd = true;
    await until(() => !this.alive, 'the bot to exit', START_OR_STOP_WITHIN_MS);
    return this.#closed;
  }

  stop(signal = 'SIGKILL') {
    this.child?.kill(signal);
    return this.exited();
  }

  async crashAndRestart() {
    await this.stop();
    await this.start();
  }

  /** Fails unless the audit finds the books in order. Gives the cents in play. */
  async audit() {
    const store = await Store.open(this.env.DATABASE_URL, 'read');
    const { findings, inPlayCents } = await store.snapshot((db) => audit(db, stakesOf)).finally(() => store.close());
    assert.deepEqual(findings, []);
    return inPlayCents;
  }
}

/**
 * Runs `scenario(discord, bot)` on a fresh bot, then holds the whole run against Discord's rules, the log and the
 * audit. The options are the bot's `env` and those of `Discord.start`.
 */
export async function withBot(scenario, { env, ...options } = {}) {
  const discord = await Discord.start(options);
  const bot = new BotProcess(discord, env);
  try {
    const result = await scenario(discord, await bot.start());
    await discord.quiet();
    assert(bot.alive || bot.isMeantToEnd, `The bot exited:\n${bot.log}`);
    assert(!discord.faults.length, 'Discord found faults');
    assert(!ERROR_LINE.test(bot.log), 'The bot logged an error');
    assert(!bot.log.includes(discord.token) && !/token-\d{17}/.test(bot.log), 'The log holds a token');
    await bot.audit();
    return result;
  } catch (error) {
    // A fault or a logged error is usually the cause of whatever else failed.
    const clues = [...discord.faults, ...(bot.log.match(ERROR_LINE)?.slice(0, 1) ?? [])];
    throw clues.length ? new Error([error.message, ...clues].join('\n'), { cause: error }) : error;
  } finally {
    await bot.stop();
    discord.close();
  }
}
