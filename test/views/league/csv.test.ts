import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sheetOf } from '../../../src/games/league/sheet.ts';
import { CODES, english, languageOf } from '../../../src/locales/language.ts';
import { leagueWords } from '../../../src/locales/league-words.ts';
import { readLeagueFile } from '../../../src/score-files/league/read.ts';
import { sheetCsv } from '../../../src/views/league/csv.ts';
import { madeSeason } from '../../support/league.ts';
import { HOSTILE_NAMES } from '../../support/names.ts';
import { runs } from '../../support/runs.ts';

async function expectReadBack(t, season, context) {
  const sheet = sheetOf(season);
  const csv = sheetCsv(t, 'Thursday, "Mixed"', season, sheet);
  const reading = await readLeagueFile(leagueWords, Buffer.from(csv), context);
  const again = sheetOf({ ...reading, rules: season.rules });
  expect([again.standings, again.bowlers]).toEqual([sheet.standings, sheet.bowlers]);
  return { csv, reading };
}

test.each(CODES)('the CSV in %s reads back to the same standings and averages', async (code) => {
  const between = (min, max) => fc.integer({ min, max });
  const seasons = fc.record({ seed: fc.nat(), teams: between(2, 7), games: between(1, 4), teamSize: between(1, 5) });
  await fc.assert(
    fc.asyncProperty(seasons, fc.boolean(), async (settings, isSameLeague) => {
      const season = madeSeason(settings);
      await expectReadBack(languageOf(code), season, isSameLeague ? { season } : {});
    }),
    { numRuns: runs(8) },
  );
});

test('it states no handicap that was figured, so a corrected score refigures them', async () => {
  const { reading } = await expectReadBack(english, madeSeason({ isUntidy: false }));
  expect(reading.nights.filter(({ handicap }) => handicap !== undefined)).toEqual([]);
  expect(reading.warnings).toEqual([]);
});

test.each([...HOSTILE_NAMES, 'Total', 'Libre', 'A, "B"; C', "'Quoted'", '-', '12'])(
  'a team and a bowler may be called %s',
  async (name) => {
    const season = madeSeason({ teams: 3 });
    const [from, to] = [[season.teams[0], season.bowlers[5].name], JSON.stringify(name)];
    const renamed = JSON.parse(
      from.reduce((json, old) => json.replaceAll(`"${old}"`, () => to), JSON.stringify(season)),
    );
    const { csv } = await expectReadBack(english, renamed, { season: renamed });
    expect(csv).not.toMatch(/(?:^|,)"?[=+@]/m);
  },
);

test('a league that has not begun gives its rosters, to be filled in', async () => {
  await expectReadBack(english, { ...madeSeason(), matches: [], nights: [] });
});

test('a match that one captain has yet to enter reads back, with a warning', async () => {
  const whole = madeSeason({ isUntidy: false });
  const nights = whole.nights.filter(({ week, team }) => week < 5 || team !== whole.teams[0]);
  const { reading } = await expectReadBack(english, { ...whole, nights });
  expect(reading.warnings).toMatchObject([{ code: 'league-file.awaited' }]);
});

test('an absence from the first game alone is not read back as a whole night', async () => {
  const season = madeSeason({ isUntidy: false });
  season.nights[0].scores = ['absent', null, null];
  await expectReadBack(english, season);
});
