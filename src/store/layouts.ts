import { z } from 'zod';
import type { SavedLayout } from '../games/engines/repeat.ts';
import { Bet } from '../games/engines/wagers.ts';
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** A person's layouts for one game in one server, oldest first. */
export async function layoutsOf(db: Db, accountId: number, game: string): Promise<SavedLayout[]> {
  const rows = await db.all<{ id: string; name: string; bets: string }>`
    select id, name, bets from layouts where account_id = ${accountId} and game = ${game} order by id`;
  return rows.map(({ id, name, bets }) => ({ id, name, bets: z.array(Bet).parse(JSON.parse(bets)) }));
}

export function addLayout(db: Transaction, accountId: number, game: string, { id, name, bets }: SavedLayout): void {
  db.write`
    insert into layouts (account_id, game, id, name, bets)
    values (${accountId}, ${game}, ${id}, ${name}, ${JSON.stringify(bets)})`;
}

export function deleteLayout(db: Transaction, accountId: number, id: string): void {
  db.write`delete from layouts where account_id = ${accountId} and id = ${id}`;
}
