import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/common/time.ts';
import { scratch } from '../support/process.ts';
import { MANAGER, PLACES } from './cast.ts';
import { Simulation } from './simulation.ts';

const SEED = Number(process.env.SEED || 1);

test('nine days of play are ranked, told and crowned', { timeout: 120_000 }, async () => {
  const { counts, channels } = await new Simulation({ url: join(scratch(), 'pinwheel.db'), seed: SEED }).run(
    async (simulation) => {
      await simulation.step([simulation.people.input(PLACES[0], MANAGER, 'settings announce', {})]);
      for (let day = 0; day < 9; day++) {
        await simulation.play(12, { isRough: false });
        simulation.jump(DAY_MS);
      }
    },
  );
  const recaps = [...channels.messages.values()].flatMap(({ session }) =>
    session?.game === 'recap' ? session.id : [],
  );
  expect(Math.min(recaps.length, counts['champion: winnings'], counts['weeks checked'])).toBeGreaterThan(0);
  expect(new Set(recaps).size).toBe(recaps.length);
});
