import type { NumberMarks } from '../common/digits.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../common/time.ts';

/** How a language writes figures, dates and lists. */
export interface Formats extends NumberMarks {
  /** "$1,234.50" */
  money(cents: number): string;
  /** "+$5.00" or "-$5.00" */
  signed(cents: number): string;
  /** "$350" and "+$350", with cents only if there are any. */
  brief(cents: number): string;
  briefSigned(cents: number): string;
  number(count: number): string;
  /** "3 hours 20 minutes", rounded up so that waiting that long is always enough. */
  duration(ms: number): string;
  /** "1 May", "Friday 1 May" and "1 – 7 May", for days as common/calendar.ts counts them. */
  date(day: number): string;
  weekdayAndDate(day: number): string;
  dates(firstDay: number, lastDay: number): string;
  and(items: string[]): string;
  or(items: string[]): string;
}

/** French parts its thousands with a narrow space, which would put a box out of line. */
const spaced = (text: string): string => text.replaceAll('\u202f', '\u00a0');

/** `Intl` writes the first of a month like any other day, and these languages don't. */
const FIRST_OF_MONTH: Record<string, string> = { fr: '1er', 'pt-BR': '1º' };

function datesFor(locale: string): Pick<Formats, 'date' | 'weekdayAndDate' | 'dates'> {
  // A day's number is a date already, so no zone may shift it.
  const format = (weekday?: 'long'): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, { weekday, day: 'numeric', month: 'long', timeZone: 'UTC' });
  const withFirst = (text: string): string => text.replace(/\b1\b/g, FIRST_OF_MONTH[locale] ?? '1');
  return {
    date: (day) => withFirst(format().format(day * DAY_MS)),
    weekdayAndDate: (day) => withFirst(format('long').format(day * DAY_MS)),
    dates: (firstDay, lastDay) => withFirst(format().formatRange(firstDay * DAY_MS, lastDay * DAY_MS)),
  };
}

export function formatsFor(locale: string): Formats {
  const dollars = (signDisplay: 'negative' | 'exceptZero', isBrief = false): ((cents: number) => string) => {
    const { format } = new Intl.NumberFormat(locale, {
      style: 'currency',
      currency: 'USD',
      currencyDisplay: 'narrowSymbol',
      signDisplay,
      trailingZeroDisplay: isBrief ? 'stripIfInteger' : 'auto',
    });
    return (cents) => spaced(format(cents / 100));
  };
  const unit = (name: string): ((count: number) => string) =>
    new Intl.NumberFormat(locale, { style: 'unit', unit: name, unitDisplay: 'long' }).format;
  const list = (type: Intl.ListFormatType): ((items: string[]) => string) => {
    const format = new Intl.ListFormat(locale, { type });
    return (items) => format.format(items);
  };
  const [seconds, minutes, hours, days] = [unit('second'), unit('minute'), unit('hour'), unit('day')];

  function duration(ms: number): string {
    if (ms < MINUTE_MS) return seconds(Math.ceil(ms / 1000));
    if (ms > 48 * HOUR_MS) return days(Math.ceil(ms / DAY_MS));
    const count = Math.ceil(ms / MINUTE_MS);
    return [count >= 60 && hours(Math.floor(count / 60)), count % 60 && minutes(count % 60)].filter(Boolean).join(' ');
  }

  const number = new Intl.NumberFormat(locale);
  const mark = (kind: string): string => number.formatToParts(1e6 + 0.5).find(({ type }) => type === kind)?.value ?? '';

  return {
    decimalMark: mark('decimal'),
    groupMark: mark('group'),
    money: dollars('negative'),
    signed: dollars('exceptZero'),
    brief: dollars('negative', true),
    briefSigned: dollars('exceptZero', true),
    number: (count) => spaced(number.format(count)),
    duration,
    ...datesFor(locale),
    and: list('conjunction'),
    or: list('disjunction'),
  };
}
