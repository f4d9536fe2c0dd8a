// Days, weeks and months in a server's time zone. A day is a number: how many dates have passed since 1 January 1970.
import { LRUCache } from 'lru-cache';
import { DAY_MS, MINUTE_MS } from './time.ts';

const clocks = new LRUCache<string, Intl.DateTimeFormat>({
  max: 500,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
});

function offsetMs(ms: number, zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(clocks.memo(zone).format(ms)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

export const dayOf = (ms: number, zone: string): number => Math.floor((ms + offsetMs(ms, zone)) / DAY_MS);

/** The day's first moment. Where the clocks change at midnight, that may be one o'clock. */
export function startOf(day: number, zone: string): number {
  const starts = [-1, 1].map((side) => day * DAY_MS - offsetMs((day + side) * DAY_MS, zone));
  return Math.min(...starts.filter((ms) => dayOf(ms, zone) >= day));
}

/** A date, and when it ends. Both are kept, so that a new zone can neither bring it back nor cut it short. */
export interface Day {
  day: number;
  endsMs: number;
}

/** The day that was last asked for in each zone, since every bet asks and `Intl` is slow. */
const latest = new Map<string, Day & { startsMs: number }>();

export function dayAt(ms: number, zone: string): Day {
  const known = latest.get(zone);
  if (known && ms >= known.startsMs && ms < known.endsMs) return known;
  const day = dayOf(ms, zone);
  const found = { day, startsMs: startOf(day, zone), endsMs: startOf(day + 1, zone) };
  latest.set(zone, found);
  return found;
}

/** The Monday of the day's week. Day 0 was a Thursday. */
export const weekOf = (day: number): number => day - ((day + 3) % 7);

/** The first day of the day's month. */
export const monthOf = (day: number): number => day - new Date(day * DAY_MS).getUTCDate() + 1;
