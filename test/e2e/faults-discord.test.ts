import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import {
  bankrollOf,
  eventually,
  loseDollar,
  openTable,
  publicMessages,
  shown,
  testTogether,
  told,
} from '../support/faults.ts';
import { textOf } from '../support/limits.ts';

const SETTLED = { balance: 499, inPlay: 0 };

/**
 * Gives each scenario a channel and its people. While `trouble.interactions`, `.webhooks` or `.channels` is set, it is
 * given the method of each such call for that channel, and may give a failure, which is counted in `refused`.
 */
function stages(discord, bot) {
  const byChannel = new Map();
  discord.interfere = async (method, path) => {
    const [, root, id, token] = path.split('/');
    if (root === 'attachments') return void (await byChannel.get(decodeURIComponent(token))?.trouble.download());
    const stage = byChannel.get(root === 'channels' ? id : discord.interactions.get(token)?.person.channel.id);
    const failure = await stage?.trouble[root]?.(method);
    if (failure) stage.refused[root]++;
    return failure;
  };
  return (channel) => {
    const [ann, bo] = ['Ann', 'Bo'].map((name) => discord.person(name).in(channel));
    const stage = { discord, bot, ann, bo, trouble: {}, refused: { interactions: 0, webhooks: 0, channels: 0 } };
    byChannel.set(ann.channel.id, stage);
    return stage;
  };
}

const always = (code) => () => ({ code });
const inTurn =
  (...failures) =>
  () =>
    failures.shift();

/** Opens a table that spins in 5 seconds and, with `cutOff` in force, waits in another channel until it has paid. */
async function spinUnseen(ann, cutOff) {
  await openTable(ann, 5);
  cutOff();
  await loseDollar(ann, { ackOnly: true });
  await sleep(5000);
  await eventually(async () => (await bankrollOf(ann.in(39))).inPlay === 0, 'the spin');
  expect(await bankrollOf(ann.in(39))).toEqual(SETTLED);
}

const deadToken =
  (code) =>
  async ({ ann, bo, trouble, refused }) => {
    const [board] = (await openTable(ann)).messages;
    trouble.webhooks = always(code);
    await loseDollar(bo);
    expect(await shown(ann, '$481.00')).toBe(board);
    await loseDollar(bo);
    expect(await shown(ann, '$462.00')).toBe(board);
    expect(refused.webhooks).toBe(1);
  };

const noAccess =
  (code) =>
  async ({ ann, bo, trouble, refused }) => {
    await spinUnseen(ann, () => Object.assign(trouble, { webhooks: always(50027), channels: always(code) }));
    expect(refused.channels).toBe(1);
    trouble.webhooks = undefined;
    await bo.slash('help');
    await told(bo, 'View Channel');
    await shown(ann, '$499.00');
    expect(ann.visible().map(textOf).join()).not.toContain('View Channel');
  };

const noChannel =
  (code) =>
  async ({ ann, bo, trouble, refused }) => {
    await spinUnseen(ann, () => Object.assign(trouble, { webhooks: always(code), channels: always(code) }));
    expect(refused.webhooks + refused.channels).toBe(1);
    if (code === 10003) return;
    Object.assign(trouble, { webhooks: undefined, channels: undefined });
    await bo.slash('help');
    await shown(ann, '$499.00');
  };

/** Has Ann keep Bo waiting with the dice, until her ping is due. */
async function keepWaiting({ ann, bo }) {
  await ann.slash('craps table', { seconds: 26 });
  await bo.slash('craps bet', { amount: '5' });
  await sleep(13_000);
  const pings = () => publicMessages(ann).filter(({ content }) => content.includes(`<@${ann.id}>`));
  await eventually(() => pings().length, 'the ping');
  return pings();
}

/** The fault is logged under the reference that the person sees. Its line is then struck from the shared log. */
async function expectReported({ ann, bot }) {
  const [, reference] = textOf(await told(ann, 'Something went wrong')).match(/reference (\w+)/);
  const line = new RegExp(`^.*"error".*${reference}.*Invalid Form Body.*$`, 'm');
  await eventually(() => line.test(bot.log), 'the fault to be logged');
  bot.log = bot.log.replace(line, '');
}

