import { type SelectQueryBuilder, sql } from 'kysely';
import { inserter, prepared } from './prepared.ts';
import type { ChannelKey } from './rounds.ts';
import type { Db, Schema, SessionRow } from './schema.ts';
import { onShards, type Shards } from './servers.ts';

type Board = Pick<SessionRow, 'id' | 'messageId' | 'paintMs' | 'paintedMs'>;
type Saved = Pick<SessionRow, 'id' | 'state' | 'version' | 'savedMs' | 'dueMs' | 'paintMs'>;

const selectOne = prepared((db, { id }: { id: string }) => db.selectFrom('sessions').selectAll().where('id', '=', id));

const selectLive = prepared(
  (db, { serverId, channelId, game, ownerId }: ChannelKey & { game: string; ownerId: string }) =>
    db
      .selectFrom('sessions')
      .selectAll()
      .where('serverId', '=', serverId)
      .where('channelId', '=', channelId)
      .where('game', '=', game)
      .where('ownerId', '=', ownerId)
      .where('dueMs', 'is not', null),
);

const selectBoard = prepared((db, { id }: { id: string }) =>
  db.selectFrom('sessions').select(['version', 'messageId']).where('id', '=', id),
);

const insertHandled = prepared((db, { id, atMs }: Schema['handled']) =>
  db
    .insertInto('handled')
    .values({ id, atMs })
    .onConflict((conflict) => conflict.doNothing()),
);

export const saveState = prepared((db, { id, state, version, savedMs, dueMs, paintMs }: Saved) =>
  db.updateTable('sessions').set({ state, version, savedMs, dueMs, paintMs }).where('id', '=', id),
).run;

export const saveBoard = prepared((db, { id, messageId, paintMs, paintedMs }: Board) =>
  db.updateTable('sessions').set({ messageId, paintMs, paintedMs }).where('id', '=', id),
).run;

export const savePaintTime = prepared((db, { id, paintMs }: Pick<Board, 'id' | 'paintMs'>) =>
  db.updateTable('sessions').set({ paintMs }).where('id', '=', id),
).run;

/** The usual case, in one statement: the message shows the latest version, and replaces none that must be retired. */
export const markCurrent = prepared(
  (db, { id, version, messageId, paintedMs }: Omit<Board, 'paintMs'> & { version: number }) =>
    db
      .updateTable('sessions')
      .set({ messageId, paintedMs, paintMs: null })
      .where('id', '=', id)
      .where('version', '=', version)
      .where((eb) => eb.or([eb('messageId', 'is', null), eb('messageId', '=', messageId), eb('ownerId', '!=', '')])),
).run;

export const findSession = (db: Db, id: string): Promise<SessionRow | undefined> => selectOne.row(db, { id });

export function liveSessionsOf(
  db: Db,
  { serverId, channelId }: ChannelKey,
  game: string,
  ownerId: string,
): Promise<SessionRow[]> {
  return selectLive.rows(db, { serverId, channelId, game, ownerId });
}

/** For a game of which a channel, or an owner there, has one at most. */
export function liveSessionOf(
  db: Db,
  { serverId, channelId }: ChannelKey,
  game: string,
  ownerId: string,
): Promise<SessionRow | undefined> {
  return selectLive.row(db, { serverId, channelId, game, ownerId });
}

export function liveSessionsIn(db: Db, serverId: string, channelId: string): Promise<SessionRow[]> {
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('serverId', '=', serverId)
    .where('channelId', '=', channelId)
    .where('dueMs', 'is not', null)
    .execute();
}

export function stakedSessionsIn(db: Db, serverId: string): Promise<SessionRow[]> {
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('serverId', '=', serverId)
    .where('id', 'in', db.selectFrom('stakes').select('sessionId'))
    .execute();
}

export async function deleteSession(db: Db, id: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', id).execute();
}

export const insertSession = inserter('sessions', [
  'id',
  'serverId',
  'channelId',
  'game',
  'ownerId',
  'format',
  'state',
  'version',
  'savedMs',
  'dueMs',
  'paintMs',
  'paintedMs',
]);

export async function updateSession(db: Db, id: string, changes: Partial<SessionRow>): Promise<void> {
  await db.updateTable('sessions').set(changes).where('id', '=', id).execute();
}

/** The sessions on these shards whose timeout or repaint has come, the longest waiting first. */
export function sessionsDue(
  db: Db,
  shards: Shards,
  clock: 'dueMs' | 'paintMs',
  nowMs: number,
  count: number,
): Promise<SessionRow[]> {
  const due = sessionsOn(db, shards).selectAll().where(clock, '<=', nowMs);
  // A live board must not wait behind a crowd of finished ones that only have buttons to lose.
  return (clock === 'paintMs' ? due.orderBy(sql`due_ms is null`) : due).orderBy(clock).limit(count).execute();
}

export function countSessions(
  db: Db,
  shards: Shards,
  nowMs: number,
): Promise<{ live: number; overdue: number; behind: number }> {
  return sessionsOn(db, shards)
    .select(({ fn }) => [
      fn.count<number>('dueMs').as('live'),
      fn.countAll<number>().filterWhere('dueMs', '<=', nowMs).as('overdue'),
      fn.countAll<number>().filterWhere('paintMs', '<=', nowMs).as('behind'),
    ])
    .executeTakeFirstOrThrow();
}

const sessionsOn = (db: Db, shards: Shards): SelectQueryBuilder<Schema, 'sessions', object> =>
  db
    .selectFrom('sessions')
    .where((eb) =>
      eb.exists(
        eb.selectFrom('servers').select('servers.id').whereRef('servers.id', '=', 'serverId').where(onShards(shards)),
      ),
    );

/** Where a session's board is, and which version it should show. */
export function findBoard(db: Db, id: string): Promise<Pick<SessionRow, 'version' | 'messageId'> | undefined> {
  return selectBoard.row(db, { id });
}

/** Cuts short the wait of a channel's boards that are behind. */
export async function hurryBoards(db: Db, { serverId, channelId }: ChannelKey, nowMs: number): Promise<void> {
  await db
    .updateTable('sessions')
    .set({ paintMs: nowMs })
    .where('serverId', '=', serverId)
    .where('channelId', '=', channelId)
    .where('paintMs', '>', nowMs)
    .execute();
}

/** Has every live board shown afresh, for a screen that has lost its messages. */
export async function forgetBoards(db: Db): Promise<void> {
  await db
    .updateTable('sessions')
    .set({ messageId: null, paintMs: sql`case when due_ms is null then null else 0 end` })
    .execute();
}

/** Records an interaction or a press. False if it was recorded before. */
export async function isFirstTime(db: Db, id: string, atMs: number): Promise<boolean> {
  return (await insertHandled.run(db, { id, atMs })) === 1;
}

/** When the latest interaction that is still on record was handled, or 0. */
export async function lastHandledMs(db: Db): Promise<number> {
  const last = await db.selectFrom('handled').select('atMs').orderBy('atMs', 'desc').limit(1).executeTakeFirst();
  return last?.atMs ?? 0;
}
