import { SnowflakeUtil } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { serversWithBot } from '../../src/store/presence.ts';
import { knownServers } from '../../src/store/servers.ts';
import { Store } from '../../src/store/store.ts';
import { bankrollOf, eventually, loseDollar, testTogether } from '../support/faults.ts';
import { withBot } from '../support/process.ts';

test('a bet replayed too late to answer is not taken, and a server that still plays has not left', () =>
  withBot(async (discord, bot) => {
    const ann = discord.person('Ann');
    const aMinuteAgo = () =>
      vi
        .spyOn(discord, 'snowflake')
        .mockReturnValueOnce(String(SnowflakeUtil.generate({ timestamp: Date.now() - 60_000 })));
    await loseDollar(ann);
    discord.gateway.drop();
    aMinuteAgo();
    discord.interfere = async (_method, path) => (path.includes('/callback') ? { code: 10062 } : undefined);
    expect((await loseDollar(ann, { mayDrop: true })).answered).toBe(false);
    await eventually(() => discord.gateway.connections[0].resumes, 'the resume');
    discord.interfere = undefined;
    // An old id whose deferral is taken only means that the host's clock is wrong.
    aMinuteAgo();
    await loseDollar(ann);
    expect(await bankrollOf(ann)).toEqual({ balance: 498, inPlay: 0 });
    const logged = bot.log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(logged.filter((line) => 'shard' in line).map(({ level }) => level)).toEqual(['warn', 'info']);
    expect(logged.filter((line) => 'id' in line)).toMatchObject([{ level: 'warn' }]);

    const store = await Store.open(bot.env.DATABASE_URL, 'read');
    const leftMs = async () => (await knownServers(store, { count: 1, ids: [0] }))[0].leftMs;
    discord.kick(0);
    await eventually(leftMs, 'the removal');
    await loseDollar(ann);
    await eventually(async () => (await leftMs()) === null, 'the removal to be called off');

    // It now has the commands alone, and a start must not take that for a removal. The other server's is one.
    await loseDollar(ann.in(0, 1));
    await eventually(async () => (await serversWithBot(store)).size === 1, 'the bot to be noted in the other');
    await bot.stop();
    discord.kick(1);
    await bot.start();
    const left = async () => (await knownServers(store, { count: 1, ids: [0] })).filter((server) => server.leftMs);
    await eventually(async () => (await left()).length, 'the removal of the other');
    expect(await left()).toMatchObject([{ id: discord.guilds[1].id }]);
    await store.close();
  }));

test('games open everywhere once their only allowed channel is deleted', () =>
  withBot(async (discord) => {
    const boss = discord.person('Boss', { manager: true });
    await boss.in(1).slash('settings channel', { action: 'allow' });
    expect((await loseDollar(boss)).private).toBe(true);
    const [{ id, channels }] = discord.guilds;
    discord.gateway.dispatch(id, 'CHANNEL_DELETE', { ...channels[1], guild_id: id });
    await eventually(async () => !(await loseDollar(boss)).private, 'a bet to be taken');
  }));

describe('an interaction', () =>
  testTogether(
    {
      'with channel_id and no channel is played': async ({ ann }) => {
        expect((await loseDollar(ann, { event: { channel: undefined } })).private).toBe(false);
        expect(await bankrollOf(ann)).toEqual({ balance: 499, inPlay: 0 });
      },
      'from nowhere is refused': async ({ ann }) => {
        expect((await loseDollar(ann, { event: { channel: undefined, channel_id: undefined } })).private).toBe(true);
        expect(await bankrollOf(ann)).toEqual({ balance: 500, inPlay: 0 });
      },
      'of a kind that Pinwheel has not got is refused': async ({ ann }) => {
        expect((await ann.slash('help', {}, { event: { data: { type: 4, name: 'launch' } } })).private).toBe(true);
      },
      'that names a category in place of a channel is refused': async ({ discord }) => {
        const boss = discord.person('Boss', { manager: true, guild: 1 });
        const allow = (type) => boss.slash('settings channel', { action: 'allow', channel: { id: '77', type } });
        expect((await allow(4)).text).not.toContain('<#77>');
        expect((await allow(16)).text).toContain('<#77>');
        await boss.slash('settings channel', { action: 'everywhere' });
      },
      'that is a refused menu choice has its menu redrawn': async ({ discord, ann, bo }) => {
        const [board] = (await ann.slash('bowl replay', { rolls: 'Ann X X X X X X X X X XXX\nAnn 9- X' })).messages;
        const paints = () => discord.history.filter(({ id }) => id === board.id).length;
        const before = paints();
        expect((await bo.choose('1')).private).toBe(true);
        await eventually(() => paints() > before, 'the redraw');
      },
    },
    (discord) => (channel) => ({
      discord,
      ann: discord.person('Ann').in(channel),
      bo: discord.person('Bo').in(channel),
    }),
  ));
