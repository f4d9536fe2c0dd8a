import { once } from 'node:events';
import { Client, GatewayIntentBits, MessageFlags, Partials, Routes } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { until } from '../until.ts';
import { Discord } from './discord.ts';

const option = (type, name, fields) => ({ type, name, description: name, ...fields });
const options = [option(3, 'text', { autocomplete: true }), option(6, 'user'), option(11, 'file')];
const COMMANDS = [{ name: 'try', description: 'Try', options: [option(1, 'it', { options })] }];
const PRIVATE = MessageFlags.Ephemeral;
const row = (part) => ({ type: 1, components: [part] });
const counter = (count) => ({
  content: `Count ${count}`,
  components: [row({ type: 2, style: 1, label: `Add (${count})`, custom_id: String(count) })],
});

/** A real discord.js client that hands every interaction to `answer`, and keeps the codes of what that throws. */
async function serve(answer, standIn) {
  const discord = await Discord.start(standIn);
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    partials: [Partials.Channel],
    shards: 'auto',
    rest: { api: discord.apiUrl },
  });
  onTestFinished(async () => {
    await client.destroy();
    discord.close();
  });
  const codes = [];
  client.on('interactionCreate', (interaction) =>
    answer(interaction).catch((error) => codes.push(error.code ?? error)),
  );
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  await client.application.commands.set(COMMANDS);
  return { discord, client, codes, ann: discord.person('Ann'), bob: discord.person('Bob') };
}

const count = (i) => (i.isButton() ? i.update(counter(Number(i.customId) + 1)) : i.reply(counter(0)));

describe('the stand-in carries', () => {
  it('commands and buttons, fresh and stale', async () => {
    const { discord, ann, bob } = await serve(count);
    const reply = await ann.slash('try it');
    const stale = structuredClone(bob.sees('Add'));
    for (let i = 0; i < 30; i++) await bob.press('Add');
    expect([reply.text, reply.private]).toEqual(['Count 30', false]);
    expect((await ann.press('Add', { on: stale })).text).toBe('Count 1');
    expect(ann.in(1).sees('Add')).toBeUndefined();
    expect(discord.faults).toEqual([]);
  });

  it('autocomplete, menus and modals', async () => {
    const menu = { type: 3, custom_id: 'line', options: [{ label: 'Left', value: 'l' }] };
    const field = { type: 18, label: 'Amount', component: { type: 4, style: 1, custom_id: 'amount' } };
    const { discord, ann } = await serve((i) => {
      if (i.isAutocomplete()) return i.respond([{ name: `${i.options.getFocused()}ss`, value: 'pass' }]);
      if (i.isStringSelectMenu()) return i.showModal({ custom_id: i.values[0], title: 'Bet', components: [field] });
      if (i.isModalSubmit()) return i.update(`${i.customId} ${i.fields.getTextInputValue('amount')}`);
      return i.reply({ components: [row(menu)] });
    });
    expect((await ann.slash('try it', { text: 'pa' }, { focus: 'text' })).choices[0].name).toBe('pass');
    await ann.slash('try it');
    expect((await ann.submit(await ann.choose('Left'), { Amount: 5 })).text).toBe('l 5');
    expect(discord.faults).toEqual([]);
  });

  it('files both ways, in a deferred answer that stays private', async () => {
    const { ann, bob } = await serve(async (i) => {
      await i.deferReply({ flags: PRIVATE });
      const rolls = await (await fetch(i.options.getAttachment('file').url)).text();
      await i.followUp({
        content: `${i.options.getUser('user')}`,
        files: [{ name: 'copy.txt', attachment: Buffer.from(rolls) }],
      });
    });
    const reply = await ann.slash('try it', { user: bob, file: { name: 'game.txt', bytes: 'X 9/' } });
    expect(reply.files).toEqual([{ name: 'copy.txt', bytes: Buffer.from('X 9/') }]);
    expect(reply.messages[0].mentions).toEqual([bob.user]);
    expect([reply.private, ann.visible().length, bob.visible().length]).toEqual([true, 1, 0]);
  });

  it('servers, threads and DMs, each to its shard', async () => {
    const { client, ann, bob } = await serve((i) => i.reply(`${Boolean(i.member)} ${i.channel.type}`), { shards: 2 });
    const shards = [];
    client.on('raw', (_, shard) => shards.push(shard));
    expect((await ann.in(0, 1).slash('try it')).text).toBe('true 0');
    expect((await ann.inThread().slash('try it')).text).toBe('true 11');
    expect((await ann.in(0, 1).inDm().slash('try it')).text).toBe('false 1');
    expect(shards).toEqual([1, 0, 0]);
    expect([bob.inThread().visible().length, bob.inDm().visible().length]).toEqual([1, 0]);
  });

  it('a resume, a kick, an invitation and a fatal close', async () => {
    const { discord, client, ann } = await serve(count);
    discord.gateway.drop();
    expect((await ann.slash('try it')).text).toBe('Count 0');
    expect(discord.gateway.connections).toMatchObject([{ resumes: 1 }]);
    const register = () => client.application.commands.set(COMMANDS, discord.guilds[1].id);
    discord.kick(1);
    await once(client, 'guildDelete');
    await expect(register()).rejects.toMatchObject({ status: 403, code: 50001 });
    discord.invite(1);
    await once(client, 'guildCreate');
    expect((await register()).size).toBe(1);
    discord.gateway.drop(4004);
    expect((await once(client, 'shardDisconnect'))[0].code).toBe(4004);
  });
});

