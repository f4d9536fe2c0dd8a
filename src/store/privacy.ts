import { createHash } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Account } from './accounts.ts';
import { prepared } from './prepared.ts';
import type { Db, Schema, SessionRow } from './schema.ts';

type Hold = Selectable<Schema['holds']>;

/** A break holds everywhere, so its hash has no server. */
const hashOf = (userId: string, serverId = ''): string =>
  createHash('sha256').update(`${userId}/${serverId}`).digest('hex');

export async function addHold(
  db: Db,
  userId: string,
  serverId: string | undefined,
  hold: Omit<Hold, 'hash'>,
): Promise<void> {
  await db
    .insertInto('holds')
    .values({ ...hold, hash: hashOf(userId, serverId) })
    .onConflict((conflict) => conflict.column('hash').doUpdateSet(hold))
    .execute();
}

const selectHold = prepared((db, { hash, nowMs }: { hash: string; nowMs: number }) =>
  db.selectFrom('holds').selectAll().where('hash', '=', hash).where('untilMs', '>', nowMs),
);

export const findHold = (
  db: Db,
  userId: string,
  serverId: string | undefined,
  nowMs: number,
): Promise<Hold | undefined> => selectHold.row(db, { hash: hashOf(userId, serverId), nowMs });

/** The servers where a person has a bankroll. Any game that names a person has opened one for them. */
export async function serversOf(db: Db, userId: string): Promise<string[]> {
  const accounts = await db.selectFrom('accounts').select('serverId').where('userId', '=', userId).execute();
  return accounts.map(({ serverId }) => serverId);
}

export function sessionsNaming(db: Db, serverId: string, userId: string): Promise<SessionRow[]> {
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('serverId', '=', serverId)
    .where((eb) => eb.or([eb('ownerId', '=', userId), eb('state', 'like', `%${JSON.stringify(userId)}%`)]))
    .execute();
}

export function findPerson(db: Db, userId: string): Promise<Selectable<Schema['people']> | undefined> {
  return db.selectFrom('people').selectAll().where('userId', '=', userId).executeTakeFirst();
}

/** Every row about a person in one server. */
export async function recordsOf(db: Db, serverId: string, userId: string): Promise<object> {
  const account = await db
    .selectFrom('accounts')
    .selectAll()
    .where('userId', '=', userId)
    .where('serverId', '=', serverId)
    .executeTakeFirstOrThrow();
  const rowsOf = (table: 'ledger' | 'stakes' | 'bowlingGames' | 'changes'): Promise<object[]> =>
    db.selectFrom(table).selectAll().where('accountId', '=', account.id).execute();
  return {
    account,
    ledger: await rowsOf('ledger'),
    stakes: await rowsOf('stakes'),
    bowlingGames: await rowsOf('bowlingGames'),
    settingsChanged: await rowsOf('changes'),
  };
}

/** Cuts an emptied account loose from its person. Its ledger rows stay, and name nobody. */
export async function disownAccount(db: Db, { accountId }: Account): Promise<void> {
  await db.deleteFrom('bowlingGames').where('accountId', '=', accountId).execute();
  const blank = {
    userId: null,
    name: '',
    chipCents: null,
    rating: null,
    duels: 0,
    lastRound: null,
    dailyMs: 0,
    rebuyMs: 0,
    gaveMs: 0,
  };
  await db.updateTable('accounts').set(blank).where('id', '=', accountId).execute();
}

export async function deletePerson(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('people').where('userId', '=', userId).execute();
}
