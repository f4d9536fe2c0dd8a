import { setTimeout } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { fail } from '../common/failure.ts';
import { Db, type Value } from './db.ts';
import { type Connection, type Dialect, type Driver, openDriver, type Result } from './drivers/driver.ts';
import { migrate, type OnUpgrade, SCHEMA_VERSION, versionOf } from './migrate.ts';
import { Queue, type Timing } from './queue.ts';
import { Transaction } from './transaction.ts';

/** SQLite has one writer. On PostgreSQL each queue has a connection, and few enough of them let busy servers share commits. */
const QUEUES = { sqlite: 1, postgres: 3 };

/** A database. What is read from it directly takes no lock; whatever changes it goes through `transact`. */
export class Store extends Db {
  readonly dialect: Dialect;
  timing: Timing = { elapsedMs: () => performance.now(), synced: () => this.#driver.synced(), wait: setTimeout };
  readonly #driver: Driver;
  readonly #queues = new Map<number, { queue: Queue; drained: Promise<void> }>();

  private constructor(driver: Driver) {
    super();
    this.#driver = driver;
    this.dialect = driver.dialect;
  }

  /** A database as it stands: neither migrated, nor refused for its age. */
  static async connect(url: string, mode: 'write' | 'read'): Promise<Store> {
    return new Store(await openDriver(url, mode));
  }

  /** `url` is a SQLite file's path or a postgres:// URL. To write is to migrate first; to read changes nothing. */
  static async open(url: string, mode: 'write' | 'read', onUpgrade?: OnUpgrade): Promise<Store> {
    const store = await Store.connect(url, mode);
    try {
      if (mode === 'write') await migrate(store.kysely, store.dialect, SCHEMA_VERSION, onUpgrade);
      else if ((await versionOf(store.kysely)) < SCHEMA_VERSION)
        fail(
          'not-migrated',
          'it has not been set up by this release. Run pinwheel start once, which also upgrades an older one.',
        );
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /**
   * Does `work` under its server's lock, whole or not at all, and resolves once it is on disk. It is run again if another move spoils their
   * transaction, so it must do nothing but read, decide and write. Never use the store itself from inside `work`.
   */
  transact<T>(serverId: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
    const name = crc32(serverId) % QUEUES[this.dialect];
    const known = this.#queues.get(name)?.queue;
    const queue = known ?? new Queue(this.#driver, this.timing);
    const done = queue.add(serverId, work);
    if (!known) this.#queues.set(name, { queue, drained: queue.drain(() => this.#queues.delete(name)) });
    return done;
  }

  /** Like `transact`, but in a transaction that no other move shares, and with no server locked yet. */
  async transactAlone<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const result = await Transaction.run(this.dialect, await this.connect(), 'write', work);
    await this.timing.synced();
    return result;
  }

  /** Reads from one moment of the database, without holding up another process that is writing to it. */
  async snapshot<T>(read: (db: Transaction) => Promise<T>): Promise<T> {
    return Transaction.run(this.dialect, await this.connect(), 'read', read);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#queues.values()].map(({ drained }) => drained));
    await this.#driver.close();
  }

  protected connect(): Promise<Connection> {
    return this.#driver.connect();
  }

  protected async read(sql: TemplateStringsArray, values: Value[]): Promise<Result> {
    const connection = await this.connect();
    return connection.send(sql, values).finally(() => connection.release());
  }
}
