// What a person may do once a day in a server, whatever its managers do to its time zone.
import { dayOf, startOf } from '../common/calendar.ts';
import { DAY_MS } from '../common/time.ts';
import { readCounter, setCounter } from '../store/counters.ts';
import type { TxContext } from './app.ts';

/** A date, and when it ends. Both are kept, so that a new zone can neither bring it back nor cut it short. */
export interface Day {
  day: number;
  endsMs: number;
}

type OnceADay = 'daily' | 'today';

/** By then the day is over in every zone. */
const KEPT_MS = 2 * DAY_MS;

export function dayAt(ms: number, zone: string): Day {
  const day = dayOf(ms, zone);
  return { day, endsMs: startOf(day + 1, zone) };
}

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
