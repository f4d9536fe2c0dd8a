// An account's badges are a column of its row, so any move that has loaded the account knows them without a query.

import type { Finished } from '../games/engines/badge.ts';
import { Played } from '../games/engines/casino.ts';
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** Ids, each after a space, in the order that they were earned. */
export const parseBadges = (stored = ''): string[] => stored.split(' ').slice(1);

export function addBadges(db: Transaction, accountId: number, ids: string[]): void {
  db.write`update accounts set badges = badges || ${` ${ids.join(' ')}`} where id = ${accountId}`;
}

/** What a person has earned in any server. */
export async function badgesAnywhere(db: Db, userId: string): Promise<string[]> {
  const accounts = await db.all<{ badges: string }>`select badges from accounts where user_id = ${userId}`;
  return accounts.flatMap(({ badges }) => parseBadges(badges));
}

export async function badgesOf(db: Db, accountId: number): Promise<string[]> {
  const account = await db.first<{ badges: string }>`select badges from accounts where id = ${accountId}`;
  return parseBadges(account?.badges);
}

/** A batch of a person's results in one game, after the source `after`. A bet has its `round`, unless that is pruned. */
export async function pastResults(
  db: Db,
  { accountId, gameId, after }: { accountId: number; gameId: string; after: string },
  count: number,
): Promise<(Finished & { source: string; round?: Played })[]> {
  const rows = await db.all<Finished & { source: string; details: string | null; played: string | null }>`
    select source, kind, score, details,
      (select played from rounds where number = case when kind = 'bet' then cast(source as bigint) end) as played
    from results where account_id = ${accountId} and game = ${gameId} and source > ${after}
    order by source limit ${count}`;
  return rows.map(({ details, played, ...result }) => ({
    ...result,
    details: JSON.parse(details ?? 'null'),
    round: Played.safeParse(JSON.parse(played ?? 'null')).data,
  }));
}
