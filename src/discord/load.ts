import { performance } from 'node:perf_hooks';

const WINDOW_MS = 250;
/** The share of its time that the event loop may be busy, and the moves that may be waiting, while pictures are drawn. */
const HEAVY_ABOVE = { busy: 0.3, waiting: 8 };
/** A loop can be busy with a single large move, which is no crowd. */
const CROWD = 10;

/** Says when pictures should give way to answers. It counts work here, not calls that are waiting on Discord. */
export class Load {
  #since = performance.eventLoopUtilization();
  #wasBusy = false;
  #moves = 0;
  #waiting = 0;

  get isHeavy(): boolean {
    this.#sample();
    return this.#wasBusy || this.#waiting > HEAVY_ABOVE.waiting;
  }

  count<T>(move: Promise<T>): Promise<T> {
    this.#sample();
    this.#moves++;
    this.#waiting++;
    return move.finally(() => this.#waiting--);
  }

  #sample(): void {
    const { idle, active, utilization } = performance.eventLoopUtilization(this.#since);
    if (idle + active < WINDOW_MS) return;
    this.#wasBusy = utilization > HEAVY_ABOVE.busy && this.#moves > CROWD;
    this.#since = performance.eventLoopUtilization();
    this.#moves = 0;
  }
}
