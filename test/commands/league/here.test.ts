import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../src/common/time.ts';
import { MAX_PLACES_HERE, MAX_WEEKS_HERE } from '../../../src/games/league/league.ts';
import { fireDue } from '../../../src/sessions/scheduler.ts';
import { newBot } from '../../support/bot.ts';
import { heightOf, SCREEN_PX } from '../../support/phone.ts';
import { enter, finish, recordIn, sheetIn, upload } from '../../support/secretary.ts';

const WEEK_MS = 7 * DAY_MS;

/** Ann and Bo in singles, with week 1 open. */
async function started(options = {}, schedule = { weeks: 3 }) {
  const people = await newBot();
  const { boss, ann, bo } = people;
  await boss.slash('league create', { name: 'Weekly', where: 'here', 'team-size': 1, games: 2, ...options });
  for (const person of [ann, bo]) await person.press('Join');
  await boss.slash('league schedule', schedule);
  return people;
}

async function begin(person) {
  await person.slash('bowl play');
  return person.press('League game');
}

const newsIn = (bot) =>
  [...bot.posts.values()].filter(({ labels, isPrivate }) => labels.includes('Sheet') && !isPrivate);
const linesIn = async (bot, week) =>
  (await sheetIn(bot, week)).matches.flatMap(({ home, away }) => [...home.lines, ...(away?.lines ?? [])]);
const lineOf = async (bot, week, name) => (await linesIn(bot, week)).find(({ bowler }) => bowler === name);

test('only a secretary starts it, once it has two, and nothing else enters its scores', async () => {
  const { boss, ann, bo } = await newBot();
  const card = await boss.slash('league create', { name: 'Weekly', where: 'here', 'team-size': 1 });
  await ann.press('Join');
  expect(await ann.press('Join')).toBeRefused('league.joined-already');
  expect(await boss.press('Start')).toBeRefused('league.too-few-teams');
  await bo.slash('league join');
  expect(await ann.press('Start')).toBeRefused('league.secretary-only');
  expect(await boss.slash('league schedule', { weeks: MAX_WEEKS_HERE + 1 })).toBeRefused('league.too-many-weeks');
  expect(await boss.press('Start')).toSay('league.started', { weeks: 4 });
  expect(await boss.press('Start', card)).toBeRefused('league.started-already');
  expect(await ann.slash('league score')).toBeRefused('league.bowled-here');
  expect(await boss.slash('league import', upload('x'))).toBeRefused('league.bowled-here');
  expect(await boss.slash('league team', { name: 'Ghosts', players: 'Zed' })).toBeRefused('league.members-only');
  expect(await boss.slash('league next', { name: 'Later' })).toBeRefused('league.still-bowling');
});

test('opponents bowl side by side on one lane, with one try at each game', async () => {
  const { bot, boss, ann, bo } = await started();
  const oils = async () =>
    (await bot.rows('sessions'))
      .filter(({ game }) => game === 'lane')
      .map(({ state }) => ['drift', 'pattern', 'isMirrored'].map((key) => JSON.parse(state)[key]).join());
  const board = await begin(bo);
  expect(await ann.press('Bowl', board)).toBeRefused('lane.not-a-bowler');
  await begin(ann);
  expect(await heightOf((await ann.press('Bowl')).message)).toBeLessThanOrEqual(SCREEN_PX);
  const scores = [await finish(ann)];
  await ann.press('Next game');
  scores.push(await finish(ann));
  const [theirs, first, second] = await oils();
  expect([first === theirs, second === first]).toEqual([true, false]);
  expect(await ann.press('League game')).toBeRefused('league.no-games-left');
  expect(await ann.slash('league me')).toSay('league.bowler.this-week', { scoreList: scores.map(String) });
  expect(await boss.slash('league standings')).toSay('league.standings.none');
  expect((await ann.slash('bowl play')).labels).toContain('Join');
});

test('a game in hand is resumed in any channel, and one that is left counts as it stands', async () => {
  const { bot, ann, bo } = await started();
  await begin(ann);
  await ann.press('Bowl');
  await bot.wait(HOUR_MS);
  const away = ann.in('202');
  expect(await begin(away)).toSay('league.lane', { game: 1 });
  await away.press('Bowl');
  await begin(bo);
  await bot.wait(4 * HOUR_MS);
  const { score } = away.board.said.find(({ code }) => code === 'league.lane.counted').values;
  expect(await begin(ann)).toSay('league.lane', { game: 2 });
  await bot.wait(WEEK_MS);
  expect((await lineOf(bot, 1, 'Ann')).scores).toEqual([score, 0]);
  expect((await lineOf(bot, 1, 'Bo')).scores).toEqual([0, 'absent']);
});

test('a game that moves to another channel gets its board there, even if the answer is lost', async () => {
  const { bot, ann } = await started();
  await begin(ann);
  const away = ann.in('202');
  await away.slash('bowl play');
  bot.losesAnswers = true;
  await away.press('League game');
  await bot.wait(10_000);
  expect(away.board).toSay('league.lane', { game: 1 });
});

