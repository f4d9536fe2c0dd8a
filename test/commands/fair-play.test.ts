import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/common/time.ts';
import { CEILING_CENTS } from '../../src/games/engines/ceiling.ts';
import { findAccount } from '../../src/store/accounts.ts';
import { post } from '../../src/store/ledger.ts';
import { newBot } from '../support/bot.ts';

function spin(person, amount, pocket = '1', on = 'red') {
  person.bot.spins(pocket);
  return person.slash('roulette bet', { amount, on });
}
const leaderboard = async (person) => (await person.slash('bankroll leaderboard')).text;
const deleteData = async (person) => person.press('Confirm', await person.slash('privacy delete'));
const give = (giver, user, amount) => giver.slash('bankroll give', { user, amount });

test('a place on the leaderboard takes a decided bet of more than nothing', async () => {
  const { ann, bo, cy } = await newBot();
  await spin(cy, '10', '0');
  await spin(ann, '0');
  await ann.slash('craps bet', { amount: '0' });
  await bo.slash('roulette multiplayer table');
  await bo.slash('roulette bet', { amount: '5', on: 'red' });
  await bo.slash('roulette multiplayer leave');
  expect(await leaderboard(cy)).toMatch(/^(?!.*(Ann|Bo\b)).* 1 Cy/s);
  expect(await ann.slash('bankroll show')).toSay('bankroll.rank.no-bets');

  await ann.slash('roulette multiplayer table');
  await spin(ann, '5');
  await ann.press('Spin');
  expect(await leaderboard(cy)).toMatch(/ 1 Ann.* 2 Cy/s);
});

test('whoever deletes their data is unranked for 30 days, in every server, and displaces nobody', async () => {
  const { bot, ann, bo } = await newBot();
  await spin(ann, '400', '0');
  await deleteData(ann);
  const places = [ann, ann.inServer('200')];
  for (const place of places) await spin(place, '50');
  await spin(bo, '1');
  await bot.wait(30 * DAY_MS - 1);
  for (const place of places) expect(await leaderboard(place)).not.toContain('Ann');
  expect(await ann.slash('bankroll show')).toSay('bankroll.rank.unranked');
  expect((await bo.slash('bankroll show')).text).toContain('#1');
  await bot.wait(1);
  for (const place of places) expect(await leaderboard(place)).toMatch(/ 1 Ann +\+\$50\.00/);
});

test('one person may be given twice the starting bankroll a day, by everyone together', async () => {
  const { bot, ann, bo, cy, boss } = await newBot();
  await give(bo, ann, 'all');
  await give(cy, ann, '400');
  expect(await give(boss, ann, '100.01')).toBeRefused('gift.over-limit', { limitCents: 100_000, roomCents: 10_000 });
  await give(boss, ann, '100');
  await boss.slash('settings grant', { user: ann, amount: '7' });
  expect(await ann.money()).toEqual([1507, 0]);

  await deleteData(ann);
  await bot.wait(23 * HOUR_MS);
  expect(await give(boss, ann, '0.01')).toBeRefused('gift.over-limit', { hasRoom: false, waitMs: HOUR_MS });
  await bot.wait(HOUR_MS);
  expect((await give(boss, ann, '400')).hasChanged).toBe(true);
});

test('a manager sets the gift limit to a sum, to nothing, to none or back', async () => {
  const { ann, bo, boss } = await newBot();
  const limit = (to) => boss.slash('settings set', { 'gift-limit': to });
  await boss.slash('settings grant', { user: ann, amount: '9k' });
  await limit('0');
  expect(await give(ann, bo, '1')).toBeRefused('gift.off');
  await limit('20');
  expect(await give(ann, bo, '21')).toBeRefused('gift.over-limit', { limitCents: 2000 });
  await limit('None');
  await give(ann, bo, '5k');
  expect(await bo.money()).toEqual([5500, 0]);
  await limit('default');
  expect((await boss.slash('settings set', { 'starting-bankroll': '30' })).text).toMatch(/Gifts a day +\$60\.00/);
  for (const typed of ['lots', 'all']) expect(await limit(typed)).toBeRefused('settings.bad-gift-limit', { typed });
  expect(await limit('50%')).toBeRefused('settings.bad-sum');
});

test('someone who left takes no money, and after a reset is on no board until they are back', async () => {
  const { ann, bo, boss } = await newBot();
  bo.name = 'Tariq';
  await spin(bo, '10');
  await bo.slash('madmath challenge', { opponent: ann });
  await ann.press('Accept');
  await bo.slash('madmath ask', { problem: '8 + 9' });
  await ann.slash('madmath answer', { value: '16' });
  await ann.slash('madmath resign');
  await bo.slash('bowl score', { players: `${bo}` }, [bo]);
  for (let ball = 0; ball < 12; ball++) await bo.press('X');
  async function boardsNamingHim() {
    const routes = ['bankroll leaderboard', 'madmath rating', 'bowl stats'];
    const answers = await Promise.all(routes.map((route) => ann.slash(route)));
    return answers.map(({ text }) => text.includes('Tariq'));
  }
  expect(await boardsNamingHim()).toEqual([true, true, true]);

  const user = { id: bo.id, name: bo.name, isBot: false, hasLeft: true };
  for (const route of ['bankroll give', 'settings grant'])
    expect(await boss.slash(route, { user, amount: '5' })).toBeRefused('bank.has-left');
  await boss.press('Confirm', await boss.slash('settings reset', { user }));
  expect(await boardsNamingHim()).toEqual([false, false, false]);
  await bo.slash('bowl stats');
  expect(await boardsNamingHim()).toEqual([false, true, true]);
});

test('no money moves that could take a balance past the ceiling, so cents stay exact', async () => {
  const { bot, ann, bo, boss } = await newBot();
  await ann.money();
  await bot.app.store.transact('100', async (db) => {
    const { accountId, balanceCents } = await findAccount(db, '100', ann.id);
    const paidCents = CEILING_CENTS - balanceCents - 99_901;
    await post(db, { accountId, kind: 'grant', note: { code: 'stored.grant' }, atMs: bot.nowMs, paidCents });
  });
  expect(await ann.slash('craps bet', { amount: '1.01' })).toBeRefused('ceiling.bankroll');
  await spin(ann, '1', '17', '17');
  expect(await boss.slash('settings grant', { user: ann, amount: '964.02' })).toBeRefused('ceiling.no-room', {
    roomCents: 96_401,
  });
  await give(bo, ann, '500');
  await boss.slash('settings grant', { user: ann, amount: '464.01' });
  expect(await give(boss, ann, '0.01')).toBeRefused('ceiling.no-room', { roomCents: 0 });
  expect(await ann.slash('bankroll daily')).toBeRefused('ceiling.no-room', { roomCents: 0 });
  await give(ann, bo, '0.01');
  expect((await findAccount(bot.app.store, '100', ann.id)).balanceCents).toBe(CEILING_CENTS - 1);
});
