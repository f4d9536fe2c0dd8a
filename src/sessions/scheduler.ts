import { DAY_MS, MINUTE_MS } from '../common/time.ts';
import { isOutage } from '../store/outage.ts';
import { pruneBatch } from '../store/prune.ts';
import type { SessionRow } from '../store/schema.ts';
import { purgeServer, serversLeftBefore } from '../store/servers.ts';
import { findSession, sessionsDue, updateSession } from '../store/sessions.ts';
import { type Host, inServer, report, type Scene } from './app.ts';
import { play, wager, worldOf } from './runner.ts';
import { close, repaint } from './session.ts';
import { readSession } from './state.ts';

const BATCH = 50;
const KEEP_AFTER_REMOVAL_MS = 30 * DAY_MS;

/** How long to leave something that has been failing since `sinceMs`: twice as long each time, within bounds. */
export const backoffMs = (sinceMs: number, nowMs: number): number =>
  Math.min(Math.max(nowMs - sinceMs, 1000), MINUTE_MS);

/** Fires a batch of the deadlines that have come, and says whether there were any. */
export async function fireDue(host: Host): Promise<boolean> {
  const due = await sessionsDue(host.store.db, host.shards, 'dueMs', host.now(), BATCH);
  const outcomes = await Promise.allSettled(
    due.map((row) => expire(host, row).catch((error) => backOff(host, row, error))),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return due.length > 0;
}

/** Times a session out until it is no longer overdue. Each step commits by itself. */
export async function expire(host: Host, row: SessionRow): Promise<void> {
  while (await inServer(host, row, (scene) => timeOut(scene, row.id)));
}

/** Prunes what is no longer needed, and the servers that removed the bot 30 days ago. */
export async function sweep(host: Host): Promise<void> {
  const { store, shards } = host;
  while (await store.transact('', (db) => pruneBatch(db, host.now())));
  for (const serverId of await serversLeftBefore(store.db, shards, host.now() - KEEP_AFTER_REMOVAL_MS)) {
    await inServer(host, { serverId, channelId: '' }, ({ db, nowMs }) => purgeServer(db, serverId, nowMs));
  }
}

/** Checks the deadline again under the lock, since a move or another process may have got there first. */
async function timeOut(scene: Scene, id: string): Promise<boolean> {
  const row = await findSession(scene.db, id);
  if (!row?.dueMs) return false;
  const { game, state } = readSession(scene.host.games, row) ?? {};
  if (!game || !state) {
    report(scene.host, new Error(`Session ${id} can't be read, so it is closed and its stakes returned`), row.game);
    await close(scene, row);
    return false;
  }
  if ((state.dueMs ?? 0) > scene.nowMs) {
    await updateSession(scene.db, id, { dueMs: state.dueMs });
    return false;
  }
  const next =
    'house' in game
      ? await wager(scene, game.house, row, (casino) => game.timeout(state, casino))
      : await play(scene, row, game.timeout(state, worldOf(scene)));
  await repaint(scene, next);
  return next.dueMs !== null && next.dueMs <= scene.nowMs;
}

/** A session that keeps failing steps aside, so that it can't starve the rest. */
async function backOff(host: Host, row: SessionRow, error: unknown): Promise<void> {
  if (isOutage(error)) throw error;
  report(host, error, `timing out ${row.game} ${row.id}`);
  await inServer(host, row, async ({ db, nowMs }) => {
    const isUnchanged = (await findSession(db, row.id))?.version === row.version;
    if (isUnchanged) await updateSession(db, row.id, { dueMs: nowMs + backoffMs(row.savedMs, nowMs) });
  });
}
