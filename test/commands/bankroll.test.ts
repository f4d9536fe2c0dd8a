import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/common/time.ts';
import { english } from '../../src/locales/language.ts';
import { waysToBet } from '../support/betting.ts';
import { newBot } from '../support/bot.ts';

function spin(person, amount, pocket) {
  person.bot.spins(pocket);
  return person.slash('roulette bet', { amount, on: 'red' });
}
const [win, lose] = [(person, amount) => spin(person, amount, '1'), (person, amount) => spin(person, amount, '0')];

test('a bankroll is shared by games, channels and threads, and not by servers or DMs', async () => {
  const { bot, ann } = await newBot();
  bot.dice('6-5');
  await ann.in('102').slash('craps bet', { amount: '100' });
  await lose(ann.inThread(), '30');
  await win(ann.inDm(), '1');
  const balances = [ann, ann.inDm(), ann.inServer('200')].map(async (place) => (await place.money())[0]);
  expect(await Promise.all(balances)).toEqual([570, 501, 500]);
});

test('looking someone up stores nothing about them', async () => {
  const { bot, ann, bo } = await newBot();
  expect((await ann.slash('bankroll show', { user: bo })).text).toMatch(/Bo.*\$500\.00/s);
  for (const route of ['bowl stats', 'madmath rating']) await ann.slash(route, { user: bo });
  expect(await bot.dump()).not.toContain(bo.id);
});

