import { CamelCasePlugin, Kysely, sql } from 'kysely';
import type { Prepare } from './prepared.ts';
import type { Db, Dialect, Schema } from './schema.ts';

export interface Connection {
  db: Db;
  dialect: Dialect;
  shortcut?: Prepare;
}

/** A database as it stands: neither migrated, nor refused for its age. */
export async function connect(url: string, mode: 'write' | 'read'): Promise<Connection> {
  const dialect = /^postgres(ql)?:\/\//i.test(url) ? 'postgres' : 'sqlite';
  const dialectFor =
    dialect === 'postgres'
      ? (await import('./postgres.ts')).postgresDialect
      : (await import('./sqlite.ts')).sqliteDialect;
  const driver = dialectFor(url, mode === 'write');
  return {
    db: new Kysely<Schema>({ dialect: driver.dialect, plugins: [new CamelCasePlugin()] }),
    dialect,
    shortcut: driver.shortcut,
  };
}

/** Reads from one moment of the database, without holding up whoever is writing to it. */
export function snapshot<T>({ db, dialect }: Connection, read: (db: Db) => Promise<T>): Promise<T> {
  return (dialect === 'postgres' ? db.transaction().setIsolationLevel('repeatable read') : db.transaction()).execute(
    read,
  );
}

/** Whether a migration would be allowed. PostgreSQL 15 and later allow it only to a database's owner by default. */
export async function mayMakeTables({ db, dialect }: Connection): Promise<boolean> {
  if (dialect === 'sqlite') return true;
  const { rows } = await sql`select 1 where has_schema_privilege(current_schema(), 'create')`.execute(db);
  return rows.length > 0;
}

/** A replica answers every read, and takes no move. */
export async function isReadOnly({ db, dialect }: Connection): Promise<boolean> {
  if (dialect === 'sqlite') return false;
  return (await sql`select 1 where current_setting('transaction_read_only') = 'on'`.execute(db)).rows.length > 0;
}
