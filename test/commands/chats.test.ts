import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES, routesFor } from '../../src/commands/list.ts';
import { DAY_MS } from '../../src/common/time.ts';
import { menuDefinitionsOf } from '../../src/interactions/definitions.ts';
import { QUIET_DAYS } from '../../src/sessions/guests.ts';
import { markPresent, markRemoved } from '../../src/store/presence.ts';
import { newBot } from '../support/bot.ts';

const bet = (person) => person.slash('roulette bet', { amount: '1', on: 'red' });
const serversIn = async (bot) => (await bot.rows('servers')).map(({ id }) => id).sort();

test('a chat goes whole once it has been quiet for as long as the policy says, and DMs stay', async () => {
  const { bot, ann, bo } = await newBot();
  expect(readFileSync('docs/privacy.md', 'utf8')).toContain(`${QUIET_DAYS} days`);
  for (const person of [ann.inChat('701'), bo.inChat('702'), ann.inDm().asGuest()]) await bet(person);
  await bot.wait(QUIET_DAYS * DAY_MS);
  await bet(bo.inChat('702'));
  expect(await serversIn(bot)).toEqual(['chat-701', 'chat-702', `dm-${ann.id}`]);
  await bot.wait(DAY_MS);
  expect(await serversIn(bot)).toEqual(['chat-702', `dm-${ann.id}`]);
  expect(await bot.dump()).not.toContain('chat-701');
});

test('a server that adds Pinwheel keeps what its guests won, whether or not it plays again', async () => {
  const { bot, ann } = await newBot();
  for (const id of ['200', '300', '400']) await bet(ann.inServer(id).asGuest());
  await bet(ann.inServer('200'));
  await bot.app.store.transact('300', async (db) => markPresent(db, '300', true));
  await bot.wait((QUIET_DAYS + 1) * DAY_MS);
  expect(await serversIn(bot)).toEqual(['200', '300']);
});

test('a server that removed the bot and plays on as guests lasts as a chat does', async () => {
  const { bot, ann } = await newBot();
  await bet(ann);
  await bot.app.store.transact('100', async (db) => markRemoved(db, '100', bot.nowMs));
  await bet(ann.asGuest());
  await bot.wait(QUIET_DAYS * DAY_MS);
  expect(await serversIn(bot)).toEqual(['100']);
  await bot.wait(DAY_MS);
  expect(await serversIn(bot)).toEqual([]);
});

test("a server's own commands are refused to a guest, even to a manager", async () => {
  const { boss } = await newBot();
  expect(await boss.asGuest().slash('settings show')).toBeRefused('anywhere.server-only');
});

test('export and deletion reach private chats', async () => {
  const { bot, ann } = await newBot();
  await bet(ann.inChat('701'));
  expect(Object.values((await ann.slash('privacy export')).files).join()).toContain('chat-701');
  await ann.slash('privacy delete');
  await ann.press('Confirm');
  expect(await bot.dump()).not.toContain(ann.id);
});

test.each(['today', 'profile', 'madmath party', 'madmath sprint', 'bowl play', 'roulette multiplayer table'])(
  '/%s is public in a chat',
  async (route) => {
    const { ann } = await newBot();
    expect(await ann.inChat('701').slash(route)).toMatchObject({ isPrivate: false, refusal: undefined });
  },
);

test('an edition has the menus of its own commands and no others', () => {
  const menusWith = (games) => routesFor(games).commands.flatMap((command) => menuDefinitionsOf(command, true));
  expect(menusWith(GAMES.filter(({ name }) => name === 'bowl'))).toMatchObject([
    { type: 3, name: 'Replay' },
    { type: 2, name: 'Profile' },
  ]);
});

test("a chat's game stays in its opener's language, whoever presses", async () => {
  const { bot, ann, bo } = await newBot();
  await ann.slash('preferences', { language: 'de' });
  await ann.inChat('701').slash('roulette multiplayer table');
  await bet(bo.inChat('701'));
  await bo.inChat('701').slash('bowl play');
  const languages = Object.fromEntries((await bot.rows('sessions')).map(({ game, language }) => [game, language]));
  expect(languages).toMatchObject({ roulette: 'de', lane: 'en' });
});
