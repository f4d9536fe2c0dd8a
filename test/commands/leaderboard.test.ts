import { expect, test, vi } from 'vitest';
import { GAMES, routesFor } from '../../src/commands/list.ts';
import { DAY_MS } from '../../src/common/time.ts';
import { Transaction } from '../../src/store/transaction.ts';
import { newBot } from '../support/bot.ts';
import { heightOf, SCREEN_PX } from '../support/phone.ts';
import { rankedIn, scored, won } from '../support/scores.ts';

// The bot's clock starts on Tuesday 1 January 2030.
const ranked = async (person, board, period) => rankedIn(await person.slash('leaderboard', { board, period }));
const byPeriod = (person, board) =>
  ['week', 'month', 'all'].reduce(async (all, span) => [...(await all), await ranked(person, board, span)], []);

test('winnings are counted by week, month and all time, and a week may span two months', async () => {
  const { bot, ann, bo, cy } = await newBot();
  await won(ann, 100);
  await bot.wait(30 * DAY_MS);
  await won(ann, -30);
  await won(bo, 20);
  await cy.slash('roulette bet', { amount: '0', on: 'red' });
  await bot.wait(DAY_MS);
  await won(ann, 5);
  await won(ann, 2);
  expect(await byPeriod(cy, 'winnings')).toEqual([
    ['1 Bo +$20.00', '2 Ann -$23.00'],
    ['1 Ann +$7.00'],
    ['1 Ann +$77.00', '2 Bo +$20.00'],
  ]);
  await bot.wait(3 * DAY_MS);
  expect(await cy.slash('leaderboard')).toSay('leaderboard.nobody');
});

test("the day's first bet makes no more writes than the next", async () => {
  const { bot, ann } = await newBot();
  await won(ann, 1);
  bot.nowMs += DAY_MS;
  await ann.slash('roulette bet', { amount: '0', on: 'red' });
  const write = vi.spyOn(Transaction.prototype, 'write');
  const counts = [];
  for (let bet = 0; bet < 2; bet++) counts.push(await won(ann, 1).then(() => write.mock.calls.splice(0).length));
  write.mockRestore();
  expect(counts[0]).toBeGreaterThan(0);
  expect(counts[0]).toBe(counts[1]);
});

test("the week turns at the server's midnight, and a new zone never brings it back", async () => {
  const { bot, ann, boss } = await newBot();
  await boss.slash('settings set', { timezone: 'Asia/Tokyo' });
  await won(ann, 10);
  await bot.wait(Date.UTC(2030, 0, 6, 15) - 1 - bot.nowMs);
  expect(await ranked(ann)).toEqual(['1 Ann +$10.00']);
  await bot.wait(1);
  await boss.slash('settings set', { timezone: 'UTC' });
  await won(ann, 3);
  expect(await ranked(ann)).toEqual(['1 Ann +$3.00']);
});

test('a reset or a deletion takes winnings off every period, and the ledger can be pruned', async () => {
  const { bot, ann, bo, cy, boss } = await newBot();
  for (const person of [ann, bo, cy]) await won(person, -50);
  await boss.slash('settings reset', { user: ann });
  await boss.press('Confirm');
  await bo.slash('privacy delete');
  await bo.press('Confirm');
  bot.app.historyMs = DAY_MS;
  await bot.wait(2 * DAY_MS);
  for (const person of [ann, bo, cy]) await won(person, 5);
  expect(await byPeriod(bo, 'winnings')).toEqual(Array(3).fill(['1 Ann +$5.00', '2 Cy -$45.00']));
  expect(await bo.slash('leaderboard')).toSay('leaderboard.not-on');
  await scored(bo, 'sprint', 9);
  expect(await ranked(bo, 'sprint')).toEqual(['1 Bo 9']);
});

test('each board ranks its own kinds of result, by the best or the sum, and nothing for no score', async () => {
  const { bot, ann, bo, cy } = await newBot();
  for (const kind of ['played', 'sprint', 'party', 'today']) {
    for (const score of [40, 60]) await scored(ann, kind, score);
    await scored(cy, kind, 0);
  }
  await scored(bo, 'duel', 5);
  await scored(bo.inServer('200'), 'sprint', 99);
  await bot.wait(7 * DAY_MS);
  await scored(ann, 'played', 50);
  expect(await byPeriod(cy, 'bowling')).toEqual([['1 Ann 50'], ['1 Ann 60'], ['1 Ann 60']]);
  expect(await ranked(cy, 'sprint', 'all')).toEqual(['1 Ann 60']);
  expect(await ranked(cy, 'madmath', 'all')).toEqual(['1 Bo 5,000', '2 Ann 100']);
  expect(await ranked(cy, 'today', 'month')).toEqual(['1 Ann 100']);
});