test('the leaderboard is by net winnings, under current names', async () => {
  const { ann, bo, cy, boss } = await newBot();
  await lose(ann, '500');
  await ann.slash('bankroll rebuy');
  await win(bo, '10');
  await win(cy, '20');
  await cy.slash('bankroll give', { user: ann, amount: 'all' });
  await boss.slash('settings grant', { user: ann, amount: '9k' });
  bo.name = 'Bob';
  expect((await bo.slash('bankroll show')).text).toMatch(/\+\$10\.00.*#2/s);
  const { text } = await ann.slash('bankroll leaderboard');
  expect(text).toMatch(/Cy +\+\$20\.00.*Bob +\+\$10\.00.*Ann +-\$500\.00/s);
  expect(text).not.toContain('Boss');
});

test('a rebuy is for the busted with nothing in play, once an hour, and not within a day of a gift', async () => {
  const { bot, ann, bo } = await newBot();
  const rebuy = () => ann.slash('bankroll rebuy');
  await lose(ann, '499');
  expect(await rebuy()).toBeRefused('rebuy.not-busted', { balanceCents: 100 });
  await ann.slash('roulette multiplayer table');
  await lose(ann, '1');
  expect(await rebuy()).toBeRefused('rebuy.in-play', { inPlayCents: 100 });
  await ann.press('Spin');
  await rebuy();
  await lose(ann.in('102'), '499.50');
  expect(await rebuy()).toBeRefused('rebuy.too-soon', { waitMs: HOUR_MS });
  await bot.wait(HOUR_MS);
  await rebuy();
  expect(await ann.money()).toEqual([500, 0]);
  await ann.slash('bankroll give', { user: bo, amount: 'all' });
  await bot.wait(DAY_MS - 1);
  expect(await rebuy()).toBeRefused('rebuy.after-gift', { waitMs: 1 });
  await bot.wait(1);
  await rebuy();
  expect(await ann.money()).toEqual([500, 0]);
});

test('a gift moves money that the giver has to another person', async () => {
  const { bot, ann, bo } = await newBot();
  const give = (user, amount, giver = ann) => giver.slash('bankroll give', { user, amount });
  expect(await give(ann, '5')).toBeRefused('gift.to-self');
  expect(await give(bot.person('Beep', { isBot: true }), '5')).toBeRefused('bank.bot');
  expect(await give(bo, '500.01')).toBeRefused('gift.not-enough', { balanceCents: 50_000 });
  expect(await give(bo, '0')).toBeRefused('gift.empty');
  expect(await give(bo, '-5')).toBeRefused('amount.negative');
  expect(await give(bo, '5', ann.inDm())).toBeRefused('gift.in-dm');
  expect((await give(bo, '25%')).text).toContain('$125.00');
  expect([...(await ann.money()), ...(await bo.money())]).toEqual([375, 0, 625, 0]);
});

test('history is private and paged, sums to the balance, and names the round of each bet', async () => {
  const { bot, ann, boss } = await newBot();
  await ann.slash('bankroll daily');
  await ann.slash('bankroll give', { user: bot.person('=1+1'), amount: '12.34' });
  await boss.slash('settings grant', { user: ann, amount: '7' });
  await waysToBet(ann);
  await ann.in('103').slash('craps remove');
  await boss.in('103').slash('settings close');

  const pages = [await ann.slash('bankroll history')];
  expect(pages[0]).toMatchObject({ isPrivate: true, message: { picture: { kind: 'chart' } } });
  while (pages.at(-1).labels.includes('Older')) pages.push(await ann.press('Older'));
  expect((await ann.press('Newer')).text).toBe(pages.at(-2).text);

  const rows = parse((await ann.press('CSV')).files['history.csv'], { columns: true, bom: true });
  expect(pages.flatMap(({ text }) => text.match(/<t:\d+/g))).toHaveLength(rows.length);
  expect(rows.reduce((total, { amount }) => total + Number(amount), 0)).toBeCloseTo((await ann.money())[0]);
  expect(rows.filter(({ kind, round }) => /craps|roulette/.test(kind) && !round)).toEqual([]);
});

test('the history, its file and the export read alike for notes in codes and in the text of release 1.0', async () => {
  const { bot, ann, bo } = await newBot();
  await lose(ann, '10');
  await ann.slash('roulette bet', { amount: '0', on: '1, 2, 3, 4' });
  for (const amount of ['1', '2']) await ann.slash('bankroll give', { user: bo, amount });
  const asText = { code: null, note: 'Paid to' };
  await bot.app.store.transact('100', (db) =>
    db.kysely.updateTable('ledger').set(asText).where('balanceCents', '=', -200).execute(),
  );

  const notes = [
    english('stored.opening'),
    english('stored.solo', { cents: 1000, spots: ['red'] }),
    english('stored.solo-many', { cents: 0, count: 4 }),
  ];
  const named = [...notes, english('stored.gift-to', { name: 'Bo' }), 'Paid to Bo'];
  const { text } = await ann.slash('bankroll history');
  for (const note of named) expect(text).toContain(note);
  const rows = parse((await ann.press('CSV')).files['history.csv'], { columns: true, bom: true });
  expect(rows.map(({ note }) => note)).toEqual(named);
  const [{ ledger }] = JSON.parse((await ann.slash('privacy export')).files['pinwheel-data.json']).servers;
  expect(ledger.toSorted((a, b) => a.id - b.id).map(({ note }) => note)).toEqual([
    ...notes,
    english('stored.gift-to', { name: english('ledger.someone') }),
    'Paid to',
  ]);
});

test('a break refuses every way to bet, everywhere, until it ends', async () => {
  const { bot, ann, boss } = await newBot();
  const ways = await waysToBet(ann);
  const takeBreak = async (hours) => ann.press('Confirm', await ann.slash('bankroll break', { hours }));
  await takeBreak(2);
  const elsewhere = [ann.inDm(), ann.inServer('200'), ann.inThread()].map((place) => () => win(place, '1'));
  for (const way of [...ways.craps, ...ways.roulette, ...elsewhere]) expect(await way()).toBeRefused('bet.on-break');
  expect((await ann.in('103').slash('roulette multiplayer leave')).hasChanged).toBe(true);

  await takeBreak(1);
  await boss.press('Confirm', await boss.slash('settings reset', { user: ann }));
  await bot.wait(2 * HOUR_MS - 1);
  expect(await win(ann, '1')).toBeRefused('bet.on-break');
  await bot.wait(1);
  expect((await win(ann, '1')).hasChanged).toBe(true);
});

test('a break needs a Confirm of its own asker, soon after the question', async () => {
  const { bot, ann, bo } = await newBot();
  const question = await ann.slash('bankroll break', { hours: 5 });
  expect(await bo.press('Confirm', question)).toBeRefused('confirm.not-yours');
  expect((await ann.press('Cancel')).labels).toEqual([]);
  await bot.wait(HOUR_MS);
  expect(await ann.press('Confirm', question)).toBeRefused('confirm.expired');
  for (const person of [ann, bo]) expect((await win(person, '1')).hasChanged).toBe(true);
});

test('the rate limit holds each person apart, and passes', async () => {
  const { bot, ann, bo } = await newBot({ rateLimit: 3 });
  for (let i = 0; i < 5; i++) await ann.suggestions('roulette bet', 'on');
  for (const place of [ann, ann.inDm(), ann.inThread()]) expect((await win(place, '1')).hasChanged).toBe(true);
  await bot.wait(4000);
  expect(await ann.press('Bet again')).toBeRefused('common.too-fast', { waitMs: 6000 });
  expect((await win(bo, '1')).hasChanged).toBe(true);
  await bot.wait(6000);
  expect((await win(ann, '1')).hasChanged).toBe(true);
});
