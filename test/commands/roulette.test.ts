import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/common/time.ts';
import { newBot } from '../support/bot.ts';

const bet = (person, amount, on) => person.slash('roulette bet', { amount, on });
const offered = async (person, text) =>
  (await person.suggestions('roulette bet', 'on', text)).map(({ value }) => value);

describe('alone', () => {
  test.each([
    ['17', 'black, odd, 17, 17-18, 16/17/18, 2nd 12, high', 500 + 10 + 10 + 350 + 170 + 110 + 20 - 10],
    ['00', 'even, low, 0, 0/00', 500 - 30 + 170],
    ['5', '4-6, 1-12', 500 + 110 + 20],
  ])('%s pays each of %s', async (pocket, on, balance) => {
    const { bot, ann } = await newBot();
    bot.spins(pocket);
    expect(await bet(ann, '10', on)).toMatchObject({ isPrivate: false, text: expect.stringContaining(pocket) });
    expect(await ann.money()).toEqual([balance, 0]);
  });

  test('bets are all placed or none, and "all" is shared among them', async () => {
    const { bot, ann } = await newBot();
    expect(await bet(ann, '10', 'red, 37')).toBeRefused('roulette.near-pocket', { spot: '36' });
    expect(await bet(ann, '300', 'red, odd')).toBeRefused('bet.would-work', {
      why: { code: 'bet.not-enough', values: { costCents: 60_000 } },
      cents: 25_000,
    });
    expect(await bet(ann, '1', Array(41).fill('red').join())).toBeRefused('bet.too-many', { most: 40 });
    expect(await bet(ann, '1', 'voisins')).toBeRefused('roulette.european-only');
    bot.spins('0');
    expect(await bet(ann, 'all', '1, 2, 3')).toSay('solo.busted');
    expect(await ann.money()).toEqual([0.02, 0]);
  });

  test('Change bet opens however long the last bet was typed', async () => {
    const { ann } = await newBot();
    const lines = (count) => Array(count).fill('13 - 14 - 15 - 16 - 17 - 18').join();
    await bet(ann, '1', lines(35));
    expect(await bet(ann, '1', lines(40))).toBeRefused('bet.too-long', { count: 1000 });
    expect((await ann.press('Change bet')).modal).toBeDefined();
  });

  test("autocomplete finishes the last bet, for this channel's wheel", async () => {
    const { ann } = await newBot();
    expect(await offered(ann, 'red, bl')).toEqual(['red, black']);
    expect(await offered(ann, '$1,000 red, $5 bl')).toEqual(['$1,000 red, $5 black']);
    expect(await offered(ann, 'nonsense, bl')).toEqual([]);
    expect([await offered(ann, 'top'), await offered(ann, 'voi')]).toEqual([['top line'], []]);
    await ann.slash('roulette multiplayer table', { wheel: 'european' });
    expect([await offered(ann, 'top'), await offered(ann, 'voi')]).toEqual([[], ['voisins']]);
  });
});

