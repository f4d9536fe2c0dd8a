import { expect, test } from 'vitest';
import { startOf } from '../../src/common/calendar.ts';
import { DAY_MS, MINUTE_MS } from '../../src/common/time.ts';
import { formatZone, parseZone, zonesLike } from '../../src/common/zones.ts';
import { forgetChannel } from '../../src/store/changes.ts';
import { readSettings } from '../../src/store/settings.ts';
import { newBot } from '../support/bot.ts';

const settingsOf = (bot) => readSettings(bot.app.store, '100');

test.each([
  ['europe/paris', 'Europe/Paris'],
  [' new york ', 'America/New_York'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['Asia/Calcutta', 'Asia/Kolkata'],
  ['US/Pacific', 'America/Los_Angeles'],
  ['gmt', 'UTC'],
  ['UTC+0', 'UTC'],
  ['utc +２', 'Etc/GMT-2'],
  ['-05:00', 'Etc/GMT+5'],
  ['GMT−3', 'Etc/GMT+3'],
  ['UTC+5:30', 'Asia/Kolkata'],
  ['GMT +0545', 'Asia/Kathmandu'],
  ['+530', 'Asia/Kolkata'],
  ['Brasília', 'America/Sao_Paulo'],
  ['UTC+5:20', undefined],
  ['UTC-5:30', undefined],
  ['BST', undefined],
  ['UTC+15', undefined],
  ['Mars/Olympus', undefined],
  ['', undefined],
])('%j names the zone %s', (typed, zone) => {
  expect(parseZone(typed)).toBe(zone);
  if (zone) expect(parseZone(formatZone(zone))).toBe(zone);
});

test('an offset that is taken holds in winter and in summer, and one that does not gets a suggestion', () => {
  const two = (number) => String(number).padStart(2, '0');
  for (let minutes = -13 * 60; minutes <= 15 * 60; minutes += 15) {
    const size = Math.abs(minutes);
    const zone = parseZone(`UTC${minutes < 0 ? '-' : '+'}${Math.floor(size / 60)}:${two(size % 60)}`);
    for (const day of zone ? [21_915, 22_100] : []) expect(startOf(day, zone)).toBe(day * DAY_MS - minutes * MINUTE_MS);
  }
  expect(zonesLike('UTC-3:30')).toEqual(['America/St_Johns']);
});

test('every zone that is offered is taken', () => {
  expect(zonesLike('').filter((zone) => !parseZone(zone))).toEqual([]);
});

test('a zone is suggested with its time, and a bad one changes nothing', async () => {
  const { bot, boss } = await newBot();
  const set = (timezone) => boss.slash('settings set', { timezone });
  const [tokyo] = await boss.suggestions('settings set', 'timezone', 'tok');
  expect(tokyo).toEqual({ name: 'Asia/Tokyo · 09:00', value: 'Asia/Tokyo' });
  await set(tokyo.name);
  expect(await set('PST')).toBeRefused('settings.near-zone', { choices: ['America/Los_Angeles'] });
  expect(await set('Europe/Berlni')).toBeRefused('settings.near-zone', { choices: ['Europe/Berlin'] });
  expect(await set('x'.repeat(6000))).toBeRefused('settings.bad-zone');
  expect(await settingsOf(bot)).toMatchObject({ timezone: 'Asia/Tokyo' });
});

test('recaps go to this channel or another, until they are stopped or it is deleted', async () => {
  const { bot, boss } = await newBot();
  async function after(done) {
    await done;
    return (await settingsOf(bot)).announceChannel;
  }
  expect(await after(boss.slash('settings announce'))).toBe('101');
  expect(await after(boss.slash('settings announce', { enabled: false }))).toBeUndefined();
  expect(await after(boss.slash('settings announce', { channel: '102' }))).toBe('102');
  const toForum = { kind: 'command', route: 'settings announce', values: { channel: '103' }, forumIds: ['103'] };
  expect(await bot.send(boss, toForum)).toBeRefused('settings.forum');
  expect(await after(bot.app.store.transact('100', (db) => forgetChannel(db, '100', '102', 0)))).toBeUndefined();
});
