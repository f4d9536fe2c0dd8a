import { execFileSync, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { newPostgres } from '../support/databases.ts';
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

/** Linux's tool for changing the limits of a running process. With a file size of 0, every write fails. */
const PRLIMIT = 'prlimit';
const hasPrlimit = spawnSync(PRLIMIT, ['--version']).status === 0;
const SPIN_MS = 5000;

let lastTurn = Promise.resolve();

/** Two crowds at once could keep a slow machine from answering within Discord's 3 seconds. */
function inTurn(work) {
  lastTurn = lastTurn.then(work, work);
  return lastTurn;
}

/** Takes the database away under load, until a table's spin is overdue, and then gives it back. */
async function weather(discord, strike, lift) {
  const [ann, bo, crowd] = [discord.person('Ann'), discord.person('Bo').in(1), new Crowd(discord)];
  const { board, overdue } = await inTurn(async () => {
    const [table] = (await openTable(ann, SPIN_MS / 1000)).messages;
    await crowd.start();
    await loseDollar(ann, { ackOnly: true });
    const spun = sleep(SPIN_MS);
    await strike();
    return { board: table, overdue: spun };
  });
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

/** Holds every move up until each kind of interaction has been deferred. */
async function stall(discord, DATABASE_URL) {
  const people = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((name, channel) => discord.person(name).in(1 + channel));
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
}

/** A cluster and the URL of its one database, for as long as `use` takes. */
async function withPostgres(use) {
  const postgres = await startPostgres();
  await use(postgres, { DATABASE_URL: await postgres.newDatabase() }).finally(postgres.close);
}

// They mostly wait for a spin. Only their crowds take turns.
describe.concurrent('the database', () => {
  test.runIf(hasPrlimit)('on a full disk, moves are refused, and then play and timers resume by themselves', () =>
    withBot(async (discord, bot) => {
      const limitFiles = (bytes) => () => execFileSync(PRLIMIT, [`--pid=${bot.child.pid}`, `--fsize=${bytes}:`]);
      const [fill, free] = [limitFiles(0), limitFiles('unlimited')];
      const appliedUnanswered = await weather(discord, fill, free);
      expect(appliedUnanswered).toBe(0);
      fill();
      expect(await bot.stop('SIGTERM')).toBe(0);
    }),
  );

  test.runIf(hasPostgres)('so too when PostgreSQL crashes, and a restart under load loses nothing', () =>
    withPostgres((postgres, env) =>
      withBot(
        async (discord) => {
          await weather(discord, () => postgres.stop('SIGQUIT'), postgres.start);
          const crowd = new Crowd(discord);
          await inTurn(async () => {
            await crowd.start();
            await postgres.stop();
            await crowd.stopped;
          });
          await postgres.start();
          await crowd.expectNoneLost();
        },
        { env },
      ),
    ),
  );

  test.runIf(hasPostgres)(
    'two shards start together, defer while it is slow, and fire only their own deadlines',
    async () => {
      const env = { DATABASE_URL: await newPostgres() };
      const discord = await Discord.start({ shards: 2 });
      const shard = (SHARD_IDS) => new BotProcess(discord, { ...env, SHARD_COUNT: '2', SHARD_IDS }).start();
      const bots = await Promise.all(['0', '1'].map(shard));
      const ann = discord.person('Ann');
      const [here, there] = [ann.in(0, 0), ann.in(0, 1)];
      for (const place of [there, here]) {
        await openTable(place, SPIN_MS / 1000);
        await loseDollar(place);
        if (place === there) await bots[1].stop();
      }
      await stall(discord, env.DATABASE_URL);
      await shown(here, '$499.00');
      expect(await bots[0].audit()).toBe(1900);
      await bots[1].start();
      await shown(there, '$499.00');
      for (const place of [here, there]) expect(await bankrollOf(place)).toEqual({ balance: 499, inPlay: 0 });

      expect(await Promise.all(bots.map((bot) => bot.stop('SIGTERM')))).toEqual([0, 0]);
      discord.close();
      expect(discord.faults).toEqual([]);
      for (const { log } of bots) expect(log).not.toContain('"level":"error"');
    },
  );
});
