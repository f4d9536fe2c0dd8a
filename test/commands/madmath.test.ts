import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/common/time.ts';
import { inServer } from '../../src/sessions/app.ts';
import { saveSettings } from '../../src/store/settings.ts';
import { newBot } from '../support/bot.ts';
import { heightOf, SCREEN_PX } from '../support/phone.ts';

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
  expect(await ann.press('Accept')).toBeRefused('madmath.wrong-turn', { name: 'Bo' });
  for (const label of labels)
    expect(await cy.press(label)).toBeRefused('madmath.bystander', { first: 'Ann', second: 'Bo' });
  expect((await bo.press('Decline')).labels).toEqual([]);
});

test('oneself, a bot, someone who has left, and anyone from DMs are refused', async () => {
  const { bot, ann, bo } = await newBot();
  expect(await challenge(ann, ann)).toBeRefused('madmath.self-challenge');
  expect(await challenge(ann, bot.person('Beep', { isBot: true }))).toBeRefused('madmath.bot');
  expect(await challenge(ann, bot.person('Di', { hasLeft: true }))).toBeRefused('bank.has-left', { name: 'Di' });
  expect(await challenge(ann.inDm(), bo)).toBeRefused('madmath.in-dm');
});

test('a person is in one duel a channel, and an unanswered challenge lapses', async () => {
  const { bot, ann, bo, cy, boss } = await newBot();
  const open = await challenge(ann, bo);
  expect(await challenge(cy, ann)).toBeRefused('madmath.they-are-busy', { name: 'Ann' });
  expect(await challenge(bo, ann)).toBeRefused('madmath.they-challenged', { name: 'Ann' });
  expect(await ann.slash('madmath practice')).toBeRefused('madmath.you-are-busy');
  expect(await ask(cy, '1+1')).toBeRefused('madmath.no-duel');
  for (const [person, other] of [
    [cy, boss],
    [ann.in('102'), bo],
  ])
    expect((await challenge(person, other)).labels).toContain('Accept');
  await bot.wait(10 * MINUTE_MS);
  expect(await bo.press('Accept', open)).toBeRefused('board.over');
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
  expect(ann.board).toSay('madmath.wins', { name: '**Ann**' });
  expect(ann.board.text).toMatch(/12 x 7 = 84.*85/s);
  expect([...bot.posts.values()].flatMap(({ labels }) => labels)).toEqual(['Rematch']);
  const [won, lost] = [await ratingOf(ann), await ratingOf(bo)];
  expect([won > 1000, won + lost]).toEqual([true, 2000]);
  expect(ann.board.text).toMatch(new RegExp(`1 Ann +${won}.*2 Bo +${lost}`, 's'));
});

