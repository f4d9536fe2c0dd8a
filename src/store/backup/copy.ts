import { setImmediate } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import { fail } from '../../common/failure.ts';
import type { Dialect } from '../drivers/driver.ts';
import { migrate, type OnUpgrade, SCHEMA_VERSION, versionOf } from '../migrate.ts';
import type { Schema } from '../schema.ts';
import type { Store } from '../store.ts';
import { type Backup, PAGE_ROWS, type Page } from './format.ts';
import { type Cell, type RawDb, raw, type SqlTable, tablesAt } from './tables.ts';

/** Their rows serve running processes for minutes at most, so a backup has none of them. */
const LEFT_OUT: string[] = ['leases', 'tokens'] satisfies (keyof Schema)[];
/** A bot that nobody has used may have left rows in these. A health check writes to the first. */
const SCRATCH: string[] = ['handled' satisfies keyof Schema, ...LEFT_OUT];

/** Gives `save` the database as of one moment, without holding up whoever is writing to it. */
export function copyOut(store: Store, save: (backup: Backup) => Promise<void>): Promise<void> {
  return store.snapshot(async ({ kysely: tx }) => {
    const schema = await versionOf(tx);
    if (schema === 0) fail('not-migrated', 'Pinwheel has never used it, so there is nothing to back up.');
    await save({ schema, pages: pagesOf(raw(tx), await tablesAt(schema)) });
  });
}

async function* pagesOf(db: RawDb, tables: SqlTable[]): AsyncGenerator<Page> {
  for (const table of tables) {
    const key = sql.join(table.key.map(({ name }) => sql.ref(name)));
    const first = db.selectFrom(table.name).selectAll().orderBy(key).limit(PAGE_ROWS);
    for (let query = first; ; ) {
      const rows = LEFT_OUT.includes(table.name) ? [] : await query.execute();
      yield { table, rows: rows.map((row) => table.columns.map(({ name }) => row[name] ?? null)) };
      const last = rows[PAGE_ROWS - 1];
      if (!last) break;
      query = first.where(sql<boolean>`(${key}) > (${sql.join(table.key.map(({ name }) => last[name]))})`);
      // SQLite answers at once, and signals are heard only when the event loop turns.
      await setImmediate();
    }
  }
}

/** Builds the backup's own schema in an empty database, loads it and migrates on: all of that, or nothing. */
export function copyIn({ kysely, dialect }: Store, { schema, pages }: Backup, onUpgrade?: OnUpgrade): Promise<void> {
  return kysely.transaction().execute(async (tx) => {
    await dropIfEmpty(tx, dialect);
    await migrate(tx, dialect, schema);
    for await (const { table, rows } of pages) {
      const named = (row: Cell[]): Record<string, Cell> =>
        Object.fromEntries(table.columns.map(({ name }, index) => [name, row[index] ?? null]));
      if (rows.length > 0) await raw(tx).insertInto(table.name).values(rows.map(named)).execute();
      await setImmediate();
    }
    if (dialect === 'postgres') for (const table of await tablesAt(schema)) await resumeNumbering(raw(tx), table);
    await migrate(tx, dialect, SCHEMA_VERSION, onUpgrade);
  });
}

async function dropIfEmpty(db: Kysely<Schema>, dialect: Dialect): Promise<void> {
  // Takes the migrations' lock, so that no bot sets the database up meanwhile.
  await migrate(db, dialect, 0);
  for (const { name } of (await tablesAt(await versionOf(db))).reverse()) {
    if (dialect === 'postgres') await sql`lock table ${sql.table(name)}`.execute(db);
    if (!SCRATCH.includes(name) && (await raw(db).selectFrom(name).selectAll().limit(1).executeTakeFirst()))
      fail('not-empty', 'it is not empty, and a restore overwrites nothing. Point DATABASE_URL at a new database.');
    await raw(db).schema.dropTable(name).execute();
  }
  await db.deleteFrom('migrations').execute();
}

/** PostgreSQL's sequences take no notice of rows that come with their numbers. */
async function resumeNumbering(db: RawDb, table: SqlTable): Promise<void> {
  for (const { name } of table.key.filter(({ isText }) => !isText)) {
    const sequence = sql`pg_get_serial_sequence(${table.name}, ${name})`;
    await sql`select setval(${sequence}, max(${sql.ref(name)})) from ${sql.table(table.name)}`.execute(db);
  }
}
