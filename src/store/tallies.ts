import type { Tally } from '../games/figures.ts';
import type { Db } from './db.ts';

/** One person's results in one game, by kind. The database adds them up, since there may be very many. */
export async function talliesOf(
  db: Db,
  accountId: number,
  { id, money }: { id: string; money?: object },
): Promise<Record<string, Tally>> {
  // Bets are the most by far, and all of one kind, so they are spared the sort that grouping takes.
  const rows = await (money
    ? db.all<Tally & { kind: string }>`
        select 'bet' as kind, count(*) as count, sum(score) as total, max(score) as best
        from results where account_id = ${accountId} and game = ${id} having count(*) > 0`
    : db.all<Tally & { kind: string }>`
        select kind, count(*) as count, sum(score) as total, max(score) as best
        from results where account_id = ${accountId} and game = ${id} group by kind`);
  return Object.fromEntries(rows.map(({ kind, ...tally }) => [kind, tally]));
}
