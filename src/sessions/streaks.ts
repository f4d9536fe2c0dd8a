// A streak is the days in a row on which a person finished /today or collected the daily. No bet counts towards it.
import { type Day, dayOf } from '../common/calendar.ts';
import { findStreak, type StreakRow, saveStreak } from '../store/streaks.ts';
import type { TxContext } from './app.ts';

export type Streak = Pick<StreakRow, 'days' | 'best'>;

/** Whether the day after the streak's last is still to end. A change of zone may lengthen that wait, and never shortens it. */
const reaches = ({ day, endsMs }: StreakRow, until: number, zone: string): boolean =>
  until <= Math.max(day, dayOf(endsMs - 1, zone)) + 1;

/** A person's streak in this server, which is 0 once a whole day has been missed, and their longest. */
export async function streakOf({ db, settings, nowMs }: TxContext, accountId: number): Promise<Streak> {
  const last = await findStreak(db, accountId);
  if (!last) return { days: 0, best: 0 };
  return { days: reaches(last, dayOf(nowMs, settings.timezone), settings.timezone) ? last.days : 0, best: last.best };
}

/** Counts a day, unless it has been counted. */
export async function extendStreak(context: TxContext, accountId: number, { day, endsMs }: Day): Promise<Streak> {
  const last = await findStreak(context.db, accountId);
  if (last && (day <= last.day || context.nowMs < last.endsMs)) return { days: last.days, best: last.best };
  const days = last && reaches(last, day, context.settings.timezone) ? last.days + 1 : 1;
  const best = Math.max(days, last?.best ?? 0);
  saveStreak(context.db, { accountId, days, best, day, endsMs });
  return { days, best };
}
