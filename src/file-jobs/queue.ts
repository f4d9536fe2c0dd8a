import { refuse } from '../common/refusal.ts';
import type { RunJob } from './jobs.ts';

/** Each may hold an upload of a megabyte while it waits. */
const MAX_WAITING = 32;

/** Shares the file worker fairly: a person has one job in hand at a time. */
export class FileQueue {
  readonly #run: RunJob;
  readonly #waiting = new Set<string>();

  constructor(run: RunJob) {
    this.#run = run;
  }

  async take<T>(personId: string, job: (run: RunJob) => Promise<T>): Promise<T> {
    if (this.#waiting.has(personId)) refuse('file.in-hand');
    if (this.#waiting.size >= MAX_WAITING) refuse('file.busy');
    this.#waiting.add(personId);
    return job(this.#run).finally(() => this.#waiting.delete(personId));
  }
}
