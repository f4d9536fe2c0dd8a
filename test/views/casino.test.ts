import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/common/time.ts';
import { newBot } from '../support/bot.ts';
import { heightOf, SCREEN_PX, wrappedRows } from '../support/phone.ts';

const craps = (person, amount, on) => person.slash('craps bet', { amount, on });
const roulette = (person, amount, on) => person.slash('roulette bet', { amount, on });
const TABLES = { craps: 'craps table', roulette: 'roulette multiplayer table' };

async function atTable(game) {
  const all = await newBot();
  await all.ann.slash(TABLES[game], { seconds: 60 });
  return all;
}

describe('the headline', () => {
  test('names the biggest hit, and counts all who came out ahead', async () => {
    const { bot, ann, bo, cy } = await atTable('roulette');
    bot.spins('17');
    await roulette(ann, '50', 'black');
    await roulette(bo, '10', 'odd, 1, 2, 3, 4, 17');
    await roulette(cy, '5', 'black, 1, 2');
    await bot.wait(MINUTE_MS);
    expect(ann.board).toSay('news.hit', { name: '**Bo**', spot: '17', amount: '$350', winners: 2 });
    expect(ann.board.text).toMatch(/Ann +\+\$50 \$550\.00.*Bo +\+\$320 \$820\.00.*Cy +-\$5 \$495\.00/s);
  });

  test('passes over a hit by someone who lost more than it won', async () => {
    const { bot, ann, bo } = await atTable('roulette');
    bot.spins('5');
    await roulette(ann, '10', 'red');
    await roulette(bo, '10', 'dozen 1, $400 0');
    await bot.wait(MINUTE_MS);
    expect(ann.board).toSay('news.hit', { name: '**Ann**', spot: 'red', winners: 1 });
  });

  test('of a solo spin is a loss, if its hit won less than the rest lost', async () => {
    const { bot, ann } = await newBot();
    bot.spins('5');
    expect(await roulette(ann, '10', 'dozen 1, $400 0')).toSay('news.loss', { amount: '$380', count: 2 });
  });

  test('says where a come bet has gone, once', async () => {
    const { bot, ann } = await atTable('craps');
    bot.dice('2-2 2-3 3-3');
    await ann.press('Roll');
    await ann.press('Come');
    expect(await ann.press('Roll')).toSay('craps.news.come', { total: 5 });
    expect(await ann.press('Roll')).not.toSay('craps.news.come');
    await craps(ann, '12', 'place 6');
    expect((await craps(ann, '20', 'odds')).text).toMatch(/come 5 .*come odds 5 .*place 6 /s);
  });

  test('gives the whole of a first bet on several spots', async () => {
    const { ann } = await atTable('craps');
    await craps(ann, '44', 'inside');
    expect(ann.board).toSay('table.bets-many', { amount: '$44', count: 4 });
  });

  test('names a lone loser, and gives the house the losses of several', async () => {
    const { bot, ann, bo } = await atTable('craps');
    bot.dice('3-4 3-4 6-6');
    await craps(bo, '12.50', 'field');
    expect(await ann.press('Roll')).toSay('news.loss', { name: '**Bo**', amount: '$12.50', spot: 'field' });
    for (const person of [ann, bo]) await person.press('Field');
    expect(await ann.press('Roll')).toSay('news.house', { amount: '$20' });
    await ann.press("Don't pass");
    expect(await ann.press('Roll')).toSay('news.push', { name: '**Ann**' });
  });

  test('tells two Anns apart, as the box and the key do', async () => {
    const { bot } = await atTable('roulette');
    const other = bot.person('Ann');
    bot.spins('1');
    await other.press('Red');
    await bot.wait(MINUTE_MS);
    expect(other.board).toSay('news.hit', { name: '**Ann (2)**' });
    expect(other.board.text).toMatch(/Ann \(2\) +\+\$10/);
    expect(other.board.message.picture.key.map(({ name }) => name)).toEqual(['Ann', 'Ann (2)']);
  });

  test.each([
    ['1', 'won'],
    ['2', 'lost'],
  ])('says how a bet of nothing on red ends on %s', async (pocket, outcome) => {
    const { bot, ann } = await newBot();
    bot.spins(pocket);
    expect(await roulette(ann, '0', 'red')).toSay('solo.free', { outcome });
  });
});

describe("a newcomer's first bet", () => {
  test('explains itself alone, once, and Rules opens the lesson in private', async () => {
    const { bot, ann, bo } = await newBot();
    bot.dice('3-3 3-4 3-3 3-4');
    const first = await craps(ann, '10');
    expect(first).toSay('craps.rule.place', { number: '6' });
    const lesson = await bo.press('Rules');
    expect([lesson.isPrivate, lesson.text]).toEqual([true, (await bo.slash('help', { game: 'craps' })).text]);
    expect(ann.board.text).toBe(first.text);
    const second = await ann.press('Bet again');
    expect(second).not.toSay('craps.rule.place');
    expect(second.labels).not.toContain('Rules');
  });

  test.each([
    ['craps', 'Field', 'craps.rule.field'],
    ['roulette', 'Red', 'roulette.rule.outside'],
  ])('explains itself at a %s table that is under way', async (game, label, rule) => {
    const { bot, ann, bo } = await atTable(game);
    await ann.press(label);
    await bot.wait(MINUTE_MS);
    await bot.wait(1000);
    expect(await ann.press(label)).not.toSay(rule);
    const board = await bo.press(label);
    expect(board).toSay(rule);
    expect(board).toSay('table.bets', { name: '**Bo**', amount: '$10' });
    expect(board.labels).toContain('Rules');
  });
});

