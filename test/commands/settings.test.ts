import { expect, test } from 'vitest';
import { GAMES, ROUTES, routesFor } from '../../src/commands/list.ts';
import { english } from '../../src/locales/language.ts';
import { latestChanges } from '../../src/store/changes.ts';
import { readSettings } from '../../src/store/settings.ts';
import { settingsCard } from '../../src/views/settings.ts';
import { waysToBet } from '../support/betting.ts';
import { newBot } from '../support/bot.ts';

const turn = (boss, game, enabled) => boss.slash('settings game', { game, enabled });
const spin = (person, amount = '10') => person.slash('roulette bet', { amount, on: 'red' });

test('every command and button needs Manage Server at the moment of use', async () => {
  const { ann, boss } = await newBot();
  const routes = [...ROUTES.slashes.keys()].filter((route) => route.startsWith('settings'));
  expect(routes).toHaveLength(8);
  for (const route of routes) expect(await ann.slash(route)).toBeRefused('common.managers-only');
  const question = await boss.slash('settings reset');
  boss.isManager = false;
  for (const person of [ann, boss]) expect(await person.press('Confirm', question)).toBeRefused('common.managers-only');
});

test('limits, money and the wheel change for this server alone', async () => {
  const { bot, ann, boss } = await newBot();
  const set = (values) => boss.slash('settings set', values);
  await set({ 'starting-bankroll': '2k', 'min-bet': '$5', 'max-bet': '50', daily: '12,50', wheel: 'european' });
  expect(await spin(ann, '4')).toBeRefused('bet.would-work', { cents: 500 });
  expect(await spin(ann, '51')).toBeRefused('bet.would-work', { cents: 5000 });
  expect(await ann.slash('roulette bet', { amount: '5', on: '00' })).toBeRefused('roulette.near-pocket', {
    typed: '00',
  });
  bot.spins('0');
  await spin(ann, 'all');
  await ann.slash('bankroll daily');
  expect(await ann.money()).toEqual([1962.5, 0]);
  expect(await ann.inServer('200').money()).toEqual([500, 0]);

  expect(await set({})).toBeRefused('settings.no-option');
  expect(await set({ 'min-bet': '51' })).toBeRefused('settings.minimum-too-high', { maxBetCents: 5000 });
  expect(await set({ 'starting-bankroll': '4' })).toBeRefused('settings.minimum-too-high', { startingCents: 400 });
  for (const amount of ['all', 'half', '0', '2,000,000'])
    expect(await set({ 'max-bet': amount })).toBeRefused('settings.bad-sum', { typed: amount });
  await set({ daily: '0' });
  expect(await boss.slash('bankroll daily')).toBeRefused('daily.off');
});

test.each([
  [{ 'max-bet': '20' }, 20],
  [{ 'min-bet': '150', wheel: 'european' }, 150],
])('a live bet plays out after %o, and the chip keeps within the limits', async (changes, chip) => {
  const { bot, ann, bo, boss } = await newBot();
  await ann.slash('roulette multiplayer table');
  await ann.useOld('size', '10000');
  await ann.useOld('chip', '00');
  await spin(bo, '100');
  await boss.slash('settings set', changes);
  await bo.slash('roulette multiplayer leave');
  bot.spins('00');
  await ann.press('Spin');
  await ann.press('Red');
  expect([...(await ann.money()), ...(await bo.money())]).toEqual([4000 - chip, chip, 500, 0]);
});

test.each([
  ['is off', (boss, game) => turn(boss, game, false), 'settings.game-off'],
  ['is kept to another channel', (boss) => boss.slash('settings channel', { action: 'allow' }), 'input.wrong-channel'],
])('a game that %s takes no new bet, and its live bets finish', async (_how, forbid, reason) => {
  const { bot, ann, boss } = await newBot();
  for (const [game, ways] of Object.entries(await waysToBet(ann))) {
    await forbid(boss, game);
    for (const way of ways) expect(await way()).toBeRefused(reason);
  }
  for (const route of ['craps table', 'roulette multiplayer table'])
    expect(await ann.in('102').slash(route)).toBeRefused(reason);
  bot.dice('2-2');
  for (const label of ['Roll', 'Spin']) await ann.in('103').press(label);
  expect((await ann.money())[1]).toBe(0);
});

