import { SnowflakeUtil } from 'discord.js';

/** How fast the two clocks may drift apart: a millisecond a second. */
const DRIFT = 0.001;

/** Tells an interaction's age from its id, although this machine's clock may not agree with Discord's. */
export class DiscordClock {
  /** How far this clock is ahead: the least that a good interaction seemed to have aged on its way here. */
  #ahead: { ms: number; atMs: number } | undefined;

  ageMs(id: string, nowMs = Date.now()): number {
    return nowMs - SnowflakeUtil.timestampFrom(id) - (this.#aheadMs(nowMs) ?? 0);
  }

  /** Learns from an interaction whose first response was taken, and which so can't have been older than `mostMs`. */
  learn(id: string, arrivedMs: number, mostMs: number): void {
    const seemedMs = arrivedMs - SnowflakeUtil.timestampFrom(id);
    const aheadMs = this.#aheadMs(arrivedMs) ?? seemedMs;
    if (seemedMs <= aheadMs || seemedMs > aheadMs + mostMs) this.#ahead = { ms: seemedMs, atMs: arrivedMs };
  }

  #aheadMs(nowMs: number): number | undefined {
    return this.#ahead && this.#ahead.ms + DRIFT * (nowMs - this.#ahead.atMs);
  }
}
