// Keeps the leaderboards' totals equal to the results that they are made of.
import { boardDay, type Period, periodsOf } from '../common/periods.ts';
import type { GameResult } from '../games/engines/game.ts';
import { leaderboardsOf, type Scoring } from '../games/leaderboards.ts';
import { type Source, saveResults, sourceOf } from '../store/results.ts';
import { addToSum, clearTotals, type DatedResult, keepIfBest, resultsFrom, resultsIn } from '../store/totals.ts';
import type { TxContext } from './app.ts';

type ScoredBoard = Scoring & { id: string };

/** Stores a game's results in place of any that it had, and brings the boards that rank them up to date. */
export async function recordResults(context: TxContext, source: Source, results: GameResult[]): Promise<void> {
  const { app, db, settings } = context;
  const stored = (): Promise<DatedResult[]> => resultsFrom(db, sourceOf(source.sessionId, results));
  const before = await stored();
  if (before.length + results.length === 0) return;
  saveResults(db, { ...source, day: boardDay(source.atMs, settings) }, results);
  const after = await stored();
  for (const { id, scoring } of leaderboardsOf(app.games.all)) {
    if (scoring?.gameId !== source.gameId) continue;
    const board = { id, ...scoring };
    for (const result of missingFrom(before, after))
      for (const period of periodsOf(result.day)) add(context, board, period, result);
    for (const result of missingFrom(after, before))
      if (figureOf(board, result) > 0) await refigure(context, board, result);
  }
}

const missingFrom = (others: DatedResult[], results: DatedResult[]): DatedResult[] =>
  results.filter(
    ({ accountId, kind, score }) =>
      !others.some((other) => other.accountId === accountId && other.kind === kind && other.score === score),
  );

const figureOf = ({ weights }: Scoring, { kind, score }: DatedResult): number => (weights[kind] ?? 0) * score;

/** A result that is worth nothing earns no place. */
function add({ db, serverId }: TxContext, board: ScoredBoard, { span, firstDay }: Period, result: DatedResult): void {
  const figure = figureOf(board, result);
  if (figure <= 0) return;
  const selfReported = Number(result.kind === board.selfReported);
  const total = { accountId: result.accountId, board: board.id, span, firstDay, serverId, figure, selfReported };
  (board.tally === 'sum' ? addToSum : keepIfBest)(db, total);
}

/** An Undo or a correction has taken a result back, and it may have been a best. So its totals are made again. */
async function refigure(context: TxContext, board: ScoredBoard, { accountId, day }: DatedResult): Promise<void> {
  const left = await resultsIn(context.db, accountId, board.gameId);
  for (const period of periodsOf(day)) {
    clearTotals(context.db, accountId, board.id, period.span, period.firstDay);
    for (const result of left)
      if (result.day >= period.firstDay && result.day <= period.lastDay) add(context, board, period, result);
  }
}
