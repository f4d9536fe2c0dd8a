// Subcommands called in this process, where a process of their own would add nothing but most of a second.
import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { loadConfig } from '../../src/cli/config.ts';
import { scratch } from './process.ts';

const SUBCOMMANDS = {
  backup: async (file) => (await import('../../src/cli/backup.ts')).backup(file, loadConfig()),
  doctor: async () => (await import('../../src/cli/doctor.ts')).doctor(),
  play: async (script) => (await import('../../src/cli/play.ts')).play(script),
  restore: async (file) => (await import('../../src/cli/restore.ts')).restore(file, loadConfig()),
  setup: async () => (await import('../../src/cli/setup.ts')).setup(),
  start: async () => (await import('../../src/cli/start.ts')).start(loadConfig()),
  verify: async (file) => (await import('../../src/cli/verify.ts')).verify(file),
};
const CALLS_DISCORD = ['doctor', 'setup', 'start'];

/** Gives a function that removes the listeners which have been added since. */
function markListeners(emitter, event) {
  const known = emitter.listeners(event);
  return () => {
    for (const listener of emitter.listeners(event)) if (!known.includes(listener)) emitter.off(event, listener);
  };
}

/** Like `pinwheel`. It borrows this process's folder, variables and streams, so it is not for concurrent tests. */
export async function inProcess([name, file], { input = '', env = {}, cwd = scratch() } = {}) {
  assert(env.DISCORD_API_URL || !CALLS_DISCORD.includes(name), 'DISCORD_API_URL must name a stand-in');
  const run = { status: 0, out: '', err: '' };
  const into = (stream, end) => (text) => {
    run[stream] += text + end;
    return true;
  };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(into('out', '\n')),
    vi.spyOn(console, 'error').mockImplementation(into('err', '\n')),
    vi.spyOn(process.stdout, 'write').mockImplementation(into('out', '')),
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input])),
  ];
  const marks = ['SIGTERM', 'SIGINT', 'error'].map((event) => markListeners(process, event));
  marks.push(markListeners(process.stdout, 'error'), markListeners(process.stderr, 'error'));
  const own = { env: process.env, cwd: process.cwd() };
  process.env = env;
  process.chdir(cwd);
  try {
    await SUBCOMMANDS[name](file);
  } catch (error) {
    run.status = 1;
    run.err += `pinwheel: ${error.message}\n`;
  } finally {
    process.env = own.env;
    process.chdir(own.cwd);
    for (const spy of spies) spy.mockRestore();
    for (const removeNewer of marks) removeNewer();
  }
  return run;
}
