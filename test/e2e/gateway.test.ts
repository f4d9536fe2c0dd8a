import { SnowflakeUtil } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { knownServers } from '../../src/store/servers.ts';
import { Store } from '../../src/store/store.ts';
import { bankrollOf, eventually, loseDollar } from '../support/faults.ts';
import { withBot } from '../support/process.ts';

test('a bet replayed too late to answer is not taken, and a server that still plays has not left', () =>
  withBot(async (discord, bot) => {
    const ann = discord.person('Ann');
    const aMinuteAgo = () =>
      vi
        .spyOn(discord, 'snowflake')
        .mockReturnValueOnce(String(SnowflakeUtil.generate({ timestamp: Date.now() - 60_000 })));
    // On a live connection an old id only means that the host's clock is wrong.
    aMinuteAgo();
    await loseDollar(ann);
    discord.gateway.drop();
    aMinuteAgo();
    expect((await loseDollar(ann, { mayDrop: true })).answered).toBe(false);
    await eventually(() => discord.gateway.connections[0].resumes, 'the resume');
    expect(await bankrollOf(ann)).toEqual({ balance: 499, inPlay: 0 });

    const store = await Store.open(bot.env.DATABASE_URL, 'read');
    const leftMs = async () => (await knownServers(store.db, { count: 1, ids: [0] }))[0].leftMs;
    discord.kick(0);
    await eventually(leftMs, 'the removal');
    await loseDollar(ann);
    expect(await leftMs()).toBeNull();
    await store.close();
  }));
