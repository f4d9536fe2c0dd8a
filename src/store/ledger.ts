import { type Selectable, sql } from 'kysely';
import { CasinoGameId, type Payment } from '../games/engines/casino.ts';
import { inserter, type Prepared, prepared } from './prepared.ts';
import { findNextRound } from './rounds.ts';
import type { Db, EntryKind, Schema, SessionRow } from './schema.ts';

/** A movement of one account's money. What is neither its balance nor in play comes from the house, or goes to it. */
export interface Entry extends Omit<Payment, 'personId'> {
  accountId: number;
  kind: EntryKind;
  atMs: number;
  /** The game that holds the stake. */
  sessionId?: string;
  round?: number;
  /** Set to `round` once that has been played. */
  lastRound?: number;
  otherAccountId?: number;
}

const moveBalance = prepared(
  (
    db,
    by: {
      accountId: number;
      balanceCents: number;
      wonCents: number;
      needsCents: number;
      lastRound: number | null;
      hasBet: 1 | null;
    },
  ) =>
    db
      .updateTable('accounts')
      .set({
        balanceCents: sql`balance_cents + ${by.balanceCents}`,
        netCents: sql`net_cents + ${by.wonCents}`,
        lastRound: sql`coalesce(${by.lastRound}, last_round)`,
        hasBet: sql`coalesce(${by.hasBet}, has_bet)`,
      })
      .where('id', '=', by.accountId)
      .where('balanceCents', '>=', by.needsCents)
      .returning('balanceCents as closingCents'),
);

const insertRow = inserter('ledger', [
  'accountId',
  'atMs',
  'kind',
  'note',
  'round',
  'otherAccountId',
  'balanceCents',
  'inPlayCents',
  'houseCents',
  'closingCents',
]);

const addToStake = prepared((db, { sessionId, accountId, cents }: Schema['stakes']) =>
  db
    .insertInto('stakes')
    .values({ sessionId, accountId, cents })
    .onConflict((conflict) =>
      conflict.columns(['sessionId', 'accountId']).doUpdateSet({ cents: sql`stakes.cents + excluded.cents` }),
    )
    .returning('cents'),
);

const deleteStake = prepared((db, { sessionId, accountId }: Schema['stakes']) =>
  db.deleteFrom('stakes').where('sessionId', '=', sessionId).where('accountId', '=', accountId),
);

/** Moves money, and gives the new balance. */
export async function post(db: Db, entry: Entry): Promise<number> {
  const { accountId, kind, atMs, note, sessionId = '', round = null, otherAccountId = null } = entry;
  const { stakedCents = 0, releasedCents = 0, paidCents = 0 } = entry;
  const balanceCents = paidCents - stakedCents;
  const inPlayCents = stakedCents - releasedCents;
  const houseCents = releasedCents - paidCents;
  const wonCents = kind === 'craps' || kind === 'roulette' ? paidCents - releasedCents : 0;

  // The rules have checked the balance already. This guard stands behind them, so that a fault can't overdraw.
  const moved = await moveBalance.row(db, {
    accountId,
    balanceCents,
    wonCents,
    needsCents: Math.max(stakedCents, -balanceCents),
    lastRound: entry.lastRound ?? null,
    hasBet: entry.decidesBet ? 1 : null,
  });
  if (!moved) throw new Error(`Account ${accountId} can't cover "${note}"`);
  const { closingCents } = moved;
  await insertRow(db, {
    accountId,
    atMs,
    kind,
    note,
    round,
    otherAccountId,
    balanceCents,
    inPlayCents,
    houseCents,
    closingCents,
  });
  if (inPlayCents !== 0) await moveStake(db, { sessionId, accountId, cents: inPlayCents });
  return closingCents;
}

async function moveStake(db: Db, by: Schema['stakes']): Promise<void> {
  const { cents } = await addToStake.one(db, by);
  if (cents < 0) throw new Error(`Session ${by.sessionId} released more than account ${by.accountId} staked`);
  if (cents === 0) await deleteStake.run(db, by);
}

/** Gives back every stake in a session. It needs no state, so it works for one that can't be read. */
export async function refundStakes(db: Db, session: SessionRow, atMs: number): Promise<void> {
  const stakes = await db.selectFrom('stakes').selectAll().where('sessionId', '=', session.id).execute();
  for (const { accountId, cents } of stakes) {
    const kind = CasinoGameId.catch('craps').parse(session.game);
    await post(db, {
      accountId,
      kind,
      atMs,
      note: 'Stakes returned',
      round: (await findNextRound(db, session, kind))?.number,
      sessionId: session.id,
      releasedCents: cents,
      paidCents: cents,
    });
  }
}

/** Puts one account, or all of a server's, back at `cents` with no winnings. Two statements, however many there are. */
export async function resetAccounts(
  db: Db,
  serverId: string,
  accountId: number | undefined,
  cents: number,
  atMs: number,
): Promise<void> {
  const chosen = sql<boolean>`server_id = ${serverId} and user_id is not null ${accountId ? sql`and id = ${accountId}` : sql``}`;
  const to = sql.lit(cents);
  await sql`
    insert into ledger (account_id, at_ms, kind, note, balance_cents, in_play_cents, house_cents, closing_cents)
    select id, ${sql.lit(atMs)}, 'reset', 'Reset by a manager', ${to} - balance_cents, 0, balance_cents - ${to}, ${to}
    from accounts where ${chosen}`.execute(db);
  await db
    .updateTable('accounts')
    .set({ balanceCents: cents, netCents: 0, lastRound: null, hasBet: 0 })
    .where(chosen)
    .execute();
}

export type Movement = Selectable<Schema['ledger']> & { otherName: string | null };

type Page = { accountId: number; id: number; count: number };

const selectPage = (order: 'asc' | 'desc'): Prepared<Page, Movement> =>
  prepared((db, { accountId, id, count }: Page) =>
    db
      .selectFrom('ledger')
      .leftJoin('accounts as other', 'other.id', 'ledger.otherAccountId')
      .selectAll('ledger')
      .select('other.name as otherName')
      .where('accountId', '=', accountId)
      .where('ledger.id', order === 'asc' ? '>' : '<', id)
      .orderBy('ledger.id', order)
      .limit(count),
  );
const [selectOlder, selectNewer] = [selectPage('desc'), selectPage('asc')];

/** An account's movements, newest first, from `from.id` down or up. */
export async function movementsOf(
  db: Db,
  accountId: number,
  count: number,
  from?: { id: number; going: 'older' | 'newer' },
): Promise<Movement[]> {
  const isNewer = from?.going === 'newer';
  const movements = await (isNewer ? selectNewer : selectOlder).rows(db, {
    accountId,
    count,
    id: from?.id ?? Number.MAX_SAFE_INTEGER,
  });
  return isNewer ? movements.reverse() : movements;
}
