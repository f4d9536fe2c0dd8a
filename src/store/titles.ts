// Who won each week's boards. A title is kept for good.
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

export interface TitleRow {
  accountId: number;
  board: string;
  /** Its Monday, as the calendar numbers days. */
  week: number;
  serverId: string;
  figure: number;
  selfReported: number;
}

/** How many weeks a person has won on one board. */
export interface Title {
  board: string;
  weeks: number;
  /** How many of them with a score that they typed in. */
  selfReported: number;
}

export function addTitle(db: Transaction, { accountId, board, week, serverId, figure, selfReported }: TitleRow): void {
  db.write`
    insert into titles (account_id, board, week, server_id, figure, self_reported)
    values (${accountId}, ${board}, ${week}, ${serverId}, ${figure}, ${selfReported})`;
}

/** Who won a board that week. Those who tied share it. */
export const championsOf = (
  db: Db,
  serverId: string,
  board: string,
  week: number,
): Promise<{ name: string; selfReported: number }[]> =>
  db.all`
    select name, self_reported from titles join accounts on accounts.id = account_id
    where titles.server_id = ${serverId} and board = ${board} and week = ${week} and left_ms is null order by account_id`;

/** The most often won first. */
export const titlesOf = (db: Db, accountId: number): Promise<Title[]> =>
  db.all`
    select board, count(*) as weeks, sum(self_reported) as self_reported from titles where account_id = ${accountId}
    group by board order by weeks desc, board`;
