import { type Kysely, sql } from 'kysely';
import { migrate } from '../migrate.ts';
import type { Schema } from '../schema.ts';
import { Store } from '../store.ts';

export type Cell = string | number | null;

export interface Column {
  name: string;
  isText: boolean;
  isNullable: boolean;
}

export interface SqlTable {
  name: string;
  columns: Column[];
  key: Column[];
}

/** A database under SQL's own names, since an older one need not match today's `Schema`. */
export type RawDb = Kysely<Record<string, Record<string, Cell>>>;
export const raw = (db: Kysely<Schema>): RawDb => db.withoutPlugins() as unknown as RawDb;

const COLUMNS = sql<{ owner: string; name: string; type: string; notnull: number; pk: number }>`
  select tables.name as owner, columns.name, columns.type, columns."notnull", columns.pk
  from sqlite_schema as tables, pragma_table_info(tables.name) as columns
  where tables.type = 'table' and tables.name <> 'migrations' and tables.name not like 'sqlite%'
  order by tables.rowid, columns.cid`;

/** The tables of a schema version, found by running its migrations in memory. So no new table can be left out. */
export async function tablesAt(version: number): Promise<SqlTable[]> {
  const store = await Store.connect(':memory:', 'write');
  await migrate(store.kysely, store.dialect, version);
  const { rows } = await COLUMNS.execute(store.kysely);
  await store.close();
  return [...new Set(rows.map(({ owner }) => owner))].map((table) => {
    const columns = rows
      .filter(({ owner }) => owner === table)
      .map(({ name, type, notnull, pk }) => ({ name, pk, isText: /text/i.test(type), isNullable: !notnull && !pk }));
    return { name: table, columns, key: columns.filter(({ pk }) => pk).sort((a, b) => a.pk - b.pk) };
  });
}