test('a game that is left counts for the match, and earns no handicap', async () => {
  const { bot, boss, ann } = await started({ 'establish-games': 1 });
  await begin(ann);
  const score = await finish(ann);
  await ann.press('Next game');
  await bot.wait(WEEK_MS);
  expect((await lineOf(bot, 1, 'Ann')).pins).toEqual([score, 0]);
  expect(await recordIn(bot, 'Ann')).toMatchObject({ games: 1, average: score, highSeries: null });
  await enter(boss, { team: 'Ann', week: 1 }, '200 0');
  expect(await recordIn(bot, 'Ann')).toMatchObject({ games: 1, average: 200 });
  await enter(boss, { team: 'Ann', week: 1 }, '200 100');
  expect(await recordIn(bot, 'Ann')).toMatchObject({ games: 2, average: 150 });
});

test('a game ends when its week turns, even in an outage', async () => {
  const { bot, ann } = await started();
  await bot.wait(WEEK_MS - 60_000);
  const board = await begin(ann);
  bot.nowMs += HOUR_MS;
  bot.app.upSinceMs = bot.nowMs;
  expect((await ann.press('Bowl', board)).refusal.code).toBe('board.over');
  await bot.wait(0);
  expect(await begin(ann)).toSay('league.lane', { week: 2, game: 1 });
});

test('each week is posted once, absentees get the absent score, and the last names the champion', async () => {
  const { bot, boss, ann } = await started({ games: 1, 'establish-games': 1, 'vacant-score': 0 }, { weeks: 2 });
  await begin(ann);
  const score = await finish(ann);
  // Two processes find the timer, three weeks late.
  bot.nowMs += 3 * WEEK_MS;
  await Promise.all([fireDue(bot.app), fireDue(bot.app)]);
  await bot.wait(WEEK_MS - 1);
  expect(newsIn(bot)).toHaveLength(1);
  expect(newsIn(bot)[0]).toSay('league.news.high-game', { nameList: ['Ann'], pins: score });
  await bot.wait(3 * WEEK_MS);
  expect(await lineOf(bot, 2, 'Ann')).toMatchObject({ scores: ['absent'], pins: [score - 10] });
  expect(newsIn(bot).map(({ channelId }) => channelId)).toEqual(['101', '101']);
  expect(newsIn(bot)[1]).toSay('league.standings.champions', { nameList: ['**Ann**'], week: 2 });
  expect(await bot.rows('timers')).not.toContainEqual(expect.objectContaining({ kind: 'league-week' }));
  await boss.slash('league next', { name: 'Later' });
  await boss.press('Start');
  expect(await recordIn(bot, 'Ann')).toMatchObject({ entering: score, games: 0 });
  expect(await begin(ann)).toSay('league.lane', { league: 'Later', week: 1 });
});

test('people fill teams, a late team bowls at once, and a place that nobody has is vacant', async () => {
  const { bot, boss, ann, bo, cy } = await newBot();
  const [dee, eve] = ['Dee', 'Ann'].map((name) => bot.person(name));
  await boss.slash('league create', { name: 'Pairs', where: 'here', 'team-size': 2, games: 1 });
  await ann.slash('league join', { team: 'Owls' });
  await bo.slash('league join', { team: 'Owls' });
  expect(await cy.slash('league join', { team: 'owls' })).toBeRefused('league.team-full');
  await cy.slash('league join');
  await boss.press('Start');
  await dee.slash('league join', { team: 'Rams' });
  expect(await dee.slash('league me')).toSay('league.next.bye');
  await eve.slash('league join', { team: 'Yaks' });
  expect(await dee.slash('league me')).toSay('league.next.match', { opponent: '**Yaks**' });
  await begin(ann);
  await finish(ann);
  await ann.slash('league join', { team: 'Rams' });
  expect(await ann.press('League game')).toBeRefused('league.no-games-left');
  await bot.wait(WEEK_MS);
  const sides = (await sheetIn(bot, 1)).matches.flatMap(({ home, away }) => [home, away]);
  expect(Object.fromEntries(sides.map(({ team, lines }) => [team, lines.map(({ bowler }) => bowler)]))).toEqual({
    Owls: ['Ann', 'Bo'],
    'Team 2': ['Cy', null],
    Rams: ['Dee', null],
    Yaks: ['Ann 2', null],
  });
});

test('a position week pairs by the standings, and someone who has deleted their data gets no more matches', async () => {
  const { bot, ann, cy } = await started({ games: 1 }, { weeks: 4, 'position-weeks': '3' });
  await cy.slash('league join');
  await ann.slash('privacy delete');
  await ann.press('Confirm');
  await bot.wait(2 * WEEK_MS);
  for (const week of [2, 3]) {
    const { matches } = await sheetIn(bot, week);
    expect(matches.map(({ home, away }) => [home.team, away.team].sort())).toEqual([['Bo', 'Cy']]);
  }
});

test('while bowling is turned off, no week is lost', async () => {
  const { bot, boss, ann } = await started();
  await boss.slash('settings game', { game: 'bowling', enabled: false });
  await bot.wait(2 * WEEK_MS);
  await boss.slash('settings game', { game: 'bowling', enabled: true });
  expect(await begin(ann)).toSay('league.lane', { week: 1 });
});

test('it has only so many places', async () => {
  const { bot, boss } = await newBot();
  await boss.slash('league create', { name: 'Eights', where: 'here', 'team-size': 8 });
  const join = (number) => bot.person(`P${number}`).slash('league join', { team: `T${number}` });
  for (let number = 0; number < MAX_PLACES_HERE / 8; number++) await join(number);
  expect(await join(99)).toBeRefused('league.too-many-teams', { max: 12 });
});
