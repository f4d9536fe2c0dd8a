// Every finished game and decided bet, for good. Statistics and boards read these.
import type { GameResult } from '../games/engines/game.ts';
import type { Tally } from '../games/figures.ts';
import { type PastSprints, SprintDetails } from '../games/madmath/sprint.ts';
import type { Db } from './db.ts';
import type { Standing } from './standings.ts';
import type { Transaction } from './transaction.ts';

/** Which game some results come from: a session's, and `match` tells apart a session's several. */
export interface Source {
  serverId: string;
  gameId: string;
  sessionId: string;
  atMs: number;
}

export const sourceOf = (sessionId: string, results: GameResult[]): string =>
  [sessionId, ...new Set(results.flatMap(({ match }) => match ?? []))].join('.');

/** Stores a game's results in place of any that it had, which an Undo may have changed. Each keeps its first time. */
export function saveResults(
  db: Transaction,
  { serverId, gameId, sessionId, atMs, day }: Source & { day?: number },
  results: GameResult[],
): void {
  const source = sourceOf(sessionId, results);
  db.write`update results set kind = 'undone' where source = ${source} and kind <> 'bet'`;
  for (const { personId, kind, score, details } of results)
    db.write`
      insert into results (account_id, game, source, at_ms, day, kind, score, details)
      select id, ${gameId}, ${source}, ${atMs}, ${day ?? null}, ${kind}, ${score}, ${JSON.stringify(details)}
      from accounts where user_id = ${personId} and server_id = ${serverId}
      on conflict (account_id, game, source) do update
      set kind = excluded.kind, score = excluded.score, details = excluded.details`;
  // The second test lets it use the index.
  db.write`delete from results where source = ${source} and kind = 'undone' and kind <> 'bet'`;
}

/** What a round came to for one person. */
export function saveBetResult(
  db: Transaction,
  accountId: number,
  { game, number }: { game: string; number: number },
  atMs: number,
  netCents: number,
): void {
  db.write`
    insert into results (account_id, game, source, at_ms, kind, score)
    values (${accountId}, ${game}, ${String(number)}, ${atMs}, 'bet', ${netCents})`;
}

export async function resultsOf<Details>(
  db: Db,
  accountId: number,
  gameId: string,
  Details: { parse(json: unknown): Details },
): Promise<{ kind: string; score: number; details: Details }[]> {
  const rows = await db.all<{ kind: string; score: number; details: string | null }>`
    select kind, score, details from results where account_id = ${accountId} and game = ${gameId}`;
  return rows.map((row) => ({ ...row, details: Details.parse(JSON.parse(row.details ?? 'null')) }));
}

/** A server's highest score of one kind, and whoever made it first. */
export const bestResult = (db: Db, serverId: string, gameId: string, kind: string): Promise<Standing | undefined> =>
  db.first`
    select name, score as figure from accounts join results on account_id = accounts.id
    where server_id = ${serverId} and left_ms is null and game = ${gameId} and kind = ${kind}
    order by score desc, at_ms limit 1`;

/** A person's sprints in one server, oldest first. */
export async function pastSprints(db: Db, accountId: number): Promise<PastSprints> {
  const rows = await db.all<{ score: number; details: string }>`
    select score, details from results
    where account_id = ${accountId} and game = 'madmath' and kind = 'sprint' order by at_ms`;
  return rows.map(({ score, details }) => ({ score, details: SprintDetails.parse(JSON.parse(details)) }));
}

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
