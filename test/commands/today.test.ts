import { expect, test } from 'vitest';
import { GAMES, routesFor } from '../../src/commands/list.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/common/time.ts';
import { inServer } from '../../src/sessions/app.ts';
import { saveSettings } from '../../src/store/settings.ts';
import { newBot } from '../support/bot.ts';
import { rankedIn } from '../support/scores.ts';

const PROBLEM = /([\d,]+) ([+−×÷]) ([\d,]+) = \?/;
const OPERATIONS = { '+': (a, b) => a + b, '−': (a, b) => a - b, '×': (a, b) => a * b, '÷': (a, b) => a / b };
const problemOn = ({ text }) => text.match(PROBLEM)?.[0];

function solution({ text }) {
  const [, a, sign, b] = text.match(PROBLEM).map((part) => part.replaceAll(',', ''));
  return OPERATIONS[sign](Number(a), Number(b));
}

async function play(person) {
  await person.slash('today');
  return person.press('Play');
}

const answer = async (person, card, value) => person.submit(await person.press('Answer', card), { value: `${value}` });

/** Plays on to the end, missing the problems with these numbers, and gives every card on the way. */
async function finish(person, card, misses = []) {
  const cards = [card];
  for (let last = card; problemOn(last) || last.labels.includes('Bowl'); cards.push(last)) {
    const miss = Number(misses.includes(cards.length));
    last = await (problemOn(last) ? answer(person, last, solution(last) + miss) : person.press('Bowl', last));
  }
  return cards;
}

const playThrough = async (person, misses) => finish(person, await play(person), misses);
const resultsOf = async (bot) =>
  (await bot.rows('results')).map(({ score, details }) => ({ score, ...JSON.parse(details) }));
const postedResults = (bot) => [...bot.posts.values()].filter(({ message }) => message.content?.includes('🔥'));
const moveTo = ({ bot, place }, timezone) =>
  inServer(bot.app, place, async ({ db, serverId, settings }) => saveSettings(db, serverId, { ...settings, timezone }));
const editionOf = (...ids) => routesFor(GAMES.filter(({ game }) => ids.includes(game.id)));

test('five problems and three frames are played in private, and the posted result spoils nothing', async () => {
  const { bot, ann, bo } = await newBot();
  const cards = await playThrough(ann, [2]);
  expect(cards.every(({ isPrivate }) => isPrivate)).toBe(true);
  expect(new Set(cards.flatMap((card) => problemOn(card) ?? [])).size).toBe(5);
  expect(cards[2]).toSay('today.wrong');
  expect(cards.at(-2)).toSay('today.frame-title', { frame: 3 });
  const [result] = await resultsOf(bot);
  expect(result).toMatchObject({ day: bot.nowMs / DAY_MS, streak: 1, right: 4, score: 32 + result.pins });
  expect(result.line).toMatch(/^🟩⬜🟩🟩🟩 (💥|✨|\d\ufe0f\u20e3){3}$/u);
  expect(bo.board).toSay('today.result', { score: result.score, top: 100 });
  expect(bo.board.text).toContain(result.line);
  expect(bo.board.text).not.toMatch(/[=$]|left|right/);
  expect(problemOn(await bo.press('Play', bo.board))).toBe(problemOn(cards[0]));
  expect((await bo.slash('today')).text).toContain(`${result.line} **${result.score}** Ann`);
  expect(rankedIn(await ann.press('Leaderboard', cards.at(-1)))).toEqual([`1 Ann ${result.score}`]);
});

test('only a score that beats all the earlier ones takes the lead', async () => {
  const { ann, bo, cy, boss } = await newBot({ routes: editionOf('madmath') });
  for (const [person, misses, code] of [
    [ann, [1, 2], 'today.result'],
    [bo, [1], 'today.lead'],
    [cy, [5], 'today.result'],
    [boss, [], 'today.perfect'],
  ]) {
    await playThrough(person, misses);
    expect(ann.board).toSay(code);
  }
  expect((await ann.slash('today')).text).toMatch(/Boss.*Bo.*Cy.*Ann/s);
});

test('five right answers earn a badge', async () => {
  const { bot, ann, bo } = await newBot();
  await playThrough(ann, [1]);
  await playThrough(bo);
  expect(bot.badgeNews).toHaveLength(1);
  expect(bot.badgeNews[0]).toSay('badges.earned', { nameList: ['**Bo**'], count: 1 });
});

test('the same choices give everyone the same pins, and another day or host has another challenge', async () => {
  const { bot, ann, bo, cy } = await newBot();
  const seen = async (person) => (await playThrough(person)).map(({ text }) => text.replaceAll(person.name, ''));
  const first = await seen(ann);
  expect(await seen(cy.inServer('200'))).toEqual(first);
  await bot.wait(DAY_MS);
  expect((await seen(bo)).slice(0, 5)).not.toEqual(first.slice(0, 5));

  const other = await newBot();
  other.bot.app.random.seed();
  expect((await seen(other.ann)).slice(0, 5)).not.toEqual(first.slice(0, 5));
});

