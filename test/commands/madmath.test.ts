import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/games/engines/game.ts';
import { newBot } from '../support/bot.ts';

const challenge = (person, opponent, level) => person.slash('madmath challenge', { opponent, level });
const ask = (person, problem) => person.slash('madmath ask', { problem });
const answer = (person, value) => person.slash('madmath answer', { value });
const ratingOf = async (person) => Number((await person.slash('madmath rating')).text.match(/\d{3,}/)[0]);
const scores = ({ text }) => [...text.matchAll(/[*.]{5} +(\d)/g)].map(([, score]) => Number(score));

async function duelling(level) {
  const all = await newBot();
  await challenge(all.ann, all.bo, level);
  await all.bo.press('Accept');
  return all;
}

test('a challenge pings only the opponent, who alone can accept', async () => {
  const { ann, bo, cy } = await newBot();
  const { message, labels } = await challenge(ann, bo);
  expect([message.content, message.allowed_mentions, labels]).toEqual([
    `${bo}`,
    { users: [bo.id] },
    ['Accept', 'Decline'],
  ]);
  expect(await ann.press('Accept')).toBeRefused(/Bo/);
  for (const label of labels) expect(await cy.press(label)).toBeRefused(/between/);
  expect((await bo.press('Decline')).labels).toEqual([]);
});

test('oneself, a bot, and anyone from DMs are refused', async () => {
  const { bot, ann, bo } = await newBot();
  expect(await challenge(ann, ann)).toBeRefused(/yourself/);
  expect(await challenge(ann, bot.person('Beep', { isBot: true }))).toBeRefused(/bot/);
  expect(await challenge(ann.inDm(), bo)).toBeRefused(/DM/);
});

test('a person is in one duel a channel, and an unanswered challenge lapses', async () => {
  const { bot, ann, bo, cy, boss } = await newBot();
  const open = await challenge(ann, bo);
  expect(await challenge(cy, bo)).toBeRefused(/Bo.*already/);
  expect(await ann.slash('madmath practice')).toBeRefused(/already/);
  expect(await ask(cy, '1+1')).toBeRefused(/aren't in/);
  for (const [person, other] of [
    [cy, boss],
    [ann.in('102'), bo],
  ])
    expect((await challenge(person, other)).labels).toContain('Accept');
  await bot.wait(10 * MINUTE_MS);
  expect(await bo.press('Accept', open)).toBeRefused(/over/);
  expect((await challenge(cy, bo)).labels).toContain('Accept');
});

test('a duel by buttons and commands goes to 5, moves the ratings, and recaps', async () => {
  const { bot, ann, bo } = await duelling();
  for (const [problem, value] of [
    ['12 x 7', '85'],
    ['7 ÷ 2', '3'],
  ]) {
    await ann.submit(await ann.press('Ask'), { problem });
    await bo.submit(await bo.press('Answer'), { value });
    await ask(bo, '-3 − 4');
    await answer(ann, '-7');
  }
  expect(scores(ann.board)).toEqual([4, 0]);
  await ask(ann, '2*2');
  await bot.wait(MINUTE_MS);
  expect(ann.board.text).toMatch(/Ann\W* wins.*12 x 7 = 84.*85/s);
  expect([...bot.posts.values()].flatMap(({ labels }) => labels)).toEqual(['Rematch']);
  const [won, lost] = [await ratingOf(ann), await ratingOf(bo)];
  expect([won > 1000, won + lost]).toEqual([true, 2000]);
  expect(ann.board.text).toMatch(new RegExp(`1 Ann +${won}.*2 Bo +${lost}`, 's'));
});

test('a move out of turn, out of range or unreadable costs nothing', async () => {
  const { ann, bo, cy } = await duelling('easy');
  expect(await bo.press('Ask')).toBeRefused(/Ann/);
  expect(await ask(ann, '13 + 1')).toBeRefused(/12/);
  expect(await ask(ann, '1 / 0')).toBeRefused(/zero|0/);
  await ask(ann, '7/2');
  for (const label of ['Answer', 'Resign']) expect(await cy.press(label)).toBeRefused(/between/);
  expect(await answer(ann, '3.5')).toBeRefused(/Bo/);
  for (const value of ['7/2', '@everyone']) expect(await answer(bo, value)).toBeRefused(/./);
  const form = await bo.press('Answer');
  expect(scores(await bo.submit(form, { value: '3 r 1' }))).toEqual([0, 1]);
  expect(await bo.submit(form, { value: '3 r 1' })).toBeRefused(/earlier/);
});

test.each([
  ['easy', 30],
  ['normal', 60],
  ['mad', 120],
])('on %s, an answer is late after %i seconds', async (level, seconds) => {
  const { bot, ann, bo } = await duelling(level);
  await ask(ann, '1+1');
  await bot.wait(seconds * 1000 - 1);
  const form = await bo.press('Answer');
  bot.nowMs += 2;
  expect((await bo.submit(form, { value: '2' })).isPrivate).toBe(true);
  expect(scores(ann.board)).toEqual([1, 0]);
});

test('a rematch needs both, and both free', async () => {
  const { bot, ann, bo, cy } = await duelling();
  const over = await ann.slash('madmath resign');
  expect(over.text).toMatch(/Bo\W* wins/);
  expect(await cy.press('Rematch')).toBeRefused(/between/);
  await ann.press('Rematch', over);
  expect(await ann.press('Rematch', over)).toBeRefused(/Bo/);
  await challenge(cy, ann);
  expect(await bo.press('Rematch', over)).toBeRefused(/Ann.*already/);
  await ann.press('Decline');
  expect(scores(await bo.press('Rematch', over))).toEqual([0, 0]);
  expect((await bo.press('Ask')).modal).toBeDefined();
  await bot.wait(10 * MINUTE_MS);
  expect(bot.posts.get(over.id).labels).toEqual([]);
});

test('practice works in DMs, blocks nobody, and is unrated', async () => {
  const { ann, bo } = await newBot();
  for (const person of [ann.inDm(), ann, bo]) {
    await person.slash('madmath practice', { level: 'easy' });
    expect((await ask(person, '2+2')).labels).toContain('Answer');
  }
  await bo.press('Resign');
  expect((await bo.press('Rematch')).labels).toContain('Ask');
  expect(await ratingOf(bo)).toBe(1000);
});
