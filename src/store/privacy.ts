import { hash } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Account } from './accounts.ts';
import type { Db } from './db.ts';
import { leagueRecordsOf } from './leagues/people.ts';
import { MONEY_TABLES, NO_COOLDOWNS, NO_WINNINGS, PERSONAL_TABLES, type Schema, type SessionRow } from './schema.ts';
import { selectSessions, WHOLE_STATE } from './sessions.ts';
import type { Transaction } from './transaction.ts';

type AccountTable = (typeof MONEY_TABLES | typeof PERSONAL_TABLES)[number] | 'changes';
type Hold = Selectable<Schema['holds']>;

/** The scope of the hold that keeps a person off every money board. */
export const UNRANKED = 'unranked';

/** A hold's scope is a server's id for cooldowns, `UNRANKED`, or nothing for a break. */
const hashOf = (userId: string, scope = ''): string => hash('sha256', `${userId}/${scope}`);

export async function addHold(
  db: Transaction,
  userId: string,
  scope: string | undefined,
  hold: Omit<Hold, 'hash'>,
): Promise<void> {
  await db.kysely
    .insertInto('holds')
    .values({ ...hold, hash: hashOf(userId, scope) })
    .onConflict((conflict) => conflict.column('hash').doUpdateSet(hold))
    .execute();
}

export const findHold = (db: Db, userId: string, scope: string | undefined, nowMs: number): Promise<Hold | undefined> =>
  db.first`select * from holds where hash = ${hashOf(userId, scope)} and until_ms > ${nowMs}`;

/** Every hold that a new account in this server takes over, in one query. */
export async function holdsFor(
  db: Db,
  userId: string,
  serverId: string,
  nowMs: number,
): Promise<Record<'held' | 'onBreak' | 'unranked', Hold | undefined>> {
  const [here, anywhere, boards] = [hashOf(userId, serverId), hashOf(userId), hashOf(userId, UNRANKED)];
  const holds = await db.all<Hold>`
    select * from holds where hash in (${here}, ${anywhere}, ${boards}) and until_ms > ${nowMs}`;
  const [held, onBreak, unranked] = [here, anywhere, boards].map((wanted) =>
    holds.find((hold) => hold.hash === wanted),
  );
  return { held, onBreak, unranked };
}

/** The servers where a person has a bankroll. Any game that names a person has opened one for them. */
export async function serversOf(db: Db, userId: string): Promise<string[]> {
  const accounts = await db.all<{ serverId: string }>`select server_id from accounts where user_id = ${userId}`;
  return accounts.map(({ serverId }) => serverId);
}

export function sessionsNaming(db: Db, serverId: string, userId: string): Promise<SessionRow[]> {
  return selectSessions(db)
    .where('serverId', '=', serverId)
    .where((eb) => eb.or([eb('ownerId', '=', userId), eb(WHOLE_STATE, 'like', `%${JSON.stringify(userId)}%`)]))
    .execute();
}

export const findPerson = (db: Db, userId: string): Promise<Selectable<Schema['people']> | undefined> =>
  db.first`select * from people where user_id = ${userId}`;

/** Every row about a person in one server. Without `hasMoney`, a bankroll that was never used is left out. */
export async function recordsOf(db: Db, serverId: string, userId: string, hasMoney: boolean): Promise<object> {
  const account = await db.kysely
    .selectFrom('accounts')
    .selectAll()
    .where('userId', '=', userId)
    .where('serverId', '=', serverId)
    .executeTakeFirstOrThrow();
  const rowsOf = (table: AccountTable): Promise<object[]> =>
    db.kysely.selectFrom(table).selectAll().where('accountId', '=', account.id).execute();
  const { id, name, rating, duels, badges, chipCents, lastRound, rebuyMs } = account;
  // A chosen chip, a free round and the wait after a deletion are all stored without any money moving.
  const isShown = hasMoney || chipCents !== null || lastRound !== null || rebuyMs > 0;
  const openedMs = isShown ? undefined : await unusedSinceMs(db, id);
  const isUnused = openedMs !== undefined;
  const records: Record<string, object> = {
    account: isUnused ? { id, serverId, userId, name, rating, duels, badges, openedMs } : account,
  };
  for (const table of [...(isUnused ? [] : MONEY_TABLES), ...PERSONAL_TABLES]) records[table] = await rowsOf(table);
  return {
    ...records,
    ...(await leagueRecordsOf(db, serverId, userId, account.id)),
    settingsChanged: await rowsOf('changes'),
  };
}

/** When a bankroll was opened, if nothing has happened to it since. */
async function unusedSinceMs(db: Db, accountId: number): Promise<number | undefined> {
  const [first, second] = await db.kysely
    .selectFrom('ledger')
    .select(['kind', 'atMs'])
    .where('accountId', '=', accountId)
    .limit(2)
    .execute();
  return first?.kind === 'opening' && !second ? first.atMs : undefined;
}

/** Cuts an emptied account loose from its person. Its ledger rows stay, and name nobody. */
export async function disownAccount(db: Transaction, { accountId }: Account): Promise<void> {
  for (const table of PERSONAL_TABLES) await db.kysely.deleteFrom(table).where('accountId', '=', accountId).execute();
  const blank = {
    userId: null,
    name: '',
    chipCents: null,
    rating: null,
    duels: 0,
    badges: '',
    lastRound: null,
    hasBet: 0,
    unrankedUntilMs: 0,
    leftMs: null,
    ...NO_COOLDOWNS,
    ...NO_WINNINGS,
  };
  await db.kysely.updateTable('accounts').set(blank).where('id', '=', accountId).execute();
}

export function deletePerson(db: Transaction, userId: string): void {
  db.write`delete from people where user_id = ${userId}`;
}
