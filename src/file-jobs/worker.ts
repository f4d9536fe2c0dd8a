// The file worker's thread. An export reads the database through a connection of its own.
import type { Phrase } from '../common/phrase.ts';
import { Refusal } from '../common/refusal.ts';
import { Store } from '../store/store.ts';
import { type Given, JOBS, type JobName, type Made } from './jobs.ts';

/** An error loses its class and its fields between threads, so a refusal travels as a value. */
export type Outcome<Name extends JobName> = { made: Made<Name> } | { refused: Phrase };
type Job<Name extends JobName> = { name: Name; given: Given<Name>; databaseUrl: string };

export default async function run<Name extends JobName>(job: Job<Name>): Promise<Outcome<Name>> {
  try {
    const made = await JOBS[job.name](job.given, async (read) => {
      const store = await Store.connect(job.databaseUrl, 'read');
      return store.snapshot(read).finally(() => store.close());
    });
    return { made };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refused: { code: error.code, values: error.values } };
  }
}