test('bowling and Mad Math, turned off, start by no command or button until they are on again', async () => {
  const { ann, bo, boss } = await newBot();
  await ann.slash('madmath practice');
  await ann.slash('madmath resign');
  await ann.slash('bowl score', { players: 'Ann' });
  for (let ball = 0; ball < 12; ball++) await ann.press('X');
  const ways = {
    bowling: [
      ...['play', 'replay', 'score'].map(
        (word) => () => ann.slash(`bowl ${word}`, { players: word === 'score' ? 'Bo' : 3 }),
      ),
      () => ann.press('Next game'),
    ],
    madmath: [
      () => ann.slash('madmath practice'),
      () => ann.slash('madmath challenge', { opponent: bo }),
      () => ann.press('Rematch'),
    ],
  };
  for (const [game, starts] of Object.entries(ways)) {
    const lesson = await ann.slash('help', { game });
    await turn(boss, game, false);
    for (const start of [...starts, () => ann.press(lesson.labels[0])])
      expect(await start()).toBeRefused('settings.game-off', { game: { code: `game.${game}` } });
  }
  expect((await ann.press('Undo')).labels).toContain('X');
  await turn(boss, 'madmath', true);
  expect((await ann.press('Rematch')).labels).toContain('Ask');
});

test('allowed channels take in their threads', async () => {
  const { ann, boss } = await newBot();
  const list = (action, channel) => boss.inThread().slash('settings channel', { action, channel });
  await list('allow');
  await list('allow', '102');
  for (const place of [ann, ann.inThread(), ann.in('102'), ann.inDm()])
    expect((await spin(place)).isPrivate).toBe(false);
  expect((await ann.in('103').slash('help')).text).toMatch(/<#101>.*<#102>/);
  expect(await list('remove', '103')).toBeRefused('settings.not-listed');
  await list('remove');
  expect(await spin(ann.inThread())).toBeRefused('input.wrong-channel');
  expect(await list('remove', '102')).toBeRefused('settings.last-channel');
  await list('everywhere');
  expect((await spin(ann)).isPrivate).toBe(false);
});

test('a reset asks first, counts once, and is of one person or of all', async () => {
  const { bot, ann, bo, cy, boss } = await newBot();
  expect(await boss.slash('settings reset', { user: cy })).toBeRefused('settings.no-bankroll');
  bot.spins('1 1 1');
  for (const person of [ann, bo, ann.inDm()]) await spin(person, '100');
  const question = await boss.slash('settings reset', { user: ann });
  expect(question).toMatchObject({ isPrivate: true, hasChanged: false });
  await boss.press('Confirm');
  expect(await boss.press('Confirm', question)).toBeRefused('input.double-click');
  expect([...(await ann.money()), ...(await bo.money())]).toEqual([500, 0, 600, 0]);

  await bo.slash('craps table');
  await bo.press('Pass');
  await boss.press('Confirm', await boss.slash('settings reset'));
  expect([...(await bo.money()), ...(await ann.inDm().money())]).toEqual([500, 0, 600, 0]);
  expect((await bo.slash('bankroll leaderboard')).text).not.toContain('Bo');
});

test("close ends this channel's games, and returns even contract bets and vig", async () => {
  const { bot, ann, bo, boss } = await newBot();
  expect(await boss.slash('settings close')).toBeRefused('settings.nothing-open');
  await bo.in('102').slash('bowl play');
  await bo.slash('bowl play');
  await ann.slash('craps table');
  await ann.press('Pass');
  await ann.useOld('chip', 'buy 4');
  bot.dice('3-3');
  const table = await ann.press('Roll');
  await boss.slash('settings close');
  expect(await ann.money()).toEqual([500, 0]);
  expect(await ann.press('Roll', table)).toBeRefused('board.over');
  expect([...bot.posts.values()].filter(({ labels }) => labels.length)).toMatchObject([{ channelId: '102' }]);
});

test('each change is recorded, with who made it', async () => {
  const { ann, boss } = await newBot();
  await boss.slash('settings set', { daily: '7' });
  await turn(boss, 'craps', false);
  await boss.slash('settings channel', { action: 'allow' });
  await boss.slash('settings grant', { user: ann, amount: '1.5k' });
  expect(await ann.money()).toEqual([2000, 0]);
  await boss.press('Confirm', await boss.slash('settings reset', { user: ann }));
  await ann.slash('bowl play');
  await boss.slash('settings close');
  const { said } = await boss.slash('settings show');
  const changes = said.filter(({ values }) => values?.what).map(({ values }) => values);
  expect(changes.map(({ name }) => name)).toEqual(Array(6).fill('**Boss**'));
  expect(changes).toMatchObject([
    { what: { code: 'stored.closed', values: { channelId: '101' } } },
    { what: { code: 'stored.reset-one' }, otherName: '**Ann**' },
    { what: { code: 'stored.granted', values: { cents: 150_000 } }, otherName: '**Ann**' },
    { what: { code: 'stored.channel-allowed', values: { channelId: '101' } } },
    { what: { code: 'stored.game-off', values: { game: { code: 'game.craps' } } } },
    { what: { code: 'stored.set', values: { changeList: [{ values: { option: 'daily', cents: 700 } }] } } },
  ]);
});

test('close leaves a settled bet and a replay on show, without their buttons', async () => {
  const { bot, ann, boss } = await newBot();
  const boards = [await spin(ann), await ann.slash('bowl replay')];
  await boss.slash('settings close');
  for (const { id, message } of boards)
    expect(bot.posts.get(id).message).toMatchObject({ embeds: message.embeds, components: [] });
  expect(await ann.press('Bet again', boards[0])).toBeRefused('board.over');
  expect((await spin(ann)).labels).toContain('Bet again');
});

test.each([
  ['craps table', {}, 'table.closed'],
  ['roulette multiplayer table', {}, 'table.closed'],
  ['bowl play', {}, 'lane.lobby.closed'],
  ['bowl score', { players: 'Ann' }, 'scorekeeper.title-ended'],
])('close says that /%s is over', async (route, values, code) => {
  const { ann, boss } = await newBot();
  await ann.slash(route, values);
  await boss.slash('settings close');
  expect(ann.board).toSay(code);
  expect(ann.board).not.toSay('board.closed');
  expect(ann.board.controls).toEqual([]);
});

test.each([1, 2, 3, 4, 5])('a duel that is closed after move %i asks nothing of anyone', async (count) => {
  const { ann, bo, boss } = await newBot();
  const moves = [
    () => ann.slash('madmath challenge', { opponent: bo }),
    () => bo.press('Accept'),
    () => ann.slash('madmath ask', { problem: '12 x 7' }),
    () => bo.slash('madmath resign'),
    () => bo.press('Rematch'),
  ];
  for (const move of moves.slice(0, count)) await move();
  await boss.slash('settings close');
  expect(ann.board).toSay(count < 4 ? 'madmath.closed' : 'madmath.wins');
  for (const code of ['challenges', 'to-ask', 'to-ask-on-clock', 'wants-rematch'])
    expect(ann.board).not.toSay(`madmath.${code}`);
  expect(ann.board).toMatchObject({ text: expect.not.stringContaining('<t:'), controls: [] });
});

test('once the casino is dropped, only the changes that name neither it nor money are shown', async () => {
  const { bot, ann, boss } = await newBot();
  for (const values of [{ daily: '5', timezone: 'Lima' }, { wheel: 'european' }, { 'gift-limit': 'none' }])
    await boss.slash('settings set', values);
  await boss.slash('settings grant', { user: ann, amount: '7' });
  for (const game of ['craps', 'bowling']) await boss.slash('settings game', { game, enabled: false });
  await boss.slash('settings set', { timezone: 'Tokyo' });
  const { games } = routesFor(GAMES.filter(({ game }) => !game.money));
  const [settings, changes] = [await readSettings(bot.app.store, '100'), await latestChanges(bot.app.store, '100', 8)];
  const { description } = settingsCard(english, games, settings, changes).embeds[0];
  expect(description.match(/.*Boss.*/g)).toEqual([
    expect.stringContaining('Tokyo'),
    expect.stringContaining('Bowling'),
  ]);
});
