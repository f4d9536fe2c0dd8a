import { expect, test } from 'vitest';
import { loadConfig } from '../../src/cli/config.ts';
import { editionOf } from '../../src/cli/edition.ts';
import { definitionOf } from '../../src/interactions/definitions.ts';
import { newBot } from '../support/bot.ts';
import { pinwheel, withBot } from '../support/process.ts';
import { until } from '../support/until.ts';

const MONEY = /money|bankroll|\bstakes?\b|\bbets?\b|\$\d|\bchips?\b|casino|craps|roulette|winnings|rebuy/i;
const edition = (GAMES) => editionOf(loadConfig({ GAMES }));
const namesIn = ({ commands }) => commands.map(({ name }) => name);

test.each(['bowling,madmath', 'madmath, bowling,', 'Bowling; Mad Math', 'bowl mad-math', 'BOWLING madmath bowling'])(
  'GAMES=%s has those two games, and nothing for money',
  (typed) => {
    const routes = edition(typed);
    expect(routes.games.ids).toEqual(edition('bowling,madmath').games.ids);
    expect(namesIn(routes)).toEqual(expect.arrayContaining(['bowl', 'madmath', 'today']));
    expect(routes.games.hasMoney()).toBe(false);
  },
);

test.each(['bowling,poker', 'bowling poker', ','])('GAMES=%s is refused', (typed) => {
  expect(() => edition(typed)).toThrow(expect.objectContaining({ code: 'bad-config' }));
});

test('only an edition with roulette has a wheel to set', () => {
  const options = (typed) => Object.keys(edition(typed).slashes.get('settings set').options);
  expect(options('roulette')).toContain('wheel');
  expect(options('craps')).toEqual(options('').filter((name) => name !== 'wheel'));
});

test.each(['bowling,madmath', 'bowling', 'madmath'])('with GAMES=%s nothing mentions money', async (typed) => {
  const routes = edition(typed);
  const inEnglish = (key, value) => (key.endsWith('_localizations') ? undefined : value);
  const definitions = routes.commands.map((command) => definitionOf(routes.t, command));
  expect(JSON.stringify(definitions, inEnglish)).not.toMatch(MONEY);

  const { bot, boss } = await newBot({ routes });
  for (const [route, { options }] of routes.slashes) {
    if (Object.values(options).some(({ json }) => json.required)) continue;
    const answer = await boss.slash(route);
    const leadsOn = ({ custom_id }) => /^(help|profile|leaderboard):/.test(custom_id);
    for (const { custom_id } of answer.controls?.filter(leadsOn) ?? [])
      await bot.send(boss, { kind: 'control', route: custom_id, values: {} }, { ...answer, id: undefined });
  }
  const texts = [...bot.posts.values()].map(({ text, labels }) => [text, ...labels].join('\n'));
  expect(texts.length).toBeGreaterThan(10);
  expect(texts.filter((text) => MONEY.test(text))).toEqual([]);
});

test('a server that turns the casino off has no bankrolls on show, but a break can still be taken', async () => {
  const { ann, boss } = await newBot();
  for (const game of ['craps', 'roulette']) await boss.slash('settings game', { game, enabled: false });
  for (const route of ['daily', 'leaderboard', 'rebuy'])
    expect(await ann.slash(`bankroll ${route}`)).toBeRefused('bank.casino-off');
  expect((await ann.slash('bankroll show')).isPrivate).toBe(true);
  expect(await ann.slash('bankroll break', { hours: 1 })).toSay('break.question');
  expect((await boss.slash('settings show')).text).not.toMatch(/\$\d/);
});

test('dropping the casino returns its stakes, and bringing it back finds every bankroll', () =>
  withBot(async (discord, bot) => {
    const ann = discord.person('Ann', { manager: true });
    await ann.slash('settings grant', { user: ann, amount: '7' });
    await ann.slash('roulette multiplayer table', { seconds: 300 });
    await ann.slash('roulette bet', { amount: '25', on: 'red' });
    expect(await bot.audit()).toBe(2500);

    bot.env.GAMES = 'bowling';
    await bot.crashAndRestart();
    await until(async () => (await bot.audit()) === 0, 'the stakes to be returned');
    expect(namesIn(discord)).not.toContain('roulette');
    expect((await ann.slash('settings show')).text).not.toMatch(MONEY);

    bot.env.GAMES = '';
    await bot.crashAndRestart();
    expect((await ann.slash('bankroll show')).text).toMatch(/Balance +\$507\.00/);
  }));

test('the terminal follows GAMES, whatever else is wrong with the variables', async () => {
  const env = { GAMES: 'bowling,madmath', HTTP_PORT: 'none' };
  const { status, out } = await pinwheel(['play'], { env, input: ':help\n/help\n' });
  expect(status).toBe(0);
  expect(out).toContain('/madmath');
  expect(out).not.toMatch(MONEY);
});
