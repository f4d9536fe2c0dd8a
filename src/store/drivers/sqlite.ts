import { accessSync, constants, existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type DatabaseSyncInstance as Database, DatabaseSync } from '@photostructure/sqlite';
import { LRUCache } from 'lru-cache';
import { fail } from '../../common/failure.ts';
import { codeOf, isOutage } from '../outage.ts';
import type { Connection, Driver, Result, Sql } from './driver.ts';

const MAX_STATEMENTS = 500;
/**
 * A commit doesn't sync the log, since `synced` does that. Small pages suit a move, which changes a row here and there.
 * A larger cache makes each commit slower.
 */
const FOR_WRITING = `
  pragma page_size = 2048; pragma journal_mode = wal; pragma synchronous = normal; pragma secure_delete = fast;
  pragma temp_store = memory; pragma cache_size = -8000; pragma wal_autocheckpoint = 16000`;

type Statement = (values: readonly unknown[]) => Result;

export function openSqlite(path: string, mode: 'write' | 'read'): Driver {
  if (mode === 'read' && !existsSync(path))
    fail(
      'no-database',
      'there is no such file. The first pinwheel start makes it, so check the folder that you are in.',
    );
  const lock = mode === 'write' && path !== ':memory:' ? claim(path) : undefined;
  try {
    const database = new DatabaseSync(path);
    database.exec(`pragma busy_timeout = 2000; ${mode === 'write' ? FOR_WRITING : 'pragma query_only = on'}`);
    return new Sqlite(database, lock, lock && `${realpathSync(path)}-wal`);
  } catch (error) {
    lock?.close();
    throw error;
  }
}

/** Makes this the file's one writing process. The system drops the lock however the process ends. */
function claim(path: string): Database {
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
  // It holds the seeds of rounds to come, so a new one is its owner's alone.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  accessSync(path, constants.R_OK | constants.W_OK);
  const lock = new DatabaseSync(`${realpathSync(path)}-lock`);
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    return fail(
      'database-in-use',
      'another Pinwheel is using it. Stop that one first; processes can share only PostgreSQL.',
    );
  }
}

/** SQLite has one connection, which its users take in turn. */
class Sqlite implements Driver {
  readonly dialect = 'sqlite';
  readonly #database: Database;
  readonly #lock: Database | undefined;
  readonly #statements = new LRUCache<Sql, Statement>({ max: MAX_STATEMENTS });
  readonly #logPath: string | undefined;
  #log: FileHandle | undefined;
  #lastSync: Promise<void> = Promise.resolve();
  #released: Promise<void> = Promise.resolve();

  constructor(database: Database, lock: Database | undefined, logPath: string | undefined) {
    this.#logPath = logPath;
    this.#database = database;
    this.#lock = lock;
  }

  async connect(): Promise<Connection> {
    const turn = this.#released;
    let release = (): void => {};
    this.#released = new Promise((resolve) => {
      release = resolve;
    });
    await turn;

    // SQLite itself would carry on after a failure, and commit the rest.
    let failure: unknown;
    const send: Connection['send'] = async (sql, values = []) => {
      if (failure) throw failure;
      try {
        return (this.#statements.get(sql) ?? this.#prepare(sql))(values);
      } catch (error) {
        failure = error;
        throw error;
      }
    };
    return {
      send,
      release,
      begin: (mode) => send(mode === 'read' ? 'begin' : 'begin immediate'),
      // SQLite has rolled back by itself if the disk was full.
      rollback: async () => this.#database.isTransaction && this.#database.exec('rollback'),
    };
  }

  /** Syncs the write-ahead log in Node's thread pool, so that the next group of moves need not wait for the disk. */
  synced(): Promise<void> {
    const path = this.#logPath;
    if (!path) return Promise.resolve();
    // One after another, so that groups are answered in order.
    const sync = this.#lastSync.then(async () => {
      this.#log ??= await open(path, 'r+');
      await this.#log.datasync();
    });
    this.#lastSync = sync.catch(() => {});
    return sync;
  }

  async close(): Promise<void> {
    await this.#released;
    await this.#lastSync;
    await this.#log?.close();
    if (!this.#database.isOpen) return;
    try {
      // Leaves everything in the one file, so that it can be copied alone.
      if (this.#lock) this.#database.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
    } catch (error) {
      // On a full disk it stays in the write-ahead log, where the next start finds it.
      if (!isOutage(error)) throw error;
    }
    this.#database.close();
    this.#lock?.close();
  }

  #prepare(sql: Sql): Statement {
    const statement = this.#database.prepare(typeof sql === 'string' ? sql : sql.join('?'));
    const columns = statement.columns().map(({ name }) => name);
    statement.setReturnArrays(true);
    const run: Statement =
      columns.length > 0
        ? (values) => ({ columns, rows: statement.all(...values), changes: 0 })
        : (values) => ({ columns, rows: [], changes: statement.run(...values).changes });
    this.#statements.set(sql, run);
    return run;
  }
}
