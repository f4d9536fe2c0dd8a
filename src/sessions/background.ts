import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS } from '../common/time.ts';
import { isOutage } from '../store/outage.ts';
import { type App, report } from './app.ts';
import type { BoardUpdater } from './board-updater.ts';
import { fireDue, sweep } from './scheduler.ts';

const TICK_MS = 200;
const PING_TICK_MS = 1000;
const AFTER_FAILURE_MS = 2000;

/** Fires deadlines, paints boards, pings turns and sweeps up until `signal` aborts, then finishes what is in hand. */
export async function runBackground(app: App, boardUpdater: BoardUpdater, signal: AbortSignal): Promise<void> {
  const writing = new Set<Promise<void>>();
  // These are not waited for, so that one slow channel can't hold up the others.
  const follow = (writes: Promise<void>[]): void => {
    for (const started of writes) {
      const finished: Promise<void> = started.finally(() => writing.delete(finished));
      writing.add(finished);
    }
  };
  const rest = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {});
  const repeat = async (doing: string, everyMs: number, work: () => Promise<unknown>): Promise<void> => {
    while (!signal.aborted) {
      const restMs = await work().then(
        (hasMore) => (hasMore === true ? 0 : everyMs),
        (error) => {
          report(app, error, doing);
          // Nobody could move, so a turn that ran out meanwhile costs them nothing.
          if (isOutage(error)) app.upSinceMs = app.now();
          return Math.max(everyMs, AFTER_FAILURE_MS);
        },
      );
      await rest(restMs);
    }
  };
  await Promise.all([
    repeat('firing deadlines', TICK_MS, () => fireDue(app)),
    repeat('painting boards', TICK_MS, () => boardUpdater.paintDue().then(follow)),
    repeat('pinging turns', PING_TICK_MS, () => boardUpdater.pingDue().then(follow)),
    // Not at once: a server that took the bot back while it was down must be heard of before it can be purged.
    rest(MINUTE_MS).then(() => repeat('sweeping', MINUTE_MS, () => sweep(app))),
  ]);
  await Promise.all(writing);
}
