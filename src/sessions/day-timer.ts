import { startOf } from '../common/calendar.ts';
import { boardDay } from '../common/periods.ts';
import { isDm } from '../store/servers.ts';
import { setTimer } from '../store/timers.ts';
import type { TxContext } from './app.ts';

/** Sets the timer that ends the server's day. Its subject is that day, so no day has two. */
export function setDayTimer({ db, serverId, settings, nowMs }: TxContext, day = boardDay(nowMs, settings)): void {
  if (isDm(serverId)) return;
  setTimer(db, { serverId, kind: 'day', subject: String(day), dueMs: startOf(day + 1, settings.timezone) });
}
