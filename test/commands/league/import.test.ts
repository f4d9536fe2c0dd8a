import { expect, test } from 'vitest';
import { HOUR_MS } from '../../../src/common/time.ts';
import { sheetOf } from '../../../src/games/league/sheet.ts';
import { english } from '../../../src/locales/language.ts';
import { sheetCsv } from '../../../src/views/league/csv.ts';
import { newBot } from '../../support/bot.ts';
import { madeSeason } from '../../support/league.ts';
import { heightOf, SCREEN_PX } from '../../support/phone.ts';
import { imported, pointsIn, recordIn, SEASON, sheetIn, stored, upload, weeksOf } from '../../support/secretary.ts';

async function league(...files) {
  const people = await newBot();
  await people.boss.slash('league create', { name: 'Thursday Mixed' });
  for (const text of files) await imported(people.boss, text);
  return people;
}

const figures = ({ standings, bowlers }) => ({
  standings,
  bowlers: bowlers.map(({ name, pins }) => [name, pins]).sort(),
});

test('a file is shown first, stored at Confirm, and its sheet posted', async () => {
  const { bot, boss, ann } = await league();
  const before = await stored(bot);
  expect(await ann.slash('league import', upload(SEASON))).toBeRefused('league.secretary-only');
  const preview = await boss.slash('league import', upload(weeksOf(1)));
  expect(preview).toSay('league.import.scores', { added: 24, replaced: 0 });
  expect(await ann.press('Confirm', preview)).toBeRefused('league.secretary-only');
  expect([preview.isPrivate, await stored(bot)]).toEqual([true, before]);
  const { isPrivate, files, message } = await boss.press('Confirm');
  expect([isPrivate, Object.keys(files), message.gallery[0].kind]).toEqual([false, ['week-1.csv'], 'sheet']);
  expect(await boss.press('Confirm')).toBeRefused('league.import.lapsed');
  expect(await recordIn(bot, 'Dov Vance')).toMatchObject({ games: 3, pins: 414 });
});

test('a file that is refused, cancelled, replaced or left changes nothing', async () => {
  const { bot, boss } = await league(weeksOf(1));
  const before = await stored(bot);
  const { refusal } = await boss.slash('league import', upload(weeksOf(2).replace(/Dov Vance,,\d+/, 'Dov Vance,,412')));
  expect(JSON.stringify(refusal)).toContain('412');
  await boss.slash('league import', upload(weeksOf(2)));
  await boss.press('Cancel');
  const replaced = await boss.slash('league import', upload(weeksOf(2)));
  const left = await boss.slash('league import', upload(weeksOf(2, 3)));
  expect(await boss.press('Confirm', replaced)).toBeRefused('league.import.lapsed');
  await bot.wait(HOUR_MS);
  expect(await boss.press('Confirm', left)).toBeRefused('league.import.lapsed');
  expect([await stored(bot), await bot.rows('leagueDrafts')]).toEqual([before, []]);
});

test('week by week, and all of it twice, come to the same', async () => {
  const [weekly, whole] = [await league(weeksOf(1), weeksOf(2), weeksOf(3)), await league(weeksOf(1, 2, 3))];
  expect(await whole.boss.slash('league import', upload(weeksOf(1, 2, 3)))).toSay('league.import.scores', {
    added: 0,
    replaced: 0,
  });
  await whole.boss.press('Confirm');
  expect(figures(await sheetIn(whole.bot))).toEqual(figures(await sheetIn(weekly.bot)));
});

test('a row again replaces the earlier one, a whole lineup the earlier lineup, and a ruling stays', async () => {
  const { bot, boss } = await league(weeksOf(1));
  await boss.slash('league override', { team: 'Terns', points: '4', note: 'By vote' });
  await imported(boss, 'Week,Team,Opponent,Bowler,Game,Score\n1,Otters,Terns,Dov Vance,2,239');
  expect(await recordIn(bot, 'Dov Vance')).toMatchObject({ games: 3, pins: 514 });
  expect(await boss.slash('league changes')).toSay('stored.league.changed', {
    was: [142, 139, 133],
    now: [142, 239, 133],
  });
  const [heading, ...rows] = weeksOf(1).replace('Dov Vance', 'Zed Stand').split('\n');
  await imported(boss, [heading, ...rows.reverse()].join('\n'));
  expect([(await recordIn(bot, 'Dov Vance')).games, (await recordIn(bot, 'Zed Stand')).games]).toEqual([0, 3]);
  expect(await pointsIn(bot)).toMatchObject({ Terns: 4, Otters: 0 });
});

