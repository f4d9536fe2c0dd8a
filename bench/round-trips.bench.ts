import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { hasPostgres, startPostgres } from '../test/support/postgres.ts';
import { print, startRig } from './rig.ts';

/** A bot whose PostgreSQL answers `delayMs` late. `trips` counts the writes that follow an answer. */
async function behindRelay(delayMs) {
  const cluster = await startPostgres({ durable: true });
  const url = new URL(await cluster.newDatabase());
  const target = { host: url.hostname, port: url.port, noDelay: true };
  let trips = 0;
  const relay = createServer({ noDelay: true }, (bot) => {
    const database = connect(target);
    let wasAnswered = true;
    bot.pipe(database);
    bot.on('data', () => {
      if (wasAnswered) trips++;
      wasAnswered = false;
    });
    database.on('data', async (bytes) => {
      if (delayMs) await sleep(delayMs);
      wasAnswered = true;
      bot.write(bytes);
    });
    for (const socket of [bot, database])
      socket.on('error', () => {}).on('close', () => [bot, database].map((each) => each.destroy()));
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  url.port = relay.address().port;
  const rig = await startRig({ url: url.href });
  onTestFinished(async () => {
    await rig.close();
    relay.close();
    await cluster.close();
  });
  const people = Array.from({ length: 100 }, (_, i) => rig.discord.person(`R${i}`));
  return { people, trips: () => trips };
}

test.skipIf(!hasPostgres)('round trips to PostgreSQL', async () => {
  const { people, trips } = await behindRelay(0);
  async function tripsOf(work) {
    const before = trips();
    await work();
    return trips() - before;
  }
  async function everyoneBets(on) {
    for (const person of people) await person.slash('craps bet', { amount: '1', on });
  }
  await everyoneBets('pass');
  const aBet = (await tripsOf(() => everyoneBets('pass'))) / people.length;
  await people[0].slash('craps table', { seconds: 300 });
  await everyoneBets('field');
  await sleep(2500);
  const aRoll = await tripsOf(() => people[0].press(/^Roll/));
  print('Round trips to PostgreSQL', {
    'a bet, with its board': aBet.toFixed(1),
    'a roll that settles 100 players': aRoll,
  });
  expect.soft(aBet).toBeLessThanOrEqual(6);
  expect.soft(aRoll).toBeLessThanOrEqual(20);
});

test.skipIf(!hasPostgres)("one server's bets, 5 ms from PostgreSQL", async () => {
  const { people } = await behindRelay(5);
  const bet = async (person) => expect((await person.slash('craps bet', { amount: '1' })).private).toBe(false);
  for (const person of people) await bet(person);
  const [startMs, rounds] = [performance.now(), 15];
  await Promise.all(
    people.map(async (person) => {
      for (let round = 0; round < rounds; round++) await bet(person);
    }),
  );
  const perSecond = (1000 * rounds * people.length) / (performance.now() - startMs);
  print('One server, 5 ms from PostgreSQL', { 'bets a second, from 100 people': Math.round(perSecond) });
  expect.soft(perSecond).toBeGreaterThanOrEqual(100);
});
