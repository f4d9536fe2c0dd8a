import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/common/time.ts';
import { playsSolo } from '../../src/games/craps/solo.ts';
import { SPOTS } from '../../src/games/craps/spots.ts';
import { newBot } from '../support/bot.ts';

const bet = (person, amount, on) => person.slash('craps bet', { amount, on });
const offered = async (person, text, route = 'craps bet') =>
  (await person.suggestions(route, 'on', text)).map(({ value }) => value);

describe('alone', () => {
  test.each([
    ['6-5', 'craps.call.natural', 600],
    ['1-1', 'craps.call.craps', 400],
    ['5-1 4-5 3-3', 'craps.call.point-made', 600],
    ['5-1 4-5 5-2', 'solo.lost-point', 400],
  ])('%s shows every roll, and ends with "%s"', async (rolls, ending, balance) => {
    const { bot, ann } = await newBot();
    bot.dice(rolls);
    const answer = await bet(ann, '100');
    const { text, labels, isPrivate, message } = answer;
    expect(answer).toSay(ending);
    for (const words of [...rolls.split(' ').map((roll) => roll.replace('-', ' ')), `$${balance}.00`])
      expect(text).toContain(words);
    expect(labels.join()).toMatch(/^Bet again.*,Change bet,Me too \$100,Rules,Verify,Stop$/);
    expect([isPrivate, message.picture]).toEqual([false, undefined]);
    expect(await ann.money()).toEqual([balance, 0]);
  });

  test('buttons alone play down to busted, and through a rebuy to Stop', async () => {
    const { bot, ann } = await newBot();
    bot.dice('1-1 1-1 3-4');
    const { id } = await bet(ann, '100');
    await ann.press('Bet again');
    const busted = await ann.submit(await ann.press('Change bet'), { amount: 'ALL', on: 'Field' });
    expect(busted.id).toBe(id);
    expect(busted).toSay('solo.busted');
    expect(await bet(ann, '1')).toBeRefused('bet.short-try-rebuy');
    expect(await ann.press('Rebuy')).not.toSay('solo.busted');
    expect((await ann.press('Stop')).labels).toEqual([]);
    expect(await ann.money()).toEqual([500, 0]);
  });

  test("a button is its owner's, counts once, and dies with its game", async () => {
    const { bot, ann, bo } = await newBot();
    bot.dice('1-1 1-1');
    const first = await bet(ann, '100');
    for (const label of ['Bet again', 'Change bet', 'Stop'])
      expect(await bo.press(label)).toBeRefused('solo.not-yours', { name: 'Ann' });
    const form = await ann.press('Change bet');
    const second = await ann.press('Bet again', first);
    expect(await ann.press('Bet again', first)).toBeRefused('board.stale');
    expect(await ann.submit(form, { amount: '5', on: 'pass' })).toBeRefused('board.stale');
    await bot.wait(10 * MINUTE_MS);
    expect(ann.board.labels).toEqual([]);
    expect(await ann.press('Bet again', second)).toBeRefused('board.over');
    expect(await ann.money()).toEqual([300, 0]);
  });

  test('a bet of 0 plays for nothing, and Bet again never lands on a table', async () => {
    const { bot, ann, bo } = await newBot();
    bot.dice('6-5');
    const free = await bet(ann, '0');
    expect(free).toSay('craps.call.natural');
    await bo.slash('craps table');
    expect(await ann.press('Bet again', free)).toBeRefused('solo.table-opened');
    expect(await bet(ann, '0')).toBeRefused('table.not-free', { minBetCents: 100 });
    expect(await ann.money()).toEqual([500, 0]);
  });

  test('a bad bet is refused with its cause', async () => {
    const { ann } = await newBot();
    for (const [amount, on, code, values] of [
      ['1.000', 'pass', 'amount.ambiguous'],
      ['-5', 'pass', 'amount.negative'],
      ['0.50', 'pass', 'bet.would-work', { cents: 100 }],
      ['501', 'pass', 'bet.would-work', { cents: 50_000 }],
      ['500', 'buy 4', 'bet.would-work', { why: { values: { costCents: 52_500 } } }],
      ['10', 'come', 'craps.needs-table'],
      ['10', 'odds', 'craps.needs-table'],
      ['10', 'place 7', 'craps.near-bet'],
      ['```@everyone', 'pass', 'amount.unreadable'],
    ])
      expect(await bet(ann, amount, on)).toBeRefused(code, values);
  });

  test('autocomplete offers every solo bet with its payout, and no other', async () => {
    const { ann } = await newBot();
    for (const spot of SPOTS.keys()) expect((await offered(ann, spot)).includes(spot), spot).toBe(playsSolo(spot));
    expect(await offered(ann, '$1,000 pass,$22 ins')).toEqual(['$1,000 pass,$22 inside']);
    expect(await offered(ann, 'inside, hard 8')).toEqual(['inside, hard 8']);
    expect(await offered(ann, 'nonsense, fie')).toEqual([]);
    expect(await offered(ann, '')).toContain('iron cross');
    expect((await ann.suggestions('craps bet', 'on', 'YO'))[0].name).toMatch(/eleven.*15:1/);
  });
});

