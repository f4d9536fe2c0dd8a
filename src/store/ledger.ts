import { type Selectable, sql } from 'kysely';
import { monthOf, weekOf } from '../common/calendar.ts';
import { type Phrase, phrase } from '../common/phrase.ts';
import type { Payment } from '../games/engines/casino.ts';
import type { Db } from './db.ts';
import { formatPhrase, parsePhrase } from './phrases.ts';
import { findNextRound } from './rounds.ts';
import { NO_WINNINGS, type Schema, type SessionRow } from './schema.ts';
import type { Transaction } from './transaction.ts';

/** The movements that are no game's. Only the rest count as winnings. */
export const BANK_KINDS = ['opening', 'daily', 'rebuy', 'gift', 'grant', 'reset', 'deletion'];
export const isGame = (kind: string): boolean => !BANK_KINDS.includes(kind);

/** A movement of one account's money. What is neither its balance nor in play comes from the house, or goes to it. */
export interface Entry extends Omit<Payment, 'personId'> {
  accountId: number;
  /** One of `BANK_KINDS`, or a game's id. */
  kind: string;
  atMs: number;
  /** The game that holds the stake. */
  sessionId?: string;
  round?: number;
  /** Set to `round` once that has been played. */
  lastRound?: number;
  otherAccountId?: number;
  /** The day, if this decides the account's first bet of it. */
  newBetDay?: number;
}

/**
 * Moves money. The rules have checked the amounts already. Behind them, an overdraft sets a column to null, which fails
 * the transaction, so that nothing has to wait for an answer here.
 */
export function post(db: Transaction, entry: Entry): void {
  const { accountId, kind, atMs, sessionId = '', round = null, lastRound = null, otherAccountId = null } = entry;
  const { stakedCents = 0, releasedCents = 0, paidCents = 0 } = entry;
  const [code, note] = formatPhrase(entry.note);
  const balanceCents = paidCents - stakedCents;
  const inPlayCents = stakedCents - releasedCents;
  const houseCents = releasedCents - paidCents;
  const neededCents = Math.max(stakedCents, -balanceCents);
  // The day's first bet also notes where the winnings stood. So the leaderboards cost a bet no write of their own.
  if (entry.newBetDay)
    db.write`
      update accounts set
        balance_cents = case when balance_cents >= ${neededCents} then balance_cents + ${balanceCents} end,
        net_cents = net_cents - ${houseCents}, last_round = coalesce(${lastRound}, last_round), has_bet = 1,
        prior_bet_day = bet_day, prior_day_cents = net_cents - day_base_cents,
        prior_week_cents = net_cents - week_base_cents, bet_day = ${entry.newBetDay}, day_base_cents = net_cents,
        week_base_cents = case when bet_day >= ${weekOf(entry.newBetDay)} then week_base_cents else net_cents end,
        month_base_cents = case when bet_day >= ${monthOf(entry.newBetDay)} then month_base_cents else net_cents end
      where id = ${accountId}`;
  else
    db.write`
      update accounts set
        balance_cents = case when balance_cents >= ${neededCents} then balance_cents + ${balanceCents} end,
        net_cents = net_cents - ${isGame(kind) ? houseCents : 0},
        last_round = coalesce(${lastRound}, last_round),
        has_bet = coalesce(${entry.decidesBet ? 1 : null}, has_bet)
      where id = ${accountId}`;
  db.write`
    insert into ledger
      (account_id, at_ms, kind, code, note, round, other_account_id, balance_cents, in_play_cents, house_cents, closing_cents)
    values (${accountId}, ${atMs}, ${kind}, ${code}, ${note}, ${round}, ${otherAccountId}, ${balanceCents}, ${inPlayCents},
      ${houseCents}, (select balance_cents from accounts where id = ${accountId}))`;
  if (inPlayCents !== 0) moveStake(db, { sessionId, accountId, cents: inPlayCents });
}

function moveStake(db: Transaction, { sessionId, accountId, cents }: Schema['stakes']): void {
  db.write`
    insert into stakes (session_id, account_id, cents) values (${sessionId}, ${accountId}, ${cents})
    on conflict (session_id, account_id) do update set cents = stakes.cents + excluded.cents`;
  if (cents > 0) return;
  db.write`update stakes set cents = null where session_id = ${sessionId} and account_id = ${accountId} and cents < 0`;
  db.write`delete from stakes where session_id = ${sessionId} and account_id = ${accountId} and cents = 0`;
}

/** Gives back every stake in a session. It needs no state, so it works for one that can't be read. */
export async function refundStakes(db: Transaction, session: SessionRow, atMs: number): Promise<void> {
  const stakes = await db.kysely.selectFrom('stakes').selectAll().where('sessionId', '=', session.id).execute();
  // A table's sessions go by its game's id.
  const { id: sessionId, game: kind } = session;
  const round = (await findNextRound(db, session, kind))?.number;
  for (const { accountId, cents } of stakes) {
    const note = phrase('stored.refund');
    post(db, { accountId, kind, atMs, note, round, sessionId, releasedCents: cents, paidCents: cents });
  }
}

/** Puts one account, or all of a server's, back at `cents` with no winnings. Two statements, however many there are. */
export async function resetAccounts(
  db: Transaction,
  serverId: string,
  accountId: number | undefined,
  cents: number,
  atMs: number,
): Promise<void> {
  const chosen = sql<boolean>`server_id = ${serverId} and user_id is not null ${accountId ? sql`and id = ${accountId}` : sql``}`;
  const to = sql.lit(cents);
  await sql`
    insert into ledger (account_id, at_ms, kind, code, note, balance_cents, in_play_cents, house_cents, closing_cents)
    select id, ${sql.lit(atMs)}, 'reset', ${sql.lit(phrase('stored.reset').code)}, '', ${to} - balance_cents, 0, balance_cents - ${to}, ${to}
    from accounts where ${chosen}`.execute(db.kysely);
  await db.kysely
    .updateTable('accounts')
    .set({ balanceCents: cents, netCents: 0, lastRound: null, hasBet: 0, ...NO_WINNINGS })
    .where(chosen)
    .execute();
}

export type Movement = Omit<Selectable<Schema['ledger']>, 'code' | 'note'> & {
  note: Phrase | string;
  otherName: string | null;
};

/** An account's movements, newest first, from `from.id` down or up. */
export async function movementsOf(
  db: Db,
  accountId: number,
  count: number,
  from?: { id: number; going: 'older' | 'newer' },
): Promise<Movement[]> {
  const isNewer = from?.going === 'newer';
  const movements = await db.kysely
    .selectFrom('ledger')
    .leftJoin('accounts as other', 'other.id', 'ledger.otherAccountId')
    .selectAll('ledger')
    .select('other.name as otherName')
    .where('accountId', '=', accountId)
    .where('ledger.id', isNewer ? '>' : '<', from?.id ?? Number.MAX_SAFE_INTEGER)
    .orderBy('ledger.id', isNewer ? 'asc' : 'desc')
    .limit(count)
    .execute();
  if (isNewer) movements.reverse();
  return movements.map(({ code, note, ...movement }) => ({ ...movement, note: parsePhrase(code, note) }));
}
