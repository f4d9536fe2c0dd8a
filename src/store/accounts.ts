import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { Player } from '../games/engines/player.ts';
import { defaultWidget, Widget } from '../games/engines/token.ts';
import { START_RATING } from '../games/madmath/rating.ts';
import { prepared } from './prepared.ts';
import type { Cooldowns, Db, Schema } from './schema.ts';

const DEFAULT_CHIP_CENTS = 1000;

export interface Account extends Player, Cooldowns {
  accountId: number;
  serverId: string;
  netCents: number;
  duels: number;
  lastRound: number | null;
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

const insertAccount = prepared(
  (
    db,
    {
      serverId,
      userId,
      name,
      dailyMs,
      rebuyMs,
      gaveMs,
    }: Cooldowns & { serverId: string; userId: string; name: string },
  ) => db.insertInto('accounts').values({ serverId, userId, name, dailyMs, rebuyMs, gaveMs }).returning('id'),
);

export async function addAccount(
  db: Db,
  serverId: string,
  userId: string,
  name: string,
  cooldowns: Cooldowns,
): Promise<number> {
  return (await insertAccount.one(db, { serverId, userId, name, ...cooldowns })).id;
}

/** Changes anything but money, which moves only through the ledger. */
export async function updateAccount(
  db: Db,
  { accountId }: Account,
  changes: Partial<Cooldowns & { name: string; chipCents: number }>,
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
    inPlayCents: row.inPlayCents ?? 0,
    chipCents: row.chipCents ?? DEFAULT_CHIP_CENTS,
    rating: row.rating ?? START_RATING,
    phrase: row.phrase ?? '',
    breakUntilMs: row.breakUntilMs ?? 0,
    widget,
    token: { shape: widget.shape, color: widget.color, size: widget.size },
  };
}
