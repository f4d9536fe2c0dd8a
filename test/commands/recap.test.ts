import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/common/time.ts';
import { BoardUpdater } from '../../src/sessions/board-updater.ts';
import { fireDue } from '../../src/sessions/scheduler.ts';
import { findAccount } from '../../src/store/accounts.ts';
import { titlesOf } from '../../src/store/titles.ts';
import { newBot } from '../support/bot.ts';
import { scored, won } from '../support/scores.ts';

/** A server that has its recaps posted in a channel of their own, on Tuesday 1 January 2030. */
async function announcing() {
  const all = await newBot();
  await all.boss.slash('settings announce', { channel: '109' });
  return { ...all, recaps: () => [...all.bot.posts.values()].filter(({ channelId }) => channelId === '109') };
}

const titles = async ({ bot: { app }, id }) => titlesOf(app.store, (await findAccount(app.store, '100', id)).accountId);

test("a day with play gets one recap at midnight, which pings nobody and names nobody's loss", async () => {
  const { bot, ann, bo, cy, recaps } = await announcing();
  await scored(ann, 'played', 150);
  await scored(bo, 'real', 190);
  await won(ann, 25);
  await won(cy, -40);
  await bot.wait(DAY_MS - 1);
  expect(recaps()).toEqual([]);
  await bot.wait(3 * DAY_MS);
  const [recap, ...more] = recaps();
  expect(more).toEqual([]);
  expect(recap).toSay('recap.players', { count: 3 });
  expect(recap).toSay('recap.best.bowling', { nameList: ['**Bo**'], figure: '190\\*' });
  expect(recap).toSay('recap.best.winnings', { nameList: ['**Ann**'], figure: '+$25' });
  expect(recap).toSay('recap.race', { days: 5 });
  expect(recap).toSay('leaderboard.self-reported');
  expect(JSON.stringify(recap.message)).not.toMatch(/Cy|<@|allowed_mentions/);
  const opened = await cy.in('109').press('Leaderboard');
  expect(opened).toSay('leaderboard.heading', { span: 'week' });
  expect(opened.id).not.toBe(recap.id);
});

test('a record is told only when it is set, and a streak only at a milestone', async () => {
  const { bot, ann, bo, recaps } = await announcing();
  for (const score of [20, 20, 21, 19, 19, 19, 19, 19]) {
    await scored(bo, 'sprint', 5);
    await scored(ann, 'sprint', score);
    await ann.slash('bankroll daily');
    await bot.wait(DAY_MS);
  }
  const daysOf = (code) => recaps().flatMap(({ said }, i) => (said.some((each) => each.code === code) ? i + 1 : []));
  expect(daysOf('recap.record')).toEqual([3]);
  expect(daysOf('recap.streak')).toEqual([3, 7]);
  // The sixth is a Sunday.
  expect(daysOf('recap.race')).toEqual([1, 2, 3, 4, 5, 8]);
});

test("a newcomer's milestone is told beside a longer streak, and that of someone on a break is not", async () => {
  const { bot, ann, bo, cy, recaps } = await announcing();
  await cy.press('Confirm', await cy.slash('bankroll break', { hours: 200 }));
  for (const collectors of [[ann], [ann, bo, cy], [ann, bo, cy], [ann, bo, cy]]) {
    for (const person of collectors) await person.slash('bankroll daily');
    await scored(ann, 'sprint', 5);
    await bot.wait(DAY_MS);
  }
  expect(recaps()[3]).toSay('recap.streak', { days: 3, nameList: ['**Bo**'] });
});

test('a recap offers Play only where games are allowed', async () => {
  const { bot, ann, boss, recaps } = await announcing();
  for (const channel of ['101', '109']) {
    await boss.slash('settings channel', { channel, action: 'allow' });
    await scored(ann, 'sprint', 5);
    await bot.wait(DAY_MS);
  }
  expect(recaps().map(({ labels }) => labels)).toEqual([['Leaderboard'], ['Play', 'Leaderboard']]);
});

test('managers are told once of recaps that Discord refuses', async () => {
  const { bot, ann, boss } = await announcing();
  const shutOut = new BoardUpdater(bot.app, { paint: async () => 'unreachable' });
  for (let day = 0; day < 2; day++) {
    await scored(ann, 'sprint', 5);
    bot.nowMs += DAY_MS;
    await fireDue(bot.app);
    await Promise.all(await shutOut.paintDue());
  }
  const changes = (await boss.slash('settings show')).said.flatMap(({ values }) => values?.what ?? []);
  expect(changes.map(({ code }) => code)).toEqual(['stored.announce-failed', 'stored.announce']);
  expect(changes[0].values).toEqual({ channelId: '109' });
});

