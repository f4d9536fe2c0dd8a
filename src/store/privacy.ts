import { createHash } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Account } from './accounts.ts';
import { prepared } from './prepared.ts';
import { type Db, NO_COOLDOWNS, type Schema, type SessionRow } from './schema.ts';

type Hold = Selectable<Schema['holds']>;

/** The scope of the hold that keeps a person off every money board. */
export const UNRANKED = 'unranked';

/** A hold's scope is a server's id for cooldowns, `UNRANKED`, or nothing for a break. */
const hashOf = (userId: string, scope = ''): string => createHash('sha256').update(`${userId}/${scope}`).digest('hex');

export async function addHold(
  db: Db,
  userId: string,
  scope: string | undefined,
  hold: Omit<Hold, 'hash'>,
): Promise<void> {
  await db
    .insertInto('holds')
    .values({ ...hold, hash: hashOf(userId, scope) })
    .onConflict((conflict) => conflict.column('hash').doUpdateSet(hold))
    .execute();
}

const selectHold = prepared((db, { hash, nowMs }: { hash: string; nowMs: number }) =>
  db.selectFrom('holds').selectAll().where('hash', '=', hash).where('untilMs', '>', nowMs),
);

export const findHold = (db: Db, userId: string, scope: string | undefined, nowMs: number): Promise<Hold | undefined> =>
  selectHold.row(db, { hash: hashOf(userId, scope), nowMs });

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
    hasBet: 0,
    unrankedUntilMs: 0,
    leftMs: null,
    ...NO_COOLDOWNS,
  };
  await db.updateTable('accounts').set(blank).where('id', '=', accountId).execute();
}

export async function deletePerson(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('people').where('userId', '=', userId).execute();
}
