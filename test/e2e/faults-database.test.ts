import { execFileSync, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Discord } from '../support/discord/discord.ts';
import {
  bankrollOf,
  Crowd,
  eventually,
  loseDollar,
  openTable,
  publicMessages,
  shown,
  told,
} from '../support/faults.ts';
import { hasPostgres, startPostgres } from '../support/postgres.ts';
import { BotProcess, withBot } from '../support/process.ts';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;
const SPIN_MS = 5000;

/** Takes the database away under load, until a table's spin is overdue, and then gives it back. */
async function weather(discord, strike, lift) {
  const [ann, bo, crowd] = [discord.person('Ann'), discord.person('Bo').in(1), new Crowd(discord)];
  await crowd.start();
  const [board] = (await openTable(ann, SPIN_MS / 1000)).messages;
  await loseDollar(ann, { ackOnly: true });
  const overdue = sleep(SPIN_MS);
  await strike();
  const paints = () => discord.history.filter(({ id }) => id === board.id).length;
  const paintsBefore = paints();

  await loseDollar(bo);
  await told(bo, "can't save anything just now");
  expect(publicMessages(bo)).toEqual([]);
  await overdue;
  expect(paints() - paintsBefore).toBeLessThanOrEqual(1);

  await lift();
  expect(await shown(ann, '$499.00')).toBe(board);
  await loseDollar(bo);
  for (const person of [ann, bo]) expect(await bankrollOf(person)).toEqual({ balance: 499, inPlay: 0 });
  return crowd.expectNoneLost();
}

describe.concurrent('moves are refused, and play and timers resume by themselves', () => {
  test.runIf(hasPrlimit)('after a full disk', () =>
    withBot(async (discord, bot) => {
      const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${bot.child.pid}`, `--fsize=${bytes}:`]);
      const appliedUnanswered = await weather(
        discord,
        () => limitFiles(0),
        () => limitFiles('unlimited'),
      );
      expect(appliedUnanswered).toBe(0);
      limitFiles(0);
      expect(await bot.stop('SIGTERM')).toBe(0);
    }),
  );

  test.runIf(hasPostgres).each([
    ['restart', 'SIGINT'],
    ['crash', 'SIGQUIT'],
  ])('after a PostgreSQL %s', async (_what, signal) => {
    const postgres = await startPostgres();
    const env = { DATABASE_URL: await postgres.newDatabase() };
    await withBot((discord) => weather(discord, () => postgres.stop(signal), postgres.start), { env }).finally(
      postgres.close,
    );
  });
});

describe.runIf(hasPostgres).concurrent('on PostgreSQL', () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.close());

  test('a slow database defers each answer, which keeps its privacy', async () => {
    const DATABASE_URL = await postgres.newDatabase();
    const slowly = async (discord) => {
      const people = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((name, channel) => discord.person(name).in(channel));
      const [better, overdrawer, presser, prompted, typist] = people;
      await Promise.all([presser, prompted].map((person) => loseDollar(person)));
      const blocker = new pg.Client(DATABASE_URL);
      await blocker.connect();
      await blocker.query('begin; lock table servers');
      const how = { ackOnly: true };
      const [, , , , suggested] = await Promise.all([
        loseDollar(better, how),
        overdrawer.slash('craps bet', { amount: '501' }, how),
        presser.press('Bet again', how),
        prompted.press('Change bet', how),
        typist.slash('roulette bet', { on: 're' }, { ...how, focus: 'on' }),
      ]);
      await blocker.end();

      await shown(better, '$499.00');
      await shown(presser, '$498.00');
      expect(publicMessages(presser)).toHaveLength(1);
      await told(overdrawer, '$500.00');
      await eventually(() => publicMessages(overdrawer).length === 0, 'the placeholder to go');
      await told(prompted, 'press it again');
      expect(suggested.choices).toEqual([]);
    };
    await withBot(slowly, { env: { DATABASE_URL } });
  });

  test('two shards start together on an empty database, and each fires its own deadlines, once', async () => {
    const discord = await Discord.start({ shards: 2, channels: 1 });
    const env = { DATABASE_URL: await postgres.newDatabase(), SHARD_COUNT: '2' };
    const bots = await Promise.all(
      ['0', '1'].map((SHARD_IDS) => new BotProcess(discord, { ...env, SHARD_IDS }).start()),
    );
    const ann = discord.person('Ann');
    const [here, there] = [ann.in(0, 0), ann.in(0, 1)];
    for (const place of [there, here]) {
      await openTable(place, SPIN_MS / 1000);
      await loseDollar(place);
      if (place === there) await bots[1].stop();
    }
    await shown(here, '$499.00');
    expect(await bots[0].audit()).toContain('$19.00 in play');
    await bots[1].start();
    await shown(there, '$499.00');
    for (const place of [here, there]) expect(await bankrollOf(place)).toEqual({ balance: 499, inPlay: 0 });

    expect(await Promise.all(bots.map((bot) => bot.stop('SIGTERM')))).toEqual([0, 0]);
    discord.close();
    expect(discord.faults).toEqual([]);
    for (const { log } of bots) expect(log).not.toContain('"level":"error"');
  });
});
