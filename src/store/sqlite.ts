import { accessSync, constants, existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { refuse } from '../common/refusal.ts';
import { isOutage } from './outage.ts';
import type { Prepare, Statement } from './prepared.ts';

const MAX_STATEMENTS = 500;
const FOR_WRITING = `
  pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = fast;
  pragma temp_store = memory; pragma cache_size = -8000; pragma wal_autocheckpoint = 4000`;
/** libsql leaves a prepared statement running when it meets a lock, and every later move would then fail. */
const AS_EXEC: Record<string, string> = { begin: 'begin immediate', commit: 'commit', rollback: 'rollback' };

export function sqliteDialect(path: string, writing: boolean): { dialect: SqliteDialect; shortcut: Prepare } {
  if (!writing && !existsSync(path)) refuse('no-database', 'there is no such file.');
  const lock = writing && path !== ':memory:' ? claim(path) : undefined;
  try {
    const database = new Database(path);
    database.exec(`pragma busy_timeout = 2000; ${writing ? FOR_WRITING : 'pragma query_only = on'}`);
    return { dialect: new SqliteDialect({ database: adapter(database, lock) }), shortcut: shortcut(database) };
  } catch (error) {
    lock?.close();
    throw error;
  }
}

/** Makes this the file's one writing process. The system drops the lock however the process ends. */
function claim(path: string): Database.Database {
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
  // It holds the seeds of rounds to come, so a new one is its owner's alone.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  accessSync(path, constants.R_OK | constants.W_OK);
  const lock = new Database(`${realpathSync(path)}-lock`);
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if (!(error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY')) throw error;
    return refuse(
      'database-in-use',
      'another Pinwheel is using it. Stop that one first; processes can share only PostgreSQL.',
    );
  }
}

/** Gives Kysely statements that are prepared once, and that can't be handed a value on which libsql would abort. */
function adapter(database: Database.Database, lock: Database.Database | undefined): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const exec = (sql: string): { changes: number; lastInsertRowid: number } => {
    // SQLite has rolled back by itself if the disk was full.
    if (sql !== 'rollback' || database.inTransaction) database.exec(sql);
    return { changes: 0, lastInsertRowid: 0 };
  };
  const prepare = (sql: string): SqliteStatement => {
    const statement = database.prepare(sql);
    return {
      reader: statement.reader,
      all: (values) => statement.all(bindable(values)),
      run: (values) => (lock && AS_EXEC[sql] ? exec(AS_EXEC[sql]) : statement.run(bindable(values))),
      iterate: (values) => statement.iterate(bindable(values)),
    };
  };
  return {
    get inTransaction(): boolean {
      return database.inTransaction;
    },
    prepare(sql): SqliteStatement {
      const statement = statements.get(sql) ?? prepare(sql);
      if (statements.size >= MAX_STATEMENTS) statements.clear();
      statements.set(sql, statement);
      return statement;
    },
    close(): void {
      try {
        // Leaves everything in the one file, so that it can be copied alone.
        if (lock) database.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
      } catch (error) {
        // On a full disk it stays in the write-ahead log, where the next start finds it.
        if (!isOutage(error)) throw error;
      }
      database.close();
      lock?.close();
    },
  };
}

/** Runs the prepared queries without Kysely. Rows come as arrays, which libsql makes in half the time. */
function shortcut(database: Database.Database): Prepare {
  const statements = new Map<string, Statement>();
  const prepare = (sql: string): Statement => {
    // This is the file's only writer, so it has every row to itself already.
    const text = sql.replace(/ for update$/, '');
    const statement = database.prepare(text);
    // Unless a statement's last use was a `get` that worked, libsql's `get` runs it with that use's values.
    let forGet: typeof statement | undefined;
    const names = statement.reader
      ? statement
          .raw()
          .columns()
          .map(({ name }) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()))
      : [];
    const named = (cells: unknown): unknown => {
      if (!Array.isArray(cells)) return undefined;
      const row: Record<string, unknown> = {};
      for (const [i, name] of names.entries()) row[name] = cells[i];
      return row;
    };
    return {
      rows: (values) => statement.all(bindable(values)).map(named),
      row(values): unknown {
        const clean = forGet ?? database.prepare(text).raw();
        forGet = undefined;
        const cells = clean.get(bindable(values));
        forGet = clean;
        return named(cells);
      },
      run: (values) => statement.run(bindable(values)).changes,
    };
  };
  return <Row>(sql: string) => (statements.get(sql) ?? statements.set(sql, prepare(sql)).get(sql)) as Statement<Row>;
}

function bindable(values: readonly unknown[]): readonly unknown[] {
  for (const value of values) {
    if (value !== null && typeof value !== 'string' && typeof value !== 'number') {
      throw new TypeError(`SQLite can't be given a value of type ${typeof value}`);
    }
  }
  return values;
}
