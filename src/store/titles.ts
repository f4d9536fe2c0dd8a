// Who won each week's boards. A title is kept for good.
import type { Db } from './db.ts';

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
}

/** The most often won first. */
export const titlesOf = (db: Db, accountId: number): Promise<Title[]> =>
  db.all`
    select board, count(*) as weeks from titles where account_id = ${accountId}
    group by board order by weeks desc, board`;
