import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/common/time.ts';
import { inServer } from '../../src/sessions/app.ts';
import { streakOf } from '../../src/sessions/streaks.ts';
import { saveSettings } from '../../src/store/settings.ts';
import { newBot } from '../support/bot.ts';

const daily = (person) => person.slash('bankroll daily');
const here = ({ bot, place }, work) => inServer(bot.app, place, work);
const moveTo = (person, timezone) =>
  here(person, async ({ db, serverId, settings }) => saveSettings(db, serverId, { ...settings, timezone }));

test("the daily comes once a calendar day, in the server's zone", async () => {
  const { bot, ann } = await newBot();
  await moveTo(ann, 'Asia/Tokyo');
  await daily(ann);
  expect(await daily(ann)).toBeRefused('daily.taken', { waitMs: 15 * HOUR_MS });
  await bot.wait(15 * HOUR_MS - 1);
  expect(await daily(ann)).toBeRefused('daily.taken', { waitMs: 1 });
  await bot.wait(1);
  expect(await daily(ann)).toSay('daily.paid', { cents: 11_000, days: 2 });
});

test('it grows by a tenth a day up to double, and a missed day starts it again', async () => {
  const { bot, ann } = await newBot();
  for (const dollars of [100, 110, 120, 130, 140, 150, 160, 170, 180, 190, 200, 200]) {
    expect(await daily(ann)).toSay('daily.paid', { cents: 100 * dollars });
    await bot.wait(DAY_MS);
  }
  expect(await ann.money()).toEqual([2350, 0]);
  expect(await here(ann, (context) => streakOf(context, 1))).toEqual({ days: 12, best: 12 });
  await ann.slash('roulette bet', { amount: '1', on: 'red' });
  await bot.wait(DAY_MS);
  expect(await here(ann, (context) => streakOf(context, 1))).toEqual({ days: 0, best: 12 });
  expect(await daily(ann)).toSay('daily.paid', { cents: 10_000, days: 1 });
});

test.each([
  ['UTC', 'Pacific/Kiritimati', 11, 13],
  ['UTC', 'Etc/GMT+12', 11, 25],
  ['Etc/GMT+12', 'Pacific/Kiritimati', 13, 23],
  ['Pacific/Kiritimati', 'Etc/GMT+12', 11, 49],
])('a move from %s to %s gives no extra daily and keeps the streak', async (from, to, hour, waitHours) => {
  const { bot, ann } = await newBot();
  await moveTo(ann, from);
  await bot.wait(hour * HOUR_MS);
  await daily(ann);
  await moveTo(ann, to);
  expect(await daily(ann)).toBeRefused('daily.taken', { waitMs: waitHours * HOUR_MS });
  await bot.wait(waitHours * HOUR_MS);
  expect(await daily(ann)).toSay('daily.paid', { days: 2 });
  await moveTo(ann, from);
  expect(await daily(ann)).toBeRefused('daily.taken');
});

test('a daily of release 1.0 holds until midnight', async () => {
  const { bot, ann } = await newBot();
  await ann.money();
  await bot.wait(23 * HOUR_MS);
  await here(ann, async ({ db, nowMs }) => db.write`update accounts set daily_ms = ${nowMs}`);
  expect(await daily(ann)).toBeRefused('daily.taken', { waitMs: HOUR_MS });
  await bot.wait(HOUR_MS);
  expect(await daily(ann)).toSay('daily.paid');
});

test("the gift limit turns at the server's midnight too", async () => {
  const { bot, ann, bo, boss } = await newBot();
  await boss.slash('settings set', { timezone: 'Asia/Tokyo', 'gift-limit': '20' });
  const give = () => ann.slash('bankroll give', { user: bo, amount: '20' });
  await give();
  expect(await give()).toBeRefused('gift.over-limit', { waitMs: 15 * HOUR_MS });
  await bot.wait(15 * HOUR_MS);
  expect(await give()).toSay('gift.given');
});
