import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { forgetChannel } from '../../src/store/changes.ts';
import { newBot } from '../support/bot.ts';

const spin = (person, amount = '10') => person.slash('roulette bet', { amount, on: 'red' });
const allow = (boss, channel) => boss.slash('settings channel', { action: 'allow', channel });

test('any command or bet stores a new nickname, and looking opens no account', async () => {
  const { bot, ann, bo } = await newBot();
  await spin(ann);
  const looks = ['bankroll leaderboard', 'bowl stats', 'madmath rating'];
  for (const route of looks) await bo.slash(route);
  expect(await bot.dump()).not.toContain(bo.id);

  const bets = [() => spin(ann), () => ann.press('Bet again'), () => ann.slash('craps bet', { amount: '0' })];
  for (const [i, act] of [...looks.map((route) => () => ann.slash(route)), ...bets].entries()) {
    ann.name = `Ann ${i}`;
    await act();
    expect(await bot.rows('accounts')).toMatchObject([{ name: ann.name }]);
  }
});

test.each([
  ['craps table', 'Pass', 'Roll'],
  ['roulette multiplayer table', 'Red', 'Spin'],
])('a new nickname shows on the board of /%s with the next press', async (route, ...labels) => {
  const { bot, ann } = await newBot();
  await ann.slash(route);
  for (const label of labels) {
    ann.name = `Was${label}`;
    expect((await ann.press(label)).text).toContain(ann.name);
    expect(await bot.rows('accounts')).toMatchObject([{ name: ann.name }]);
  }
});

test('outside the allowed channels, money and figures are answered in private', async () => {
  const { ann, bo, boss } = await newBot();
  await allow(boss, '101');
  const routes = ['bankroll show', 'bankroll leaderboard', 'bankroll give', 'bowl stats', 'madmath rating'];
  for (const route of routes) {
    const answers = [];
    for (const place of [ann, ann.inThread(), ann.in('102')])
      answers.push(await place.slash(route, { user: bo, amount: '1' }));
    expect(answers, route).toMatchObject([{ isPrivate: false }, { isPrivate: false }, { isPrivate: true }]);
  }
  expect(await ann.in('102').slash('bankroll daily')).toMatchObject({ isPrivate: true, hasChanged: true });
});

test('a deleted channel leaves the list, and the last one opens every channel', async () => {
  const { bot, ann, boss } = await newBot();
  const deleted = (id) => bot.app.store.transact('100', (db) => forgetChannel(db, '100', id, bot.nowMs));
  await deleted('102');
  expect(await bot.rows('servers')).toEqual([]);
  for (const id of ['102', '103']) await allow(boss, id);
  for (const id of ['102', '999']) await deleted(id);
  expect(await spin(ann)).toBeRefused('input.wrong-channel');
  await deleted('103');
  expect((await spin(ann)).isPrivate).toBe(false);
  expect((await boss.slash('settings show')).text.match(/Pinwheel took/g)).toHaveLength(2);
});

test('a manager can take off a channel whose deletion was never heard of', async () => {
  const { ann, boss } = await newBot();
  await allow(boss, '102');
  expect(await spin(ann)).toBeRefused('input.wrong-channel');
  const card = await boss.slash('settings show');
  expect(await ann.choose('102', card)).toBeRefused('common.managers-only');
  expect((await boss.choose('102', card)).controls).toEqual([]);
  expect((await boss.choose('102', card)).hasChanged).toBe(false);
  expect((await spin(ann)).isPrivate).toBe(false);
});

test('the picker offers every kind of channel, and a media channel is allowed from one of its posts', async () => {
  expect(ROUTES.slashes.get('settings channel').options.channel.json.channel_types).toBeUndefined();
  const { boss } = await newBot();
  expect((await allow(boss.in('102').inThread())).text).toContain('<#102>');
});

test.each([
  [['bowling'], /\/bowl (play|score)|your ball|^Bowling$/m],
  [['madmath'], /\/madmath/],
  [['craps'], /craps/i],
  [['roulette'], /roulette/i],
  [['craps', 'roulette'], /craps|roulette|bankroll|chip/i],
  [['bowling', 'craps', 'roulette', 'madmath'], /\/(bowl|craps|roulette|madmath)/],
])('with %j off, no help or empty board speaks of it', async (games, advert) => {
  const { ann, boss } = await newBot();
  async function everything() {
    const routes = [
      'help',
      'bankroll leaderboard',
      'bowl stats',
      'madmath rating',
      'fair show',
      'fair verify',
      'widget',
    ];
    const answers = await Promise.all(routes.map((route) => ann.slash(route)));
    answers.push(await ann.press('More'));
    for (const game of games) answers.push(await ann.slash('help', { game }));
    return answers.flatMap(({ text, labels }) => [text, ...labels]).join('\n');
  }
  expect(await everything()).toMatch(advert);
  for (const game of games) await boss.slash('settings game', { game, enabled: false });
  expect(await everything()).not.toMatch(advert);
});

test('a right-to-left name is isolated wherever it is shown, and stored bare', async () => {
  const { bot, ann, boss } = await newBot();
  const [dana, ali] = ['דנה', 'علي'].map((name) => bot.person(name, { isManager: true }));
  await spin(dana);
  await ann.press('Bet again');
  await dana.slash('bankroll give', { user: ali, amount: '5' });
  await dana.slash('settings grant', { user: ali, amount: '5' });
  await boss.slash('settings show');
  const looks = ['bankroll show', 'bankroll history', 'bankroll leaderboard', 'bowl stats', 'madmath rating'];
  for (const route of looks) await dana.slash(route);
  await dana.slash('madmath challenge', { opponent: ali });
  await ali.press('Accept');
  await ali.slash('madmath ask', { problem: '1 + 1' });
  await ann.slash('madmath challenge', { opponent: ali });
  const tables = [
    ['craps table', 'Pass', 'Roll'],
    ['roulette multiplayer table', 'Red', 'Spin'],
    ['bowl play', 'Start', 'Bowl'],
  ];
  for (const [i, [route, ...labels]] of tables.entries()) {
    await dana.in(`20${i}`).slash(route);
    for (const label of labels) await dana.in(`20${i}`).press(label);
  }
  await dana.in('300').slash('bowl score', { players: 'דנה، علي' });
  await ann.in('300').press('X');

  const shown = [...bot.posts.values()].map(({ text, controls }) => text + JSON.stringify(controls)).join('\n');
  expect(shown).toContain('\u2068דנה\u2069');
  expect(shown.replace(/\u2068.*?\u2069/g, '').match(/.*[דע].*/g)).toBeNull();
  expect(await bot.dump()).not.toContain('\u2068');
});
