import { expect, test } from 'vitest';
import { GAMES, routesFor } from '../../src/commands/list.ts';
import { DAY_MS, HOUR_MS } from '../../src/common/time.ts';
import { recordsOf } from '../../src/store/privacy.ts';
import { newBot } from '../support/bot.ts';

async function erase(person) {
  const question = await person.slash('privacy delete');
  expect(await person.press('Confirm', question)).toMatchObject({ id: question.id, labels: [] });
}

function lose(person, amount) {
  person.bot.spins('0');
  return person.slash('roulette bet', { amount, on: 'red' });
}

/** Someone who has used everything, with games both finished and live. */
async function regular({ bot, bo }) {
  const zed = bot.person('Zebedee', { isManager: true });
  await zed.slash('roulette multiplayer table');
  await lose(zed, '10');
  await bot.wait(HOUR_MS);
  await zed.slash('widget', { shape: 'heart' });
  await zed.slash('bankroll give', { user: bo, amount: '5' });
  await zed.slash('settings grant', { user: zed, amount: '5' });
  for (const place of [zed, zed.inDm(), zed.inServer('200')]) await lose(place, '10');
  await zed.slash('fair phrase', { text: 'open sesame' });
  await zed.slash('craps table');
  await bo.press('Field');
  await zed.slash('madmath challenge', { opponent: bo });
  await bo.press('Accept');
  await zed.slash('bowl replay', { rolls: 'Zebedee X 7/ 9-' });
  await zed.slash('bowl score', { players: 'zebedee' });
  for (let ball = 0; ball < 12; ball++) await zed.press('X');
  await zed.slash('bowl play');
  await bo.press('Join');
  return zed;
}

test("the export has all that is the person's, and no secret or other person", async () => {
  const all = await newBot();
  const { isPrivate, files } = await (await regular(all)).slash('privacy export');
  const json = files['pinwheel-data.json'];
  const { phrase, widget, servers } = JSON.parse(json);
  expect([isPrivate, phrase, widget]).toEqual([true, 'open sesame', expect.stringContaining('heart')]);
  expect(servers.map(({ account }) => account.balanceCents).sort()).toEqual([48_000, 49_000, 49_000]);
  expect(servers.flatMap(({ results }) => results)).toContainEqual(
    expect.objectContaining({ game: 'bowling', score: 300 }),
  );
  const seeds = (await all.bot.rows('rounds')).map(({ seed }) => seed);
  for (const secret of [all.bo.id, '"Bo"', 'drift', ...seeds]) expect(json).not.toContain(secret);
});

test('with no casino, the export has no money, unless the person used theirs while there was one', async () => {
  const without = await newBot({ routes: routesFor(GAMES.filter(({ game }) => !game.money)) });
  await without.ann.slash('madmath practice');
  const json = (await without.ann.slash('privacy export')).files['pinwheel-data.json'];
  expect(json).not.toMatch(/cents|ledger|bankroll|stake|bet/i);
  expect(JSON.parse(json).servers[0].account).toMatchObject({ name: 'Ann', openedMs: without.bot.nowMs });

  const { bot, ann, bo } = await newBot();
  await ann.slash('bankroll daily');
  await bo.slash('craps bet', { amount: '0' });
  for (const { id } of [ann, bo])
    expect(await recordsOf(bot.app.store, '100', id, false)).toEqual(await recordsOf(bot.app.store, '100', id, true));
});

test('deletion leaves no trace of the person, and the others play on', async () => {
  const all = await newBot();
  const { bot, bo } = all;
  const zed = await regular(all);
  await erase(zed.inDm());
  expect((await bot.dump()).match(new RegExp(`.{0,40}(${zed.id}|zebedee|sesame)`, 'gi'))).toBeNull();
  expect(await bot.rows('results')).toEqual([]);
  for (const route of ['bankroll history', 'bankroll leaderboard', 'bowl stats'])
    expect((await bo.slash(route)).text).not.toContain('Zebedee');
  for (const label of ['Roll', 'Start', 'Resign']) expect((await bo.press(label)).hasChanged).toBe(true);
});

