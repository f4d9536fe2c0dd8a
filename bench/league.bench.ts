import { expect, test } from 'vitest';
import { sheetOf } from '../dist/games/league/sheet.js';
import { leagueWords } from '../dist/locales/league-words.js';
import { readLeagueFile } from '../dist/score-files/league/read.js';
import { workbook } from '../test/score-files/support.ts';
import { madeSeason } from '../test/support/league.ts';
import { print, quantile } from './rig.ts';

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