describe('the stand-in catches', () => {
  const editWithBotToken = async (i) => {
    const { resource } = await i.reply({ content: 'Yours', flags: PRIVATE, withResponse: true });
    await i.client.rest.patch(Routes.channelMessage(i.channelId, resource.message.id), { body: { content: 'Mine' } });
  };
  const answerTwice = (i) => Promise.all([i.reply('One'), i.reply('Two')]);
  const whisperTooLate = (i) => i.deferReply().then(() => i.followUp({ content: 'Psst', flags: PRIVATE }));

  it.each([
    ['31 columns wide', [], (i) => i.reply(`\`\`\`\n+${'-'.repeat(29)}+\n\`\`\``)],
    ['answered twice', [40060], answerTwice],
    ["private message with the bot's token", [10008], editWithBotToken],
    ['meant to be private', [], whisperTooLate],
    ['over the limit of 2000', [50035], (i) => i.reply('Hi').then(() => i.editReply('x'.repeat(2001)))],
    ['no answer in time', [], async () => {}],
  ])('%s', async (fault, expectedCodes, answer) => {
    const { discord, ann, codes } = await serve(answer);
    if (fault === 'no answer in time') discord.patienceMs = 100;
    await ann.slash('try it');
    await until(() => discord.faults.length && codes.length === expectedCodes.length, 'the fault');
    expect(discord.faults).toEqual([expect.stringContaining(fault)]);
    expect(codes).toEqual(expectedCodes);
  });
});

describe('the stand-in fails on demand', () => {
  const failOnce = (discord, failure) => {
    const failures = [failure];
    discord.interfere = async () => failures.pop();
  };

  it.each([
    [{ code: 10062 }, false, 10062],
    [{ status: 502, after: true }, true, 40060],
  ])('an answer with %o, and blames no one', async (failure, answered, code) => {
    const { discord, ann, codes } = await serve(count);
    failOnce(discord, failure);
    expect((await ann.slash('try it')).answered).toBe(answered);
    expect(await until(() => codes[0], 'the error')).toBe(code);
    expect(discord.faults).toEqual([]);
  });

  it.each([
    [true, 1],
    [false, 2],
  ])('a post that took effect: with enforce_nonce %s, the retry leaves %i', async (enforce_nonce, messages) => {
    const { discord, client, ann } = await serve(count);
    failOnce(discord, { status: 500, after: true });
    await client.rest.post(Routes.channelMessages(ann.channel.id), {
      body: { content: 'Board', nonce: '1', enforce_nonce },
    });
    expect(ann.visible()).toHaveLength(messages);
  });

  it('an old token, and a channel that the bot may not see', async () => {
    const { discord, client, ann } = await serve(count);
    discord.appPermissions = discord.NO_CHANNEL_ACCESS;
    const [[interaction], reply] = await Promise.all([once(client, 'interactionCreate'), ann.slash('try it')]);
    expect(reply.text).toBe('Count 0');
    discord.expireTokens();
    await expect(interaction.editReply('Late')).rejects.toMatchObject({ code: 50027 });
    await expect(interaction.channel.send('Board')).rejects.toMatchObject({ code: 50001 });
  });
});
