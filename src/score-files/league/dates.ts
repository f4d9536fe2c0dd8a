// Dates as spreadsheets write them.

import { DAY_MS } from '../../common/time.ts';
import { MONTHS } from '../find/headings.ts';

/** The day that a spreadsheet counts from, when a date has lost its format. */
const SERIAL_ZERO_MS = Date.UTC(1899, 11, 30);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

const isoOf = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

function dateOf(year: number, month: number, day: number): string | undefined {
  const ms = Date.UTC(year < 100 ? 2000 + year : year, month - 1, day);
  return new Date(ms).getUTCMonth() === month - 1 && new Date(ms).getUTCDate() === day ? isoOf(ms) : undefined;
}

function dateIn(text: string, isDayFirst: boolean): string | undefined {
  if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) return isoOf(SERIAL_ZERO_MS + Number.parseInt(text, 10) * DAY_MS);
  const [first = 0, second = 0, third] = text.match(/\d{1,4}/g)?.map(Number) ?? [];
  const month = MONTHS.findIndex((name) => text.toLowerCase().includes(name)) + 1;
  const [year, day] = first > 31 ? [first, second] : [second, first];
  if (month > 0) return second ? dateOf(year, month, day) : undefined;
  if (third === undefined) return undefined;
  if (first > 31) return dateOf(first, second, third);
  return isDayFirst || /^\D*\d+\./.test(text) ? dateOf(third, second, first) : dateOf(third, first, second);
}

/**
 * Each text that is a date, as 2026-01-31. Whether the day comes first is settled by which way reads more of them, and
 * then by which keeps to fewer days of the week. `unclear` is a text that several dates still leave in doubt. A lone
 * date that could be read both ways is left blank, since it orders nothing.
 */
export function datesOf(texts: string[]): { dates: Map<string, string>; unclear?: string } {
  const read = (isDayFirst: boolean): Map<string, string> =>
    new Map(texts.map((text) => [text, dateIn(text, isDayFirst) ?? ''] as const).filter(([, date]) => date));
  const weekdays = (dates: Map<string, string>): number =>
    new Set([...dates.values()].map((date) => new Date(date).getUTCDay())).size;
  const [dayFirst, monthFirst] = [read(true), read(false)];
  const lead = dayFirst.size - monthFirst.size || weekdays(monthFirst) - weekdays(dayFirst);
  const unclear = lead === 0 ? texts.find((text) => dayFirst.get(text) !== monthFirst.get(text)) : undefined;
  if (unclear && dayFirst.size === 1) return { dates: new Map([[unclear, '']]) };
  return { dates: lead > 0 ? dayFirst : monthFirst, unclear };
}
