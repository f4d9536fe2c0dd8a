import { expect, test } from 'vitest';
import { awardsOf } from '../../../src/games/league/awards.ts';
import { MAX_TEAMS } from '../../../src/games/league/rules.ts';
import { sheetOf } from '../../../src/games/league/sheet.ts';
import { CODES, english, languageOf } from '../../../src/locales/language.ts';
import { COLUMNS } from '../../../src/views/box.ts';
import { matchBox, pairingsBox, rosterBox, standingsBox } from '../../../src/views/league/boxes.ts';
import { sheetPictures } from '../../../src/views/league/pictures.ts';
import { awardsText } from '../../../src/views/league/standings.ts';
import { pointsText } from '../../../src/views/league/words.ts';
import { look } from '../../pictures/pixels.ts';
import { madeSeason } from '../../support/league.ts';
import { HOSTILE_NAMES, markupIn } from '../../support/names.ts';

const boxesOf = (t, sheet) => [
  standingsBox(t, sheet.standings),
  ...sheet.results.map((result) => matchBox(t, result)),
  pairingsBox(t, sheet.next),
  rosterBox(t, sheet.bowlers),
];
const rowsIn = (box) => box.split('```')[1].trim().split('\n');

function hostile(season) {
  const olds = [...season.teams, ...season.bowlers.slice(0, HOSTILE_NAMES.length).map(({ name }) => name)];
  const renamed = (_, value) => HOSTILE_NAMES[olds.indexOf(value) % HOSTILE_NAMES.length] ?? value;
  return JSON.parse(JSON.stringify(season, renamed));
}

test.each([0, 0.5, 4, 4.25, 12.75].map((points, at) => [points, ['0', '½', '4', '4¼', '12¾'][at]]))(
  '%d points are %s',
  (points, text) => {
    expect(pointsText(english, points)).toBe(text);
  },
);

test.each(CODES)('every box in %s fits a phone, and names stay text', (code) => {
  const t = languageOf(code);
  const sheet = sheetOf(hostile(madeSeason({ teams: 8, weeks: 4, games: 6, teamSize: 8, gamePoints: 0.5 })), 3);
  const boxes = boxesOf(t, sheet);
  expect(new Set(boxes.flatMap(rowsIn).map(({ length }) => length))).toEqual(new Set([COLUMNS]));
  expect([...boxes, awardsText(t, awardsOf(sheet))].flatMap(markupIn)).toEqual([]);
  expect(rowsIn(boxes[0])).toHaveLength(4 + 8);
});

test('a match shows who won each point', () => {
  const season = madeSeason({ teams: 2, weeks: 1, teamSize: 1, percent: 0, isUntidy: false });
  season.nights[0].scores = [200, 150, 99];
  season.nights[1].scores = [100, 150, 101];
  expect(rowsIn(matchBox(english, sheetOf(season).matches[0])).slice(3, -1)).toEqual([
    '| Harbour Otters      2.5 |',
    '|  200*  150=   99   449* |',
    '+-------------------------+',
    '| Harbour Herons      1.5 |',
    '|  100   150=  101*  351  |',
  ]);
});

test.each([
  [6, 4, 3],
  [32, 5, 9],
  [MAX_TEAMS, 8, 9],
])('%i teams of %i take %i pages at most, with everyone on them', (teams, teamSize, most) => {
  const sheet = sheetOf(madeSeason({ teams, teamSize, weeks: 3 }), 2);
  const pages = sheetPictures(english, 'Thursday Mixed', sheet);
  const firstCells = (shown, column) => shown.flatMap(({ rows }) => rows.map(({ cells }) => cells[column]?.text));
  expect(pages.length).toBeLessThanOrEqual(most);
  expect(firstCells(pages.slice(0, 1), 1)).toEqual(expect.arrayContaining(sheet.standings.map(({ name }) => name)));
  expect(firstCells(pages, 0)).toEqual(expect.arrayContaining(sheet.bowlers.map(({ name }) => name)));
  for (const { rows } of pages) expect(rows[0].kind).toBe('title');
});

test('a page keeps the longest names inside its margins', async () => {
  const [page] = sheetPictures(
    english,
    'W'.repeat(32),
    sheetOf(hostile(madeSeason({ teams: 8, weeks: 2, games: 6 })), 1),
  );
  const { at, width, height } = await look(page);
  const edges = Array.from({ length: height - 200 }, (_, y) => [
    at({ x: 20, y: y + 160 }),
    at({ x: width - 20, y: y + 160 }),
  ]);
  expect(new Set(edges.flat())).toEqual(new Set(['#ffffff']));
});
