import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { onEachDatabase, print, quantile, startRig } from './rig.ts';

const BET = ['roulette bet', { amount: '1', on: 'red' }];

/** Opens a table in a server's first channel, and gives that many people who are there. */
async function tableOf({ discord }, guild, count) {
  const people = Array.from({ length: count }, (_, i) => discord.person(`T${i}`, { guild }));
  await people[0].slash('roulette multiplayer table', { seconds: 300 });
  return people;
}

onEachDatabase((newDatabase, database) => {
  test('1,000 bets at once at one table', async () => {
    const rig = await startRig({ url: await newDatabase() });
    const bets = (await tableOf(rig, 0, 1000)).map((person) => person.slash(...BET, { mayDrop: true }));
    const elsewhere = await rig.people[1].slash('craps bet', { amount: '1' });
    const replies = await Promise.all(bets);
    await rig.discord.quiet(1000, 120_000);
    await rig.close();
    const missed = replies.filter(({ answered }) => !answered).length;
    print(`1,000 bets at once at one table, on ${database}`, {
      'slowest first response, ms': Math.round(
        quantile(
          replies.map(({ ms }) => ms),
          1,
        ),
      ),
      'missed their 3 seconds': missed,
      "another server's bet, ms": Math.round(elsewhere.ms),
    });
    expect.soft([missed, await rig.bot.audit()]).toEqual([0, 100_000]);
  });

  test('the CPU for a bet at a table of 100, and of 1,000', async () => {
    const rig = await startRig({ url: await newDatabase() });
    const tables = [await tableOf(rig, 0, 100), await tableOf(rig, 1, 1000)];
    async function cpuMsEach(people) {
      const before = rig.cpuMs();
      for (let i = 0; i < 1000; i++) await people[i % people.length].slash(...BET);
      // The board's last repaint is part of the price.
      await sleep(1200);
      return (rig.cpuMs() - before) / 1000;
    }
    const times = [[], []];
    for (let turn = 0; turn < 6; turn++) for (const size of [0, 1]) times[size].push(await cpuMsEach(tables[size]));
    await rig.close();
    // The first turn seats everyone.
    const [small, large] = times.map((each) => quantile(each.slice(1), 0.5));
    print(`From a table of 100 to one of 1,000, on ${database}`, {
      'CPU ms a bet': `${small.toFixed(2)} to ${large.toFixed(2)} = ${(large / small).toFixed(2)}`,
    });
    expect.soft(large / small).toBeLessThanOrEqual(1.5);
  });
});
