// `npm run simulate`: several long runs on one kind of database. It fails on any fault, and on anything that none reached.
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { z } from 'zod';
import { MINUTE_MS } from '../../src/common/time.ts';
import { startPostgres } from '../support/postgres.ts';
import { CONTROLS, GOALS } from './reach.ts';
import { Simulation } from './simulation.ts';

/** A run is a storm, a calm and a lull, again and again. */
const STEPS = { storm: 1000, calm: 9000 };

const Whole = z.coerce.number().int().positive();
const {
  database,
  seeds,
  steps,
  crowd,
  counts: showsCounts,
} = new Command('npm run simulate --')
  .addOption(new Option('--database <kind>', 'which kind to make').choices(['sqlite', 'postgres']).default('sqlite'))
  .option('--seeds <list>', 'such as 1,2,3', (list) => list.split(',').map((seed) => Whole.parse(seed)), [
    randomInt(1, 2 ** 31),
  ])
  .option('--steps <count>', 'for each seed', (count) => Whole.parse(count), 25_000)
  .option('--crowd <count>', 'the most inputs in a usual step of the calm', (count) => Whole.parse(count), 2)
  .option('--counts', 'print how often each thing happened')
  .parse()
  .opts();

async function play(simulation) {
  for (;;) {
    await simulation.play(Math.min(STEPS.storm, steps - simulation.steps));
    await simulation.play(Math.min(STEPS.calm, steps - simulation.steps), { isStormy: false, calmCrowd: crowd });
    if (simulation.steps >= steps) return;
    await simulation.lull();
  }
}

function report(title, counts) {
  const reached = Object.entries({ ...GOALS, 'controls in all': CONTROLS }).map(
    ([group, goals]) => `${goals.filter((goal) => counts[goal]).length}/${goals.length} ${group}`,
  );
  const missed = Object.values(GOALS)
    .flat()
    .filter((goal) => !counts[goal]);
  console.log(`${title}, ${counts.inputs} inputs, ${counts.restart ?? 0} restarts.\n  Reached ${reached.join(', ')}.`);
  return missed;
}

const folder = mkdtempSync(join(tmpdir(), 'pinwheel-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const postgres = database === 'postgres' ? await startPostgres() : undefined;
const all = { steps: 0, faults: 0, counts: {} };
for (const [at, seed] of seeds.entries()) {
  const simulation = new Simulation({ url: (await postgres?.newDatabase()) ?? join(folder, `${at}.db`), seed });
  const startedMs = performance.now();
  const progress = setInterval(() => console.error(`Seed ${seed} is at step ${simulation.steps}.`), MINUTE_MS).unref();
  await simulation.run(play).catch((error) => {
    console.error(error.code === 'ERR_ASSERTION' ? error.message : error);
    all.faults++;
  });
  clearInterval(progress);
  const seconds = Math.round((performance.now() - startedMs) / 1000);
  report(`Seed ${seed} on ${database}: ${simulation.steps} steps in ${seconds} s`, simulation.counts);
  all.steps += simulation.steps;
  for (const [what, times] of Object.entries(simulation.counts)) all.counts[what] = (all.counts[what] ?? 0) + times;
}
await postgres?.close();
if (showsCounts)
  for (const what of [...new Set([...Object.keys(all.counts), ...CONTROLS])].sort())
    console.log(`${what}\t${all.counts[what] ?? 0}`);
const missed = report(`In all: ${all.faults} faults in ${all.steps} steps`, all.counts);
if (missed.length > 0) console.log(`  Missed ${missed.join(', ')}.`);
process.exitCode = all.faults + missed.length > 0 ? 1 : 0;
