import {
  CamelCasePlugin,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Connection, Dialect } from './drivers/driver.ts';
import type { Schema } from './schema.ts';

const PARTS = {
  sqlite: { Adapter: SqliteAdapter, Compiler: SqliteQueryCompiler, Introspector: SqliteIntrospector },
  postgres: { Adapter: PostgresAdapter, Compiler: PostgresQueryCompiler, Introspector: PostgresIntrospector },
};

class KyselyConnection implements DatabaseConnection {
  readonly connection: Connection;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { columns, rows, changes } = await this.connection.send(sql, parameters);
    return {
      rows: rows.map((cells) => Object.fromEntries(columns.map((name, index) => [name, cells[index]])) as Row),
      numAffectedRows: BigInt(changes),
    };
  }

  streamQuery(): never {
    throw new Error('Rows are read a page at a time, and never streamed');
  }
}

/** Kysely, running its queries on Pinwheel's own connections. */
export function kyselyOver(dialect: Dialect, connect: () => Promise<Connection>): Kysely<Schema> {
  const { Adapter, Compiler, Introspector } = PARTS[dialect];
  const driver: Driver = {
    init: async () => {},
    destroy: async () => {},
    acquireConnection: async () => new KyselyConnection(await connect()),
    releaseConnection: async ({ connection }: KyselyConnection) => connection.release(),
    // Only a migration or a restore begins its transaction through Kysely.
    beginTransaction: async ({ connection }: KyselyConnection) => void (await connection.begin('migrate')),
    commitTransaction: async ({ connection }: KyselyConnection) => void (await connection.send('commit')),
    rollbackTransaction: async ({ connection }: KyselyConnection) => void (await connection.rollback()),
  };
  return new Kysely({
    plugins: [new CamelCasePlugin()],
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new Adapter(),
      createQueryCompiler: () => new Compiler(),
      createIntrospector: (db) => new Introspector(db),
    },
  });
}
