import { type SelectQueryBuilder, sql } from 'kysely';
import type { Db } from './db.ts';
import type { ChannelKey } from './rounds.ts';
import type { Schema, SessionRow } from './schema.ts';
import { isOnShards, type Shards } from './shards.ts';
import { timersDue } from './timers.ts';
import type { Transaction } from './transaction.ts';

/** A state is stored whole, or as a table is: with each seat in a row of its own, so that a bet writes only one. */
export const FORMAT = { whole: 1, seatsApart: 2 };

/** A session's state with its seats put back. */
export const WHOLE_STATE = sql<string | null>`
  case when format <> ${sql.lit(FORMAT.seatsApart)} then state
  else substr(state, 1, length(state) - 1) || ',"seats":['
    || coalesce((select string_agg(seat, ',' order by position) from seats where session_id = sessions.id), '') || ']}'
  end`;

const COLUMNS = [
  'id',
  'serverId',
  'channelId',
  'game',
  'ownerId',
  'format',
  'version',
  'savedMs',
  'dueMs',
  'messageId',
  'paintMs',
  'paintedMs',
  'pingMs',
  'pingedTurn',
  'language',
] as const;

export const selectSessions = (db: Db): SelectQueryBuilder<Schema, 'sessions', SessionRow> =>
  db.kysely.selectFrom('sessions').select([...COLUMNS, WHOLE_STATE.as('state')]);

export const findSession = (db: Db, id: string): Promise<SessionRow | undefined> =>
  selectSessions(db).where('id', '=', id).executeTakeFirst();

/** A session's own row, which for a table leaves the seats out. */
export const findBareSession = (db: Db, id: string): Promise<SessionRow | undefined> =>
  db.first`select * from sessions where id = ${id}`;

/** The rows of a channel's live games of one kind, likewise without seats. */
export const liveBareSessions = (
  db: Db,
  { serverId, channelId }: ChannelKey,
  game: string,
  ownerId: string,
): Promise<SessionRow[]> => db.all`
  select * from sessions
  where server_id = ${serverId} and channel_id = ${channelId} and game = ${game} and owner_id = ${ownerId}
    and due_ms is not null`;

/** A channel's table and a person's solo game there, if they are live. Every typed bet needs both. */
export const liveTableAndSolo = (
  db: Db,
  { serverId, channelId }: ChannelKey,
  kinds: { table: string; solo: string },
  ownerId: string,
): Promise<SessionRow[]> => db.all`
  select * from sessions
  where server_id = ${serverId} and channel_id = ${channelId} and game = ${kinds.table} and owner_id = ''
    and due_ms is not null
  union all
  select * from sessions
  where server_id = ${serverId} and channel_id = ${channelId} and game = ${kinds.solo} and owner_id = ${ownerId}
    and due_ms is not null`;

export function liveSessionsIn(db: Db, serverId: string, channelId: string): Promise<SessionRow[]> {
  return selectSessions(db)
    .where('serverId', '=', serverId)
    .where('channelId', '=', channelId)
    .where('dueMs', 'is not', null)
    .execute();
}

export function stakedSessionsIn(db: Db, serverId: string): Promise<SessionRow[]> {
  return selectSessions(db)
    .where('serverId', '=', serverId)
    .where('id', 'in', db.kysely.selectFrom('stakes').select('sessionId'))
    .execute();
}

/** The sessions on these shards whose timeout, repaint or ping has come, the longest waiting first. */
export function sessionsDue(
  db: Db,
  shards: Shards,
  clock: 'dueMs' | 'paintMs' | 'pingMs',
  nowMs: number,
  count: number,
): Promise<SessionRow[]> {
  const due = selectSessions(db).where(isOnShards(shards)).where(clock, '<=', nowMs);
  // A live board must not wait behind a crowd of finished ones that only have buttons to lose.
  return (clock === 'paintMs' ? due.orderBy(sql`due_ms is null`) : due).orderBy(clock).limit(count).execute();
}

/** When the next timeout, ping or timer comes, if one does by `untilMs`. */
export async function nextDueMs(db: Db, shards: Shards, untilMs: number): Promise<number | undefined> {
  const [timeout] = await sessionsDue(db, shards, 'dueMs', untilMs, 1);
  const [ping] = await sessionsDue(db, shards, 'pingMs', timeout?.dueMs ?? untilMs, 1);
  const soonestMs = ping?.pingMs ?? timeout?.dueMs ?? undefined;
  const [timer] = await timersDue(db, shards, soonestMs ?? untilMs, 1);
  return timer?.dueMs ?? soonestMs;
}

/** Makes every live session on these shards due now, unless it is of one of these `kinds`. */
export async function bringDueExcept(db: Transaction, shards: Shards, kinds: string[], nowMs: number): Promise<void> {
  await db.kysely
    .updateTable('sessions')
    .set({ dueMs: nowMs })
    .where(isOnShards(shards))
    .where('dueMs', '>', nowMs)
    .where('game', 'not in', kinds)
    .execute();
}

export function countSessions(
  db: Db,
  shards: Shards,
  nowMs: number,
): Promise<{ live: number; overdue: number; behind: number }> {
  return db.kysely
    .selectFrom('sessions')
    .where(isOnShards(shards))
    .select(({ fn }) => [
      fn.count<number>('dueMs').as('live'),
      fn.countAll<number>().filterWhere('dueMs', '<=', nowMs).as('overdue'),
      fn.countAll<number>().filterWhere('paintMs', '<=', nowMs).as('behind'),
    ])
    .executeTakeFirstOrThrow();
}

export function insertSession(db: Transaction, row: SessionRow): void {
  db.write`
    insert into sessions
      (id, server_id, channel_id, game, owner_id, format, state, version, saved_ms, due_ms, paint_ms, painted_ms,
        ping_ms, language)
    values (${row.id}, ${row.serverId}, ${row.channelId}, ${row.game}, ${row.ownerId}, ${row.format}, ${row.state},
      ${row.version}, ${row.savedMs}, ${row.dueMs}, ${row.paintMs}, ${row.paintedMs}, ${row.pingMs}, ${row.language})`;
}

export function saveState(db: Transaction, row: SessionRow): void {
  const { id, format, state, version, savedMs, dueMs, paintMs, pingMs } = row;
  db.write`
    update sessions set format = ${format}, state = ${state}, version = ${version}, saved_ms = ${savedMs},
      due_ms = ${dueMs}, paint_ms = ${paintMs}, ping_ms = ${pingMs}
    where id = ${id}`;
}

/** Writes the seats that are not the very ones that were `stored`, or all of them if those aren't known. */
export function saveSeats(db: Transaction, sessionId: string, seats: unknown[], stored?: unknown[]): void {
  seats.forEach((seat, position) => {
    if (seat !== stored?.[position])
      db.write`
        insert into seats (session_id, position, seat) values (${sessionId}, ${position}, ${JSON.stringify(seat)})
        on conflict (session_id, position) do update set seat = excluded.seat`;
  });
  if (!stored || stored.length > seats.length) deleteSeats(db, sessionId, seats.length);
}

export function deleteSeats(db: Transaction, sessionId: string, fromPosition = 0): void {
  db.write`delete from seats where session_id = ${sessionId} and position >= ${fromPosition}`;
}

export async function updateSession(db: Transaction, id: string, changes: Partial<SessionRow>): Promise<void> {
  await db.kysely.updateTable('sessions').set(changes).where('id', '=', id).execute();
}

export function deleteSession(db: Transaction, id: string): void {
  db.write`delete from sessions where id = ${id}`;
}
