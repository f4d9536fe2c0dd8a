import { REST } from 'discord.js';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/commands/list.ts';
import { Api } from '../../src/discord/api.ts';
import { EditRoutes } from '../../src/discord/edit-routes.ts';
import { PictureBudget } from '../../src/discord/picture-budget.ts';
import { DiscordScreen } from '../../src/discord/screen.ts';
import { findSession } from '../../src/store/sessions.ts';
import { standIn } from '../cli/support.ts';
import { newBot } from '../support/bot.ts';
import { Interaction } from '../support/discord/interaction.ts';

test("pings in a chat link to the board, and leave a token's last follow-up for it", async () => {
  const [{ discord }, { bot, ann }] = [await standIn(), await newBot()];
  const viewer = discord.person('Ann').inChat(discord.privateChat());
  const api = new Api(bot.app, new REST({ api: discord.apiUrl }), undefined, new PictureBudget());
  const screen = new DiscordScreen(api, bot.app, ROUTES, discord.token);
  const { token } = Object.assign(new Interaction(viewer, {}), { callback: {} });
  screen.heardFrom({ application_id: discord.application.id, token, context: 2 }, viewer.channel.id);
  await ann.inChat(viewer.channel.id).slash('madmath practice');
  const row = await findSession(bot.app.store, (await bot.rows('sessions'))[0].id);

  for (let i = 0; i < 8; i++) await screen.ping({ row, personId: viewer.id, move: 'answer', leftMs: 30_000 });
  expect(viewer.visible().map(({ content }) => content.includes('/channels/@me/'))).toEqual([true, true, true]);
  expect(await screen.paint(row)).toMatchObject({ messageId: expect.any(String) });
  expect([viewer.visible().length, discord.faults]).toEqual([4, []]);
});

test("a stored token opens only with the bot's token, and is deleted once it has died", async () => {
  const { bot } = await newBot();
  new EditRoutes(bot.app, 'first').keep('chat-1', '7', '/webhooks/1/secret');
  await bot.wait(14 * 60_000 - 1);
  expect(await new EditRoutes(bot.app, 'first').find('7')).toBe('/webhooks/1/secret');
  expect(await new EditRoutes(bot.app, 'reset').find('7')).toBeUndefined();
  await bot.wait(1);
  expect(await bot.rows('tokens')).toEqual([]);
});
