import { expect, test } from 'vitest';
import { newBot } from '../support/bot.ts';

async function crowded() {
  const all = await newBot();
  await all.ann.slash('roulette multiplayer table');
  for (const person of [all.ann, all.bo, all.cy]) await person.slash('roulette bet', { amount: '5', on: 'red' });
  const seats = async () => (await all.bot.rows('seats')).map(({ seat }) => JSON.parse(seat));
  return { ...all, seats };
}

test("a bet writes its own seat and nobody else's", async () => {
  const { bot, bo, seats } = await crowded();
  await bot.app.store.transact(
    '',
    async (db) => db.write`update seats set seat = replace(seat, '"Cy"', '"Untouched"')`,
  );
  await bo.slash('roulette bet', { amount: '7', on: '17' });
  expect((await seats()).map(({ name, bets }) => [name, bets.length])).toEqual([
    ['Ann', 1],
    ['Bo', 2],
    ['Untouched', 1],
  ]);
});

test('a table that is not in the cache, or is there from a move that was rolled back, is read from its rows', async () => {
  const { bot, ann, bo, seats } = await crowded();
  const [[id, cached]] = bot.app.tables.entries();
  bot.app.tables.set(id, { ...cached, version: cached.version + 1, state: { ...cached.state, seats: [] } });
  await bo.slash('roulette bet', { amount: '1', on: 'red' });
  bot.app.tables.clear();
  await ann.slash('roulette multiplayer leave');
  expect((await seats()).map(({ name, bets }) => [name, bets[0].cents])).toEqual([
    ['Bo', 600],
    ['Cy', 500],
  ]);
});

test('seats go with their table', async () => {
  const { bot, seats } = await crowded();
  await bot.wait(2 * 24 * 3_600_000);
  expect(await seats()).toEqual([]);
});