test('a craps table offers Odds with a point on, Press after a hit, and Repeat once there is a layout', async () => {
  const { bot, ann } = await atTable('craps');
  const offered = () => ['Full odds', 'Press', 'Repeat', 'Double'].filter((label) => ann.board.labels.includes(label));
  bot.dice('2-2 3-3 3-4');
  expect(offered()).toEqual([]);
  await ann.press('Pass');
  await ann.press('Roll');
  expect(offered()).toEqual(['Full odds', 'Double']);
  await craps(ann, '12', 'place 6');
  await ann.press('Roll');
  expect(offered()).toContain('Press');
  await ann.press('Press');
  expect(offered()).not.toContain('Press');
  await ann.press('Roll');
  expect(offered()).toEqual(['Repeat', 'Double']);
});

test("a player's row gives their last result until they bet again", async () => {
  const { bot, ann } = await atTable('roulette');
  bot.spins('1');
  await ann.press('Red');
  expect((await ann.press('Spin')).text).toMatch(/Ann +\+\$10 /);
  expect((await ann.press('Repeat')).text).toMatch(/Ann +bet \$10 /);
});

test('a pad with many bets keeps the one that was just tapped in view', async () => {
  const { ann } = await atTable('craps');
  await craps(ann, '32', 'across, field, pass');
  await ann.press('My bets');
  const pad = await ann.tap('Place 4');
  expect(pad.text).toMatch(/\| place 4 .*\$15\.00/);
});

test('Verify shows anyone the promise before a round, and checks the round against it afterwards', async () => {
  const { ann, bo } = await atTable('craps');
  const [promised] = ann.board.message.embeds[0].footer.text.match(/[0-9a-f]{12}/);
  expect((await bo.press('Verify')).text).toContain(promised);
  await ann.press('Roll');
  const check = await bo.press('Verify');
  expect(check).toSay('fair.holds');
  expect(check).toSay('fair.how', { commitment: promised });
  expect([check.isPrivate, JSON.parse(check.files['proof.json']).round]).toEqual([true, 1]);
});

test('a round has motion until its board has been painted, and a solo bet has none', async () => {
  const { bot, ann } = await atTable('craps');
  await bot.wait(1000);
  expect((await ann.press('Field')).message.motion).toBeUndefined();
  await bot.wait(1000);
  expect((await ann.press('Roll')).message.motion.picture.kind).toBe('throw');
  expect((await ann.press('Field')).message.motion).toBeUndefined();
  await bot.wait(1000);
  expect((await craps(ann.in('102'), '1')).message.motion).toBeUndefined();
});

test.each([
  ['its last player leaves', ({ ann }) => ann.slash('roulette multiplayer leave')],
  ['it is idle', ({ bot }) => bot.wait(10 * MINUTE_MS)],
  ['a manager closes it', ({ boss }) => boss.slash('settings close')],
  ['a manager closes it with bets down', ({ ann, boss }) => ann.press('Red').then(() => boss.slash('settings close'))],
])('a table says who won what, those who left included, when %s', async (_how, close) => {
  const all = await atTable('roulette');
  const { bot, ann, bo } = all;
  bot.spins('17');
  await ann.press('Red');
  await roulette(bo, '10', '17');
  await bot.wait(MINUTE_MS);
  await bo.slash('roulette multiplayer leave');
  await close(all);
  expect(ann.board.labels).toEqual([]);
  expect(ann.board.text).toMatch(/Bo\*\*.*\$350.*Bo +\+\$350\.00.*Ann +-\$10\.00/s);
  expect(await ann.money()).toEqual([490, 0]);
});

describe('one screen', () => {
  async function expectToFit({ message, text }) {
    expect(await heightOf(message), text).toBeLessThanOrEqual(SCREEN_PX);
    expect(wrappedRows(message)).toEqual([]);
  }
  const NAMES = ['Christopher', 'Christina', 'Maximiliana', 'Dee'];
  const AWKWARD = ['Sir Reginald Featherstonehaugh', '山田太郎', 'Ann', 'Ann'];
  const crowd = Array.from({ length: 30 }, (_, i) => `Player ${i}`);

  test.each([
    ['craps', NAMES],
    ['craps', crowd],
    ['craps', AWKWARD],
    ['roulette', AWKWARD],
    ['roulette', NAMES],
    ['roulette', crowd],
  ])('holds a %s table through its bets, hits and losses (%#)', async (game, names) => {
    const { bot } = await newBot();
    const people = names.map((name) => bot.person(name));
    const [opener] = people;
    await opener.slash(TABLES[game], { seconds: 300 });
    bot.dice('2-2 4-4 2-2 3-4');
    bot.spins('17 1 0 36');
    for (let round = 0; round < 4; round++) {
      const on = game === 'craps' ? `${round % 3 ? 'come' : 'pass'}, field, hard 8` : 'red, 17, 1-2-3-4-5-6';
      for (const person of people)
        expect((await person.slash(`${game} bet`, { amount: '12', on })).refusal).toBeUndefined();
      await expectToFit(opener.board);
      await bot.wait(5 * MINUTE_MS);
      await expectToFit(opener.board);
    }
  });

  test('holds a solo hand of any length, and a spin of 40 bets', async () => {
    const { bot } = await newBot();
    for (const rolls of [0, 6, 7, 19, 200]) {
      bot.dice(`4-6 ${'2-2 '.repeat(rolls)} 3-4`);
      await expectToFit(await craps(bot.person('Christopher'), 'all'));
    }
    bot.dice(`${'1-2 '.repeat(40)} 3-4`);
    await expectToFit(await craps(bot.person('Christopher'), '64', 'across'));
    const numbers = Array.from({ length: 36 }, (_, i) => i + 1);
    await expectToFit(await roulette(bot.person('Christopher'), '12.25', `red, odd, low, 0, ${numbers}`));
  });
});
