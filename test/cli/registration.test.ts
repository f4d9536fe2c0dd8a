import { expect, test } from 'vitest';
import { listServers, restFor } from '../../src/discord/application.ts';
import { isRegistered, register } from '../../src/discord/registration.ts';
import { withBot } from '../support/process.ts';
import { standIn } from './support.ts';

const LAUNCH = { id: '1', type: 4, name: 'launch', description: 'Launch', handler: 2 };
const AS_IN_1_0 = [{ type: 1, name: 'craps', description: 'As an earlier release had it' }];

/** Where Pinwheel's commands are. */
const placesIn = ({ commands, guildCommands }) =>
  [['everywhere', commands], ...guildCommands]
    .filter(([, list]) => list.some(({ name }) => name === 'craps'))
    .map(([place]) => place);

async function prepare(options) {
  const { discord } = await standIn(options);
  const rest = restFor(discord.token, discord.apiUrl);
  const registerIn = (guildId, playedIn = []) => register(rest, discord.application, guildId, playedIn);
  return { discord, rest, registerIn, ids: discord.guilds.map(({ id }) => id) };
}

test('each move of the commands clears the last place, and keeps the Entry Point', async () => {
  const { discord, rest, registerIn, ids } = await prepare();
  discord.commands = [LAUNCH];
  let last = [];
  for (const guildId of [undefined, ...ids, undefined]) {
    expect(await registerIn(guildId)).toEqual(last);
    last = [guildId ?? 'everywhere'];
    expect(placesIn(discord)).toEqual(last);
    expect(discord.commands.at(-1)).toMatchObject({ type: 4, name: 'launch', handler: 2 });
    expect(await isRegistered(rest, discord.application, guildId)).toBe(true);
    const { registrations } = discord;
    await registerIn(guildId);
    expect(discord.registrations).toBe(registrations);
  }
  expect(discord.faults).toEqual([]);
});

test("clears what release 1.0 left, even in a server without the bot, and nobody else's commands", async () => {
  const { discord, registerIn, ids } = await prepare({ guilds: 3 });
  const other = { type: 1, name: 'weather', description: "Another program's" };
  discord.commands = AS_IN_1_0;
  discord.guildCommands.set(ids[0], [...AS_IN_1_0, other]).set(ids[1], AS_IN_1_0);
  for (const index of [1, 2]) discord.kick(index);
  await Promise.all([registerIn(undefined, ids), registerIn(undefined, ids)]);
  expect(placesIn(discord)).toEqual(['everywhere']);
  expect(discord.guildCommands.get(ids[0])).toMatchObject([other]);
});

test('a wrong server clears nothing', async () => {
  const { discord, registerIn } = await prepare();
  await registerIn(undefined);
  await expect(registerIn('1100000000000000009')).rejects.toMatchObject({ code: 'bad-guild' });
  expect(placesIn(discord)).toEqual(['everywhere']);
});

test('lists servers past the first page', async () => {
  const { rest, ids } = await prepare({ guilds: 401, channels: 0 });
  expect(await listServers(rest, Number.POSITIVE_INFINITY)).toEqual(ids);
  expect(await listServers(rest, 200)).toEqual(ids.slice(0, 200));
});

test('a start follows DISCORD_GUILD_ID', () =>
  withBot(async (discord, bot) => {
    await discord.person('Ann').slash('bankroll show');
    bot.env.DISCORD_GUILD_ID = discord.guilds[1].id;
    await bot.crashAndRestart();
    expect(placesIn(discord)).toEqual([discord.guilds[1].id]);
  }));

test('commands reach private chats once the portal allows it, but not those for servers', async () => {
  const { discord, registerIn } = await prepare();
  const inChats = () => discord.commands.filter(({ contexts }) => contexts.includes(2)).map(({ name }) => name);
  discord.application.integration_types_config = { 0: {} };
  await registerIn(undefined);
  expect(inChats()).toEqual([]);
  discord.application.integration_types_config = { 0: {}, 1: {} };
  await registerIn(undefined);
  expect(inChats()).toEqual(expect.arrayContaining(['craps', 'help', 'privacy']));
  expect(inChats()).not.toContain('settings');
  expect(discord.faults).toEqual([]);
});

test('a translation that has changed is registered again', async () => {
  const { discord, rest, registerIn } = await prepare();
  await registerIn();
  const craps = () => discord.commands.find(({ name }) => name === 'craps').options[0].description_localizations;
  const { de } = craps();
  craps().de = 'Wie in einer früheren Ausgabe';
  expect(await isRegistered(rest, discord.application)).toBe(false);
  await registerIn();
  expect(craps()).toMatchObject({ de, 'es-419': craps()['es-ES'] });
});
