import { expect, test } from 'vitest';
import { z } from 'zod';
import { HOUR_MS, MINUTE_MS } from '../../src/common/time.ts';
import { announcement } from '../../src/interactions/announcement.ts';
import { slash } from '../../src/interactions/command.ts';
import { reply } from '../../src/interactions/input.ts';
import { Routes } from '../../src/interactions/routes.ts';
import { fireDue, sweep } from '../../src/sessions/scheduler.ts';
import { setTimer } from '../../src/store/timers.ts';
import { notice } from '../../src/views/message.ts';
import { newBot } from '../support/bot.ts';

const chime = announcement('chime', z.int(), (_t, ms) => ({ content: String(ms) }));

/** A bot whose one command starts a chime every hour. */
async function chiming(afterEach = () => {}) {
  const start = async ({ db, serverId, channelId, nowMs }) => {
    setTimer(db, { serverId, kind: 'hour', subject: channelId, dueMs: nowMs + HOUR_MS });
    return reply(notice('Started'));
  };
  const hour = async (context, row) => {
    chime.post({ ...context, channelId: row.subject }, String(context.nowMs), context.nowMs);
    setTimer(context.db, { ...row, dueMs: context.nowMs + HOUR_MS });
    afterEach();
  };
  const command = { name: 'chime', slashes: { '': slash('', {}, start) }, boards: [chime], timers: { hour } };
  const { bot, ann } = await newBot({ routes: new Routes([command]) });
  const startMs = bot.nowMs;
  await ann.slash('chime');
  const chimes = () => [...bot.posts.values()].slice(1).map(({ channelId, text }) => [channelId, text - startMs]);
  return { bot, chimes };
}

test('a timer fires at its time and once, though two schedulers find it', async () => {
  const { bot, chimes } = await chiming();
  bot.nowMs += HOUR_MS;
  await Promise.all([fireDue(bot.app), fireDue(bot.app)]);
  await bot.wait(1.5 * HOUR_MS);
  expect(chimes()).toEqual([
    ['101', HOUR_MS],
    ['101', 2 * HOUR_MS],
  ]);
});

test('an announcement waits out an outage of days', async () => {
  const { bot, chimes } = await chiming();
  bot.nowMs += HOUR_MS;
  await fireDue(bot.app);
  bot.nowMs += 72 * HOUR_MS;
  await sweep(bot.app);
  await bot.wait(0);
  expect(chimes()).toContainEqual(['101', HOUR_MS]);
});

test('a timer whose game is gone waits until it is back', async () => {
  const { bot, chimes } = await chiming();
  const { timers } = bot.app;
  bot.app.timers = {};
  await bot.wait(2.5 * HOUR_MS);
  bot.app.timers = timers;
  await bot.wait(HOUR_MS);
  expect(chimes()).toEqual([['101', 3 * HOUR_MS]]);
});

test('a timer that fails posts nothing, and is tried again a minute later', async () => {
  const failures = [new Error('Planted')];
  const { bot, chimes } = await chiming(() => {
    if (failures.length > 0) throw failures.pop();
  });
  bot.app.log = { error: () => {} };
  await bot.wait(1.5 * HOUR_MS);
  expect(chimes()).toEqual([['101', HOUR_MS + MINUTE_MS]]);
});
