import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MAX_PLACES_HERE, MAX_WEEKS_HERE } from '../dist/games/league/league.js';
import { MAX_NIGHT_GAMES, MAX_WEEKS } from '../dist/games/league/rules.js';
import { scheduleOf } from '../dist/games/league/schedule.js';
import { sheetOf } from '../dist/games/league/sheet.js';
import { leagueWords } from '../dist/locales/league-words.js';
import { readLeagueFile } from '../dist/score-files/league/read.js';
import { workbook } from '../test/score-files/support.ts';
import { Discord } from '../test/support/discord/discord.ts';
import { madeSeason } from '../test/support/league.ts';
import { BotProcess } from '../test/support/process.ts';
import { onEachDatabase, print, quantile } from './rig.ts';

const SEASON = madeSeason({ teams: 32, teamSize: 5, weeks: 36, isUntidy: false });
const HEADER = 'Week,Team,Opponent,Bowler,Entering average';

function startOf({ week, team, bowler }) {
  const { home, away } = SEASON.matches.find((match) => match.week === week && [match.home, match.away].includes(team));
  return [week, team, team === home ? away : home, bowler, SEASON.bowlers.find(({ name }) => name === bowler).entering];
}

const byNight = [
  `${HEADER},Game 1,Game 2,Game 3`,
  ...SEASON.nights.map((night) => [...startOf(night), ...night.scores]),
].join('\n');
const byGame = [
  `${HEADER},Game,Score`,
  ...SEASON.nights.flatMap((night) => night.scores.map((score, game) => [...startOf(night), game + 1, score])),
].join('\n');

test.each([
  ['a CSV with a row for each night', Buffer.from(byNight)],
  ['a CSV with a row for each game', Buffer.from(byGame)],
  ['a workbook with a row for each night', workbook({ Scores: byNight })],
])('32 teams of five over 36 weeks, from %s', async (form, bytes) => {
  const times = [];
  for (let turn = 0; turn < 5; turn++) {
    const start = performance.now();
    const reading = await readLeagueFile(leagueWords, bytes);
    const read = performance.now();
    const { standings } = sheetOf({ ...reading, rules: SEASON.rules });
    times.push({ all: performance.now() - start, figuring: performance.now() - read });
    expect(standings.map(({ won }) => won)).toEqual(sheetOf(SEASON).standings.map(({ won }) => won));
  }
  const median = (part) =>
    Math.round(
      quantile(
        times.map((each) => each[part]),
        0.5,
      ),
    );
  print(`32 teams of five over 36 weeks, from ${form}`, {
    'the file, KB': Math.round(bytes.length / 1024),
    'read and figured at first, ms': Math.round(times[0].all),
    'read and figured, median ms': median('all'),
    'figured alone, median ms': median('figuring'),
  });
  expect.soft(median('all')).toBeLessThan(1000);
});

onEachDatabase((newDatabase, database) => {
  test('that season imported, while another server bets', async () => {
    const discord = await Discord.start({ guilds: 2 });
    const bot = await new BotProcess(discord, { DATABASE_URL: await newDatabase() }).start();
    const [boss, stranger] = [discord.person('Boss', { manager: true }), discord.person('Ann', { guild: 1 })];
    const file = { name: 'season.csv', bytes: byNight };
    /** How long until `isDone`, and the slowest of the other server's bets meanwhile. */
    async function timed(act, isDone) {
      const [start, waits] = [performance.now(), []];
      const acting = act();
      while (!isDone()) {
        expect(performance.now() - start, 'no answer came').toBeLessThan(20_000);
        waits.push((await stranger.slash('craps bet', { amount: '1' })).ms);
        await sleep(20);
      }
      const ms = performance.now() - start;
      await acting;
      expect.soft(quantile(waits, 1)).toBeLessThan(250);
      return `${Math.round(ms)} (slowest bet ${Math.round(quantile(waits, 1))})`;
    }
    const shows = (text) => {
      const before = boss.visible().length;
      return () =>
        boss
          .visible()
          .slice(before)
          .some((message) => text.test(JSON.stringify([message.embeds, message.components, message.attachments])));
    };
    await stranger.slash('craps bet', { amount: '1' });
    await boss.slash('league create', { name: 'Thursday Mixed' });
    const figures = {
      'read, with the worker starting, ms': await timed(
        () => boss.slash('league import', { file }),
        shows(/league:confirm/),
      ),
      'read again, ms': await timed(() => boss.slash('league import', { file }), shows(/league:confirm/)),
      'stored and drawn, ms': await timed(() => boss.press('Confirm'), shows(/sheet-1\.png/)),
      'standings, ms': await timed(() => boss.slash('league standings'), shows(/```/)),
    };
    await bot.stop('SIGTERM');
    discord.close();
    print(`32 teams of five over 36 weeks, through the bot, on ${database}`, figures);
  });
});

test('what is figured under the lock, at the limits', () => {
  const here = madeSeason({ teams: MAX_PLACES_HERE / 2, teamSize: 2, games: MAX_NIGHT_GAMES, weeks: MAX_WEEKS_HERE });
  const msFor = (work) =>
    Math.round(
      quantile(
        Array.from({ length: 5 }, () => {
          const start = performance.now();
          work();
          return performance.now() - start;
        }),
        0.5,
      ),
    );
  const figures = {
    'a week of a league bowled here, ms': msFor(() => sheetOf(here)),
    'scheduling 48 teams, 60 weeks, ms': msFor(() => scheduleOf(here.teams, { ...here.plan, weeks: MAX_WEEKS })),
  };
  print('The largest leagues', figures);
  expect.soft(Math.max(...Object.values(figures))).toBeLessThan(250);
});