test('a move out of turn, out of range or unreadable costs nothing', async () => {
  const { ann, bo, cy } = await duelling('easy');
  expect(await bo.press('Ask')).toBeRefused('madmath.wrong-turn', { name: 'Ann' });
  expect(await ask(ann, '13 + 1')).toBeRefused('madmath.beyond-level', { max: 12 });
  expect(await ask(ann, '1 / 0')).toBeRefused('madmath.division-by-zero');
  await ask(ann, '7/2');
  for (const label of ['Answer', 'Resign'])
    expect(await cy.press(label)).toBeRefused('madmath.bystander', { first: 'Ann', second: 'Bo' });
  expect(await answer(ann, '3.5')).toBeRefused('madmath.wrong-turn', { name: 'Bo' });
  expect(await answer(bo, '7/2')).toBeRefused('madmath.question-back', { advice: { code: 'madmath.rounding' } });
  expect(await answer(bo, '@everyone')).toBeRefused('madmath.no-number', { typed: '@everyone' });
  const form = await bo.press('Answer');
  expect(scores(await bo.submit(form, { value: '3 r 1' }))).toEqual([0, 1]);
  expect(await bo.submit(form, { value: '3 r 1' })).toBeRefused('board.stale');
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
  expect(over).toSay('madmath.wins', { name: '**Bo**' });
  expect(await cy.press('Rematch')).toBeRefused('madmath.bystander', { first: 'Ann', second: 'Bo' });
  await ann.press('Rematch', over);
  expect(await ann.press('Rematch', over)).toBeRefused('madmath.rematch-asked', { name: 'Bo' });
  await challenge(ann, cy);
  expect(await bo.press('Rematch', over)).toBeRefused('madmath.they-are-busy', { name: 'Ann' });
  await cy.press('Decline');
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

describe('ratings', () => {
  /** A duel in which the winner has answered one problem, and it is the loser's turn to ask. */
  async function nearlyWon(winner, loser) {
    await challenge(winner, loser);
    await loser.press('Accept');
    for (const [asker, answerer, value] of [
      [winner, loser, '0'],
      [loser, winner, '2'],
      [winner, loser, '0'],
    ]) {
      await ask(asker, '1+1');
      await answer(answerer, value);
    }
  }

  test.each([
    ['a resignation', ({ bo }) => bo.slash('madmath resign')],
    ['a timeout', ({ bot }) => bot.wait(2 * MINUTE_MS)],
  ])('after %s, come from the ladder as duels elsewhere have left it', async (_, finish) => {
    const all = await newBot();
    const { ann, bo, cy } = all;
    await nearlyWon(ann, bo);
    await nearlyWon(ann.in('102'), cy.in('102'));
    await cy.in('102').slash('madmath resign');
    await finish(all);
    expect(ann.board).toSay('madmath.ratings', { first: '**Ann** 1031 (+15)', second: '**Bo** 985 (-15)' });
    expect([await ratingOf(ann), await ratingOf(bo)]).toEqual([1031, 985]);
  });

  test("move less with each of a pair's duels that day, in any channel, and not for a walkover", async () => {
    const { bot, ann, bo } = await duelling();
    await bo.slash('madmath resign');
    const ratings = [await ratingOf(ann)];
    for (const [i, waitMs] of [0, 0, 0, DAY_MS - 1, 1].entries()) {
      await bot.wait(waitMs);
      const [winner, loser] = (i === 2 ? [bo, ann] : [ann, bo]).map((person) => person.in(`20${i}`));
      await nearlyWon(winner, loser);
      await loser.slash('madmath resign');
      ratings.push(await ratingOf(ann));
    }
    expect(ratings).toEqual([1000, 1016, 1023, 1018, 1020, 1034]);
    expect(JSON.stringify(await bot.rows('counters'))).not.toMatch(new RegExp(`${ann.id}|${bo.id}`));
  });

  test("count in full again from the server's own midnight", async () => {
    const { bot, ann, bo } = await newBot();
    await inServer(bot.app, ann.place, ({ db, serverId, settings }) =>
      saveSettings(db, serverId, { ...settings, timezone: 'Asia/Tokyo' }),
    );
    const ratings = [];
    for (const waitMs of [0, 15 * HOUR_MS - 1, 1]) {
      await bot.wait(waitMs);
      await nearlyWon(ann, bo);
      await bo.slash('madmath resign');
      ratings.push(await ratingOf(ann));
    }
    expect(ratings).toEqual([1016, 1023, 1037]);
  });

  test('stay as they are if a player has deleted their data', async () => {
    const { bot, ann, bo } = await newBot();
    await nearlyWon(ann, bo);
    await bo.slash('privacy delete');
    await bo.press('Confirm');
    await bot.wait(2 * MINUTE_MS);
    expect(await ratingOf(ann)).toBe(1000);
  });
});

describe('challenges', () => {
  test.each([
    ['declined', ({ bo }) => bo.press('Decline')],
    ['declined by command', ({ bo }) => bo.slash('madmath resign')],
    ['left to lapse', ({ bot }) => bot.wait(10 * MINUTE_MS)],
    [
      'withdrawn twice',
      async ({ ann, bo }) => {
        await ann.press('Decline');
        await challenge(ann, bo);
        await ann.slash('madmath resign');
      },
    ],
  ])('one that was %s is not made again for 30 minutes, in any channel', async (_, turnDown) => {
    const all = await newBot();
    const { bot, ann, bo, cy } = all;
    await challenge(ann, bo);
    await turnDown(all);
    await bot.wait(30 * MINUTE_MS - 1);
    for (const person of [ann, ann.in('102')])
      expect(await challenge(person, bo)).toBeRefused('madmath.challenged-lately', { waitMs: 1 });
    expect((await challenge(cy, bo)).labels).toContain('Accept');
    await bot.wait(1);
    expect((await challenge(ann, bo)).labels).toContain('Accept');
  });

  test('whoever declined may challenge back, which ends the wait', async () => {
    const { ann, bo } = await newBot();
    await challenge(ann, bo);
    await bo.press('Decline');
    await challenge(bo, ann);
    await ann.press('Accept');
    await ann.press('Resign');
    expect((await challenge(ann, bo)).labels).toContain('Accept');
  });

  test('an open one keeps its target from nothing, and is accepted only when they are free', async () => {
    const { ann, bo, cy, boss } = await newBot();
    const [first, second] = [await challenge(ann, bo), await challenge(cy, bo)];
    for (const begin of [() => bo.slash('madmath practice'), () => challenge(bo, boss)]) {
      expect((await begin()).isPrivate).toBe(false);
      expect(await bo.press('Accept', first)).toBeRefused('madmath.you-are-busy');
      await bo.slash('madmath resign');
    }
    expect((await bo.press('Accept', first)).labels).toContain('Ask');
    expect(await bo.press('Accept', second)).toBeRefused('madmath.you-are-busy');
  });
});

test('the board gives each clock as fixed text, and it and the form say how to round', async () => {
  const { ann, bo } = await duelling();
  const countdown = expect.stringContaining('<t:');
  expect(ann.board).toSay('madmath.to-ask-on-clock', { limitMs: 120_000 });
  expect(ann.board).toSay('madmath.time-is-up', { countdown });
  const asked = await ask(ann, '٢ ÷ ٣');
  expect(asked).toSay('madmath.to-answer', { seconds: 60 });
  expect(asked).toSay('madmath.time-is-up', { countdown });
  expect(asked).toSay('madmath.rounding');
  const form = await bo.press('Answer');
  expect(form).toSay('madmath.rounding');
  expect(scores(await bo.submit(form, { value: '٠٫٦٧' }))).toEqual([0, 1]);
});

test('a new nickname shows after a press or a command, and on the ladder', async () => {
  const { ann, bo } = await duelling();
  ann.name = 'Annie';
  expect((await ask(ann, '1+1')).text).toContain('Annie');
  await answer(bo, '2');
  bo.name = 'Bobby';
  expect((await bo.press('Resign')).text).toContain('Bobby');
  ann.name = 'Anna';
  expect((await ann.slash('madmath rating')).text).toMatch(/1 Anna /);
});

test('with the game off, nothing suggests it', async () => {
  const { ann, boss } = await newBot();
  const suggests = async () =>
    [await ann.slash('madmath rating'), await ask(ann, '1+1')].map(({ text }) => text.includes('/madmath'));
  expect(await suggests()).toEqual([true, true]);
  await boss.slash('settings game', { game: 'madmath', enabled: false });
  expect(await suggests()).toEqual([false, false]);
});

test('each point says who scored and how the duel stands, on one screen, and the old board shrinks', async () => {
  const { bot, ann, bo } = await duelling();
  const first = await ask(ann, '2 / 3');
  await bot.wait(2500);
  const right = await answer(bo, '0.67');
  expect(right).toSay('madmath.point.right', { name: '**Bo**', seconds: 2.5 });
  expect(right).toSay('madmath.leads', { name: '**Bo**', high: 1, low: 0, isMatchPoint: false });
  expect(bot.posts.get(first.id).message).toEqual({ content: expect.stringMatching(/^.+$/) });
  await ask(bo, '1+1');
  expect(await answer(ann, '2')).toSay('madmath.level-at', { score: 1 });
  for (const [asker, answerer, value] of [
    [ann, bo, '3'],
    [bo, ann, '2'],
    [ann, bo, '3'],
  ]) {
    await ask(asker, '1+1');
    await answer(answerer, value);
  }
  const last = await ask(bo, '-999 / 998');
  expect(last).toSay('madmath.point.wrong', { scorer: '**Ann**', given: '3' });
  expect(last).toSay('madmath.leads', { high: 4, isMatchPoint: true });
  expect(await heightOf(last.message)).toBeLessThanOrEqual(SCREEN_PX);
});
