// What happens to a league between one week and the next.
import { expect, test } from 'vitest';
import { english } from '../../../src/locales/language.ts';
import { printed } from '../../../src/terminal/print.ts';
import { newBot } from '../../support/bot.ts';
import { enter, imported, sheetIn } from '../../support/secretary.ts';

const TEAMS = ['Otters', 'Terns', 'Gulls', 'Foxes'];

/** A week in which the first team meets the second, and so on. */
const fileOf = (week, teams) =>
  [
    'Week,Team,Opponent,Bowler,Game 1',
    ...teams.flatMap((team, at) => [1, 2].map((nth) => [week, team, teams[at ^ 1], `${team} ${nth}`, 150 + at].join())),
  ].join('\n');

async function afterWeekOne(schedule = {}) {
  const people = await newBot();
  await people.boss.slash('league create', { name: 'Thursday' });
  await imported(people.boss, fileOf(1, TEAMS));
  await people.boss.slash('league schedule', { weeks: 6, ...schedule });
  return people;
}

const pairsIn = (matches) => matches.map(({ home, away }) => [home, away ?? []].flat().sort());
const nextIn = async (bot, week) => pairsIn((await sheetIn(bot, week)).next);

test('a schedule goes on from an imported first week', async () => {
  const { bot } = await afterWeekOne();
  const cycle = await Promise.all([0, 1, 2].map((week) => nextIn(bot, week)));
  expect(new Set(cycle.flat().map(String)).size).toBe(6);
});

test('a schedule goes on from several imported weeks', async () => {
  const { bot, boss } = await afterWeekOne();
  const [, planned] = (await nextIn(bot, 2)).toSorted();
  await imported(boss, fileOf(2, [...planned, ...TEAMS.filter((team) => !planned.includes(team))]));
  await boss.slash('league schedule', { weeks: 6 });
  const cycle = await Promise.all([0, 1, 2].map((week) => nextIn(bot, week)));
  expect(new Set(cycle.flat().map(String)).size).toBe(6);
});

test('a team that has left is not paired in a position week', async () => {
  const { bot, boss } = await afterWeekOne({ 'position-weeks': '2' });
  await boss.slash('league team', { name: 'Terns', remove: true });
  expect(await nextIn(bot)).toEqual([['Foxes', 'Gulls'], ['Otters']]);
});

test('teams that a file brings are on the schedule, and on the sheet that it posts', async () => {
  const { bot, boss } = await afterWeekOne();
  const teams = [...TEAMS, 'Badgers', 'Wrens'];
  const posted = await imported(boss, fileOf(2, teams));
  expect((await nextIn(bot)).flat().sort()).toEqual(teams.toSorted());
  expect(posted.message.gallery).toEqual((await boss.slash('league sheet')).message.gallery);
});

test('the opponents of a forfeit still have that week to enter', async () => {
  const { bot, boss } = await afterWeekOne();
  const [[gone, left]] = await nextIn(bot);
  await enter(boss, { team: gone }, '100');
  expect(await boss.slash('league override', { team: gone, forfeit: true })).not.toSay('league.match.short');
  expect(await boss.slash('league sheet')).not.toSay('sheet.bye');
  expect(await boss.slash('league score', { team: gone })).toSay('league.form.title', { week: 3 });
  await enter(boss, { team: left }, '200', '200');
  const { week, matches } = await sheetIn(bot);
  const sides = matches.flatMap(({ home, away }) => [home, away]);
  expect([week, sides.find(({ team }) => team === left).won]).toEqual([2, 2]);
});

test('a terminal prints what the pictures hold', async () => {
  const { boss } = await afterWeekOne();
  const { message } = await boss.slash('league sheet');
  const lines = printed({ gallery: message.gallery }, { t: english });
  expect(lines).toContainEqual(expect.stringMatching(/^Foxes 1 +1 +153 +153 +60 /));
});

test('Join makes two even teams before it makes a third', async () => {
  const { bot, boss, ann, bo, cy } = await newBot();
  await boss.slash('league create', { name: 'Weekly', where: 'here', 'team-size': 2 });
  for (const person of [ann, bo, cy, boss, bot.person('Di')]) await person.press('Join');
  const teams = (await sheetIn(bot)).bowlers.map(({ name, team }) => [name, team.at(-1)]);
  expect(Object.fromEntries(teams)).toEqual({ Ann: '1', Bo: '2', Cy: '1', Boss: '2', Di: '3' });
});

test('a typed score that has lost a digit is pointed out, until it is put right', async () => {
  const { boss } = await newBot();
  await boss.slash('league create', { name: 'Thursday', 'team-size': 1 });
  for (const name of ['Ann', 'Bo']) await boss.slash('league bowler', { name, average: 150 });
  await boss.slash('league schedule', { weeks: 2 });
  const doubtsAfter = async (typed) =>
    (await enter(boss, { team: 'Ann', week: 1 }, typed)).said.filter(({ code }) => code === 'league.match.far-score');
  expect(await doubtsAfter('140 140 14')).toMatchObject([{ values: { score: 14 } }]);
  expect(await doubtsAfter('140 140 140')).toEqual([]);
});