describe('at a table', () => {
  async function atTable(options) {
    const all = await newBot();
    await all.ann.slash('roulette multiplayer table', options);
    return all;
  }

  test('the wheel spins once everyone with a bet has pressed Spin', async () => {
    const { bot, ann, bo, cy } = await atTable();
    bot.spins('17');
    await ann.press('Red');
    await bo.submit(await bo.useOld('type'), { amount: '5', on: '17, odd' });
    const { board } = ann;
    expect(await cy.press('Spin')).toBeRefused('roulette.nothing-to-spin');
    await ann.press('Spin', board);
    expect(await ann.press('Spin', board)).toBeRefused('roulette.already-ready');
    const { text, message } = await bo.press('Spin', board);
    expect(text).toMatch(/Ann +-\$10 \$490\.00.*Bo +\+\$180 \$680\.00/s);
    expect(message.picture).toMatchObject({ pocket: '17' });
    for (const label of ['Red', 'Spin', 'Double']) expect(await bo.press(label, board)).toBeRefused('board.stale');
  });

  test("or when its seconds have passed since the round's first bet", async () => {
    const { bot, ann, bo } = await atTable({ seconds: 20 });
    bot.spins('1');
    await bot.wait(MINUTE_MS);
    await bet(ann, '10', 'red');
    await bot.wait(19_999);
    await bet(bo, '10', 'black');
    expect(await ann.money()).toEqual([490, 10]);
    await bot.wait(1);
    expect(ann.board.text).toMatch(/Ann .* \$510\.00.*Bo .* \$490\.00/s);
    await bot.wait(10 * MINUTE_MS);
    expect(ann.board.labels).toEqual([]);
  });

  test('Repeat, Double, Clear and leave, each once a click', async () => {
    const { bot, ann, bo } = await atTable();
    bot.spins('0');
    expect(await bo.useOld('repeat')).toBeRefused('table.nothing-to-repeat');
    expect(await bo.useOld('double')).toBeRefused('table.nothing-to-double');
    expect(await bo.useOld('down')).toBeRefused('roulette.nothing-to-clear');
    await bet(bo, '10', 'red, 17');
    await bo.press('Spin');
    await ann.press('Spin');
    for (const [label, code] of [
      ['Repeat', 'table.already-repeated'],
      ['Double', 'input.double-click'],
    ]) {
      const { board } = bo;
      await bo.press(label, board);
      expect(await bo.press(label, board)).toBeRefused(code);
    }
    expect(await bo.money()).toEqual([440, 40]);
    await bo.useOld('down');
    await bo.useOld('chip', 'dozen 2');
    await bo.slash('roulette multiplayer leave');
    expect(await bo.money()).toEqual([480, 0]);
    expect((await ann.useOld('leave')).labels).toEqual([]);
  });

  test('a limit counts the whole spot, however it was typed', async () => {
    const { ann, boss } = await atTable();
    await boss.slash('settings set', { 'max-bet': '25' });
    await bet(ann, '20', '17-18');
    expect(await bet(ann, '10', '18/17')).toBeRefused('bet.would-work', {
      why: { code: 'bet.over-limit' },
      cents: 500,
    });
    expect(await ann.press('Double')).toBeRefused('bet.would-work', {
      why: { code: 'bet.over-limit', values: { mostCents: 2500 } },
      cents: 500,
    });
    await bet(ann, 'max', '17-18');
    expect(await ann.money()).toEqual([475, 25]);
  });

  test('whoever loses everything is excused from that table, and after a rebuy spins alone', async () => {
    const { bot, ann, bo } = await atTable();
    bot.spins('0 1');
    await bet(bo, 'all', 'red');
    await bo.press('Spin');
    expect(await ann.press('Spin')).toSay('news.excused');
    expect(await bet(bo, '10', 'red')).toBeRefused('bet.short-try-rebuy');
    await bo.slash('bankroll rebuy');
    await bo.slash('roulette multiplayer leave');
    for (const answer of [await bo.press('Red'), await bo.useOld('repeat')])
      expect(answer).toBeRefused('table.excused');
    expect(await ann.slash('roulette multiplayer table')).toBeRefused('table.already-open');
    await bet(bo, '10', 'red');
    bot.spins('1');
    await bo.press('Bet again');
    expect(await bo.money()).toEqual([520, 0]);
  });
});

test('someone who is excused and alone closes the table by leaving', async () => {
  const { bot, ann } = await newBot();
  await ann.slash('roulette multiplayer table');
  bot.spins('0');
  await bet(ann, 'all', 'red');
  await ann.press('Spin');
  await ann.slash('bankroll rebuy');
  expect(await ann.press('Leave')).toSay('table.summary.house');
  expect((await bet(ann, '10', 'red')).labels).toContain('Bet again');
});

test.each([
  ['roulette multiplayer table', 'roulette bet', 'red', 'roulette.clock'],
  ['craps table', 'craps bet', 'field', 'craps.clock'],
])('a receipt at the %s says when the bet is played', async (open, route, on, code) => {
  const { bot, ann } = await newBot();
  await ann.slash(open);
  expect(await ann.press('My bets')).not.toSay(code);
  expect(await ann.slash(route, { amount: '10', on })).toSay(code, { when: `<t:${bot.nowMs / 1000 + 30}:R>` });
});
