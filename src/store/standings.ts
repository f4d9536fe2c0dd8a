// Who is ahead in a server. Nothing here reads a result: each person has one figure ready for each board and period.
import { type SelectQueryBuilder, sql } from 'kysely';
import { ALL_TIME, type Period } from '../common/periods.ts';
import type { Leaderboard } from '../games/leaderboards.ts';
import type { Db } from './db.ts';
import type { Schema } from './schema.ts';

/** A column of the account, or a leaderboard's totals. Ratings have no period. */
export interface Ranking {
  by: 'netCents' | 'rating' | { board: string };
  period?: Period;
}

/** Where and when a ranking is read. Only net winnings depend on the time. */
interface Server {
  db: Db;
  serverId: string;
  nowMs: number;
}

export interface Standing {
  name: string;
  figure: number;
}

export interface RankedAccount extends Standing {
  accountId: number;
  /** The person's. */
  id: string;
  /** 1 if the figure was typed in. */
  selfReported: number;
}

export const rankingOf = ({ id, scoring }: Leaderboard, period: Period): Required<Ranking> => ({
  by: scoring ? { board: id } : 'netCents',
  period,
});

/** Ratings rank those who have duelled. Net winnings rank those who have bet money, and not lately deleted their data. */
function ranked(
  { db, serverId, nowMs }: Server,
  { by, period = ALL_TIME }: Ranking,
): SelectQueryBuilder<Schema & { ranked: RankedAccount }, 'ranked', object> {
  const { span, firstDay, lastDay } = period;
  const present = sql`id as account_id, user_id as id, name, 0 as self_reported
    from accounts where server_id = ${serverId} and left_ms is null`;
  const bettors = sql`${present} and has_bet = 1 and unranked_until_ms <= ${nowMs}`;
  function rows(): unknown {
    if (typeof by === 'object')
      return sql`select figure, account_id, user_id as id, name, self_reported
        from totals join accounts on accounts.id = account_id
        where totals.server_id = ${serverId} and span = ${span} and first_day = ${firstDay} and board = ${by.board}
          and left_ms is null`;
    if (by === 'rating') return sql`select rating as figure, ${present} and rating is not null`;
    if (span === 'all') return sql`select net_cents as figure, ${bettors}`;
    // A day or a week that has just ended may be asked for after someone's first bet of the next.
    const prior = span === 'month' ? sql`null` : sql.ref(`prior_${span}_cents`);
    return sql`select case when bet_day <= ${lastDay} then net_cents - ${sql.ref(`${span}_base_cents`)} else ${prior} end
      as figure, ${bettors} and bet_day >= ${firstDay}
      and (bet_day <= ${lastDay} or prior_bet_day between ${firstDay} and ${lastDay})`;
  }
  return db.kysely.selectFrom(sql<RankedAccount>`(${rows()})`.as('ranked'));
}

/** The best first, after `skipped` others. */
export const leaders = (server: Server, ranking: Ranking, count: number, skipped = 0): Promise<RankedAccount[]> =>
  ranked(server, ranking)
    .selectAll()
    .orderBy('figure', 'desc')
    .orderBy('accountId', 'desc')
    .limit(count)
    .offset(skipped)
    .execute();

export const hasAnyone = async (server: Server, ranking: Ranking): Promise<boolean> =>
  Boolean(await ranked(server, ranking).select('accountId').limit(1).executeTakeFirst());

export const standingOf = (server: Server, ranking: Ranking, accountId: number): Promise<RankedAccount | undefined> =>
  ranked(server, ranking).selectAll().where('accountId', '=', accountId).executeTakeFirst();

/** How many are ahead of a figure, counting no further than `most`. */
export async function countAhead(server: Server, ranking: Ranking, figure: number, most: number): Promise<number> {
  const ahead = ranked(server, ranking).select('figure').where('figure', '>', figure).limit(most).as('ahead');
  const counted = server.db.kysely.selectFrom(ahead).select(sql<number>`count(*)`.as('count'));
  return (await counted.executeTakeFirstOrThrow()).count;
}

/** Every figure on a board, highest first. They come as one text, since a row for each would take ten times as long. */
export async function allFigures(server: Server, ranking: Ranking): Promise<Float64Array> {
  const { figures } = await ranked(server, ranking)
    .select(sql<string | null>`string_agg(cast(figure as text), ',')`.as('figures'))
    .executeTakeFirstOrThrow();
  return Float64Array.from(figures?.split(',') ?? [], Number)
    .sort()
    .reverse();
}
