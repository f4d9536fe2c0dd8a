// Each person's results, added up for every leaderboard and period as they are stored, so that no board reads them all.
import { monthOf } from '../common/calendar.ts';
import type { Span } from '../common/periods.ts';
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

export interface TotalRow {
  accountId: number;
  board: string;
  span: Span;
  firstDay: number;
  serverId: string;
  figure: number;
  /** 1 if the figure is a score that was typed in. */
  selfReported: number;
}

/** A result, with the day that the boards count it in. */
export interface DatedResult {
  accountId: number;
  kind: string;
  score: number;
  day: number;
}

/** The second test lets it use the index. */
export const resultsFrom = (db: Db, source: string): Promise<DatedResult[]> =>
  db.all`select account_id, kind, score, day from results where source = ${source} and kind <> 'bet'`;

export const resultsIn = (db: Db, accountId: number, gameId: string): Promise<DatedResult[]> =>
  db.all`select account_id, kind, score, day from results where account_id = ${accountId} and game = ${gameId}`;

export function addToSum(db: Transaction, { accountId, board, span, firstDay, serverId, figure }: TotalRow): void {
  db.write`
    insert into totals (account_id, board, span, first_day, server_id, figure, self_reported)
    values (${accountId}, ${board}, ${span}, ${firstDay}, ${serverId}, ${figure}, 0)
    on conflict (account_id, board, span, first_day) do update set figure = totals.figure + excluded.figure`;
}

/** Of two equal scores, one that the bot saw is the better. */
export function keepIfBest(db: Transaction, total: TotalRow): void {
  const { accountId, board, span, firstDay, serverId, figure, selfReported } = total;
  db.write`
    insert into totals (account_id, board, span, first_day, server_id, figure, self_reported)
    values (${accountId}, ${board}, ${span}, ${firstDay}, ${serverId}, ${figure}, ${selfReported})
    on conflict (account_id, board, span, first_day) do update
    set figure = excluded.figure, self_reported = excluded.self_reported
    where (excluded.figure, totals.self_reported) > (totals.figure, excluded.self_reported)`;
}

export function clearTotals(db: Transaction, accountId: number, board: string, span: Span, firstDay: number): void {
  db.write`
    delete from totals where account_id = ${accountId} and board = ${board} and span = ${span} and first_day = ${firstDay}`;
}

/** The highest figure of any earlier day: that of the whole months before this one, and of its days so far. */
export async function bestBefore(db: Db, serverId: string, board: string, day: number): Promise<number | undefined> {
  const row = await db.first<{ figure: number | null }>`
    select max(figure) as figure from (
      select figure from totals
      where server_id = ${serverId} and span = 'month' and first_day < ${monthOf(day)} and board = ${board}
      union all select figure from totals
      where server_id = ${serverId} and span = 'day' and first_day between ${monthOf(day)} and ${day - 1} and board = ${board}
    ) as earlier`;
  return row?.figure ?? undefined;
}

/** How many people earned a place on any board that day. */
export async function countPlayers(db: Db, serverId: string, day: number): Promise<number> {
  const row = await db.first<{ count: number }>`
    select count(*) as count from (
      select account_id from totals where server_id = ${serverId} and span = 'day' and first_day = ${day}
      union select id from accounts where server_id = ${serverId} and ${day} in (bet_day, prior_bet_day)
    ) as players`;
  return row?.count ?? 0;
}
