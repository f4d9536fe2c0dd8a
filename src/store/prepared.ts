import {
  CamelCasePlugin,
  type Compilable,
  DummyDriver,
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

/**
 * A query on the path of every bet. Building one costs more than running it, so `build` is called once, with a slot
 * standing for each value: it must only pass its values on, and never look at them.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<QueryResult<Row>> {
  const query = build(builder, new Proxy({} as Values, { get: (_, name) => new Slot(name as keyof Values) })).compile();
  const fill = (values: Values): unknown[] =>
    query.parameters.map((each) => (each instanceof Slot ? values[each.name as keyof Values] : each));
  return (db, values) => db.executeQuery({ ...query, parameters: fill(values) });
}

/** The row of a query that always gives one. */
export function onlyRow<Row>({ rows: [row] }: QueryResult<Row>): Row {
  if (!row) throw new Error('The query gave no row');
  return row;
}
