import { spawn } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort, PGBOUNCER, unprivileged } from './postgres.ts';
import { scratch } from './process.ts';
import { until } from './until.ts';

/** Puts PgBouncer in front of a database until the test ends, and gives the URL that leads through it. */
export async function behindPgBouncer(direct, poolMode = 'transaction') {
  const [url, folder, port] = [new URL(direct), scratch(), await freePort()];
  const name = url.pathname.slice(1);
  const settings = `[databases]
${name} = host=${url.hostname} port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = ${poolMode}
`;
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  writeFileSync(join(folder, 'users.txt'), `"${url.username}" "secret"\n`);
  const server = spawn(PGBOUNCER, ['pgbouncer.ini'], { cwd: folder, ...unprivileged() });
  onTestFinished(() => server.kill('SIGKILL'));
  let log = '';
  server.stderr.on('data', (text) => {
    log += text;
  });
  await until(() => log.includes('process up'), 'PgBouncer to start');
  return Object.assign(url, { port, password: 'secret' }).href;
}
