import { expect, test } from 'vitest';
import { withPlaces } from '../../src/common/places.ts';
import { english } from '../../src/locales/language.ts';
import { COLUMNS, placingsBox } from '../../src/views/box.ts';
import { pageButtons, pageOf, parsePage } from '../../src/views/pages.ts';

const teams = Array.from({ length: 105 }, (_, i) => ({ place: i + 1, name: `Alley Cats of ${i}`, figure: '12.5-3.5' }));
const leadsTo = (all, number) =>
  pageButtons(english, 'a:b', pageOf(all, number)).flatMap((row) =>
    row.components.flatMap(({ disabled, custom_id }) => (disabled ? [] : custom_id)),
  );

test('buttons lead only to pages that there are', () => {
  expect(leadsTo(teams.slice(0, 10), 0)).toEqual([]);
  expect([0, 1, 99].map((number) => leadsTo(teams, number))).toEqual([['a:b:1'], ['a:b:0', 'a:b:2'], ['a:b:9']]);
  expect(['3', '-1', '1e9', undefined].map(parsePage)).toEqual([3, 0, 0, 0]);
});

test('three-digit places and long names keep to one line each', () => {
  const rows = placingsBox(pageOf(teams, 9).entries, ['Team', 'W-L']).match(/^\| *\d.*/gm);
  expect(rows.map((row) => [row.length, row.endsWith('12.5-3.5 |')])).toEqual(Array(10).fill([COLUMNS, true]));
});

test('a tie shares a place, and keeps it across pages', () => {
  const entries = [7, 7, 5, 5, 1].map((figure) => ({ figure }));
  const places = (start) => withPlaces(entries, (a, b) => a.figure === b.figure, start).map(({ place }) => place);
  expect(places()).toEqual([1, 1, 3, 3, 5]);
  expect(places({ firstPlace: 9, skipped: 10 })).toEqual([9, 9, 13, 13, 15]);
});
