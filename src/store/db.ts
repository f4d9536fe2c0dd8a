import type { Kysely } from 'kysely';
import type { Connection, Dialect, Result } from './drivers/driver.ts';
import { kyselyOver } from './kysely.ts';
import type { Schema } from './schema.ts';

export type Value = string | number | null;

/**
 * Runs SQL. A query on a move's path is a template, as in db.first`select ... where id = ${id}`, since Kysely takes
 * longer to build one than SQLite takes to run it. Kysely builds the rest. Both give columns in camelCase.
 */
export abstract class Db {
  abstract readonly dialect: Dialect;
  #kysely: Kysely<Schema> | undefined;

  protected abstract connect(): Promise<Connection>;
  protected abstract read(sql: TemplateStringsArray, values: Value[]): Promise<Result>;

  get kysely(): Kysely<Schema> {
    this.#kysely ??= kyselyOver(this.dialect, () => this.connect());
    return this.#kysely;
  }

  async all<Row>(sql: TemplateStringsArray, ...values: Value[]): Promise<Row[]> {
    return rowsOf(await this.read(sql, values));
  }

  async first<Row>(sql: TemplateStringsArray, ...values: Value[]): Promise<Row | undefined> {
    return rowsOf<Row>(await this.read(sql, values))[0];
  }
}

/** The source fixes which columns there are, so this can't grow without bound. */
const camelCased = new Map<string, string>();

function camelCase(column: string): string {
  const known = camelCased.get(column);
  if (known) return known;
  const name = column.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  camelCased.set(column, name);
  return name;
}

function rowsOf<Row>({ columns, rows }: Result): Row[] {
  return rows.map((cells) => {
    const row: Record<string, unknown> = {};
    let index = 0;
    for (const column of columns) row[camelCase(column)] = cells[index++];
    return row as Row;
  });
}
