import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { english } from '../../src/locales/language.ts';
import { Store } from '../../src/store/store.ts';
import {
  bankrollOf,
  eventually,
  loseDollar,
  openTable,
  publicMessages,
  shown,
  testTogether,
} from '../support/faults.ts';
import { inProcess } from '../support/in-process.ts';
import { controlsOf, textOf } from '../support/limits.ts';
import { withBot } from '../support/process.ts';

const SCORES = { name: 'night.txt', bytes: 'Zed X X X X X X X X X XXX' };
const friendsIn = (discord, chat = discord.privateChat()) =>
  ['Ann', 'Bo'].map((name) => discord.person(name).inChat(chat));

// Both bots spend most of their time waiting for a wheel to spin.
test.concurrent('a private chat through a crash, and then past the life of its tokens', () =>
  withBot(async (discord, bot) => {
    const [ann] = friendsIn(discord);
    const [board] = (await openTable(ann, 5)).messages;
    await loseDollar(ann);
    await bot.crashAndRestart();
    await eventually(() => textOf(board).includes('$499.00'), 'the spin to show on the same board');

    const store = await Store.open(bot.env.DATABASE_URL, 'read');
    const stored = await store.kysely.selectFrom('tokens').select('sealed').execute();
    await store.close();
    const file = join(bot.cwd, 'backup.gz');
    await inProcess(['backup', file], { env: bot.env });
    const [exported] = (await ann.slash('privacy export')).files;
    expect(stored).toHaveLength(1);
    expect(Buffer.from(stored[0].sealed, 'base64').includes('token-')).toBe(false);
    expect(`${gunzipSync(readFileSync(file))}${exported.bytes}`).not.toContain(stored[0].sealed);

    discord.expireTokens();
    // A bet brings a token that can post, so the table's board comes anew.
    await loseDollar(ann);
    expect((await shown(ann, '$498.00')).id).not.toBe(board.id);
  }));

describe.concurrent('as a guest', () =>
  testTogether(
    {
      'a chat has bankrolls of its own, which its members share': async ({ discord }) => {
        const [ann, bo] = friendsIn(discord);
        await loseDollar(ann);
        await ann.slash('bankroll give', { user: bo, amount: '9' });
        const places = [ann, bo, ann.inChat(discord.privateChat()), ann.inDm(), ann.in(0)];
        const balances = await Promise.all(places.map(async (person) => (await bankrollOf(person)).balance));
        expect(balances).toEqual([490, 509, 500, 500, 500]);
      },
      'a game that ended out of reach shows its end at the next press': async ({ discord, bot }) => {
        const [ann] = friendsIn(discord);
        const [board] = (await ann.slash('bowl play')).messages;
        const more = await ann.press('Start').then(() => ann.press('More'));
        for (const interaction of discord.interactions.values())
          if (interaction.person.id === ann.id) interaction.tokenExpired = true;
        await ann.press('Leave', { on: more.messages[0] });
        await eventually(() => bot.log.includes('"code":50027'), 'the dead token to be tried');
        const refusal = await ann.press('Bowl');
        await eventually(() => refusal.private, 'the refusal');
        expect(ann.sees('Bowl')).toBeUndefined();
        expect(publicMessages(ann)).toEqual([board]);
      },
      'mentions on a score sheet are looked up': async ({ discord }) => {
        const [ann, bo] = friendsIn(discord);
        expect((await ann.slash('bowl score', { players: `Ann, <@${bo.id}>` })).text).toContain('Bo');
      },
      'a server that has not added the bot shares a timed table': async ({ ann, bo }) => {
        await openTable(ann, 5);
        await loseDollar(bo);
        await shown(ann, '$499.00');
      },
      'private replies open no shared game, but leave games for one': async ({ ann, muted }) => {
        for (const reply of [await openTable(muted), await muted.slash('madmath challenge', { opponent: ann })]) {
          await eventually(() => reply.text.includes(english('anywhere.unseen')), 'the reason');
          expect(reply.messages.flatMap(controlsOf)).toEqual([]);
        }
        expect((await openTable(ann)).private).toBe(false);
        await muted.slash('madmath sprint');
        expect((await muted.press('Start')).text).toContain('= ?');
      },
      "a private copy never takes a shared board's place": async ({ ann, muted }) => {
        const [board] = (await ann.slash('bowl play')).messages;
        await muted.slash('bowl play');
        const [copy] = (await muted.press('Show the board')).messages;
        await muted.press('Join', { on: copy });
        await eventually(() => textOf(board).includes('Mo'), 'the public board to follow');
        expect(publicMessages(ann)).toEqual([board]);
      },
      'menus challenge a person, show a profile and replay a file': async ({ discord }) => {
        const [ann, bo] = friendsIn(discord);
        const photo = { name: 'sheet.png', bytes: 'PNG' };
        await ann.menu('Challenge to Mad Math', bo);
        expect((await bo.press('Accept')).private).toBe(false);
        expect((await ann.menu('Profile', bo)).text).toBe((await ann.slash('profile', { user: bo })).text);
        expect((await ann.menu('Replay', [photo, SCORES])).text).toContain('Zed');
        expect((await ann.menu('Replay', [photo])).text).toContain(english('menu.no-file'));
      },
    },
    (discord, bot) => {
      discord.kick(0);
      const guest = (name, channel, how) => discord.person(name).in(channel).asGuest(how);
      return (channel) => ({
        discord,
        bot,
        ann: guest('Ann', channel),
        bo: guest('Bo', channel),
        muted: guest('Mo', channel, { mayUseApps: false }),
      });
    },
  ));