test('a game that was typed in is marked, and an Undo takes it back', async () => {
  const { ann, bo } = await newBot();
  await scored(ann, 'played', 180);
  await ann.slash('bowl score', { players: `${ann}` }, [ann]);
  for (let ball = 0; ball < 12; ball++) await ann.press('X');
  expect(await ranked(bo, 'bowling')).toEqual(['1 Ann 300*']);
  expect(bo.board).toSay('leaderboard.self-reported');
  await ann.press('Undo');
  expect(await byPeriod(bo, 'bowling')).toEqual(Array(3).fill(['1 Ann 180']));
  await ann.press('9');
  expect(await ranked(bo, 'bowling')).toEqual(['1 Ann 299*']);
  await scored(ann, 'played', 299);
  expect(await ranked(bo, 'bowling')).toEqual(['1 Ann 299']);
});

test('pages keep ties together, fit a screen, and give the place of whoever presses', async () => {
  const { bot, ann, bo } = await newBot();
  for (let i = 0; i < 12; i++) await scored(bot.person(`Bowler ${i}`), 'real', Math.max(200 - i, 192));
  await scored(ann, 'played', 100);
  const first = await ann.slash('leaderboard', { board: 'bowling' });
  expect(first).toSay('leaderboard.own', { name: '**Ann**', place: 13, figure: '100' });
  expect(first).toSay('leaderboard.leads', { nameList: ['**Bowler 0**'], figure: '200\\*' });
  expect(await heightOf(first.message)).toBeLessThanOrEqual(SCREEN_PX);
  const second = await bo.press('Next');
  expect([second.id, ...rankedIn(second).map((line) => parseInt(line, 10))]).toEqual([first.id, 9, 9, 13]);
  expect(second).toSay('leaderboard.way-on', { name: '**Bo**' });
  expect(rankedIn(await bo.press('All time'))).toHaveLength(10);
  expect(await bo.choose('sprint')).toSay('leaderboard.heading', { board: 'Sprints', span: 'all' });
});

test("release 1.0's boards turn their pages too", async () => {
  const { bot, ann } = await newBot();
  for (let i = 1; i <= 11; i++) await won(bot.person(`Player ${i}`), i);
  await ann.slash('bankroll leaderboard');
  expect(rankedIn(await ann.press('Next'))).toEqual(['11 Player 1 +$1.00']);
  await bot.app.store.transact('100', async (db) => db.write`update accounts set rating = 1000 + id, duels = 1`);
  await ann.slash('madmath rating');
  expect(rankedIn(await ann.press('Next'))).toEqual(['11 Player 1 1001']);
});

test('with no board named, the first that has anyone on it in that period is shown', async () => {
  const { bot, ann } = await newBot();
  await scored(ann, 'played', 120);
  await bot.wait(7 * DAY_MS);
  await scored(ann, 'sprint', 9);
  expect(await byPeriod(ann)).toEqual([['1 Ann 9'], ['1 Ann 120'], ['1 Ann 120']]);
});

test('a game that is off, or not in the edition, has no board', async () => {
  const { ann, boss } = await newBot();
  for (const game of ['craps', 'roulette', 'madmath']) await boss.slash('settings game', { game, enabled: false });
  expect(await ann.slash('leaderboard')).toSay('leaderboard.heading', { board: 'Bowling' });
  expect(await ann.slash('leaderboard', { board: 'winnings' })).toBeRefused('leaderboard.off', {
    boardChoices: ['bowling', 'today'],
  });
  const boardsOf = (...ids) =>
    routesFor(GAMES.filter(({ game }) => ids.includes(game.id)))
      .slashes.get('leaderboard')
      .options.board.json.choices.map(({ value }) => value);
  expect(boardsOf('bowling', 'madmath')).toEqual(['bowling', 'madmath', 'sprint', 'today']);
  expect(boardsOf('craps')).toEqual(['winnings']);
});
