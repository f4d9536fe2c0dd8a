import { type SelectQueryBuilder, sql } from 'kysely';
import type { Db } from './db.ts';
import type { Schema } from './schema.ts';

export type Ranking = 'netCents' | 'rating';

export interface Standing {
  name: string;
  figure: number;
}

/** One server's board. Only net winnings depend on `nowMs`. */
export interface Leaderboard {
  serverId: string;
  by: Ranking;
  nowMs: number;
}

/** Ratings rank those who have duelled. Net winnings rank those who have bet money, and not lately deleted their data. */
function ranked(
  db: Db,
  { serverId, by, nowMs }: Leaderboard,
): SelectQueryBuilder<Schema, 'accounts', { figure: number }> {
  const present = db.kysely
    .selectFrom('accounts')
    .select(sql.ref<number>(by).as('figure'))
    .where('serverId', '=', serverId)
    .where('leftMs', 'is', null);
  return by === 'rating'
    ? present.where('rating', 'is not', null)
    : present.where('hasBet', '=', 1).where('unrankedUntilMs', '<=', nowMs);
}

export const leaders = (db: Db, board: Leaderboard, count: number): Promise<Standing[]> =>
  ranked(db, board).select('name').orderBy(board.by, 'desc').limit(count).execute();

/** How many are ahead of a figure, counting no further than `most`. */
export async function countAhead(db: Db, board: Leaderboard, figure: number, most: number): Promise<number> {
  const ahead = ranked(db, board).where(board.by, '>', figure).limit(most).as('ahead');
  return (await db.kysely.selectFrom(ahead).select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
}

/** Every figure on a board, highest first. They come as one text, since a row for each would take ten times as long. */
export async function allFigures(db: Db, board: Leaderboard): Promise<Float64Array> {
  const { figures } = await db.kysely
    .selectFrom(ranked(db, board).as('ranked'))
    .select(sql<string | null>`string_agg(cast(figure as text), ',')`.as('figures'))
    .executeTakeFirstOrThrow();
  return Float64Array.from(figures?.split(',') ?? [], Number)
    .sort()
    .reverse();
}
