import {
  CamelCasePlugin,
  type Compilable,
  DummyDriver,
  type Insertable,
  type InsertObject,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import type { Db, Schema } from './schema.ts';

/** Builds SQL and runs none. SQLite reads PostgreSQL's $1 placeholders too, so one text serves both. */
const builder = new Kysely<Schema>({
  plugins: [new CamelCasePlugin()],
  dialect: {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
});

class Slot<Values> {
  readonly name: keyof Values;

  constructor(name: keyof Values) {
    this.name = name;
  }
}

/** The ways to run one statement. `run` gives the number of rows changed. */
export interface Statement<Row = unknown> {
  rows(values: unknown[]): Row[];
  row(values: unknown[]): Row | undefined;
  run(values: unknown[]): number;
}
export type Prepare = <Row>(sql: string) => Statement<Row>;

/** The transactions that can run a statement at once. Kysely's promises around each cost as much as SQLite's work. */
export const SHORTCUTS = new WeakMap<Db, Prepare>();

export interface Prepared<Values, Row> {
  rows(db: Db, values: Values): Promise<Row[]>;
  row(db: Db, values: Values): Promise<Row | undefined>;
  /** For a query that always gives a row. */
  one(db: Db, values: Values): Promise<Row>;
  run(db: Db, values: Values): Promise<number>;
}

/**
 * A query that runs often. Building one costs more than running it, so `build` is called once, with a slot
 * standing for each value: it must only pass its values on, and never look at them.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): Prepared<Values, Row> {
  const query = build(builder, new Proxy({} as Values, { get: (_, name) => new Slot(name as keyof Values) })).compile();
  // Kysely's own list is frozen, which makes it slow to map.
  const parameters = [...query.parameters];
  const fill = (values: Values): unknown[] =>
    parameters.map((each) => (each instanceof Slot ? values[each.name as keyof Values] : each));
  const way =
    <T>(short: (statement: Statement<Row>, values: unknown[]) => T, long: (result: QueryResult<Row>) => T) =>
    async (db: Db, values: Values): Promise<T> => {
      const statement = SHORTCUTS.get(db)?.<Row>(query.sql);
      return statement
        ? short(statement, fill(values))
        : long(await db.executeQuery({ ...query, parameters: fill(values) }));
    };
  return {
    rows: way(
      (statement, values) => statement.rows(values),
      ({ rows }) => rows,
    ),
    row: way(
      (statement, values) => statement.row(values),
      ({ rows }) => rows[0],
    ),
    one: way(
      (statement, values) => certain(statement.row(values)),
      ({ rows }) => certain(rows[0]),
    ),
    run: way(
      (statement, values) => statement.run(values),
      ({ numAffectedRows }) => Number(numAffectedRows),
    ),
  };
}

/** An insert of the named columns, built once. */
export function inserter<Table extends keyof Schema, Column extends keyof Insertable<Schema[Table]>>(
  table: Table,
  columns: Column[],
): Prepared<Pick<Insertable<Schema[Table]>, Column>, unknown>['run'] {
  type Values = Pick<Insertable<Schema[Table]>, Column>;
  return prepared((db, values: Values) =>
    db
      .insertInto(table)
      .values(Object.fromEntries(columns.map((column) => [column, values[column]])) as InsertObject<Schema, Table>),
  ).run;
}

function certain<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new Error('The query gave no row');
  return row;
}
