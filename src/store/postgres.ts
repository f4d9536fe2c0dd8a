import {
  CompiledQuery,
  type DatabaseConnection,
  PostgresDialect,
  PostgresDriver,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';

const CONNECT_WITHIN_MS = 5000;
const ANSWER_WITHIN_MS = 30_000;
const { INT8, NUMERIC } = pg.types.builtins;

/**
 * A host that vanishes in mid-move must not keep its server's row locked. PgBouncer takes no such limit for a whole
 * session, so each transaction sets its own, in the same round trip as its `begin`.
 */
class WritingDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    const isolation = settings.isolationLevel ? `isolation level ${settings.isolationLevel}` : '';
    const limit = `set local idle_in_transaction_session_timeout = ${ANSWER_WITHIN_MS}`;
    await connection.executeQuery(CompiledQuery.raw(`begin ${isolation} ${settings.accessMode ?? ''}; ${limit}`));
  }
}

/** pg checks the certificate in full under these modes too, and prints nine lines of warning that it may stop. */
const withFullCheck = (url: string): string =>
  url.includes('uselibpqcompat=true')
    ? url
    : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, 'verify-full');

export function postgresDialect(url: string, writing: boolean): { dialect: PostgresDialect; shortcut?: undefined } {
  const pool = new pg.Pool({
    connectionString: withFullCheck(url),
    application_name: 'pinwheel',
    connectionTimeoutMillis: CONNECT_WITHIN_MS,
    // A move can't wait for ever on a dead link. An audit or a backup may take its time.
    query_timeout: writing ? ANSWER_WITHIN_MS : undefined,
    keepAlive: true,
    // Cents and times fit a double exactly, and Discord's ids are stored as text.
    types: {
      getTypeParser: (id, format) => (id === INT8 || id === NUMERIC ? Number : pg.types.getTypeParser(id, format)),
    },
  });
  // A lost connection also fails its query, and is dealt with there. Unheard, these events would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const dialect = new PostgresDialect({ pool });
  if (writing) dialect.createDriver = () => new WritingDriver({ pool });
  return { dialect };
}
