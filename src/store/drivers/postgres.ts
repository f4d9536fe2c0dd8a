import pg from 'pg';
import type { Connection, Driver, Sql } from './driver.ts';

const CONNECT_WITHIN_MS = 5000;
const ANSWER_WITHIN_MS = 30_000;
const { INT8, NUMERIC } = pg.types.builtins;
/** pg can't lift its limit for one query, so a migration gets the longest that a timer takes. */
const NO_LIMIT_MS = 2 ** 31 - 1;

// A host that vanishes in mid-move must not keep its server's row locked. PgBouncer takes no limit for a session.
const BEGIN_WRITE = `begin; set local idle_in_transaction_session_timeout = ${ANSWER_WITHIN_MS}`;
const BEGIN_READ = 'begin isolation level repeatable read';

/** pg checks the certificate in full under these modes too, and prints nine lines of warning that it may stop. */
const withFullCheck = (url: string): string =>
  url.includes('uselibpqcompat=true')
    ? url
    : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, 'verify-full');

export function openPostgres(url: string, mode: 'write' | 'read'): Driver {
  const pool = new pg.Pool({
    connectionString: withFullCheck(url),
    application_name: 'pinwheel',
    connectionTimeoutMillis: CONNECT_WITHIN_MS,
    // A move can't wait for ever on a dead link. An audit or a backup may take its time.
    query_timeout: mode === 'write' ? ANSWER_WITHIN_MS : undefined,
    keepAlive: true,
    pipeline: true,
    // Cents and times fit a double exactly, and Discord's ids are stored as text.
    types: {
      getTypeParser: (id, format) => (id === INT8 || id === NUMERIC ? Number : pg.types.getTypeParser(id, format)),
    },
  });
  // A lost connection also fails its query, and is dealt with there. Unheard, these events would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  let isDirect: boolean | undefined;
  return {
    dialect: 'postgres',
    // A commit waits for its own sync.
    synced: async () => {},
    close: () => pool.end(),
    async connect(): Promise<Connection> {
      const client = await pool.connect();
      try {
        isDirect ??= await reachesServer(client);
        return connectionOf(client, isDirect);
      } catch (error) {
        client.release(true);
        throw error;
      }
    },
  };
}

/** A pooler such as PgBouncer makes up the process id that it greets with, and may not keep prepared statements. */
async function reachesServer(client: pg.PoolClient): Promise<boolean> {
  const { rows } = await client.query('select pg_backend_pid() as pid');
  return 'processID' in client && rows[0].pid === client.processID;
}

function connectionOf(client: pg.PoolClient, canPrepare: boolean): Connection {
  const { stream } = client.connection;
  let limitMs: number | undefined;
  const send: Connection['send'] = async (sql, values = []) => {
    // Whatever else is sent before this turn of the event loop ends goes in the same packet.
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    const { text, name } = statementOf(sql);
    // pg copies a query's own properties in a slow way, and leaves those that it inherits.
    const query: pg.QueryArrayConfig = Object.create({
      text,
      name: canPrepare ? name : undefined,
      rowMode: 'array',
      query_timeout: limitMs,
    });
    // A text of several statements gives a list of results, and so none of these.
    const { fields = [], rows = [], rowCount } = await client.query(query, [...values]);
    return { columns: fields.map((field) => field.name), rows, changes: rowCount ?? 0 };
  };
  return {
    send,
    async begin(mode): Promise<void> {
      await send(mode === 'read' ? BEGIN_READ : BEGIN_WRITE);
      if (mode === 'migrate') limitMs = NO_LIMIT_MS;
    },
    rollback: () => send('rollback'),
    release: () => client.release(),
  };
}

/** Templates are fixed by the source, so this can't grow without bound. */
const templates = new Map<TemplateStringsArray, { text: string; name: string }>();

function statementOf(sql: Sql): { text: string; name?: string } {
  if (typeof sql === 'string') return { text: sql };
  const statement = templates.get(sql) ?? {
    text: sql.reduce((text, part, index) => `${text}$${index}${part}`),
    name: `pinwheel_${templates.size}`,
  };
  templates.set(sql, statement);
  return statement;
}
