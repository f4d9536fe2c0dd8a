import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/common/time.ts';
import { scratch } from '../support/process.ts';
import { leagueMove, OPENING, WEEKS } from './leagues.ts';
import { Simulation } from './simulation.ts';

const SEED = Number(process.env.SEED || 1);
const WANTED = ['taken: league:scored', 'taken: league:confirm', 'taken: league override', 'league pins', 'restart'];

test('two leagues bowl a season, through restarts and failures', { timeout: 120_000 }, async () => {
  const { counts, channels } = await new Simulation({ url: join(scratch(), 'pinwheel.db'), seed: SEED }).run(
    async (simulation) => {
      const { people, auditor } = simulation;
      for (const move of OPENING) await simulation.step([people.input(...move)]);
      for (let week = 0; week < WEEKS; week++) {
        for (let turn = 0; turn < 30; turn++) {
          const inputs = Array.from({ length: 3 }, () => leagueMove(people, auditor.live));
          await simulation.step([...inputs, ...people.act(0, auditor.live)], { isRough: true, crashes: turn === 20 });
          if (turn % 3 === 0) await simulation.play(1);
        }
        simulation.jump(7 * DAY_MS);
        await simulation.play(5);
      }
    },
  );
  expect(WANTED.filter((what) => !counts[what])).toEqual([]);
  // A post that Discord took but didn't acknowledge is made again.
  const posts = [...channels.messages.values()].filter(({ session }) => session?.game === 'league-news');
  const ids = posts.map(({ session }) => session.id);
  expect(ids.filter((id, at) => ids.indexOf(id) < at && !channels.troubled.has(id))).toEqual([]);
  expect(counts['league week turned']).toBeGreaterThan(0);
  expect(new Set(ids).size).toBe(counts['league week turned']);
});
