// The day's challenge: the host's secret that it comes from, and each person's one try at it.
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** It belongs to the account that it was begun under, and is the person's try in every server. */
export interface TryRow {
  accountId: number;
  day: number;
  /** JSON. */
  choices: string;
}

/** The stored secret. If there is none yet, the first `fresh` one to be committed is kept for good. */
export async function hostSecret(db: Transaction, fresh: () => string): Promise<string> {
  const stored = await db.first<{ secret: string }>`select secret from secrets where name = 'today'`;
  if (stored) return stored.secret;
  db.write`insert into secrets (name, secret) values ('today', ${fresh()}) on conflict do nothing`;
  return hostSecret(db, fresh);
}

export const findTry = (db: Db, userId: string, day: number): Promise<TryRow | undefined> =>
  db.first`
    select tries.* from tries join accounts on accounts.id = account_id
    where user_id = ${userId} and day = ${day} order by account_id limit 1`;

export function saveTry(db: Transaction, { accountId, day, choices }: TryRow): void {
  db.write`
    insert into tries (account_id, day, choices) values (${accountId}, ${day}, ${choices})
    on conflict (account_id, day) do update set choices = excluded.choices`;
}

/** What a try's result goes by in one server. */
export const sourceOf = (day: number, accountId: number): string => `today-${day}-${accountId}`;

/** A server's best results of a day, each with the count of them all. Of equal scores the earlier is first. */
export const bestOfDay = (
  db: Db,
  serverId: string,
  day: number,
  limit: number,
): Promise<{ name: string; score: number; details: string; count: number }[]> => db.all`
  select name, score, details, count(*) over () as count
  from accounts join results on account_id = accounts.id and game = 'today' and source = ${`today-${day}-`} || accounts.id
  where server_id = ${serverId} and left_ms is null order by score desc, at_ms, accounts.id limit ${limit}`;
