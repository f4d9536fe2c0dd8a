import { Db, rowsOf, type Value } from './db.ts';
import type { Connection, Dialect, Result, Sql } from './drivers/driver.ts';

/**
 * One transaction, in which moves are made one after another. A move's writes are held back until it ends, so that they
 * travel as one batch and a refusal has nothing to take back. Only a move that reads after writing needs a savepoint.
 */
export class Transaction extends Db {
  readonly dialect: Dialect;
  /** The servers whose rows it has locked, with their settings as JSON. */
  readonly lockedServers = new Map<string, string>();
  readonly #connection: Connection;
  #held: [TemplateStringsArray, Value[]][] = [];
  #hasSavepoint = false;
  #failure: { error: unknown } | undefined;

  private constructor(dialect: Dialect, connection: Connection) {
    super();
    this.dialect = dialect;
    this.#connection = connection;
  }

  /** Commits what `work` wrote, or stores nothing and rejects. To `read` is to see one moment of the database. */
  static async run<T>(
    dialect: Dialect,
    connection: Connection,
    mode: 'write' | 'read',
    work: (tx: Transaction) => Promise<T>,
  ): Promise<T> {
    const tx = new Transaction(dialect, connection);
    try {
      tx.#watch(connection.begin(mode));
      const result = await work(tx);
      tx.endMove();
      await connection.send('commit');
      tx.checkSound();
      return result;
    } catch (error) {
      // A connection that is lost has nothing to roll back.
      await connection.rollback().catch(() => {});
      throw tx.#failure?.error ?? error;
    } finally {
      connection.release();
    }
  }

  /** Nothing waits for a write. If it fails, so does the whole transaction. */
  write(sql: TemplateStringsArray, ...values: Value[]): void {
    this.#held.push([sql, values]);
  }

  /** A write whose row is waited for. */
  async returning<Row>(sql: TemplateStringsArray, ...values: Value[]): Promise<Row> {
    const [row] = rowsOf<Row>(await this.#send(sql, values, true));
    if (!row) throw new Error(`No row came of: ${sql[0]}`);
    return row;
  }

  /** Takes back all that the move in hand has written, and lets it go on. */
  undoMove(): void {
    this.#held = [];
    if (!this.#hasSavepoint) return;
    this.#watch(this.#connection.send('rollback to move'));
    this.lockedServers.clear();
  }

  endMove(): void {
    this.#sendHeld();
    if (this.#hasSavepoint) this.#watch(this.#connection.send('release move'));
    this.#hasSavepoint = false;
  }

  /** Throws the failure of any statement so far, which may have been an earlier move's. */
  checkSound(): void {
    if (this.#failure) throw this.#failure.error;
  }

  protected read(sql: TemplateStringsArray, values: Value[]): Promise<Result> {
    return this.#send(sql, values, this.#held.length > 0);
  }

  /** What Kysely sends may be a write, and is waited for. */
  protected async connect(): Promise<Connection> {
    return { ...this.#connection, send: (sql, values) => this.#send(sql, values, true), release: () => {} };
  }

  #send(sql: Sql, values: readonly unknown[] | undefined, needsSavepoint: boolean): Promise<Result> {
    // After a failure the connection may be someone else's already.
    this.checkSound();
    if (needsSavepoint && !this.#hasSavepoint) {
      this.#watch(this.#connection.send('savepoint move'));
      this.#hasSavepoint = true;
    }
    this.#sendHeld();
    const result = this.#connection.send(sql, values);
    this.#watch(result);
    return result;
  }

  #sendHeld(): void {
    for (const [sql, values] of this.#held.splice(0)) this.#watch(this.#connection.send(sql, values));
  }

  /** The first failure is the cause of the rest. */
  #watch(sent: Promise<unknown>): void {
    sent.catch((error) => {
      this.#failure ??= { error };
    });
  }
}
