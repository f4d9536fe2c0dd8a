import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { Person } from '../games/engines/game.ts';
import type { Player } from '../games/engines/player.ts';
import { defaultWidget, Widget } from '../games/engines/token.ts';
import { START_RATING } from '../games/madmath/rating.ts';
import { prepared } from './prepared.ts';
import { type Cooldowns, type Db, NO_COOLDOWNS, type Schema } from './schema.ts';

const DEFAULT_CHIP_CENTS = 1000;

export interface Account extends Player, Cooldowns {
  accountId: number;
  serverId: string;
  duels: number;
  lastRound: number | null;
  hasBet: boolean;
  unrankedUntilMs: number;
  leftMs: number | null;
  widget: Widget;
}

type AccountRow = Selectable<Schema['accounts']> & {
  inPlayCents: number | null;
  phrase: string | null;
  widget: string | null;
  breakUntilMs: number | null;
};

const accounts = (db: Db): SelectQueryBuilder<Schema, 'accounts', AccountRow> =>
  db
    .selectFrom('accounts')
    .leftJoin('people', 'people.userId', 'accounts.userId')
    .selectAll('accounts')
    .select(['phrase', 'widget', 'breakUntilMs'])
    .select(sql<number | null>`(select sum(cents) from stakes where account_id = accounts.id)`.as('inPlayCents'));

const selectOwn = prepared((db, { serverId, userId }: { serverId: string; userId: string }) =>
  accounts(db).where('accounts.userId', '=', userId).where('serverId', '=', serverId),
);

const selectStaked = prepared((db, { sessionId }: { sessionId: string }) =>
  accounts(db).where('id', 'in', db.selectFrom('stakes').select('accountId').where('sessionId', '=', sessionId)),
);

export async function findAccount(db: Db, serverId: string, userId: string): Promise<Account | undefined> {
  const row = await selectOwn.row(db, { serverId, userId });
  return row && accountFrom(row);
}

export const accountsStakedIn = async (db: Db, sessionId: string): Promise<Account[]> =>
  (await selectStaked.rows(db, { sessionId })).map(accountFrom);

/** What an account takes over from one that its person deleted. */
type Carried = Cooldowns & { unrankedUntilMs: number };

const insertAccount = prepared((db, row: Carried & { serverId: string; userId: string; name: string }) => {
  const { serverId, userId, name, unrankedUntilMs } = row;
  return db
    .insertInto('accounts')
    .values({ serverId, userId, name, unrankedUntilMs, ...cooldownsOf(row) })
    .returning('id');
});

export function cooldownsOf({ dailyMs, rebuyMs, gaveMs, receivedMs, receivedCents }: Cooldowns): Cooldowns {
  return { dailyMs, rebuyMs, gaveMs, receivedMs, receivedCents };
}

export async function addAccount(
  db: Db,
  serverId: string,
  userId: string,
  name: string,
  carried: Partial<Carried>,
): Promise<number> {
  return (await insertAccount.one(db, { serverId, userId, name, unrankedUntilMs: 0, ...NO_COOLDOWNS, ...carried })).id;
}

const setPresent = prepared((db, { serverId, id, name }: Person & { serverId: string }) =>
  db
    .updateTable('accounts')
    .set({ name, leftMs: null })
    .where('userId', '=', id)
    .where('serverId', '=', serverId)
    .where((eb) => eb.or([eb('name', '!=', name), eb('leftMs', 'is not', null)])),
);

/** Notes that a person has acted in a server under this name. It opens no account, and writes only what is news. */
export async function notePresent(db: Db, serverId: string, { id, name }: Person): Promise<void> {
  await setPresent.run(db, { serverId, id, name });
}

/** Changes anything but money, which moves only through the ledger. */
export async function updateAccount(
  db: Db,
  { accountId }: Account,
  changes: Partial<Cooldowns & { name: string; chipCents: number; leftMs: number | null }>,
): Promise<void> {
  await db.updateTable('accounts').set(changes).where('id', '=', accountId).execute();
}

export async function updatePerson(
  db: Db,
  userId: string,
  changes: { phrase: string } | { widget: string },
): Promise<void> {
  await db
    .insertInto('people')
    .values({ ...changes, userId })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(changes))
    .execute();
}

/** A break can only grow, so that nobody can lift one. */
export async function extendBreak(db: Db, userId: string, breakUntilMs: number): Promise<void> {
  await db
    .insertInto('people')
    .values({ userId, breakUntilMs })
    .onConflict((conflict) =>
      conflict.column('userId').doUpdateSet({ breakUntilMs }).where('people.breakUntilMs', '<', breakUntilMs),
    )
    .execute();
}

export async function addRating(db: Db, serverId: string, userId: string, points: number): Promise<void> {
  await db
    .updateTable('accounts')
    .set({ rating: sql`coalesce(rating, ${sql.lit(START_RATING)}) + ${points}`, duels: sql`duels + 1` })
    .where('userId', '=', userId)
    .where('serverId', '=', serverId)
    .execute();
}

function accountFrom(row: AccountRow): Account {
  const id = row.userId ?? '';
  const widget = row.widget ? Widget.parse(JSON.parse(row.widget)) : defaultWidget(id);
  const { serverId, name, balanceCents, netCents, duels, lastRound, dailyMs, rebuyMs, gaveMs } = row;
  return {
    id,
    accountId: row.id,
    serverId,
    name,
    balanceCents,
    netCents,
    duels,
    lastRound,
    dailyMs,
    rebuyMs,
    gaveMs,
    receivedMs: row.receivedMs,
    receivedCents: row.receivedCents,
    hasBet: row.hasBet === 1,
    unrankedUntilMs: row.unrankedUntilMs,
    leftMs: row.leftMs,
    inPlayCents: row.inPlayCents ?? 0,
    chipCents: row.chipCents ?? DEFAULT_CHIP_CENTS,
    rating: row.rating ?? START_RATING,
    phrase: row.phrase ?? '',
    breakUntilMs: row.breakUntilMs ?? 0,
    widget,
    token: { shape: widget.shape, color: widget.color, size: widget.size },
  };
}
