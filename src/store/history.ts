// The optional age limit for the ledger and proofs.
import type { Selectable } from 'kysely';
import { HOUR_MS } from '../common/time.ts';
import { isGame } from './ledger.ts';
import type { Schema } from './schema.ts';
import type { Transaction } from './transaction.ts';

/** Small enough that no move waits long behind it. */
const BATCH = 1000;

type Row = Selectable<Schema['ledger']>;

/** Deletes a batch of the ledger rows and proofs from before `beforeMs`, and says whether there may be more. */
export async function pruneHistory(db: Transaction, beforeMs: number): Promise<boolean> {
  const oldest = await db.all<Row>`select * from ledger order by id limit ${BATCH}`;
  const rows = removable(oldest, beforeMs);
  for (const row of rows) carry(db, row);
  if (rows.length > 0) return true;

  // A row that names a round is never newer than the round's play, give or take the hosts' clocks.
  const playedBeforeMs = Math.min(beforeMs, oldest[0]?.atMs ?? beforeMs) - HOUR_MS;
  // The oldest round that the ledger still names spares a search of all the newer ones.
  const named = oldest.find(({ round }) => round !== null)?.round ?? Number.MAX_SAFE_INTEGER;
  const rounds = await db.all<{ number: number }>`
    select number from rounds where number < ${named} and played_ms < ${playedBeforeMs} order by number limit ${BATCH}`;
  for (const { number } of rounds) db.write`delete from rounds where number = ${number}`;
  return rounds.length > 0;
}

/** The rows from the start of the ledger that are old enough, ending where no gift is cut in half. */
function removable(oldest: Row[], beforeMs: number): Row[] {
  let [count, giftCents] = [0, 0];
  for (const [index, { atMs, kind, balanceCents }] of oldest.entries()) {
    if (atMs >= beforeMs) break;
    if (kind === 'gift') giftCents += balanceCents;
    if (giftCents === 0) count = index + 1;
  }
  return oldest.slice(0, count);
}

/** Deletes a row, and adds what it moved to its account's carried totals. A reset starts the winnings again. */
function carry(db: Transaction, { id, accountId, kind, balanceCents, inPlayCents, houseCents }: Row): void {
  db.write`
    insert into carried (account_id, balance_cents, in_play_cents, net_cents)
    select account_id, ${balanceCents}, ${inPlayCents}, ${isGame(kind) ? -houseCents : 0} from ledger where id = ${id}
    on conflict (account_id) do update set
      balance_cents = carried.balance_cents + excluded.balance_cents,
      in_play_cents = carried.in_play_cents + excluded.in_play_cents,
      net_cents = carried.net_cents + excluded.net_cents`;
  if (kind === 'reset') db.write`update carried set net_cents = 0 where account_id = ${accountId}`;
  db.write`delete from ledger where id = ${id}`;
}
