import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/common/time.ts';
import { takePings } from '../../src/sessions/pings.ts';
import { newBot } from '../support/bot.ts';

const pinged = ({ pings }) => pings.map(({ personId, move, leftMs }) => [personId, move, leftMs / 1000]);

async function laneForTwo() {
  const all = await newBot();
  await all.ann.slash('bowl play');
  await all.bo.press('Join');
  await all.bo.press('Start');
  return all;
}

async function tableForTwo(seconds = 30) {
  const all = await newBot();
  await all.ann.slash('craps table', { seconds });
  await all.bo.slash('craps bet', { amount: '5' });
  return all;
}

describe('the lane', () => {
  test('pings the bowler who is up, and nobody else, once a frame', async () => {
    const { bot, ann, bo } = await laneForTwo();
    await bot.wait(29_999);
    expect(bot.pings).toEqual([]);
    await bot.wait(1);
    expect(bot.pings[0].message).toMatchObject({
      content: expect.stringContaining(`${ann}`),
      allowed_mentions: { users: [ann.id] },
    });
    await ann.choose('10');
    await ann.press('Bowl');
    await bot.wait(MINUTE_MS + 30_000);
    expect(pinged(bot)).toEqual([
      [ann.id, 'bowl', 30],
      [bo.id, 'bowl', 30],
    ]);
  });

  test('leaves alone someone who is aiming, or who keeps nobody waiting', async () => {
    const { bot, ann, cy } = await laneForTwo();
    await ann.press('Left');
    await cy.in('102').slash('bowl play');
    await cy.in('102').press('Start');
    await bot.wait(MINUTE_MS);
    expect(bot.pings).toEqual([]);
  });

  test('a ping is taken once, even by two at a time, and a restart that renews the clock does not repeat it', async () => {
    const { bot } = await laneForTwo();
    bot.nowMs += 30_000;
    expect((await Promise.all([takePings(bot.app), takePings(bot.app)])).flat()).toHaveLength(1);
    bot.nowMs += 5 * MINUTE_MS;
    bot.app.upSinceMs = bot.nowMs;
    await bot.wait(MINUTE_MS - 1);
    expect(bot.pings).toEqual([]);
  });

  test('a ping that would come too late to help is dropped', async () => {
    const { bot } = await laneForTwo();
    bot.nowMs += 55_000;
    expect(await takePings(bot.app)).toEqual([]);
  });

  test('nobody is pinged for a game that was closed, or after deleting their data', async () => {
    for (const [who, route] of [
      ['boss', 'settings close'],
      ['ann', 'privacy delete'],
    ]) {
      const all = await laneForTwo();
      const { labels } = await all[who].slash(route);
      if (labels.includes('Confirm')) await all[who].press('Confirm');
      await all.bot.wait(MINUTE_MS - 1);
      expect(all.bot.pings).toEqual([]);
    }
  });
});

test('a duel pings its asker and its answerer, and a challenge or practice nobody', async () => {
  const { bot, ann, bo, cy } = await newBot();
  await cy.slash('madmath practice');
  await ann.slash('madmath challenge', { opponent: bo, level: 'easy' });
  await bot.wait(5 * MINUTE_MS);
  await bo.press('Accept');
  await bot.wait(MINUTE_MS);
  await ann.slash('madmath ask', { problem: '7 x 8' });
  await bot.wait(29_000);
  expect(pinged(bot)).toEqual([
    [ann.id, 'ask', 60],
    [bo.id, 'answer', 15],
  ]);
});

describe('craps', () => {
  test('pings a shooter once a hand', async () => {
    const { bot, ann, bo } = await tableForTwo();
    bot.dice('2-2 4-5 3-4');
    await bot.wait(90_000);
    await ann.slash('craps bet', { amount: '5' });
    await bot.wait(15_000);
    expect(pinged(bot)).toEqual([
      [ann.id, 'roll', 15],
      [bo.id, 'roll', 15],
    ]);
  });

  test("pings nobody when only the shooter has a bet, or the table's clock is too short", async () => {
    const { bot, cy } = await tableForTwo(10);
    await cy.in('102').slash('craps table');
    await cy.in('102').slash('craps bet', { amount: '5' });
    await bot.wait(MINUTE_MS);
    expect(bot.pings).toEqual([]);
  });

  test('a break stops its pings, and not those of a game without money', async () => {
    const { bot, ann, bo } = await tableForTwo();
    await ann.in('102').slash('bowl play');
    for (const label of ['Join', 'Start']) await bo.in('102').press(label);
    await ann.slash('bankroll break', { hours: 1 });
    await ann.press('Confirm');
    await bot.wait(30_000);
    expect(pinged(bot)).toEqual([[ann.id, 'bowl', 30]]);
  });
});

describe('/preferences', () => {
  test('shows the setting, and turns pings off in every server and on again', async () => {
    const { bot, ann } = await laneForTwo();
    expect(await ann.slash('preferences')).toSay('preferences.pings-on');
    await ann.inServer('200').slash('preferences', { pings: false });
    await bot.wait(MINUTE_MS);
    expect(bot.pings).toEqual([]);
    const shown = await ann.slash('preferences');
    expect(shown).toSay('preferences.pings-off');
    expect(shown.isPrivate).toBe(true);
    await ann.press('Turn pings on');
    await bot.wait(2 * MINUTE_MS);
    expect(bot.pings.at(-1).personId).toBe(ann.id);
  });

  test('is exported and deleted', async () => {
    const { bot, ann } = await newBot();
    await ann.slash('preferences', { pings: false });
    expect(JSON.parse(Object.values((await ann.slash('privacy export')).files)[0])).toMatchObject({ pings: 0 });
    await ann.slash('privacy delete');
    await ann.press('Confirm');
    expect(await bot.rows('people')).toEqual([]);
  });
});
