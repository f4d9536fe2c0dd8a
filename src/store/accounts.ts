import type { Selectable } from 'kysely';
import type { Person } from '../games/engines/game.ts';
import type { Player } from '../games/engines/player.ts';
import { defaultWidget, Widget } from '../games/engines/token.ts';
import { START_RATING } from '../games/madmath/rating.ts';
import type { Db } from './db.ts';
import { type Cooldowns, NO_COOLDOWNS, type Schema } from './schema.ts';
import type { Transaction } from './transaction.ts';

const DEFAULT_CHIP_CENTS = 1000;

export interface Account extends Player, Cooldowns {
  accountId: number;
  serverId: string;
  duels: number;
  /** As they are stored, since few moves need them read. */
  badges: string;
  lastRound: number | null;
  hasBet: boolean;
  /** The last day on which a bet was decided, or 0. */
  betDay: number;
  unrankedUntilMs: number;
  leftMs: number | null;
  widget: Widget;
}

type AccountRow = Omit<Selectable<Schema['accounts']>, `${string}BaseCents` | `prior${string}`> &
  PersonColumns & { inPlayCents: number | null };
type PersonColumns = { phrase?: string | null; widget?: string | null; breakUntilMs?: number | null };

/** The table's defaults. */
const UNPLAYED = {
  balanceCents: 0,
  inPlayCents: 0,
  netCents: 0,
  chipCents: null,
  rating: null,
  duels: 0,
  lastRound: null,
  hasBet: 0,
  betDay: null,
  leftMs: null,
  badges: '',
};

/** Every bet reads this, and pays for each column, so it leaves out those that only the leaderboards use. */
export async function findAccount(db: Db, serverId: string, userId: string): Promise<Account | undefined> {
  const row = await db.first<AccountRow>`
    select id, server_id, user_id, name, balance_cents, net_cents, chip_cents, rating, duels, last_round, daily_ms,
      rebuy_ms, gave_ms, received_ms, received_cents, has_bet, bet_day, unranked_until_ms, left_ms, badges,
      phrase, widget, break_until_ms,
      (select sum(cents) from stakes where account_id = accounts.id) as in_play_cents
    from accounts left join people using (user_id) where accounts.user_id = ${userId} and server_id = ${serverId}`;
  return row && accountFrom(row);
}

export async function accountsStakedIn(db: Db, sessionId: string): Promise<Account[]> {
  const rows = await db.all<AccountRow>`
    select accounts.*, phrase, widget, break_until_ms,
      (select sum(cents) from stakes where account_id = accounts.id) as in_play_cents
    from accounts left join people using (user_id)
    where id in (select account_id from stakes where session_id = ${sessionId})`;
  return rows.map(accountFrom);
}

/** What an account takes over from one that its person deleted. */
type Carried = Cooldowns & { unrankedUntilMs: number };

export function cooldownsOf({ dailyMs, rebuyMs, gaveMs, receivedMs, receivedCents }: Cooldowns): Cooldowns {
  return { dailyMs, rebuyMs, gaveMs, receivedMs, receivedCents };
}

/** The new account is put together here, since to read it back would need a savepoint. */
export async function addAccount(
  db: Transaction,
  serverId: string,
  { id: userId, name }: Person,
  carried: Partial<Carried>,
): Promise<Account> {
  const { dailyMs, rebuyMs, gaveMs, receivedMs, receivedCents, unrankedUntilMs = 0 } = { ...NO_COOLDOWNS, ...carried };
  const [person, id] = await Promise.all([
    db.first<PersonColumns>`select phrase, widget, break_until_ms from people where user_id = ${userId}`,
    db.insert(
      'accounts',
      'id',
      (key) => db.write`
      insert into accounts
        (id, server_id, user_id, name, daily_ms, rebuy_ms, gave_ms, received_ms, received_cents, unranked_until_ms)
      values (${key}, ${serverId}, ${userId}, ${name}, ${dailyMs}, ${rebuyMs}, ${gaveMs}, ${receivedMs},
        ${receivedCents}, ${unrankedUntilMs})`,
    ),
  ]);
  const waits = { dailyMs, rebuyMs, gaveMs, receivedMs, receivedCents, unrankedUntilMs };
  return accountFrom({ id, serverId, userId, name, ...waits, ...UNPLAYED, ...person });
}

/** Notes that a person has acted in a server under this name. It opens no account, and writes only what is news. */
export function notePresent(db: Transaction, serverId: string, { id, name }: Person): void {
  db.write`
    update accounts set name = ${name}, left_ms = null
    where user_id = ${id} and server_id = ${serverId} and (name <> ${name} or left_ms is not null)`;
}

/** Changes anything but money, which moves only through the ledger. */
export async function updateAccount(
  db: Transaction,
  { accountId }: Account,
  changes: Partial<Cooldowns & { name: string; chipCents: number; leftMs: number | null }>,
): Promise<void> {
  await db.kysely.updateTable('accounts').set(changes).where('id', '=', accountId).execute();
}

export async function updatePerson(
  db: Transaction,
  userId: string,
  changes: { phrase: string } | { widget: string } | { pings: number } | { language: string | null },
): Promise<void> {
  await db.kysely
    .insertInto('people')
    .values({ ...changes, userId })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(changes))
    .execute();
}

/** A break can only grow, so that nobody can lift one. */
export function extendBreak(db: Transaction, userId: string, untilMs: number): void {
  db.write`
    insert into people (user_id, break_until_ms) values (${userId}, ${untilMs})
    on conflict (user_id) do update set break_until_ms = ${untilMs} where people.break_until_ms < ${untilMs}`;
}

export function addRating(db: Transaction, serverId: string, userId: string, points: number): void {
  db.write`
    update accounts set rating = coalesce(rating, ${START_RATING}) + ${points}, duels = duels + 1
    where user_id = ${userId} and server_id = ${serverId}`;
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
    badges: row.badges,
    lastRound,
    dailyMs,
    rebuyMs,
    gaveMs,
    receivedMs: row.receivedMs,
    receivedCents: row.receivedCents,
    hasBet: row.hasBet === 1,
    betDay: row.betDay ?? 0,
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
