import { PostgresDialect } from 'kysely';
import pg from 'pg';

const CONNECT_WITHIN_MS = 5000;
const ANSWER_WITHIN_MS = 30_000;
const { INT8, NUMERIC } = pg.types.builtins;

export function postgresDialect(url: string, writing: boolean): { dialect: PostgresDialect; shortcut?: undefined } {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'pinwheel',
    connectionTimeoutMillis: CONNECT_WITHIN_MS,
    // A move can't wait for ever on a dead link. An audit or a backup may take its time.
    query_timeout: writing ? ANSWER_WITHIN_MS : undefined,
    // A host that vanishes in mid-move must not keep its server's row locked.
    idle_in_transaction_session_timeout: writing ? ANSWER_WITHIN_MS : undefined,
    keepAlive: true,
    // Cents and times fit a double exactly, and Discord's ids are stored as text.
    types: {
      getTypeParser: (id, format) => (id === INT8 || id === NUMERIC ? Number : pg.types.getTypeParser(id, format)),
    },
  });
  // A lost connection also fails its query, and is dealt with there. Unheard, these events would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return { dialect: new PostgresDialect({ pool }) };
}
