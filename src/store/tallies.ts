import type { Tally } from '../games/figures.ts';
import type { Db } from './db.ts';

/** One person's results in one game, by kind. The database adds them up, since there may be very many. */
export async function talliesOf(db: Db, accountId: number, gameId: string): Promise<Record<string, Tally>> {
  const rows = await db.all<Tally & { kind: string }>`
    select kind, count(*) as count, sum(score) as total, max(score) as best
    from results where account_id = ${accountId} and game = ${gameId} group by kind`;
  return Object.fromEntries(rows.map(({ kind, ...tally }) => [kind, tally]));
}
