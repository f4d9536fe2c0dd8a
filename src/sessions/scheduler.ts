import { DAY_MS, MINUTE_MS } from '../common/time.ts';
import { accountsStakedIn } from '../store/accounts.ts';
import { pruneHistory } from '../store/history.ts';
import { isOutage } from '../store/outage.ts';
import { pruneBatch } from '../store/prune.ts';
import type { SessionRow } from '../store/schema.ts';
import { purgeServer, serversLeftBefore } from '../store/servers.ts';
import { bringDueExcept, findSession, sessionsDue, updateSession } from '../store/sessions.ts';
import { timersDue } from '../store/timers.ts';
import { type App, inServer, report, type TxContext } from './app.ts';
import { applyCasinoMove, nextRound } from './casino.ts';
import { moveContextOf, saveStep } from './runner.ts';
import { closeAndRefund, repaint } from './session.ts';
import type { Session } from './state.ts';
import { readSession } from './state.ts';
import { fireTimer } from './timers.ts';

const BATCH = 50;
const KEEP_AFTER_REMOVAL_MS = 30 * DAY_MS;

/** How long to leave something that has been failing since `sinceMs`: twice as long each time, within bounds. */
export const backoffMs = (sinceMs: number, nowMs: number): number =>
  Math.min(Math.max(nowMs - sinceMs, 1000), MINUTE_MS);

/** Fires a batch of the deadlines that have come, and says whether there were any. */
export async function fireDue(app: App): Promise<boolean> {
  const due = await sessionsDue(app.store, app.shards, 'dueMs', app.now(), BATCH);
  const timers = await timersDue(app.store, app.shards, app.now(), BATCH);
  const outcomes = await Promise.allSettled([
    ...due.map((row) => expire(app, row).catch((error) => backOff(app, row, error))),
    ...timers.map((row) => fireTimer(app, row)),
  ]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return outcomes.length > 0;
}

/** Times a session out until it is no longer overdue. Each step commits by itself. */
export async function expire(app: App, row: SessionRow): Promise<void> {
  while (await inServer(app, row, (context) => timeOut(context, row.id)));
}

/** Has the live games that this edition lacks come due, so that they are closed and their stakes returned. */
export const dropAbsentGames = ({ store, shards, games, now }: App): Promise<void> =>
  store.transactAlone((db) =>
    bringDueExcept(
      db,
      shards,
      games.kinds.map(({ name }) => name),
      now(),
    ),
  );

/** Prunes what is no longer needed, and the servers that removed the bot 30 days ago. */
export async function sweep(app: App): Promise<void> {
  const { store, shards, historyMs } = app;
  while (await store.transact('', (db) => pruneBatch(db, app.now())));
  // The ledger is pruned from its start, so one process does it for all.
  if (historyMs && shards.ids.includes(0))
    while (await store.transact('', (db) => pruneHistory(db, app.now() - historyMs)));
  for (const serverId of await serversLeftBefore(store, shards, app.now() - KEEP_AFTER_REMOVAL_MS)) {
    await inServer(app, { serverId, channelId: '' }, ({ db, nowMs }) => purgeServer(db, serverId, nowMs));
  }
}

/** Checks the deadline again under the lock, since a move or another process may have got there first. */
async function timeOut(context: TxContext, id: string): Promise<boolean> {
  const row = await findSession(context.db, id);
  if (!row?.dueMs) return false;
  const { game, state } = readSession(context.app.games, row) ?? {};
  if (!game || !state) {
    if (context.app.games.kind(row.game))
      report(context.app, new Error(`Session ${id} can't be read, so it is closed and its stakes returned`), row.game);
    else context.app.log.info({ id, game: row.game }, 'Closed a game that this edition lacks');
    await closeAndRefund(context, row);
    return false;
  }
  if ((state.dueMs ?? 0) > context.nowMs) {
    await updateSession(context.db, id, { dueMs: state.dueMs });
    return false;
  }
  let next: Session<unknown>;
  if ('stakes' in game) {
    const round = await nextRound(context, game.gameId);
    const loaded = { round, players: await accountsStakedIn(context.db, id), causes: [] };
    next = applyCasinoMove(context, row, loaded, (betContext) => game.timeout(state, betContext));
  } else next = await saveStep(context, row, game.timeout(state, moveContextOf(context)));
  repaint(context, next);
  return next.dueMs !== null && next.dueMs <= context.nowMs;
}

/** A session that keeps failing steps aside, so that it can't starve the rest. */
async function backOff(app: App, row: SessionRow, error: unknown): Promise<void> {
  if (isOutage(error)) throw error;
  report(app, error, `timing out ${row.game} ${row.id}`);
  await inServer(app, row, async ({ db, nowMs }) => {
    const isUnchanged = (await findSession(db, row.id))?.version === row.version;
    if (isUnchanged) await updateSession(db, row.id, { dueMs: nowMs + backoffMs(row.savedMs, nowMs) });
  });
}
