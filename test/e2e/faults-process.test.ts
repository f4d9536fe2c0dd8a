import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/common/time.ts';
import { sweep } from '../../src/sessions/scheduler.ts';
import { knownServers } from '../../src/store/servers.ts';
import { Store } from '../../src/store/store.ts';
import { bankrollOf, Crowd, eventually, loseDollar, openTable } from '../support/faults.ts';
import { textOf } from '../support/limits.ts';
import { withBot } from '../support/process.ts';

const ONE_SHARD = { count: 1, ids: [0] };

/** How each kind of game is opened, by the button that then moves it on. */
const GAMES = [
  ['Bet again', (ann) => ann.slash('craps bet', { amount: '1' })],
  ['Bet again', loseDollar],
  ['Roll', (ann) => ann.slash('craps table', { seconds: 300 }).then(() => ann.slash('craps bet', { amount: '5' }))],
  ['Spin', (ann) => openTable(ann).then(() => loseDollar(ann))],
  ['Bowl', (ann) => ann.slash('bowl play').then(() => ann.press('Start'))],
  ['X', (ann) => ann.slash('bowl score', { players: 'Ann, Bo' })],
  ['Next frame', (ann) => ann.slash('bowl replay')],
  ['Accept', (ann) => ann.discord.person('Bo').in(7).slash('madmath challenge', { opponent: ann })],
];

describe('the process', () => {
  test('kill -9 under load loses no answered bet, and every kind of game goes on through its old buttons', () =>
    withBot(async (discord, bot) => {
      const ann = discord.person('Ann');
      const screens = [];
      for (const [channel, [label, open]] of GAMES.entries()) {
        await open(ann.in(channel));
        screens.push(structuredClone(await eventually(() => ann.in(channel).sees(label), label)));
      }
      const crowd = new Crowd(discord);
      await crowd.start();
      // The kill falls as an answer arrives, when a bet that was saved after its answer would be lost.
      await new Promise((resolve) => {
        discord.interfere = () => resolve();
      });
      discord.expireTokens();
      await bot.crashAndRestart();

      await crowd.expectNoneLost();
      for (const [channel, [label]] of GAMES.entries()) {
        const reply = await ann.in(channel).press(label, { on: screens[channel] });
        expect(reply.private, `${label}: ${reply.text}`).toBe(false);
        expect(reply.text).not.toBe(textOf(screens[channel]));
      }
    }));

  test('SIGTERM under load answers every bet that it applied, and exits 0; a gateway closed for good exits 1', () =>
    withBot(async (discord, bot) => {
      const crowd = new Crowd(discord);
      await crowd.start();
      // Answers are held back until the bot has heard the signal, so that there is surely work in hand.
      await new Promise((resolve) => {
        discord.interfere = async () => {
          resolve();
          await eventually(() => bot.log.includes('Stopping'), 'the drain');
        };
      });
      expect(await bot.stop('SIGTERM')).toBe(0);
      await bot.start();
      expect(await crowd.expectNoneLost()).toBe(0);

      discord.gateway.drop(4011);
      expect(await bot.exited()).toBe(1);
      expect(bot.log).toMatch(/^pinwheel: .*SHARD_COUNT/m);
      expect(discord.gateway.connections).toHaveLength(2);
    }));

  test('a server that removes the bot is purged after 30 days, unless it takes it back', () =>
    withBot(
      async (discord, bot) => {
        const [kicked, inOutage, returned, kickedWhileDown, returnedWhileDown] = discord.guilds.keys();
        const ann = discord.person('Ann');
        const indexes = (servers) => servers.map(({ id }) => discord.guilds.findIndex((each) => each.id === id)).sort();
        const reader = await Store.open(bot.env.DATABASE_URL, 'read');
        const marked = async () => indexes((await knownServers(reader, ONE_SHARD)).filter(({ leftMs }) => leftMs));
        const untilMarked = (...wanted) => eventually(async () => `${await marked()}` === `${wanted}`, `${wanted}`);
        await Promise.all(discord.guilds.map((_, guild) => loseDollar(ann.in(0, guild))));

        discord.kick(inOutage, { outage: true });
        for (const guild of [kicked, returned, returnedWhileDown]) discord.kick(guild);
        await untilMarked(kicked, returned, returnedWhileDown);
        discord.invite(returned);
        await untilMarked(kicked, returnedWhileDown);

        await bot.stop();
        let store = await Store.open(bot.env.DATABASE_URL, 'write');
        // This one's 30 days ran out while the bot was down, but it had come back by then.
        const longAgo = store.kysely.updateTable('servers').set({ leftMs: Date.now() - 40 * DAY_MS });
        await longAgo.where('id', '=', discord.guilds[returnedWhileDown].id).execute();
        await store.close();
        discord.kick(kickedWhileDown);
        discord.invite(returnedWhileDown);
        await bot.start();
        await untilMarked(kicked, kickedWhileDown);
        expect(await bankrollOf(ann.in(0, returnedWhileDown))).toEqual({ balance: 499, inPlay: 0 });

        await Promise.all([bot.stop(), reader.close()]);
        store = await Store.open(bot.env.DATABASE_URL, 'write');
        const keptAfter = async (days) => {
          await sweep({ store, shards: ONE_SHARD, now: () => Date.now() + days * DAY_MS });
          return indexes(await knownServers(store, ONE_SHARD));
        };
        expect(await keptAfter(29)).toHaveLength(5);
        expect(await keptAfter(30)).toEqual([inOutage, returned, returnedWhileDown]);
        await store.close();
      },
      { guilds: 5, channels: 1 },
    ));
});