/** Replays a file whose download lasts until the answer has been deferred. */
async function replaySlowly({ ann, trouble }, bytes) {
  trouble.download = () => deferred;
  const deferred = ann.slash('bowl replay', { file: { name: ann.channel.id, bytes } }, { ackOnly: true });
  expect((await deferred).answered).toBe(true);
}

describe('when Discord says', () =>
  testTogether(
    {
      '10062, too late: the move stands, and its board is posted': async ({ ann, trouble }) => {
        trouble.interactions = inTurn({ code: 10062 });
        expect((await loseDollar(ann)).answered).toBe(false);
        await shown(ann, '$499.00');
        expect(await bankrollOf(ann)).toEqual(SETTLED);
      },
      '40060 to a retry: the board that landed is kept': async ({ ann, bo, trouble }) => {
        trouble.interactions = inTurn({ status: 502, after: true });
        const [board] = (await openTable(ann)).messages;
        await loseDollar(bo);
        await shown(ann, '$481.00');
        expect(publicMessages(ann)).toEqual([board]);
      },
      'the same thing twice: it is done once': async ({ ann }) => {
        await loseDollar(ann, { twice: true });
        expect(await bankrollOf(ann)).toEqual(SETTLED);
      },
      '502 to a post that landed: the board is not doubled': async ({ ann, bo, trouble, refused }) => {
        trouble.interactions = inTurn({ code: 10062 });
        trouble.channels = inTurn({ status: 502, after: true });
        await openTable(ann);
        await eventually(() => refused.channels, 'the post');
        await loseDollar(bo);
        expect(publicMessages(ann)).toEqual([await shown(ann, '$481.00')]);
      },
      '10008, no message: the board is posted anew': async ({ discord, ann, bo }) => {
        discord.messages.delete((await openTable(ann)).messages[0].id);
        await loseDollar(bo);
        await shown(ann, '$481.00');
      },
      '30046, too many edits: the board is posted anew': async ({ ann, bo, trouble }) => {
        const [board] = (await openTable(ann)).messages;
        trouble.webhooks = always(50027);
        trouble.channels = (method) => method === 'PATCH' && { code: 30046 };
        await loseDollar(bo);
        expect(await shown(ann, '$481.00')).not.toBe(board);
      },
      "10015, a dead token: the bot's own is used": deadToken(10015),
      "50027, a dead token: the bot's own is used": deadToken(50027),
      '10003, no channel: painting stops, and the deadline still pays': noChannel(10003),
      '50083, an archived thread: painting stops until someone acts there': noChannel(50083),
      '50001, no access: no retry, and the next person is told and gets a board': noAccess(50001),
      '50013, no permission: no retry, and the next person is told and gets a board': noAccess(50013),
      'nothing: a turn that has waited gets a ping, which links to its board': async (stage) => {
        const pings = await keepWaiting(stage);
        const [board] = publicMessages(stage.ann);
        expect(pings).toMatchObject([{ content: expect.stringContaining(`/${stage.ann.channel.id}/${board.id}`) }]);
      },
      "50013 to a ping: it goes by an interaction's token": async (stage) => {
        stage.trouble.channels = always(50013);
        expect([(await keepWaiting(stage)).length, stage.refused.channels]).toEqual([1, 1]);
      },
      '50035, an invalid body: it is logged, and the person gets the reference': async (stage) => {
        stage.trouble.interactions = inTurn({ code: 50035 });
        await stage.ann.slash('help');
        await expectReported(stage);
      },
      '50035 after a deferral: the same': async (stage) => {
        stage.trouble.webhooks = inTurn({ code: 50035 });
        await replaySlowly(stage, 'X 7/ 9-');
        await expectReported(stage);
      },
      'nothing, while a file downloads: its replay is deferred, and public': async (stage) => {
        await replaySlowly(stage, 'X 7/ 9-');
        await eventually(() => stage.bo.sees('Next frame'), 'the replay');
      },
      'nothing, while a bad file downloads: its refusal is deferred, and private': async (stage) => {
        await replaySlowly(stage, '');
        await told(stage.ann, '');
        await eventually(() => stage.bo.visible().length === 0, 'the placeholder to go');
      },
    },
    stages,
  ));
