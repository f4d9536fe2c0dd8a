import type { Db } from './db.ts';

/** Whether a migration would be allowed. PostgreSQL 15 and later allow it only to a database's owner by default. */
export const mayMakeTables = async (db: Db): Promise<boolean> =>
  db.dialect === 'sqlite' || Boolean(await db.first`select 1 where has_schema_privilege(current_schema(), 'create')`);

/** A replica answers every read, and takes no move. */
export const isReadOnly = async (db: Db): Promise<boolean> =>
  db.dialect === 'postgres' && Boolean(await db.first`select 1 where current_setting('transaction_read_only') = 'on'`);
