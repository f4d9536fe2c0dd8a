// What the simulation does to a real database: looks at it over a connection of its own, and makes its writes fail.

import { DatabaseSync as Database } from '@photostructure/sqlite';
import { sql } from 'kysely';
import pg from 'pg';

/** The only faults that the log may hold. SQLite has its own words for a commit that is made to fail. */
export const PLANTED = /planted failure|FOREIGN KEY constraint failed/;

const WRITES = [
  'insert on ledger',
  'update on accounts',
  'insert on stakes',
  'insert on rounds',
  'insert on sessions',
  'update on sessions',
  'insert on handled',
];

/** Sees only what has been committed. A query has a `?` for each of its values, and is prepared once. */
export async function lookAt(url) {
  const prepared = new Map();
  const once = (query, prepare) => prepared.get(query) ?? prepared.set(query, prepare()).get(query);
  if (!url.startsWith('postgres://')) {
    const database = new Database(url, { timeout: 5000 });
    return {
      read: async (query, values = []) => once(query, () => database.prepare(query)).all(...values),
      close: () => database.close(),
    };
  }
  const isNumber = (id) => id === pg.types.builtins.INT8 || id === pg.types.builtins.NUMERIC;
  const getTypeParser = (id) => (isNumber(id) ? Number : pg.types.getTypeParser(id));
  const client = new pg.Client({ connectionString: url, types: { getTypeParser }, pipeline: true });
  await client.connect();
  // Plans that are made while the tables are still small would go on reading all of them.
  await client.query('set enable_seqscan = off; set jit = off; set plan_cache_mode = force_generic_plan');
  const numbered = (query) => query.split('?').reduce((text, part, at) => `${text}$${at}${part}`);
  async function read(query, values) {
    const statement = once(query, () => ({ name: `audit_${prepared.size}`, text: numbered(query) }));
    return (await client.query({ ...statement, values })).rows;
  }
  return { read, close: () => client.end() };
}

/** The rows of a query that ends in `in`, for these keys. */
export const readIn = async (read, query, keys) =>
  keys.length > 0 ? read(`${query} (${keys.map(() => '?')})`, keys) : [];

// A trigger fires on every third write, so that one move of a group fails and its neighbours don't.
const sqliteTrigger = (write, action) => ({
  cause: [`create temp trigger failing after ${write} when total_changes() % 3 = 0 begin ${action}; end`],
  fix: ['drop trigger failing'],
});

const postgresTrigger = (write, code, when) => ({
  cause: [
    'create sequence writes',
    `create function fail() returns trigger language plpgsql as $$ begin
      if nextval('writes') % 3 = 0 then raise 'planted failure' using errcode = '${code}'; end if; return null;
    end $$`,
    `create constraint trigger failing after ${write} initially ${when} for each row execute function fail()`,
  ],
  fix: ['drop function fail cascade', 'drop sequence writes'],
});

const FAILURES = {
  sqlite: {
    'a failed statement': (write) => sqliteTrigger(write, "select raise(abort, 'planted failure')"),
    'a lost transaction': (write) => sqliteTrigger(write, "select raise(rollback, 'planted failure')"),
    'a failed commit': (write) => {
      const { cause, fix } = sqliteTrigger(write, 'insert into orphans values (null, 1)');
      const orphans =
        'create temp table orphans (id primary key, parent references orphans deferrable initially deferred)';
      return { cause: ['pragma foreign_keys = on', orphans, ...cause], fix: [...fix, 'drop table orphans'] };
    },
    'a full disk': () => ({ cause: ['pragma max_page_count = 1'], fix: ['pragma max_page_count = 1000000000'] }),
    'a lock': () => ({ cause: ['pragma busy_timeout = 0'], fix: [], isLocked: true }),
    'a read-only disk': () => ({ cause: ['pragma query_only = on'], fix: ['pragma query_only = off'] }),
  },
  postgres: {
    'a failed statement': (write) => postgresTrigger(write, 'P0001', 'immediate'),
    'a failed commit': (write) => postgresTrigger(write, '40001', 'deferred'),
    'a full disk': (write) => postgresTrigger(write, '53100', 'immediate'),
  },
};

export async function execute(store, ...statements) {
  for (const statement of statements) await sql.raw(statement).execute(store.kysely);
}

/** Makes writes fail in each of the ways above by turns, until `fix`. `other` runs SQL on another connection. */
export async function breakWrites(store, other, turn, pick) {
  const ways = Object.entries(FAILURES[store.dialect]);
  const [name, failure] = ways[turn % ways.length];
  const { cause, fix, isLocked } = failure(pick(WRITES));
  await execute(store, ...cause);
  if (isLocked) await other('begin immediate');
  return { name, fix: () => (isLocked ? other('rollback') : execute(store, ...fix)) };
}
