import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType as Answer } from 'discord.js';
import { expect, test } from 'vitest';
import { eventually, loseDollar, told } from '../support/faults.ts';
import { withBot } from '../support/process.ts';

const SEASON = Array.from({ length: 20_000 }, (_, i) => `Bowler ${i % 8},9,1,10,,7,2,8,1,10,,10,,6,4,9,0,8,2,7,3,9`);
const firstResponse = (discord) => [...discord.interactions.values()].at(-1).callback.type;

test('under a memory cap, each person has one upload read at a time, and the worker makes exports', () =>
  withBot(
    async (discord) => {
      const [ann, bo] = ['Ann', 'Bo'].map((name, channel) => discord.person(name).in(channel));
      // Ann's first download lasts until her others have been answered.
      const release = new AbortController();
      const held = once(release.signal, 'abort');
      discord.interfere = async (_method, path) => void (path.endsWith('/ann.csv') && (await held));
      const upload = (person, name) =>
        person.slash('bowl replay', { file: { name, bytes: SEASON.join('\n') } }, { ackOnly: true });
      const [, ...others] = Array.from({ length: 20 }, () => upload(ann, 'ann.csv'));
      await Promise.all(others);
      await upload(bo, 'bo.csv');
      await eventually(() => bo.sees('Next frame'), "Bo's replay");
      release.abort();
      await eventually(() => ann.sees('Next frame'), "Ann's replay");
      expect(bo.in(0).visible()).toHaveLength(1);

      await loseDollar(bo);
      const exported = await bo.slash('privacy export');
      await eventually(() => exported.files.length, 'the export');
      expect(JSON.parse(exported.files[0].bytes).servers[0].account).toMatchObject({ balanceCents: 49_900 });
    },
    { env: { NODE_OPTIONS: '--max-old-space-size=128' } },
  ));

test('while uploads are slow, an answer with a file is deferred first, and stays private', () =>
  withBot(async (discord) => {
    const ann = discord.person('Ann');
    await ann.slash('privacy export');
    await told(ann, '');
    discord.interfere = () => sleep(1600);
    await ann.slash('privacy export', {}, { mayDrop: true });
    discord.interfere = undefined;
    await discord.quiet();
    const exported = await ann.slash('privacy export');
    expect(firstResponse(discord)).toBe(Answer.DeferredChannelMessageWithSource);
    await eventually(() => exported.files.length, 'the export');
    expect(discord.person('Bo').visible()).toEqual([]);
  }));
