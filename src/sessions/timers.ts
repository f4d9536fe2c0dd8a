// Work that no game's clock and no person sets off: a row with a deadline, as games' clocks are.
import { HOUR_MS, MINUTE_MS } from '../common/time.ts';
import { isOutage } from '../store/outage.ts';
import { clearTimer, findTimer, setTimer, type TimerRow } from '../store/timers.ts';
import { type App, inServer, report } from './app.ts';

/** The work and the clearing of its row commit together, so it is done once. To recur, it sets its timer again. */
export async function fireTimer(app: App, row: TimerRow): Promise<void> {
  const server = { serverId: row.serverId, channelId: '' };
  try {
    await inServer(app, server, async (context) => {
      // A move or another process may have got there first.
      const timer = await findTimer(context.db, row);
      // It may have gone with its server, to which taking the lock has just given a new row.
      if (!timer) return context.db.undoMove();
      if (timer.dueMs > context.nowMs) return;
      const work = app.timers[timer.kind];
      // It belongs to a game that this edition lacks, and waits for one that has it.
      if (!work) return setTimer(context.db, { ...timer, dueMs: context.nowMs + HOUR_MS });
      clearTimer(context.db, timer);
      await work(context, timer);
    });
  } catch (error) {
    if (isOutage(error)) throw error;
    report(app, error, `firing the timer ${row.kind} of ${row.serverId}`);
    // It steps aside, so that it can't starve the rest.
    await inServer(app, server, async ({ db, nowMs }) => setTimer(db, { ...row, dueMs: nowMs + MINUTE_MS }));
  }
}
