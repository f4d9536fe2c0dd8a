import type { Host } from '../sessions/host.ts';
import { fireDue, sweep } from '../sessions/scheduler.ts';
import type { Writer } from '../sessions/writer.ts';
import { isFirstTime, sessionsDue } from '../store/sessions.ts';
import { nextId } from './names.ts';

/** A time that can be put forward. */
export class Clock {
  readonly #base: () => number;
  #aheadMs = 0;

  constructor(base: () => number) {
    this.#base = base;
  }

  readonly now = (): number => this.#base() + this.#aheadMs;

  /** It never goes back. */
  reach(ms: number): void {
    this.#aheadMs += Math.max(0, ms - this.now());
  }
}

/** Fires what is due, and paints every board that is behind. A terminal has no rate limit to wait for. */
export async function catchUp(host: Host, writer: Writer): Promise<void> {
  while (await fireDue(host));
  await Promise.all(await writer.paintDue(Number.MAX_SAFE_INTEGER));
}

/** Lets time pass, stopping at each deadline on the way so that everything happens at its own time. */
export async function wait(host: Host, writer: Writer, clock: Clock, ms: number): Promise<void> {
  const untilMs = clock.now() + ms;
  for (;;) {
    const [next] = await sessionsDue(host.store.db, host.shards, 'dueMs', untilMs, 1);
    clock.reach(next?.dueMs ?? untilMs);
    if (!next) break;
    await catchUp(host, writer);
  }
  await sweep(host);
  // The next run starts its clock from the last thing that was handled.
  await host.store.transact('', (db) => isFirstTime(db, nextId(), clock.now()));
}
