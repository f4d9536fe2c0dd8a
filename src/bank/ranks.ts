import { firstWhere } from '../common/search.ts';
import { MINUTE_MS } from '../common/time.ts';
import type { TxContext } from '../sessions/app.ts';
import { allFigures, countAhead, type Ranking } from '../store/standings.ts';

const EXACT_PLACES = 100;

/**
 * A figure's place on its server's board, where equal figures share one. Counting everyone ahead is slow in a large
 * server, so a place below the first hundred is found among the figures as they stood up to a minute ago.
 */
export async function rankOf({ app, db, serverId, nowMs }: TxContext, by: Ranking, figure: number): Promise<number> {
  const board = { serverId, by, nowMs };
  const ahead = await countAhead(db, board, figure, EXACT_PLACES);
  if (ahead < EXACT_PLACES) return ahead + 1;
  const key = `${serverId} ${by} ${Math.floor(nowMs / MINUTE_MS)}`;
  const figures = app.figures.get(key) ?? (await allFigures(db, board));
  app.figures.set(key, figures);
  const place = firstWhere(figures.length, (index) => (figures[index] ?? figure) <= figure);
  return Math.max(place, EXACT_PLACES) + 1;
}
