import type { Period } from '../common/periods.ts';
import { withPlaces } from '../common/places.ts';
import { firstWhere } from '../common/search.ts';
import { MINUTE_MS } from '../common/time.ts';
import type { TxContext } from '../sessions/app.ts';
import { allFigures, countAhead, leaders, type RankedAccount, type Ranking } from '../store/standings.ts';

const EXACT_PLACES = 100;

/**
 * A figure's place on its server's board, where equal figures share one. Counting everyone ahead is slow in a large
 * server, so a place below the first hundred is found among the figures as they stood up to a minute ago.
 */
export async function rankOf(
  { app, db, serverId, nowMs }: TxContext,
  by: Ranking['by'],
  figure: number,
  period?: Period,
): Promise<number> {
  const board = { serverId, by, period, nowMs };
  const ahead = await countAhead(db, board, figure, EXACT_PLACES);
  if (ahead < EXACT_PLACES) return ahead + 1;
  const key = JSON.stringify([serverId, by, period, Math.floor(nowMs / MINUTE_MS)]);
  const figures = app.figures.get(key) ?? (await allFigures(db, board));
  app.figures.set(key, figures);
  const place = firstWhere(figures.length, (index) => (figures[index] ?? figure) <= figure);
  return Math.max(place, EXACT_PLACES) + 1;
}

/** A page of a board, from 0, where equal figures share a place. One that is past the end gives the first. */
export async function pageOfBoard(
  context: TxContext,
  ranking: Ranking,
  number: number,
  size: number,
): Promise<{ number: number; entries: (RankedAccount & { place: number })[]; hasMore: boolean }> {
  const { db, serverId, nowMs } = context;
  const [board, skipped] = [{ serverId, nowMs, ...ranking }, number * size];
  const found = await leaders(db, board, size + 1, skipped);
  if (number > 0 && !found[0]) return pageOfBoard(context, ranking, 0, size);
  const ahead = number > 0 && found[0] ? await countAhead(db, board, found[0].figure, skipped) : 0;
  const entries = withPlaces(found.slice(0, size), { place: ahead + 1, index: skipped });
  return { number, entries, hasMore: found.length > size };
}
