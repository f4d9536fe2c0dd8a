import type { Logger } from 'pino';
import { MINUTE_MS } from '../common/time.ts';

/** Logs a shard's loss of the gateway, each minute of it, and its end. discord.js retries without a word. */
export class Outages {
  readonly #log: Logger;
  readonly #down = new Map<number, { sinceMs: number; reminder: NodeJS.Timeout }>();
  #isStopped = false;

  constructor(log: Logger) {
    this.#log = log;
  }

  begin(shard: number): void {
    if (this.#isStopped || this.#down.has(shard)) return;
    const sinceMs = Date.now();
    const warn = (): void =>
      this.#log.warn({ shard, seconds: secondsSince(sinceMs) }, "Discord's gateway is out of reach. Reconnecting");
    warn();
    this.#down.set(shard, { sinceMs, reminder: setInterval(warn, MINUTE_MS).unref() });
  }

  end(shard: number): void {
    const outage = this.#down.get(shard);
    if (!outage) return;
    clearInterval(outage.reminder);
    this.#down.delete(shard);
    this.#log.info({ shard, seconds: secondsSince(outage.sinceMs) }, "Discord's gateway is back");
  }

  /** A gateway that is closed on purpose is no outage. */
  stop(): void {
    this.#isStopped = true;
    for (const { reminder } of this.#down.values()) clearInterval(reminder);
  }
}

const secondsSince = (ms: number): number => Math.round((Date.now() - ms) / 1000);
