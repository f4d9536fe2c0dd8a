import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf, monthOf, startOf, weekOf } from '../../src/common/calendar.ts';
import { DAY_MS } from '../../src/common/time.ts';

const dayAt = (date) => Date.parse(date) / DAY_MS;

test.each([
  ['UTC', '2030-01-01', '2030-01-01T00:00Z'],
  ['Asia/Kathmandu', '2030-01-01', '2029-12-31T18:15Z'],
  ['America/New_York', '2024-03-11', '2024-03-11T04:00Z'],
  ['America/Havana', '2024-03-10', '2024-03-10T05:00Z'],
  ['America/Havana', '2024-11-03', '2024-11-03T04:00Z'],
])('in %s, %s starts at %s', (zone, date, start) => {
  expect(startOf(dayAt(date), zone)).toBe(Date.parse(start));
});

test('in any zone, the date turns just as a day starts', () => {
  const days = fc.integer({ min: dayAt('2024-01-01'), max: dayAt('2034-01-01') });
  fc.assert(
    fc.property(fc.constantFrom(...Intl.supportedValuesOf('timeZone')), days, (zone, day) => {
      const ms = startOf(day, zone);
      expect([dayOf(ms - 1, zone), dayOf(ms, zone)]).toEqual([day - 1, day]);
    }),
  );
});

test('a week starts on Monday, and a month on its first', () => {
  expect(['2030-01-06', '2030-01-07'].map(dayAt).map(weekOf)).toEqual(['2029-12-31', '2030-01-07'].map(dayAt));
  expect(['2028-02-29', '2028-03-01'].map(dayAt).map(monthOf)).toEqual(['2028-02-01', '2028-03-01'].map(dayAt));
});
