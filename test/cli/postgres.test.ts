import { execFileSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Store } from '../../src/store/store.ts';
import { newPostgres } from '../support/databases.ts';
import { inProcess } from '../support/in-process.ts';
import { behindPgBouncer } from '../support/pgbouncer.ts';
import { execute, hasPostgres, OPENSSL, PGBOUNCER, startPostgres, unprivileged } from '../support/postgres.ts';
import { pinwheel } from '../support/process.ts';
import { expectFailure, standIn } from './support.ts';

/** Both name the cause, and the start doesn't wait for it to pass. */
async function expectRefused(env, DATABASE_URL, cause) {
  const options = { env: { ...env, DATABASE_URL } };
  expect((await inProcess(['doctor'], options)).out.match(/^FAULT.*/gm)).toEqual([expect.stringContaining(cause)]);
  expectFailure(await inProcess(['start'], options), cause);
}

describe.runIf(PGBOUNCER)('behind PgBouncer', () => {
  test("a move may idle for 30 seconds at most, and the limit doesn't outlast it", async () => {
    const store = await Store.open(await behindPgBouncer(await newPostgres()), 'write');
    const limit = async (db) =>
      (await sql`select current_setting('idle_in_transaction_session_timeout') as ms`.execute(db.kysely)).rows[0].ms;
    expect([await store.transact('1', limit), await limit(store)]).toEqual(['30s', '0']);
    await store.close();
  });

  test('doctor and start agree on what is wrong', async () => {
    const [{ env }, direct] = [await standIn(), await newPostgres()];
    const url = await behindPgBouncer(direct);
    expect((await inProcess(['doctor'], { env: { ...env, DATABASE_URL: url } })).status).toBe(0);
    await expectRefused(env, url.replace('secret', 'wrong'), 'password');
    await expectRefused(env, url.replace(':secret', ''), 'password');
    await expectRefused(env, `${url}x`, 'createdb');
    await expectRefused(env, `${url}?statement_timeout=1000`, 'refuses a parameter');
    await expectRefused(env, await behindPgBouncer(direct, 'statement'), 'pool_mode');
  });
});

test.runIf(hasPostgres)('doctor finds a database that takes no writes', async () => {
  const DATABASE_URL = await newPostgres();
  await execute(DATABASE_URL, `alter database ${DATABASE_URL.split('/').pop()} set default_transaction_read_only = on`);
  const { out } = await inProcess(['doctor'], { env: { ...(await standIn()).env, DATABASE_URL } });
  expect(out).toMatch(/FAULT .*primary/);
});

test.runIf(OPENSSL)('with TLS from a private authority, each mistake gets the advice that fixes it', async () => {
  const [{ env }, postgres] = [await standIn(), await startPostgres()];
  onTestFinished(() => postgres.close());
  const { url, folder } = postgres;
  await expectRefused(env, `${url}?sslmode=require`, 'offers no TLS');

  const certify = (name, more) =>
    execFileSync(OPENSSL, `req -x509 -newkey rsa:2048 -nodes -keyout ${name}.key -out ${name}.crt ${more}`.split(' '), {
      cwd: folder,
      stdio: 'pipe',
      ...unprivileged(),
    });
  certify('ca', '-subj /CN=Authority');
  certify('server', '-subj /CN=db -addext subjectAltName=IP:127.0.0.1 -CA ca.crt -CAkey ca.key');
  appendFileSync(join(folder, 'postgresql.conf'), 'ssl = on\n');
  await postgres.restart();
  const trusting = `sslrootcert=${join(folder, 'ca.crt')}`;
  const doctor = (DATABASE_URL) => pinwheel(['doctor'], { env: { ...env, DATABASE_URL } });
  const byName = url.replace('127.0.0.1', 'localhost');

  await expectRefused(env, `${url}?sslmode=require`, 'sslrootcert=PATH');
  await expectRefused(env, `${url}?sslmode=require&${trusting}x`, "can't be read");
  await expectRefused(env, `${byName}?sslmode=require&${trusting}`, 'another host name');
  for (const right of [
    `${url}?sslmode=require&${trusting}`,
    `${byName}?uselibpqcompat=true&sslmode=verify-ca&${trusting}`,
  ])
    expect(await doctor(right)).toMatchObject({ status: 0, err: '' });

  writeFileSync(
    join(folder, 'pg_hba.conf'),
    'hostssl all all 127.0.0.1/32 trust\nhost postgres test 127.0.0.1/32 trust\n',
  );
  const guarded = await postgres.newDatabase();
  await postgres.restart();
  await expectRefused(env, guarded, 'only with TLS');
  expect((await inProcess(['doctor'], { env: { ...env, DATABASE_URL: `${guarded}?sslmode=no-verify` } })).status).toBe(
    0,
  );
});
