import { Db, type Value } from './db.ts';
import type { Connection, Dialect, Result, Sql } from './drivers/driver.ts';

/** What the branches of one transaction have in common. */
interface Shared {
  dialect: Dialect;
  connection: Connection;
  /** The first failure, which is the cause of the rest. */
  failure?: { error: unknown };
  /** Resolves once the last move that asked for the savepoint has ended. */
  savepointFree: Promise<void>;
}

/**
 * A transaction, in which moves are made one after another. A move's writes are held back, so that they travel as one
 * batch and a refusal has nothing to take back. Only a move that reads after writing needs the savepoint.
 */
export class Transaction extends Db {
  readonly dialect: Dialect;
  /** The servers whose rows it has locked, with their settings as JSON. */
  readonly lockedServers = new Map<string, string>();
  readonly #shared: Shared;
  #held: [TemplateStringsArray, Value[]][] = [];
  /** Set once the move in hand has asked for the savepoint, and resolves once it has it. */
  #savepoint: Promise<void> | undefined;
  #freeSavepoint = (): void => {};

  private constructor(shared: Shared) {
    super();
    this.dialect = shared.dialect;
    this.#shared = shared;
  }

  /** Commits what `work` wrote, or stores nothing and rejects. To `read` is to see one moment of the database. */
  static async run<T>(
    dialect: Dialect,
    connection: Connection,
    mode: 'write' | 'read',
    work: (tx: Transaction) => Promise<T>,
  ): Promise<T> {
    const tx = new Transaction({ dialect, connection, savepointFree: Promise.resolve() });
    try {
      void tx.#watch(connection.begin(mode));
      const result = await work(tx);
      tx.sendWrites();
      await connection.send('commit');
      tx.checkSound();
      return result;
    } catch (error) {
      // A connection that is lost has nothing to roll back.
      await connection.rollback().catch(() => {});
      throw tx.#shared.failure?.error ?? error;
    } finally {
      connection.release();
    }
  }

  /** The same transaction, for one server's moves. They are made beside other branches', and touch none of their rows. */
  branch(serverId: string): Transaction {
    const branch = new Transaction(this.#shared);
    const settings = this.lockedServers.get(serverId);
    if (settings) branch.lockedServers.set(serverId, settings);
    return branch;
  }

  /** Nothing waits for a write. If it fails, so does the whole transaction. */
  write(sql: TemplateStringsArray, ...values: Value[]): void {
    this.#held.push([sql, values]);
  }

  /**
   * Adds a row with a serial key, and gives the key. `write` inserts the row with the one that it is handed: null has
   * SQLite choose, and PostgreSQL's is drawn first, so that other branches need not wait for a savepoint.
   */
  async insert(table: string, column: string, write: (key: number | null) => void): Promise<number> {
    if (this.dialect === 'sqlite') {
      write(null);
      return Number((await this.#sendUndoably('select last_insert_rowid()')).rows[0]?.[0]);
    }
    const key = Number(
      (await this.#send('select nextval(pg_get_serial_sequence($1, $2))', [table, column])).rows[0]?.[0],
    );
    write(key);
    return key;
  }

  /** Takes back all that the move in hand has written, and lets it go on. */
  undoMove(): void {
    this.#held = [];
    if (!this.#savepoint) return;
    void this.#send('rollback to move');
    this.lockedServers.clear();
  }

  endMove(): void {
    if (this.#savepoint) void this.#send('release move');
    this.#savepoint = undefined;
    this.#freeSavepoint();
  }

  /** Sends what is held back. No other branch may be in mid-move, since its undo would take these with it. */
  sendWrites(): void {
    for (const [sql, values] of this.#held.splice(0)) void this.#send(sql, values);
  }

  /** Throws the failure of any statement so far, which may have been another move's. */
  checkSound(): void {
    if (this.#shared.failure) throw this.#shared.failure.error;
  }

  protected read(sql: TemplateStringsArray, values: Value[]): Promise<Result> {
    return this.#held.length > 0 ? this.#sendUndoably(sql, values) : this.#send(sql, values);
  }

  /** What Kysely sends may be a write, and is waited for. */
  protected async connect(): Promise<Connection> {
    return { ...this.#shared.connection, send: (sql, values) => this.#sendUndoably(sql, values), release: () => {} };
  }

  async #sendUndoably(sql: Sql, values?: readonly unknown[]): Promise<Result> {
    this.#savepoint ??= this.#takeSavepoint();
    await this.#savepoint;
    this.sendWrites();
    return this.#send(sql, values);
  }

  /** Savepoints can't overlap, so branches take turns. */
  async #takeSavepoint(): Promise<void> {
    const turn = this.#shared.savepointFree;
    this.#shared.savepointFree = new Promise((resolve) => {
      this.#freeSavepoint = resolve;
    });
    await turn;
    void this.#send('savepoint move');
  }

  #send(sql: Sql, values?: readonly unknown[]): Promise<Result> {
    const { connection, failure } = this.#shared;
    // After a failure the connection may be someone else's already.
    return this.#watch(failure ? Promise.reject(failure.error) : connection.send(sql, values));
  }

  #watch<T>(sent: Promise<T>): Promise<T> {
    sent.catch((error) => {
      this.#shared.failure ??= { error };
    });
    return sent;
  }
}
