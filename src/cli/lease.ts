import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../common/failure.ts';
import type { Handle } from '../interactions/router.ts';
import { claimShards, type Rival, releaseShards } from '../store/leases.ts';
import { Setback } from '../store/outage.ts';
import type { Shards } from '../store/shards.ts';
import type { Store } from '../store/store.ts';

const LEASE_MS = 4000;
const RENEW_EVERY_MS = 1000;
/** A renewal that hangs is left behind, and the next takes a new connection. */
const RENEW_WITHIN_MS = 2000;
const ASK_EVERY_MS = 250;

const describe = ({ shard, shardCount, holder }: Rival): string => `shard ${shard} of ${shardCount} (${holder})`;

/** This process's sole right to its shards, among those that share a PostgreSQL database. */
export class Lease {
  /** Resolves with the cause if another process takes the shards. An outage alone never loses them. */
  readonly lost: Promise<Failure>;
  readonly #holder = `process ${process.pid} on ${hostname()}, run ${randomUUID().slice(0, 8)}`;
  readonly #store: Store;
  readonly #shards: Shards;
  #lose: (cause: Failure) => void = () => {};
  #isOver = false;
  #sureUntilMs = 0;
  #renewal: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** `store` is the lease's own, so that a renewal never queues behind moves. */
  constructor(store: Store, shards: Shards) {
    this.#store = store;
    this.#shards = shards;
    this.lost = new Promise((resolve) => {
      this.#lose = resolve;
    });
  }

  /** Takes the shards and keeps renewing them, or throws a setback that says who has them. */
  async take(): Promise<void> {
    const rival = await this.#claim();
    if (rival)
      throw new Setback(
        'shard-taken',
        `Another Pinwheel serves ${describe(rival)}, so this one holds back until that one stops. To run both, give them the same SHARD_COUNT and different SHARD_IDS.`,
        ASK_EVERY_MS,
      );
    this.#timer = setInterval(() => this.#renew(), RENEW_EVERY_MS).unref();
  }

  /** After a stall, interactions wait for word from the database. If the shards have gone, their new holder answers. */
  guard(handle: Handle): Handle {
    const isUnsure = (): boolean => performance.now() > this.#sureUntilMs;
    return async (input) => {
      // A renewal that is in flight may date from before the stall.
      if (isUnsure()) await this.#renewal;
      if (isUnsure()) await this.#renew();
      return this.#isOver ? new Promise(() => {}) : handle(input);
    };
  }

  async release(): Promise<void> {
    this.#isOver = true;
    clearInterval(this.#timer);
    await this.#renewal;
    // If this fails, the lease runs out by itself.
    await releaseShards(this.#store, this.#holder).catch(() => {});
    await this.#store.close();
  }

  async #claim(): Promise<Rival | undefined> {
    const askedMs = performance.now();
    const rival = await claimShards(this.#store, this.#holder, this.#shards, LEASE_MS);
    if (!rival) this.#sureUntilMs = askedMs + LEASE_MS;
    return rival;
  }

  async #renew(): Promise<void> {
    if (this.#isOver) return;
    const stopFor = (rival: Rival | undefined): void => {
      if (!rival) return;
      this.#isOver = true;
      const cause = `Another Pinwheel took ${describe(rival)} while this one was stalled or cut off from the database, so this one has stopped.`;
      this.#lose(new Failure('shard-lost', cause));
    };
    // The moves and the deadlines report an outage.
    this.#renewal ??= Promise.race([
      this.#claim().then(stopFor, () => {}),
      sleep(RENEW_WITHIN_MS, undefined, { ref: false }),
    ]).finally(() => {
      this.#renewal = undefined;
    });
    await this.#renewal;
  }
}
