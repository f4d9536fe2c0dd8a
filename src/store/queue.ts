import { setImmediate } from 'node:timers/promises';
import type { Driver } from './drivers/driver.ts';
import { isOutage } from './outage.ts';
import { lockServers } from './servers.ts';
import { Transaction } from './transaction.ts';

const MAX_WAITING = 20_000;
const MAX_SERVERS_A_GROUP = 64;
/** SQLite holds the event loop for the whole of a group. One on PostgreSQL mostly waits, and has two trips of its own. */
const GROUP_MS = { sqlite: 20, postgres: 250 };
/** After a group of this many moves, more are likely to come. Waiting for them lets them share a commit. */
const BUSY = { moves: 4, waitMs: 3 };

/** All that depends on real time. A simulation has its own, so that a seed decides the groups. */
export interface Timing {
  elapsedMs(): number;
  synced(): Promise<void>;
  wait(ms: number): Promise<void>;
}

/** `run` gives what to do once the work is committed. */
interface Job {
  serverId: string;
  run(tx: Transaction): Promise<() => void>;
  reject(error: unknown): void;
}

/**
 * Moves that wait for one connection. Those that are waiting are committed as a group, since a sync costs the same for
 * one move as for a hundred. Servers take turns, so that a crowd in one can't hold up another.
 */
export class Queue {
  readonly #driver: Driver;
  readonly #timing: Timing;
  /** By server, with the one whose turn is next first. */
  readonly #waiting = new Map<string, Job[]>();

  constructor(driver: Driver, timing: Timing) {
    this.#timing = timing;
    this.#driver = driver;
  }

  add<T>(serverId: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const jobs = this.#waiting.get(serverId) ?? [];
      if (jobs.length >= MAX_WAITING) throw Object.assign(new Error('Too many moves are waiting'), { code: 'EBUSY' });
      jobs.push({ serverId, reject, run: (tx) => work(tx).then((result) => () => resolve(result)) });
      this.#waiting.set(serverId, jobs);
    });
  }

  /** Works until nothing is waiting, and then calls `onEmpty` before anything can be added. */
  async drain(onEmpty: () => void): Promise<void> {
    while (this.#waiting.size > 0) {
      // Lets more moves join the group, and timers and sockets have their turn.
      await setImmediate();
      const serverIds = [...this.#waiting.keys()].slice(0, MAX_SERVERS_A_GROUP);
      const count = await this.#commit(serverIds, this.#waves(serverIds));
      if (count >= BUSY.moves) await this.#timing.wait(BUSY.waitMs);
    }
    onEmpty();
  }

  /** A move from each of these servers, again and again for as long as a group lasts. */
  *#waves(serverIds: string[]): Generator<Job[]> {
    const untilMs = this.#timing.elapsedMs() + GROUP_MS[this.#driver.dialect];
    do {
      const wave = serverIds.flatMap((serverId) => this.#next(serverId) ?? []);
      if (wave.length === 0) return;
      yield wave;
    } while (this.#timing.elapsedMs() < untilMs);
  }

  /** A server that has had a move goes to the back. */
  #next(serverId: string): Job | undefined {
    const jobs = this.#waiting.get(serverId) ?? [];
    this.#waiting.delete(serverId);
    if (jobs.length > 1) this.#waiting.set(serverId, jobs);
    return jobs.shift();
  }

  /** Gives the number of moves that it made. */
  async #commit(serverIds: string[], waves: Iterable<Job[]>): Promise<number> {
    const begun: Job[] = [];
    try {
      const endings = await Transaction.run(this.#driver.dialect, await this.#driver.connect(), 'write', async (tx) => {
        await lockServers(tx, serverIds);
        const branches = new Map(serverIds.map((id) => [id, tx.branch(id)]));
        const done = [];
        for (const wave of waves) {
          begun.push(...wave);
          // Side by side, their reads share a trip, and each step's code is still in the processor's cache for the next.
          done.push(...(await Promise.all(wave.map((job) => runOne(branches.get(job.serverId) ?? tx, job)))));
          for (const branch of branches.values()) branch.sendWrites();
          tx.checkSound();
        }
        return done;
      });
      // The next group is made meanwhile.
      this.#timing.synced().then(
        () => endings.map((finish) => finish()),
        (error) => begun.map((job) => job.reject(error)),
      );
    } catch (error) {
      const jobs = begun.length > 0 ? begun : [...waves].flat();
      // After an outage the commit may have landed, so nothing is tried again.
      if (isOutage(error) || jobs.length === 1) for (const job of jobs) job.reject(error);
      // One move's statement failed them all, so each gets a transaction of its own.
      else for (const job of jobs) await this.#commit([job.serverId], [[job]]);
    }
    return begun.length;
  }
}

async function runOne(tx: Transaction, job: Job): Promise<() => void> {
  const ending = await job.run(tx).catch((error) => {
    tx.undoMove();
    return () => job.reject(error);
  });
  tx.endMove();
  return ending;
}
