// A short run. SEED picks another, and `npm run simulate` makes long ones.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newPostgres } from '../support/databases.ts';
import { hasPostgres } from '../support/postgres.ts';
import { scratch } from '../support/process.ts';
import { Simulation } from './simulation.ts';

const SEED = Number(process.env.SEED || 1);
const STEPS = 500;
const ENOUGH_STEPS = 4000;

/** The least that a run must have done, so that it can't pass by doing nothing. */
const AT_LEAST = {
  taken: 1000,
  refused: 500,
  ignored: 100,
  'refusal: input.double-click': 5,
  'refusal: board.stale': 100,
  restart: 3,
  'answer lost in a crash': 3,
  'clock jump': 15,
  'board deleted': 8,
  'boards checked': 500,
  'failed by a failed statement': 1,
  'failed by a lost transaction': 1,
  'failed by a failed commit': 1,
  'failed by a lock': 1,
  'failed by a read-only disk': 1,
  'rounds: craps': 50,
  'rounds: roulette': 40,
  'taken: craps:roll': 15,
  'taken: roulette:spin': 8,
  'taken: craps-solo:again': 1,
  'taken: roulette-solo:again': 1,
  'finished: lane': 1,
  'finished: scoresheet': 1,
  'finished: replay': 1,
  'finished: madmath': 3,
  'taken: party:answered': 5,
  'taken: sprint:tap': 5,
  'posted: today-result': 1,
  'taken as a guest in chat-51': 30,
  'taken as a guest in 6': 30,
  'money: gift': 10,
  'money: daily': 5,
  'money: grant': 3,
  'money: returned by a manager': 1,
};

const missedIn = (counts) => Object.keys(AT_LEAST).filter((what) => (counts[what] ?? 0) < AT_LEAST[what]);
const newFile = () => join(scratch(), 'pinwheel.db');
const simulate = (steps, options) => new Simulation(options).run((simulation) => simulation.play(steps));

test(`nothing is lost in ${STEPS} rough steps from seed ${SEED}`, async () => {
  const { counts } = await new Simulation({ url: newFile(), seed: SEED }).run(async (simulation) => {
    await simulation.play(STEPS);
    // Luck may be slow to bring one of them about.
    const { counts, people, auditor } = simulation;
    while (missedIn(counts).length > 0 && simulation.steps < ENOUGH_STEPS) {
      if (!counts['money: returned by a manager']) await simulation.step([people.close(auditor.live)]);
      await simulation.play(20);
    }
  });
  expect(missedIn(counts), `SEED=${SEED} covered too little`).toEqual([]);
});

// Its connections race each other, so here a seed gives a like run, not the same one.
test.skipIf(!hasPostgres)('nor on PostgreSQL', async () => {
  const { counts } = await simulate(STEPS / 6, { seed: SEED, url: await newPostgres() });
  expect(counts.taken).toBeGreaterThan(STEPS / 12);
});

test('a seed gives the same run again, and another seed another', async () => {
  const traceOf = async (seed) =>
    (await simulate(40, { seed, url: newFile(), trace: createHash('sha256') })).trace.digest('hex');
  const trace = await traceOf(SEED);
  expect(await traceOf(SEED)).toBe(trace);
  expect(await traceOf(SEED + 1)).not.toBe(trace);
});
