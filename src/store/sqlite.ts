import { accessSync, constants, existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { refuse } from '../games/engines/refusal.ts';

const MAX_STATEMENTS = 500;
const FOR_WRITING = `
  pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = fast;
  pragma temp_store = memory; pragma cache_size = -16000; pragma wal_autocheckpoint = 4000`;
/** libsql leaves a prepared statement running when it meets a lock, and every later move would then fail. */
const AS_EXEC: Record<string, string> = { begin: 'begin immediate', commit: 'commit' };

export function sqliteDialect(path: string, writing: boolean): SqliteDialect {
  if (!writing && !existsSync(path)) refuse('no-database', 'there is no such file.');
  const lock = writing && path !== ':memory:' ? claim(path) : undefined;
  try {
    const database = new Database(path);
    database.exec(`pragma busy_timeout = 2000; ${writing ? FOR_WRITING : 'pragma query_only = on'}`);
    return new SqliteDialect({ database: adapter(database, lock) });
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
    database.exec(sql);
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
      // Leaves everything in the one file, so that it can be copied alone.
      if (lock) database.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
      database.close();
      lock?.close();
    },
  };
}

function bindable(values: readonly unknown[]): readonly unknown[] {
  for (const value of values) {
    if (value !== null && typeof value !== 'string' && typeof value !== 'number') {
      throw new TypeError(`SQLite can't be given a value of type ${typeof value}`);
    }
  }
  return values;
}
