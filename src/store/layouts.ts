import { z } from 'zod';
import type { SavedLayout } from '../games/engines/repeat.ts';
import { Bet } from '../games/engines/wagers.ts';
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** A person's layouts for one game in one server, oldest first. */
export async function layoutsOf(db: Db, accountId: number, game: string): Promise<SavedLayout[]> {
  const rows = await db.kysely
    .selectFrom('layouts')
    .select(['id', 'name', 'bets'])
    .where('accountId', '=', accountId)
    .where('game', '=', game)
    .orderBy('id')
    .execute();
  return rows.map(({ id, name, bets }) => ({ id, name, bets: z.array(Bet).parse(JSON.parse(bets)) }));
}

export async function addLayout(db: Transaction, accountId: number, game: string, layout: SavedLayout): Promise<void> {
  const { id, name, bets } = layout;
  await db.kysely
    .insertInto('layouts')
    .values({ accountId, game, id, name, bets: JSON.stringify(bets) })
    .execute();
}

export async function deleteLayout(db: Transaction, accountId: number, id: string): Promise<void> {
  await db.kysely.deleteFrom('layouts').where('accountId', '=', accountId).where('id', '=', id).execute();
}