describe('at a table', () => {
  async function atTable(options) {
    const all = await newBot();
    await all.ann.slash('craps table', options);
    return all;
  }

  test('buttons alone play a hand, and the dice pass on at a seven-out', async () => {
    const { bot, ann, bo } = await atTable();
    bot.dice('2-2 3-4');
    await ann.press('Pass');
    await bo.useOld('size', '2500');
    await bo.press("Don't pass");
    expect(await bo.press('Roll')).toBeRefused('craps.not-shooter', { name: 'Ann' });
    await ann.press('Roll');
    await ann.press('Full odds');
    await ann.useOld('chip', 'place 6');
    await bo.submit(await bo.useOld('type'), { amount: '5', on: 'any seven' });
    expect((await ann.press('My bets')).text).toMatch(/pass +\$10\.00.*pass odds +\$30\.00.*place 6 +\$12\.00/s);
    await ann.press('Roll');
    expect([await ann.money(), await bo.money()]).toEqual([
      [448, 0],
      [545, 0],
    ]);
    expect(await ann.press('Roll')).toBeRefused('craps.not-shooter', { name: 'Bo' });
    await bo.press('Repeat');
    expect(await bo.money()).toEqual([515, 30]);
  });

  test('a typed bet gets a private receipt, and shows on the one board', async () => {
    const { ann, bo } = await atTable();
    expect(await bet(bo, '25', 'hard 8')).toMatchObject({ isPrivate: true, text: expect.stringContaining('$25.00') });
    const old = ann.board;
    expect(old.text).toMatch(/Bo +bet \$25 \$475\.00/);
    expect(await bo.slash('craps table')).toBeRefused('table.already-open');
    expect((await bo.press('Show the board')).id).not.toBe(old.id);
    expect(ann.bot.posts.get(old.id).labels).toEqual([]);
    expect((await bo.inThread().slash('craps table')).labels).toContain('Roll');
  });

  test("a double click is one bet, another's bet spoils no button, and a roll spoils them all", async () => {
    const { bot, ann, bo } = await atTable();
    const { board } = ann;
    await ann.press('Field', board);
    expect(await ann.press('Field', board)).toBeRefused('input.double-click');
    await bo.press('Field', board);
    await ann.press('Field');
    expect([await ann.money(), await bo.money()]).toEqual([
      [480, 20],
      [490, 10],
    ]);
    bot.dice('3-4');
    await ann.press('Roll', board);
    for (const label of ['Roll', 'Pass', 'Field']) expect(await ann.press(label, board)).toBeRefused('board.stale');
  });

  test('Wait holds the dice for 10 seconds, once a roll', async () => {
    const { bot, ann, bo, cy } = await atTable();
    await bo.press('Field');
    const { board } = ann;
    expect(await ann.press('Wait')).toBeRefused('craps.own-dice');
    await bo.press('Wait');
    await bot.wait(9000);
    expect(await ann.press('Roll')).toBeRefused('craps.dice-held', { waitMs: 1000 });
    await bot.wait(1000);
    expect(await cy.press('Wait', board)).toBeRefused('craps.already-held');
    expect((await ann.press('Roll')).labels).toContain('Wait');
  });

  test.each([
    [undefined, [502, 12]],
    ['come-down', [514, 0]],
  ])('the dice roll by themselves after the first bet, with winners %s', async (winners, money) => {
    const { bot, bo } = await atTable({ seconds: 5, winners });
    bot.dice('2-2 3-3');
    await bot.wait(MINUTE_MS);
    await bet(bo, '12', 'place 6');
    await bot.wait(9999);
    expect(await bo.money()).toEqual([488, 12]);
    await bot.wait(1);
    expect(await bo.money()).toEqual(money);
  });

  test('remove and leave take down what may come down, and a contract bet rides', async () => {
    const { bot, ann, bo, cy } = await atTable();
    bot.dice('2-2 1-3');
    await bet(bo, '10');
    await ann.press('Roll');
    expect(await offered(bo, 'pass')).toEqual(['pass odds']);
    for (const on of ['odds', 'place 6', 'buy 10']) await bet(bo, '20', on);
    expect(await offered(bo, '', 'craps remove')).toEqual(['pass odds', 'place 6', 'buy 10']);
    expect(await bo.slash('craps remove', { on: 'pass' })).toBeRefused('craps.contract-bet');
    expect(await cy.slash('craps leave')).toBeRefused('table.not-seated');
    expect(await bo.in('102').slash('craps leave')).toBeRefused('table.none', { game: 'craps' });
    await bo.slash('craps remove', { on: 'buy 10' });
    expect(await bo.money()).toEqual([450, 50]);
    await bo.slash('craps leave');
    expect(await bo.money()).toEqual([490, 10]);
    await ann.press('Roll');
    expect(await bo.money()).toEqual([510, 0]);
  });

  test('an idle table decides its contract bets, returns the rest, and loses its buttons', async () => {
    const { bot, ann } = await atTable({ seconds: 300 });
    bot.dice('2-2 4-4 5-4 1-3');
    await bet(ann, '100');
    await bet(ann, '50', 'place 6');
    await bot.wait(10 * MINUTE_MS);
    expect(ann.board.labels).toEqual([]);
    expect(await ann.money()).toEqual([600, 0]);
  });
});