test('each doubtful name is asked about before Confirm is offered', async () => {
  const { bot, boss } = await league(weeksOf(1));
  const slips = weeksOf(2).replace('Dov Vance', 'Dov Vanse').replace('Finn Falk', 'Finn Folk');
  const first = await boss.slash('league import', upload(slips));
  expect(first).toSay('league.import.question', { name: '**Dov Vanse**', like: '**Dov Vance**' });
  expect(first.labels).not.toContain('Confirm');
  await boss.press('Same');
  expect(await boss.press('Same', first)).toBeRefused('input.double-click');
  await boss.press('Different');
  await boss.press('Confirm');
  const games = await Promise.all(
    ['Dov Vance', 'Dov Vanse', 'Finn Falk', 'Finn Folk'].map((name) => recordIn(bot, name)),
  );
  expect(games.map((record) => record?.games)).toEqual([6, undefined, 3, 3]);
});

test('a file with no opponents is paired by a position week', async () => {
  const { bot, boss } = await league(weeksOf(1));
  await boss.slash('league schedule', { weeks: 2, 'position-weeks': '2' });
  const { next } = await sheetIn(bot);
  await imported(boss, weeksOf(2).replace(/^([^,]*,[^,]*),[^,]*/gm, '$1'));
  const { matches, isFinal } = await sheetIn(bot);
  expect([matches.map(({ match }) => match.lane), isFinal]).toEqual([[1, 3, 5], true]);
  const teamsIn = ({ home, away }) => [home, away].sort();
  expect(matches.map(({ match }) => teamsIn(match))).toEqual(next.map(teamsIn));
});

test.each([
  { games: 2, teamSize: 5 },
  { games: 4, teamSize: 1 },
])('the first file gives a league its shape, %o, and long standings are paged', async (shape) => {
  const season = madeSeason({ teams: 23, weeks: 2, ...shape });
  const sheet = sheetOf(season);
  const { bot, boss, ann } = await league();
  const preview = await boss.slash('league import', upload(sheetCsv(english, 'Made', season, sheet)));
  expect(preview.labels.includes('Confirm') ? preview : await boss.press('All different')).toSay(
    'league.import.shape',
    shape,
  );
  await boss.press('Confirm');
  expect(figures(await sheetIn(bot))).toEqual(figures(sheet));
  expect(await heightOf((await ann.slash('league standings')).message)).toBeLessThanOrEqual(SCREEN_PX);
  await ann.press('Next');
  expect((await ann.press('Next')).text.match(/^\| 2\d /gm)).toHaveLength(3);
});

test('the longest and oddest names break no card of the largest league', async () => {
  const { boss } = await league();
  const name = (kind, at) => `${kind}${at}${'*😀_'.repeat(10)}`;
  const rows = Array.from({ length: 48 }, (_, at) => [
    1,
    name('山', at),
    name('山', at ^ 1),
    name('א', at),
    0,
    150,
    300,
  ]);
  await boss.slash('league import', upload(['Week,Team,Opponent,Bowler,Game 1,Game 2,Game 3', ...rows].join('\n')));
  await boss.press('Confirm');
  const team = '山47';
  const asked = {
    schedule: { weeks: 2 },
    team: {},
    match: { team },
    score: { team },
    awards: {},
    changes: {},
    next: { name: 'B' },
  };
  // The bot holds each answer to Discord's limits.
  for (const [words, options] of Object.entries(asked))
    expect((await boss.slash(`league ${words}`, options)).refusal, words).toBeUndefined();
});
