import { performance } from 'node:perf_hooks';

const WINDOW_MS = 250;
/** More moves than this in a window are a crowd, which gets one picture a window at most. */
const CROWD = 10;
/** With more moves than this waiting, or a crowd that keeps the event loop this busy, it gets none. */
const HEAVY_ABOVE = { waiting: 8, busy: 0.7 };

/** Says when pictures should give way to answers. It counts work here, not calls that are waiting on Discord. */
export class PictureBudget {
  #since = performance.eventLoopUtilization();
  #moves = 0;
  #waiting = 0;
  #picturesLeft = Number.POSITIVE_INFINITY;

  takePicture(): boolean {
    this.#sample();
    return this.#waiting <= HEAVY_ABOVE.waiting && this.#picturesLeft-- > 0;
  }

  /** Whether there is no crowd at all, and so time for a show that costs a second call. */
  isQuiet(): boolean {
    this.#sample();
    return this.#waiting <= HEAVY_ABOVE.waiting && this.#picturesLeft === Number.POSITIVE_INFINITY;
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
    const isCrowd = this.#moves / (idle + active) > CROWD / WINDOW_MS;
    this.#picturesLeft = isCrowd ? Number(utilization <= HEAVY_ABOVE.busy) : Number.POSITIVE_INFINITY;
    this.#since = performance.eventLoopUtilization();
    this.#moves = 0;
  }
}
