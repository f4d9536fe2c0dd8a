import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { expect, test } from 'vitest';
import { onEachDatabase, print, startRig } from './rig.ts';

const IDLE_BOT = [fileURLToPath(new URL('idle-bot.mjs', import.meta.url))];

async function bytesIn(url) {
  if (!url.startsWith('postgres')) return statSync(url).size;
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client
    .query('select pg_database_size(current_database()) as bytes')
    .finally(() => client.end());
  return Number(rows[0].bytes);
}

onEachDatabase((newDatabase, database) => {
  test('settled bets a second, beside a bot that does nothing', async () => {
    const [idle, ours] = [await startRig({ command: IDLE_BOT }), await startRig({ url: await newDatabase() })];
    const runs = [];
    for (const seconds of [10, 4, 4, 4, 4, 4]) runs.push([await idle.betFor(seconds), await ours.betFor(seconds)]);
    const share = ([floor, bot]) => bot.perSecond / floor.perSecond;
    // The first pair warms up and opens the accounts.
    const sorted = runs.slice(1).sort((a, b) => share(a) - share(b));
    const [floor, bot] = sorted[2];
    const memory = [ours, idle].map((rig) => rig.megabytes('VmHWM'));
    await Promise.all([idle.close(), ours.close()]);
    await ours.bot.audit();
    print(`Bets on ${database}`, {
      'a second, against the idle bot': `${Math.round(bot.perSecond)} / ${Math.round(floor.perSecond)}`,
      'share: median (lowest, highest)': `${share(sorted[2]).toFixed(2)} (${share(sorted[0]).toFixed(2)}, ${share(sorted[4]).toFixed(2)})`,
      'CPU ms each, against the idle bot': `${bot.cpuMs.toFixed(2)} / ${floor.cpuMs.toFixed(2)}`,
      'Discord calls each': bot.calls.toFixed(2),
      'peak MB, against the idle bot': `${memory.join(' / ')} = ${(memory[0] / memory[1]).toFixed(2)}`,
    });
    expect.soft(bot.calls).toBeLessThan(1.05);
    expect.soft(memory[0] / memory[1]).toBeLessThanOrEqual(1.4);
    expect.soft(share(sorted[2])).toBeGreaterThanOrEqual(database === 'SQLite' ? 0.45 : 0.15);
  });

  test('memory over a long run, and the bytes that a bet leaves', async () => {
    const url = await newDatabase();
    const rig = await startRig({ url });
    const step = Number(process.env.BENCH_MINUTES ?? 2) * 10;
    await rig.betFor(step);
    const before = { bets: rig.bets(), bytes: await bytesIn(url) };
    const megabytes = [];
    for (let i = 0; i < 5; i++) {
      await rig.betFor(step);
      megabytes.push(rig.megabytes('VmRSS'));
    }
    await rig.close();
    print(`A long run on ${database}`, {
      bets: rig.bets(),
      [`MB, every ${step} s`]: megabytes.join(', '),
      'bytes stored for each bet': Math.round(((await bytesIn(url)) - before.bytes) / (rig.bets() - before.bets)),
    });
    expect.soft(megabytes.at(-1) / megabytes[0]).toBeLessThan(1.15);
  });
});