test('the aim is kept between presses, and each ball is thrown once', async () => {
  const { ann } = await newBot({ routes: editionOf('bowling') });
  const first = await play(ann);
  await ann.press('Left', first);
  expect(await ann.press('Left', first)).toBeRefused('input.double-click');
  await ann.press('Hook right');
  await ann.press('More');
  expect(await ann.press('Back to the lane')).toSay('lane.aim', { line: '1 left', hook: 'right' });
  const aimed = await ann.choose('3');
  expect(await ann.press('Bowl', aimed)).toSay('lane.ball');
  expect(await ann.press('Bowl', aimed)).toBeRefused('today.stale');
});

test('a try goes on in another channel or server, and each server counts it once', async () => {
  const { bot, ann } = await newBot();
  const first = await play(ann.inDm());
  expect(await answer(ann.inDm(), first, 'dunno')).toBeRefused('madmath.no-number');
  const second = await answer(ann.inDm(), first, -1);
  expect(await ann.inDm().press('Answer', first)).toBeRefused('today.stale');
  expect(problemOn(await play(ann))).toBe(problemOn(second));
  await playThrough(ann.in('102'));
  for (const place of [ann, ann.inServer('200'), ann.inServer('200')])
    expect((await play(place)).labels).toEqual(['Leaderboard']);
  expect(await resultsOf(bot)).toMatchObject([{ right: 4 }, { right: 4 }]);
  expect(postedResults(bot).map(({ channelId }) => channelId)).toEqual(['102', '2001']);
});

test('a change of zone gives no second try, and no look at another day', async () => {
  const { bot, ann } = await newBot();
  await bot.wait(11 * HOUR_MS);
  await playThrough(ann);
  for (const zone of ['Pacific/Kiritimati', 'Etc/GMT+12']) {
    await moveTo(ann, zone);
    expect((await play(ann)).labels).toEqual(['Leaderboard']);
  }
  expect(await resultsOf(bot)).toHaveLength(1);
});

test('a try is exported without its answers or oil, and deleting it gives no second one', async () => {
  const { bot, ann } = await newBot();
  await playThrough(ann);
  const [{ secret }] = await bot.rows('secrets');
  const [exported] = Object.values((await ann.slash('privacy export')).files);
  expect(JSON.parse(exported).servers[0]).toMatchObject({ tries: [{}], streaks: [{ days: 1 }], results: [{}] });
  expect(exported).not.toMatch(new RegExp(`${secret}|drift|operation`));
  await ann.slash('privacy delete');
  await ann.press('Confirm');
  expect(await bot.dump()).not.toMatch(new RegExp(`${ann.id}|Ann|answers`));
  for (const place of [ann, ann.inDm()]) expect(await play(place)).toBeRefused('today.deleted', { waitMs: DAY_MS });
  await bot.wait(DAY_MS);
  expect(await play(ann)).toSay('today.problem-title', { number: 1 });
});

test('a try that is under way at midnight may be finished for its own day, but not much later', async () => {
  const { bot, ann, bo } = await newBot();
  const day = bot.nowMs / DAY_MS;
  await bot.wait(DAY_MS - MINUTE_MS);
  const [anns, bos] = [await play(ann), await play(bo)];
  await bot.wait(2 * MINUTE_MS);
  await finish(ann, anns);
  expect(await bot.rows('results')).toMatchObject([{ atMs: (day + 1) * DAY_MS - 1 }]);
  await bot.wait(HOUR_MS);
  expect(await bo.press('Answer', bos)).toBeRefused('today.over');
  await playThrough(ann);
  expect((await resultsOf(bot)).at(-1)).toMatchObject({ day: day + 1, streak: 2 });
  await bot.wait(3 * DAY_MS);
  expect(await bot.rows('tries')).toEqual([]);
});

test('the challenge and the daily share a streak, which goes on through a break', async () => {
  const { bot, ann } = await newBot();
  await ann.slash('bankroll break', { hours: 100 });
  await ann.press('Confirm');
  await playThrough(ann);
  await bot.wait(DAY_MS);
  expect(await ann.slash('bankroll daily')).toSay('daily.paid', { days: 2 });
  expect((await playThrough(ann)).at(-1)).toSay('today.row.streak');
  expect((await resultsOf(bot)).map(({ streak }) => streak)).toEqual([1, 2]);
});

test.each([
  ['bowling', 0, 60],
  ['madmath', 5, 40],
])('an edition with only %s has that half', async (id, right, top) => {
  const { bot, ann } = await newBot({ routes: editionOf(id) });
  expect((await playThrough(ann)).at(-1)).toSay('today.your-score', { top });
  expect(await resultsOf(bot)).toMatchObject([{ right }]);
  expect(postedResults(bot)).toHaveLength(1);
});

test('with neither game there is no challenge', async () => {
  expect(editionOf('craps').slashes.has('today')).toBe(false);
  const { ann, boss } = await newBot();
  for (const game of ['bowling', 'madmath']) await boss.slash('settings game', { game, enabled: false });
  expect(await ann.slash('today')).toBeRefused('today.off');
  expect(await ann.slash('help')).not.toSay('today.help');
  expect(await ann.inDm().slash('help')).toSay('today.help');
});