test('a game that nobody else is in closes, and frees its lane', async () => {
  const { ann, bo } = await newBot();
  await ann.slash('bowl score', { players: 'Ann, Grandma' });
  await erase(ann);
  expect(ann.board.labels).toEqual([]);
  expect((await bo.slash('bowl play')).labels).toContain('Start');
});

test('a live bet, in any server, must end first', async () => {
  const { ann } = await newBot();
  const question = await ann.slash('privacy delete');
  const away = ann.inServer('200');
  await away.slash('roulette multiplayer table');
  await away.press('Red');
  expect(await ann.slash('privacy delete')).toBeRefused('privacy.money-in-play', { inPlayCents: 1000 });
  expect(await ann.press('Confirm', question)).toBeRefused('privacy.money-in-play', { inPlayCents: 1000 });
  await away.useOld('leave');
  expect((await ann.press('Confirm', question)).hasChanged).toBe(true);
  expect(await ann.press('Confirm', question)).toBeRefused('input.double-click');
});

test.each([
  ['a server', (person) => person],
  ['DMs', (person) => person.inDm()],
])('in %s, the next bankroll is a rebuy, and the daily cooldown runs on', async (_place, placeOf) => {
  const { bot, ...people } = await newBot();
  const ann = placeOf(people.ann);
  await ann.slash('bankroll daily');
  await erase(ann);
  expect(await ann.money()).toEqual([500, 0]);
  expect(await ann.slash('bankroll daily')).toBeRefused('daily.taken', { waitMs: DAY_MS });
  await lose(ann, 'all');
  expect(await ann.slash('bankroll rebuy')).toBeRefused('rebuy.too-soon');
  for (let times = 0; times < 2; times++) await erase(ann);
  expect(await ann.money()).toEqual([0, 0]);
  expect((await ann.slash('bankroll history')).text).toContain('$0.00');
  await bot.wait(HOUR_MS);
  await ann.slash('bankroll rebuy');
  expect(await ann.money()).toEqual([500, 0]);
});

test('giving it all away and deleting makes no money', async () => {
  const { bot, ann, bo } = await newBot();
  await ann.slash('bankroll give', { user: bo, amount: 'all' });
  await erase(ann);
  await bot.wait(DAY_MS - 1);
  await bo.slash('bankroll give', { user: ann, amount: '0.01' });
  expect(await ann.money()).toEqual([0.01, 0]);
  expect(await ann.slash('bankroll rebuy')).toBeRefused('rebuy.after-gift');
});

test('a break outlives deletion, and what was kept goes when it ends', async () => {
  const { bot, ann } = await newBot();
  await ann.press('Confirm', await ann.slash('bankroll break', { hours: 72 }));
  await erase(ann);
  await bot.wait(2 * DAY_MS);
  await ann.press('Confirm', await ann.slash('bankroll break', { hours: 1 }));
  await erase(ann);
  await bot.wait(2 * HOUR_MS);
  expect(await lose(ann.inServer('200'), '1')).toBeRefused('bet.on-break', { waitMs: 22 * HOUR_MS });
  await bot.wait(DAY_MS);
  expect((await lose(ann, '1')).hasChanged).toBe(true);
  expect(await bot.rows('holds')).toHaveLength(1);
  await bot.wait(30 * DAY_MS);
  expect(await bot.rows('holds')).toEqual([]);
});

test('each person gets three exports and three history files a minute', async () => {
  const { bot, ann, bo } = await newBot();
  const csv = async (person) => {
    const { controls } = await person.slash('bankroll history');
    return person.press(controls.find(({ custom_id }) => custom_id === 'history:csv').label);
  };
  for (const fileFor of [(person) => person.slash('privacy export'), csv]) {
    for (const person of [ann, ann.inDm(), ann, bo]) expect((await fileFor(person)).files).not.toEqual({});
    expect(await fileFor(ann)).toBeRefused('file.too-often', { count: 3, waitMs: 60_000 });
  }
  await bot.wait(60_000);
  expect((await csv(ann)).files).not.toEqual({});
});

test('deletion takes the trace of a DM in which nothing was played', async () => {
  const { bot, ann } = await newBot();
  await ann.inDm().slash('bowl stats');
  expect(await bot.dump()).toContain(ann.id);
  await erase(ann);
  expect(await bot.dump()).not.toContain(ann.id);
});
