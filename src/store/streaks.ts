import type { Person } from '../games/engines/game.ts';
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** A person's latest run of days in one server, which may have lapsed. */
export interface StreakRow {
  accountId: number;
  days: number;
  best: number;
  /** Its last day, and when that ended in the zone that the server then had. */
  day: number;
  endsMs: number;
}

export const findStreak = (db: Db, accountId: number): Promise<StreakRow | undefined> =>
  db.first`select * from streaks where account_id = ${accountId}`;

export function saveStreak(db: Transaction, { accountId, days, best, day, endsMs }: StreakRow): void {
  db.write`
    insert into streaks (account_id, days, best, day, ends_ms) values (${accountId}, ${days}, ${best}, ${day}, ${endsMs})
    on conflict (account_id) do update
    set days = excluded.days, best = excluded.best, day = excluded.day, ends_ms = excluded.ends_ms`;
}

/** Each streak that reached this day, as it stood then, the longest first. */
export const streaksOn = (db: Db, serverId: string, day: number): Promise<(Person & { days: number })[]> =>
  db.all`
    select user_id as id, name, days - (day - ${day}) as days from accounts join streaks on account_id = accounts.id
    where server_id = ${serverId} and left_ms is null and day >= ${day} order by 3 desc, account_id`;
