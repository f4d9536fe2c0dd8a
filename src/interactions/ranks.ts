// Places in a server's rankings: the leaderboards, net winnings and the Elo ladder.
import { withPlaces } from '../common/places.ts';
import { firstWhere } from '../common/search.ts';
import { MINUTE_MS } from '../common/time.ts';
import type { TxContext } from '../sessions/app.ts';
import { allFigures, countAhead, leaders, type RankedAccount, type Ranking, standingOf } from '../store/standings.ts';
import { PAGE_ROWS, type Page } from '../views/pages.ts';

const EXACT_PLACES = 100;

type PlacedAccount = RankedAccount & { place: number };

/**
 * A figure's place, where equal figures share one. Counting everyone ahead is slow in a large server, so a place below
 * the first hundred is found among the figures as they stood up to a minute ago.
 */
export async function rankOf(context: TxContext, ranking: Ranking, figure: number): Promise<number> {
  const { app, serverId, nowMs } = context;
  const ahead = await countAhead(context, ranking, figure, EXACT_PLACES);
  if (ahead < EXACT_PLACES) return ahead + 1;
  const key = JSON.stringify([serverId, ranking.by, ranking.period, Math.floor(nowMs / MINUTE_MS)]);
  const figures = app.figures.get(key) ?? (await allFigures(context, ranking));
  app.figures.set(key, figures);
  const place = firstWhere(figures.length, (index) => (figures[index] ?? figure) <= figure);
  return Math.max(place, EXACT_PLACES) + 1;
}

/** One page of a ranking, and where one account stands in it. A page that is past the end gives the first. */
export async function readRanking(
  context: TxContext,
  ranking: Ranking,
  number: number,
  accountId: number | undefined,
): Promise<{ page: Page<PlacedAccount>; own: PlacedAccount | undefined }> {
  const skipped = number * PAGE_ROWS;
  const found = await leaders(context, ranking, PAGE_ROWS + 1, skipped);
  if (number > 0 && !found[0]) return readRanking(context, ranking, 0, accountId);
  const ahead = number > 0 && found[0] ? await countAhead(context, ranking, found[0].figure, skipped) : 0;
  const start = { firstPlace: ahead + 1, skipped };
  const entries = withPlaces(found.slice(0, PAGE_ROWS), (a, b) => a.figure === b.figure, start);
  const page = { number, entries, hasMore: found.length > PAGE_ROWS };
  const onPage = entries.find((entry) => entry.accountId === accountId);
  if (onPage || accountId === undefined) return { page, own: onPage };
  const standing = await standingOf(context, ranking, accountId);
  return { page, own: standing && { ...standing, place: await rankOf(context, ranking, standing.figure) } };
}
