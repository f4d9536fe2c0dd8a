// A server's days: when each ends, and what a person may do once in one, whatever managers do to the time zone.
import { type Day, dayAt, startOf } from '../common/calendar.ts';
import { boardDay } from '../common/periods.ts';
import { DAY_MS } from '../common/time.ts';
import { readCounter, setCounter } from '../store/counters.ts';
import { isDm } from '../store/servers.ts';
import { setTimer } from '../store/timers.ts';
import type { TxContext } from './app.ts';

type OnceADay = 'daily' | 'today';

/** By then the day is over in every zone. */
const KEPT_MS = 2 * DAY_MS;

export const todayIn = ({ nowMs, settings }: TxContext): Day => dayAt(nowMs, settings.timezone);

/** How long it is until a new day follows this one. It is not above 0 once one has. */
export const untilAfterMs = ({ nowMs, settings }: TxContext, { day, endsMs }: Day): number =>
  Math.max(endsMs, startOf(day + 1, settings.timezone)) - nowMs;

/** The last day that the person has used, if that was lately. It is a counter, so it outlasts a deletion. */
export async function usedDay(context: TxContext, what: OnceADay, userId: string): Promise<Day | undefined> {
  const { count, untilMs } = await readCounter(context.db, [what, context.serverId, userId], context.nowMs);
  return count > 0 ? { day: count, endsMs: untilMs - KEPT_MS } : undefined;
}

export const useDay = (context: TxContext, what: OnceADay, userId: string, { day, endsMs }: Day): void =>
  setCounter(context.db, [what, context.serverId, userId], day, endsMs + KEPT_MS);

/** Sets the timer that ends the server's day. Its subject is that day, so no day has two. */
export function setDayTimer({ db, serverId, settings, nowMs }: TxContext, day = boardDay(nowMs, settings)): void {
  if (isDm(serverId)) return;
  setTimer(db, { serverId, kind: 'day', subject: String(day), dueMs: startOf(day + 1, settings.timezone) });
}
