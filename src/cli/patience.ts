import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { MINUTE_MS } from '../common/time.ts';
import { english } from '../locales/language.ts';
import { Setback } from '../store/outage.ts';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = MINUTE_MS / 2;

/** Makes a start wait and try again while Discord, the database or a shard is not available. */
export class Patience {
  /** The codes of the setbacks that are being waited out now. */
  readonly waitingFor = new Set<string>();
  setbacks = 0;
  readonly #log: Logger;
  readonly #signal: AbortSignal;

  constructor(log: Logger, signal: AbortSignal) {
    this.#log = log;
    this.#signal = signal;
  }

  /** Tries `work` until it gives anything but a setback, or the signal aborts. */
  async retry<T>(work: () => Promise<T>): Promise<T> {
    let last: Setback | undefined;
    for (let backoffMs = FIRST_WAIT_MS; ; ) {
      this.#signal.throwIfAborted();
      try {
        return await work().finally(() => this.waitingFor.delete(last?.code ?? ''));
      } catch (error) {
        if (!(error instanceof Setback)) throw error;
        const { code, message, waitMs = backoffMs } = error;
        if (error.waitMs === undefined) backoffMs = Math.min(2 * backoffMs, LONGEST_WAIT_MS);
        // What is asked several times a second is said only once.
        if (waitMs >= FIRST_WAIT_MS) this.#log.warn({ code, retryIn: english.duration(waitMs) }, message);
        else if (message !== last?.message) this.#log.warn({ code }, message);
        last = error;
        this.setbacks++;
        this.waitingFor.add(code);
        await sleep(waitMs, undefined, { signal: this.#signal });
      }
    }
  }
}
