import { type SelectQueryBuilder, sql } from 'kysely';
import type { Bowled } from '../games/engines/game.ts';
import { prepared } from './prepared.ts';
import type { Db, Schema } from './schema.ts';

type Ranking = 'netCents' | 'rating';

export interface Standing {
  name: string;
  figure: number;
}

type Board = { serverId: string; nowMs: number };

/** Ratings rank those who have duelled. Net winnings rank those who have bet money, and not lately deleted their data. */
function ranked(db: Db, { serverId, nowMs }: Board, by: Ranking): SelectQueryBuilder<Schema, 'accounts', object> {
  const present = db.selectFrom('accounts').where('serverId', '=', serverId).where('leftMs', 'is', null);
  return by === 'rating'
    ? present.where('rating', 'is not', null)
    : present.where('hasBet', '=', 1).where('unrankedUntilMs', '<=', nowMs);
}

const forEachRanking = <T>(make: (by: Ranking) => T): Record<Ranking, T> => ({
  netCents: make('netCents'),
  rating: make('rating'),
});

const selectLeaders = forEachRanking((by) =>
  prepared((db, board: Board & { count: number }) =>
    ranked(db, board, by)
      .select(['name', sql.ref<number>(by).as('figure')])
      .orderBy(by, 'desc')
      .limit(board.count),
  ),
);

const countAhead = forEachRanking((by) =>
  prepared((db, board: Board & { figure: number }) =>
    ranked(db, board, by).select(sql<number>`count(*)`.as('ahead')).where(by, '>', board.figure),
  ),
);

/** Only net winnings depend on `nowMs`. */
export const leaders = (db: Db, serverId: string, by: Ranking, count: number, nowMs = 0): Promise<Standing[]> =>
  selectLeaders[by].rows(db, { serverId, count, nowMs });

/** Equal figures share a rank. */
export const rankOf = async (db: Db, serverId: string, by: Ranking, figure: number, nowMs = 0): Promise<number> =>
  (await countAhead[by].one(db, { serverId, figure, nowMs })).ahead + 1;

export async function saveBowled(
  db: Db,
  serverId: string,
  sessionId: string,
  atMs: number,
  games: Bowled[],
): Promise<void> {
  await db.deleteFrom('bowlingGames').where('sessionId', '=', sessionId).execute();
  for (const { personId, ...game } of games) {
    const account = await db
      .selectFrom('accounts')
      .select('id')
      .where('userId', '=', personId)
      .where('serverId', '=', serverId)
      .executeTakeFirst();
    if (account)
      await db
        .insertInto('bowlingGames')
        .values({ ...game, sessionId, atMs, accountId: account.id })
        .execute();
  }
}

export type BowlingRecord = Omit<Bowled, 'personId' | 'score'> & { games: number; pins: number; high: number };

export function bowlingRecordsOf(db: Db, accountId: number): Promise<BowlingRecord[]> {
  return db
    .selectFrom('bowlingGames')
    .select(({ fn }) => [
      'kind',
      fn.countAll<number>().as('games'),
      fn.sum<number>('score').as('pins'),
      fn.max('score').as('high'),
      ...(['strikes', 'racks', 'spares', 'leaves'] as const).map((column) => fn.sum<number>(column).as(column)),
    ])
    .where('accountId', '=', accountId)
    .groupBy('kind')
    .execute();
}

export function bestGame(db: Db, serverId: string, kind: Bowled['kind']): Promise<Standing | undefined> {
  return db
    .selectFrom('bowlingGames')
    .innerJoin('accounts', 'accounts.id', 'accountId')
    .select(['name', 'score as figure'])
    .where('serverId', '=', serverId)
    .where('leftMs', 'is', null)
    .where('kind', '=', kind)
    .orderBy(sql`score desc, at_ms`)
    .limit(1)
    .executeTakeFirst();
}
