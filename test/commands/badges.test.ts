import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/common/time.ts';
import { parseBadges } from '../../src/store/badges.ts';
import { newBot } from '../support/bot.ts';

const badgesOf = async ({ bot, id, place }) =>
  parseBadges(
    (await bot.rows('accounts')).find(({ userId, serverId }) => userId === id && serverId === place.serverId)?.badges,
  );

function spin(person, on, pocket, amount = '1') {
  person.bot.spins(pocket);
  return person.slash('roulette bet', { amount, on });
}

test('a badge is announced in one line, once, and unlocks its style in every server', async () => {
  const { bot, ann } = await newBot();
  const elsewhere = ann.inServer('200');
  expect(await elsewhere.slash('widget', { shape: 'clover' })).toBeRefused('widget.locked', {
    how: { code: 'badge.straight-up.how' },
  });
  await elsewhere.slash('widget', { shape: 'heart' });
  expect((await elsewhere.press('Shape')).message.picture.widget.shape).toBe('circle');

  for (const _time of [1, 2]) await spin(ann, '17', '17');
  expect(await badgesOf(ann)).toEqual(['straight-up', 'called-it']);
  expect(bot.badgeNews).toMatchObject([
    { channelId: '101', isPrivate: false, text: expect.not.stringContaining('\n') },
  ]);
  expect(bot.badgeNews[0]).toSay('badges.earned', { nameList: ['**Ann**'], count: 2, styles: 1 });

  await elsewhere.slash('widget', { shape: 'heart' });
  expect((await elsewhere.press('Shape')).message.picture.widget.shape).toBe('clover');
  expect(await elsewhere.press('Styles to earn')).toSay('widget.styles.unlocked', {
    badge: { code: 'badge.straight-up' },
  });
});

test.each([
  ['red', '1', '400', []],
  ['17', '17', '0', []],
  ['17, $40 red', '17', '1', []],
  ['17-18', '17', '1', []],
  ['17, red', '17', '1', ['straight-up']],
  ['00, 5', '00', '1', ['straight-up', 'zero']],
])('%s with the ball on %s, at $%s, earns %j', async (on, pocket, amount, earned) => {
  const { ann } = await newBot();
  await spin(ann, on, pocket, amount);
  expect(await badgesOf(ann)).toEqual(earned);
});

test.each([
  ['hard 8', '4-4', ['hard-way']],
  ['hard 8', '5-3', []],
  ['twelve', '6-6', ['long-shot']],
  ['hop 3-3', '3-3', ['long-shot']],
  ['hop 3-4', '3-4', []],
  ['small', '1-1 1-2 1-3 1-4 1-5', ['full-set']],
  ['pass', `2-2 ${'2-3 '.repeat(17)} 3-4`, []],
  ['pass', `2-2 ${'2-3 '.repeat(18)} 3-4`, ['long-roll']],
])('%s on %s earns %j', async (on, dice, earned) => {
  const { bot, ann } = await newBot();
  bot.dice(dice);
  await ann.slash('craps bet', { amount: '1', on });
  expect(await badgesOf(ann)).toEqual(earned);
});

test('at a table, a long roll is the shooter’s alone, and a seven-out starts the count again', async () => {
  const { bot, ann, bo } = await newBot();
  const roll = async (person, dice, times = 1) => {
    for (let time = 0; time < times; time++) {
      bot.dice(dice);
      await person.press('Roll');
    }
  };
  await ann.slash('craps table');
  for (const person of [ann, bo]) await person.press('Pass');
  await roll(ann, '2-2');
  await roll(ann, '3-4');
  for (const person of [ann, bo]) await person.press('Pass');
  await roll(bo, '2-2');
  await roll(bo, '2-3', 18);
  expect(bot.badgeNews).toEqual([]);
  await roll(bo, '2-3', 2);
  expect([await badgesOf(ann), await badgesOf(bo), bot.badgeNews.length]).toEqual([[], ['long-roll'], 1]);
});

test('a crowd that hits one number shares a line, which leaves out anyone on a break', async () => {
  const { bot, ann } = await newBot();
  const crowd = Array.from({ length: 7 }, (_, i) => bot.person(`P${i}`));
  await ann.slash('roulette multiplayer table', { seconds: 30 });
  for (const person of [ann, ...crowd]) await person.slash('roulette bet', { amount: '1', on: '17' });
  await ann.press('Confirm', await ann.slash('bankroll break', { hours: 24 }));
  bot.spins('17');
  await bot.wait(30_000);
  expect(bot.badgeNews).toHaveLength(1);
  expect(bot.badgeNews[0]).toSay('badges.earned', { people: 7 });
  expect(bot.badgeNews[0].text).not.toContain('Ann');
  expect(await badgesOf(ann)).toContain('straight-up');
});

test('a duel that is won 5–0 is a shutout', async () => {
  const { ann, bo } = await newBot();
  await ann.slash('madmath challenge', { opponent: bo });
  await bo.press('Accept');
  for (const [i, asker] of [ann, bo, ann, bo, ann].entries()) {
    await asker.slash('madmath ask', { problem: `${i} + 10` });
    await (asker === ann ? bo : ann).slash('madmath answer', { value: asker === ann ? '0' : String(i + 10) });
  }
  expect([await badgesOf(ann), await badgesOf(bo)]).toEqual([['shutout'], []]);
});

test('the seventh day in a row earns a badge, which is exported and deleted with the rest', async () => {
  const { bot, ann } = await newBot();
  for (let day = 1; day <= 7; day++) {
    expect(await badgesOf(ann)).toEqual([]);
    await bot.wait(DAY_MS);
    await ann.slash('bankroll daily');
  }
  expect(Object.values((await ann.slash('privacy export')).files).join()).toContain('streak-7');
  await ann.press('Confirm', await ann.slash('privacy delete'));
  expect(await bot.dump()).not.toContain('streak-7');
});
