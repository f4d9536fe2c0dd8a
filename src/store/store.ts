import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { refuse } from '../common/refusal.ts';
import { type Connection, connect } from './connection.ts';
import { migrate, SCHEMA_VERSION, versionOf } from './migrations.ts';
import { isOutage } from './outage.ts';
import { type Prepare, prepared, SHORTCUTS } from './prepared.ts';
import type { Db, Dialect } from './schema.ts';

const statement = (text: string): ((db: Db) => Promise<number>) => {
  const query = prepared((db) => ({ compile: () => sql.raw(text).compile(db) }));
  return (db) => query.run(db, {});
};

const MAX_GROUP = 128;
const MAX_WAITING = 20_000;
const [SAVEPOINT, UNDO, RELEASE] = [
  statement('savepoint move'),
  statement('rollback to move'),
  statement('release move'),
];

/** `run` gives what to do once the work is committed. */
interface Job {
  run(db: Db): Promise<() => void>;
  reject(error: unknown): void;
}

export class Store {
  readonly db: Db;
  readonly dialect: Dialect;
  readonly #shortcut: Prepare | undefined;
  readonly #queues = new Map<string, Job[]>();

  private constructor({ db, dialect, shortcut }: Connection) {
    this.#shortcut = shortcut;
    this.db = db;
    this.dialect = dialect;
  }

  /** `url` is a SQLite file's path or a postgres:// URL. To write is to migrate first; to read changes nothing. */
  static async open(url: string, mode: 'write' | 'read'): Promise<Store> {
    const connection = await connect(url, mode);
    const { db, dialect } = connection;
    try {
      if (mode === 'write') await migrate(db, dialect);
      else if ((await versionOf(db)) < SCHEMA_VERSION)
        refuse('not-migrated', 'it has not been set up by this release. Run pinwheel start once.');
      return new Store(connection);
    } catch (error) {
      await db.destroy();
      throw error;
    }
  }

  /**
   * Does `work` whole or not at all, and resolves once it is on disk. Work that is waiting is committed as one group,
   * with a savepoint each, since a sync costs the same for one move as for a hundred. Never call this from inside `work`.
   */
  transact<T>(serverId: string, work: (db: Db) => Promise<T>): Promise<T> {
    // SQLite has one writer. On PostgreSQL each server has a queue, so that a busy one holds only one connection.
    const name = this.dialect === 'sqlite' ? '' : serverId;
    return new Promise((resolve, reject) => {
      const queue = this.#queues.get(name) ?? [];
      if (queue.length >= MAX_WAITING) throw Object.assign(new Error('Too many moves are waiting'), { code: 'EBUSY' });
      queue.push({ reject, run: (db) => work(db).then((result) => () => resolve(result)) });
      if (!this.#queues.has(name)) void this.#drain(name, queue);
    });
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#queues.keys()].map((name) => this.transact(name, async () => {})));
    await this.db.destroy();
  }

  async #drain(name: string, queue: Job[]): Promise<void> {
    this.#queues.set(name, queue);
    while (queue.length > 0) {
      // Lets more moves join the group, and timers and sockets have their turn.
      await setImmediate();
      const group = queue.splice(0, MAX_GROUP);
      try {
        const endings = await this.db.transaction().execute((db) => {
          if (this.#shortcut) SHORTCUTS.set(db, this.#shortcut);
          return runEach(db, group);
        });
        for (const finish of endings) finish();
      } catch (error) {
        for (const job of group) job.reject(error);
      }
    }
    this.#queues.delete(name);
  }
}

/** Takes back all that the work in hand has done so far, and lets it go on. */
export async function undo(db: Db): Promise<void> {
  await UNDO(db);
}

async function runEach(db: Db, group: Job[]): Promise<(() => void)[]> {
  const endings: (() => void)[] = [];
  for (const job of group) {
    await SAVEPOINT(db);
    try {
      endings.push(await job.run(db));
    } catch (error) {
      // An outage may have ended the transaction, so it fails the whole group.
      if (isOutage(error)) throw error;
      await undo(db);
      endings.push(() => job.reject(error));
    }
    await RELEASE(db);
  }
  return endings;
}
