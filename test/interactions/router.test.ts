import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { Routes } from '../../src/interactions/routes.ts';
import { newBot } from '../support/bot.ts';

test('no two controls share a route', () => {
  expect(() => new Routes([...ROUTES.commands, ROUTES.commands[0]])).toThrow('Two controls');
});

test.each([
  ['roulette', 'red, 17'],
  ['craps', 'field'],
])("a %s suggestion's name does as well as its value", async (game, on) => {
  const { ann } = await newBot();
  await ann.slash(game === 'craps' ? 'craps table' : 'roulette multiplayer table');
  const choices = await ann.suggestions(`${game} bet`, 'on', on);
  const { name } = choices.find(({ value }) => value === on);
  expect(name).toContain(' · pays');
  expect(await ann.suggestions(`${game} bet`, 'on', name)).toEqual(choices);
  await ann.slash(`${game} bet`, { amount: '10', on: name });
  expect((await ann.money())[1]).toBe(10 * on.split(',').length);
});

test('typing and /help write nothing', async () => {
  const { bot, ann } = await newBot();
  await ann.slash('craps table');
  const before = await bot.dump();
  expect(await ann.suggestions('craps bet', 'on', 'fi')).not.toEqual([]);
  expect(await ann.suggestions('no such command', 'on')).toEqual([]);
  expect((await ann.inDm().slash('help')).isPrivate).toBe(true);
  expect(await bot.dump()).toBe(before);
});
