import { expect, test } from 'vitest';
import { Store } from '../../src/store/store.ts';
import { eventually } from '../support/faults.ts';
import { textOf } from '../support/limits.ts';
import { withBot } from '../support/process.ts';

test('a recap that fell due while the bot was down is posted once, though the bot dies as it posts', () =>
  withBot(async (discord, bot) => {
    const ann = discord.person('Ann', { manager: true });
    await ann.in(1).slash('settings announce');
    await ann.slash('bowl score', { players: 'Ann' });
    for (let ball = 0; ball < 12; ball++) await ann.press('X');
    await bot.stop();
    const store = await Store.open(bot.env.DATABASE_URL, 'write');
    await store.kysely.updateTable('timers').set({ dueMs: 0 }).where('kind', '=', 'day').execute();
    await store.close();

    let posts = 0;
    discord.interfere = async (method, path) => {
      if (method !== 'POST' || !path.endsWith('/messages') || ++posts > 1) return;
      await bot.stop('SIGKILL');
    };
    const recaps = () =>
      ann
        .in(1)
        .visible()
        .filter((message) => textOf(message).includes('300'));
    await bot.start().catch(() => {});
    await eventually(() => recaps().length > 0, 'the recap');
    await bot.start();
    await eventually(() => posts > 1, 'a second try');
    await bot.stop();
    expect(recaps()).toHaveLength(1);
  }));
