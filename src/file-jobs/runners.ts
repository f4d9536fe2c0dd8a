import { Tinypool } from 'tinypool';
import { Refusal } from '../common/refusal.ts';
import { MINUTE_MS } from '../common/time.ts';
import type { Store } from '../store/store.ts';
import type { RunJob } from './jobs.ts';
import type { Outcome } from './worker.ts';

// Node 20 can't run TypeScript, so this names the built file, by a path that is right from src and from dist.
const WORKER_URL = new URL('../../dist/file-jobs/worker.js', import.meta.url);
const MAX_HEAP_MB = 512;

/** Runs jobs one at a time in a thread. Its libraries are large, so it ends when it has been idle for a minute. */
export function inWorker(databaseUrl: string): RunJob {
  const pool = new Tinypool({
    filename: WORKER_URL.href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: MINUTE_MS,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  return async (name, given) => {
    const outcome: Outcome<typeof name> = await pool.run({ name, given, databaseUrl });
    if ('refused' in outcome) throw new Refusal(outcome.refused);
    return outcome.made;
  };
}

/** For the terminal, where nobody else is waiting. */
export const inThisThread =
  (store: Store): RunJob =>
  async (name, given) =>
    (await import('./jobs.ts')).JOBS[name](given, (read) => store.snapshot(read));
