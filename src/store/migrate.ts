import { setImmediate } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import { fail } from '../common/failure.ts';
import type { Dialect } from './drivers/driver.ts';
import { MIGRATIONS } from './migrations/list.ts';
import { DIALECTS } from './migrations/migration.ts';
import type { Schema } from './schema.ts';

export const SCHEMA_VERSION = MIGRATIONS.length;

/** Any number will do, so long as every release uses it. */
const MIGRATION_LOCK = 7_469_604;

/** How many migrations the database has had. Refuses one that a later release has changed. */
export async function versionOf(db: Kysely<Schema>): Promise<number> {
  if (!(await isSetUp(db))) return 0;
  const latest = await db.selectFrom('migrations').select('version').orderBy('version', 'desc').executeTakeFirst();
  const version = latest?.version ?? 0;
  if (version <= SCHEMA_VERSION) return version;
  return fail(
    'newer-database',
    'it was written by a newer release of Pinwheel. Upgrade Pinwheel, or restore a backup made by this release.',
  );
}

/** PostgreSQL lists the tables of every schema, and another program's may have the same name. SQLite has no schemas. */
async function isSetUp(db: Kysely<Schema>): Promise<boolean> {
  const table = (await db.introspection.getTables()).find(({ name }) => name === 'migrations');
  if (!table?.schema) return table !== undefined;
  return (await sql`select 1 where to_regclass('migrations') is not null`.execute(db)).rows.length > 0;
}

/** Hears how many steps of an upgrade are done, and how many there are. A new database is no upgrade. */
export type OnUpgrade = (done: number, steps: number) => void;

/** All in one transaction, which may be the caller's, and one process at a time, so that shards can start together. */
export async function migrate(
  db: Kysely<Schema>,
  dialect: Dialect,
  toVersion = SCHEMA_VERSION,
  onUpgrade?: OnUpgrade,
): Promise<void> {
  if (!db.isTransaction) return db.transaction().execute((tx) => migrate(tx, dialect, toVersion, onUpgrade));
  // Before the lock, since waiting for another process to upgrade it takes just as long.
  const found = onUpgrade ? await versionOf(db) : 0;
  const tell = found > 0 && found < toVersion ? onUpgrade : undefined;
  tell?.(0, toVersion - found);
  if (dialect === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
  const done = await versionOf(db);
  await sql`create table if not exists migrations (version integer primary key)`.execute(db);
  for (const [index, migration] of MIGRATIONS.slice(0, toVersion).entries()) {
    if (index < done) continue;
    tell?.(index - found, toVersion - found);
    for (const statement of migration(DIALECTS[dialect]).split(';')) {
      await sql.raw(statement).execute(db);
      // SQLite holds the event loop. This lets signals, health checks and the news of the upgrade through.
      if (tell) await setImmediate();
    }
    await db
      .insertInto('migrations')
      .values({ version: index + 1 })
      .execute();
  }
}
