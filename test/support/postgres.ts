// A throw-away PostgreSQL cluster, from the binaries that are installed.
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { until } from './until.ts';

const DEBIAN = '/usr/lib/postgresql';

/** POSTGRES_BIN alone if it is set; otherwise Debian's newest version, then the PATH. */
function findBinaries() {
  const { POSTGRES_BIN, PATH = '' } = process.env;
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const usual = [...versions.map((version) => join(DEBIAN, version, 'bin')), ...PATH.split(delimiter)];
  return (POSTGRES_BIN ? [POSTGRES_BIN] : usual).find((folder) => existsSync(join(folder, 'initdb')));
}

const binaries = findBinaries();
export const hasPostgres = binaries !== undefined;

const findProgram = (name) =>
  [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'].map((folder) => join(folder, name)).find(existsSync);
export const [PGBOUNCER, OPENSSL] = ['pgbouncer', 'openssl'].map((name) => hasPostgres && findProgram(name));

/** Vitest's global setup: says once that tests will be skipped, and lets CI skip none. */
export function setup() {
  const [name, , cause] =
    [
      ['PostgreSQL', hasPostgres, 'No initdb was found: install PostgreSQL, or set POSTGRES_BIN to its folder.'],
      ['PgBouncer and TLS', PGBOUNCER && OPENSSL, 'Install pgbouncer and openssl.'],
    ].find(([, isThere]) => !isThere) ?? [];
  if (!name) return;
  if (['true', '1'].includes(process.env.CI)) throw new Error(`CI must run the ${name} tests. ${cause}`);
  console.warn(`Skipping the ${name} tests. ${cause}`);
}

/** `durable` leaves fsync on, as a benchmark should. `stop('SIGQUIT')` is a crash. */
export async function startPostgres({ durable = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pinwheel-postgres-'));
  const options = { cwd: folder, ...unprivileged() };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const port = await freePort();
  const url = `postgres://test@127.0.0.1:${port}/postgres`;
  let server = null;

  const isRunning = () => server?.exitCode === null && server.signalCode === null;
  const run = (program, args) => {
    const child = spawn(join(binaries, program), ['-D', folder, ...args], {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    child.log = '';
    child.stderr.on('data', (text) => {
      child.log += text;
    });
    return child;
  };

  async function start() {
    server = run('postgres', ['-h', '127.0.0.1', '-p', port, '-k', '', ...(durable ? [] : ['-F'])]);
    await until(() => !isRunning() || execute(url, 'select 1').catch(() => false), 'PostgreSQL to start', 30_000);
    if (!isRunning()) throw new Error(`PostgreSQL did not start: ${server.log}`);
  }

  async function stop(signal = 'SIGINT') {
    server?.kill(signal);
    await until(() => !isRunning(), 'PostgreSQL to stop', 30_000);
  }

  function discard() {
    server?.kill('SIGQUIT');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  process.on('exit', discard);
  const initdb = run('initdb', ['-U', 'test', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync']);
  const [status] = await once(initdb, 'close');
  if (status !== 0) throw new Error(`initdb failed: ${initdb.log}`);
  await start();

  return {
    url,
    folder,
    start,
    stop,
    async restart() {
      await stop();
      await start();
    },
    newDatabase: () => newDatabaseBeside(url),
    async close() {
      await stop();
      process.off('exit', discard);
      discard();
    },
  };
}

export async function execute(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** The URL of a new, empty database in the same cluster. */
export async function newDatabaseBeside(url) {
  const name = `pinwheel_${randomBytes(6).toString('hex')}`;
  await execute(url, `create database ${name}`);
  return new URL(name, url).href;
}

/** PostgreSQL refuses to run as root. */
export function unprivileged() {
  const idOfNobody = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : {};
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return String(port);
}