test("Me too is the same bet with the presser's money, once a click", async () => {
  const { bot, ann, bo } = await newBot();
  bot.dice('3-4 2-2 3-4');
  const result = await bet(ann, '50', 'inside, $5 field');
  expect(result.labels).toContain('Me too $49');
  expect((await bo.press('Me too', result)).id).not.toBe(result.id);
  expect(await bo.press('Me too', result)).toBeRefused('input.double-click');
  expect([await ann.money(), await bo.money()]).toEqual([
    [451, 0],
    [461, 0],
  ]);
  await bo.slash('craps table');
  expect(await bo.press('Me too', result)).toBeRefused('solo.table-opened');
});

test('a receipt says what a set placed, and press and working need a table', async () => {
  const { bot, ann, boss } = await newBot();
  expect(await ann.slash('craps press')).toBeRefused('table.none');
  expect(await ann.slash('craps working', { state: 'off' })).toBeRefused('table.none');
  await ann.slash('craps table');
  expect(await ann.submit(await ann.press('Bet…'), { amount: '50', on: 'inside' })).toSay('slip.placed', {
    cents: 4400,
  });
  expect(await offered(ann, '8', 'craps press')).toEqual(['place 8']);
  expect(await ann.slash('craps press', { on: '8' })).toSay('slip.placed', { cents: 1200 });
  expect(await ann.slash('craps working', { state: 'off' })).toSay('slip.off', { spot: 'place 8' });

  bot.dice('2-2 3-4 2-2');
  for (const label of ['Pass', 'Roll', 'Full odds', 'Roll', 'Repeat']) await ann.press(label);
  await boss.slash('settings game', { game: 'craps', enabled: false });
  await ann.press('Roll');
  expect(await ann.money(), 'no odds follow once the game is off').toEqual([394, 66]);
});
