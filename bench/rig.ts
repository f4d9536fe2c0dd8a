// What the benchmarks share: a bot on a loopback Discord, on each database, and ways to measure it.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect } from 'vitest';
import { Discord } from '../test/support/discord/discord.ts';
import { hasPostgres, startPostgres } from '../test/support/postgres.ts';
import { BotProcess, scratch } from '../test/support/process.ts';

const [SERVERS, CHANNELS, PEOPLE] = [50, 20, 5000];
const MS_PER_TICK = 1000 / Number(execFileSync('getconf', ['CLK_TCK'], { encoding: 'utf8' }));

/** Runs `benchmarks(newDatabase)` on SQLite, and on a PostgreSQL that syncs its commits. */
export function onEachDatabase(benchmarks) {
  describe('SQLite', () => benchmarks(async () => join(scratch(), 'pinwheel.db'), 'SQLite'));
  describe.skipIf(!hasPostgres)('PostgreSQL', () => {
    let cluster = null;
    beforeAll(async () => {
      cluster = await startPostgres({ durable: true });
    });
    afterAll(() => cluster.close());
    benchmarks(() => cluster.newDatabase(), 'PostgreSQL');
  });
}

/** 5,000 people in 1,000 channels of 50 servers. `command` runs another bot in Pinwheel's place. */
export async function startRig({ url, command }) {
  const discord = await Discord.start({ guilds: SERVERS, channels: CHANNELS, strict: false });
  const people = Array.from({ length: PEOPLE }, (_, i) =>
    discord.person(`P${i}`, { guild: i % SERVERS }).in(Math.floor(i / SERVERS) % CHANNELS),
  );
  const bot = await new BotProcess(discord, url ? { DATABASE_URL: url } : {}, command).start();
  const proc = (file) => readFileSync(`/proc/${bot.child.pid}/${file}`, 'utf8');
  const cpuMs = () =>
    proc('stat')
      .split(') ')[1]
      .split(' ')
      .slice(11, 13)
      .reduce((sum, ticks) => sum + ticks * MS_PER_TICK, 0);
  const megabytes = (field) => Math.round(proc('status').match(`${field}:\\s+(\\d+)`)[1] / 1024);
  let bets = 0;

  return {
    discord,
    people,
    bot,
    megabytes,
    cpuMs,
    bets: () => bets,
    /** Keeps 64 bets in flight, each of which must be settled and answered in public. */
    async betFor(seconds) {
      const before = { bets, calls: discord.calls, cpuMs: cpuMs(), ms: performance.now() };
      const betting = async () => {
        while (performance.now() < before.ms + seconds * 1000) {
          const reply = await people[bets++ % PEOPLE].slash('craps bet', { amount: '1' });
          if (!reply.answered || reply.private) throw new Error(`A bet was refused or unanswered: ${reply.text}`);
        }
      };
      await Promise.all(Array.from({ length: 64 }, betting));
      const count = bets - before.bets;
      return {
        perSecond: (1000 * count) / (performance.now() - before.ms),
        cpuMs: (cpuMs() - before.cpuMs) / count,
        calls: (discord.calls - before.calls) / count,
      };
    },
    async close() {
      await bot.stop('SIGTERM');
      discord.close();
      expect(bot.log).not.toMatch(/"level":"error"/);
    },
  };
}

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];

export const print = (title, figures) =>
  console.log(
    `\n${title}\n${Object.entries(figures)
      .map(([name, figure]) => `  ${name.padEnd(36)}${figure}`)
      .join('\n')}`,
  );
