import { expect, test } from 'vitest';
import { newBot } from '../support/bot.ts';

test.each([
  ['bowling', 'Bowling', /300/, 'Start'],
  ['craps', 'Craps', /1:1.*1\.41%/s, 'Change bet'],
  ['roulette', 'Roulette', /35:1 +5\.26%.*6:1 +7\.89%/s, 'Change bet'],
  ['madmath', 'Mad Math', /30 s.*60 s.*120 s/s, 'Ask'],
])(
  'the lesson on %s has its figures, and a button that starts a game for nothing',
  async (game, title, figures, next) => {
    const { ann } = await newBot();
    const { text } = await ann.slash('help', { game });
    await ann.slash('help');
    const lesson = await ann.press(title);
    expect(lesson).toMatchObject({ text, isPrivate: true });
    expect(text).toMatch(figures);
    expect(await ann.press(lesson.labels[0])).toMatchObject({
      isPrivate: false,
      labels: expect.arrayContaining([next]),
    });
    expect(await ann.money()).toEqual([500, 0]);
  },
);

test("the roulette lesson is for the server's wheel", async () => {
  const { boss } = await newBot();
  await boss.slash('settings set', { wheel: 'european' });
  expect((await boss.slash('help', { game: 'roulette' })).text).toMatch(/35:1 +2\.70%/);
});

test('the privacy policy is one press away', async () => {
  const { ann } = await newBot();
  await ann.inDm().slash('help');
  expect((await ann.inDm().press('Privacy policy')).text).toContain('/privacy delete');
});
