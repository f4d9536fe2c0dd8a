import { MINUTE_MS } from '../common/time.ts';

/** An interaction's token lasts 15 minutes. */
const KEEP_MS = 14 * MINUTE_MS;
const MAX_ENTRIES = 200_000;

/** A map that forgets each entry just before a token of its age would die. */
export class Recent<Value> {
  readonly #now: () => number;
  /** Oldest first. */
  readonly #entries = new Map<string, { value: Value; untilMs: number }>();

  constructor(now: () => number) {
    this.#now = now;
  }

  get(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.untilMs > this.#now() ? entry.value : undefined;
  }

  set(key: string, value: Value): void {
    const nowMs = this.#now();
    this.#entries.delete(key);
    this.#entries.set(key, { value, untilMs: nowMs + KEEP_MS });
    for (const [oldest, { untilMs }] of this.#entries) {
      if (untilMs > nowMs && this.#entries.size <= MAX_ENTRIES) break;
      this.#entries.delete(oldest);
    }
  }

  delete(key: string): void {
    this.#entries.delete(key);
  }
}
