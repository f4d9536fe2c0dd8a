export type Dialect = 'sqlite' | 'postgres';

/** The parts of a template, which a driver joins with its own placeholders and prepares once; or finished text. */
export type Sql = TemplateStringsArray | string;

export interface Result {
  columns: string[];
  rows: unknown[][];
  changes: number;
}

export interface Connection {
  /**
   * Statements run in the order sent, and none needs to wait for the answer to the last. In a transaction, nothing
   * runs after one has failed, and a commit then stores nothing.
   */
  send(sql: Sql, values?: readonly unknown[]): Promise<Result>;
  /** To `migrate` is to write, with no limit on how long a statement takes. */
  begin(mode: 'write' | 'read' | 'migrate'): Promise<unknown>;
  rollback(): Promise<unknown>;
  release(): void;
}

/** All that differs between the two databases, apart from a few words of SQL. */
export interface Driver {
  dialect: Dialect;
  connect(): Promise<Connection>;
  /** Resolves once all that has been committed is on disk. */
  synced(): Promise<void>;
  close(): Promise<void>;
}

/** `url` is a SQLite file's path or a postgres:// URL. Only the library that it needs is loaded. */
export async function openDriver(url: string, mode: 'write' | 'read'): Promise<Driver> {
  return /^postgres(ql)?:\/\//i.test(url)
    ? (await import('./postgres.ts')).openPostgres(url, mode)
    : (await import('./sqlite.ts')).openSqlite(url, mode);
}