test('champions share a tie and keep their titles, with or without a channel', async () => {
  const { bot, ann, bo, cy, boss } = await newBot();
  const many = [ann, bo, ...['Di', 'Ed', 'Flo'].map((name) => bot.person(name))];
  for (const person of many) await scored(person, 'today', 80);
  await scored(ann, 'real', 120);
  await won(cy, -5);
  await bot.wait(6 * DAY_MS);
  expect(await cy.slash('leaderboard', { board: 'today', period: 'all' })).toSay('leaderboard.holder', { count: 5 });
  expect(await cy.press('Week')).not.toSay('leaderboard.holder');
  expect(await cy.slash('leaderboard', { board: 'bowling', period: 'all' })).toSay('leaderboard.self-reported');
  await scored(ann, 'played', 99);
  await bot.wait(DAY_MS);
  await boss.slash('settings announce');
  await bot.wait(6 * DAY_MS);
  expect(ann.board).toSay('recap.champion', { nameList: ['**Ann**'], title: 'Kingpin', figure: '99' });
  expect(ann.board).toSay('leaderboard.titles', { title: 'Kingpin', weeks: 2 });
  expect(await ann.press('Leaderboard')).toSay('leaderboard.own', { place: 1, figure: '120\\*' });
  expect(await Promise.all([ann, many[4], cy].map(titles))).toEqual([
    [
      { board: 'bowling', weeks: 2, selfReported: 1 },
      { board: 'today', weeks: 1, selfReported: 0 },
    ],
    [{ board: 'today', weeks: 1, selfReported: 0 }],
    [],
  ]);
});

test('after an outage the last day and its week are told once, though a bet came first', async () => {
  const { bot, ann, bo, recaps } = await announcing();
  await won(ann, 30);
  await bot.wait(DAY_MS);
  await won(ann, 10);
  await won(bo, 20);
  bot.nowMs += 15 * DAY_MS;
  await won(ann, -400);
  await bot.wait(HOUR_MS);
  expect(recaps()).toHaveLength(2);
  expect(recaps()[1]).toSay('recap.best.winnings', { nameList: ['**Bo**'], figure: '+$20' });
  expect(recaps()[1]).toSay('recap.champion', { nameList: ['**Ann**'], figure: '+$40' });
});

test('however the zone is changed, no day is told twice or skipped', async () => {
  const { bot, ann, boss, recaps } = await announcing();
  const zones = ['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'UTC', 'Pacific/Pago_Pago', 'Asia/Tokyo'];
  for (let step = 0; step < 20; step++) {
    await scored(ann, 'today', 1);
    await boss.slash('settings set', { timezone: zones[step % zones.length] });
    await bot.wait(9 * HOUR_MS);
  }
  await bot.wait(2 * DAY_MS);
  const said = (code) => recaps().flatMap((recap) => recap.said.filter((phrase) => phrase.code === code));
  expect(said('recap.best.today').reduce((total, { values }) => total + Number(values.figure), 0)).toBe(20);
  expect(new Set(recaps().map(({ message }) => message.embeds[0].title)).size).toBe(recaps().length);
  expect(said('recap.champions')).toHaveLength(1);
});

test('someone on a break keeps a title, and is named only for games without money', async () => {
  const { bot, ann, bo, recaps } = await announcing();
  await won(ann, 50);
  await won(bo, 5);
  await scored(ann, 'sprint', 12);
  await ann.slash('bankroll break', { hours: 200 });
  await ann.press('Confirm');
  await bot.wait(7 * DAY_MS);
  expect(recaps().map(({ text }) => [text.includes('Ann'), text.includes('💰')])).toEqual(Array(2).fill([true, false]));
  expect(await titles(ann)).toContainEqual({ board: 'winnings', weeks: 1, selfReported: 0 });
});

test('totals and titles are exported, and deleted with the recap that names the person', async () => {
  const { bot, ann } = await announcing();
  await scored(ann, 'sprint', 12);
  await won(ann, 5);
  await bot.wait(6 * DAY_MS);
  const [server] = JSON.parse(Object.values((await ann.slash('privacy export')).files)[0]).servers;
  expect([server.totals.length, server.titles.length, server.games.length]).toEqual([4, 2, 1]);
  await ann.slash('privacy delete');
  await ann.press('Confirm');
  expect(await bot.dump()).not.toMatch(RegExp(`Ann|${ann.id}|"sprint"|"betDay":\\d`));
});
