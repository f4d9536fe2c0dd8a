// The stretches of days that leaderboards cover.
import { dayAt, monthOf, weekOf } from './calendar.ts';

const SPANS = ['day', 'week', 'month', 'all'] as const;
export type Span = (typeof SPANS)[number];

export interface Period {
  span: Span;
  firstDay: number;
  lastDay: number;
}

export const ALL_TIME: Period = { span: 'all', firstDay: 0, lastDay: 2 ** 31 - 1 };

/** The period of this span that a day is in. */
export function periodOf(span: Span, day: number): Period {
  if (span === 'day') return { span, firstDay: day, lastDay: day };
  if (span === 'week') return { span, firstDay: weekOf(day), lastDay: weekOf(day) + 6 };
  return span === 'month' ? { span, firstDay: monthOf(day), lastDay: monthOf(monthOf(day) + 31) - 1 } : ALL_TIME;
}

export const periodsOf = (day: number): Period[] => SPANS.map((span) => periodOf(span, day));

/** The day that a server's leaderboards count a moment in. A change of zone never brings back a day that has ended. */
export function boardDay(ms: number, { timezone, earliestDay }: { timezone: string; earliestDay: number }): number {
  return Math.max(dayAt(ms, timezone).day, earliestDay);
}
