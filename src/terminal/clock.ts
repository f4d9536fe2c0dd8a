import { plainDigits } from '../common/digits.ts';
import { refuse } from '../common/refusal.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../common/time.ts';
import type { App } from '../sessions/app.ts';
import type { BoardUpdater } from '../sessions/board-updater.ts';
import { fireDue, sweep } from '../sessions/scheduler.ts';
import { isFirstTime } from '../store/handled.ts';
import { nextDueMs } from '../store/sessions.ts';
import { nextId } from './names.ts';

const UNIT_MS: Record<string, number> = { s: 1000, m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };
const MAX_WAIT_MS = 366 * DAY_MS;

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
export async function catchUp(app: App, boardUpdater: BoardUpdater): Promise<void> {
  while (await fireDue(app));
  await Promise.all(await boardUpdater.paintDue(Number.MAX_SAFE_INTEGER));
  await Promise.all(await boardUpdater.pingDue());
}

/** Lets time pass, stopping at each deadline on the way so that everything happens at its own time. */
export async function wait(app: App, boardUpdater: BoardUpdater, clock: Clock, ms: number): Promise<void> {
  const untilMs = clock.now() + ms;
  for (;;) {
    const nextMs = await nextDueMs(app.store, app.shards, untilMs);
    clock.reach(nextMs ?? untilMs);
    if (nextMs === undefined) break;
    await catchUp(app, boardUpdater);
  }
  await sweep(app);
  // The next run starts its clock from the last thing that was handled.
  await app.store.transact('', (db) => isFirstTime(db, nextId(), clock.now()));
}

/** Reads "30", which is seconds, or "10m", "3 hours" and the like. */
export function waitMsOf(text: string): number {
  // Three digits after a mark are refused, since "1.000" is a thousand to some.
  const typed = plainDigits(text).replace(',', '.');
  const [, count, unit = 's'] =
    typed.match(/^(\d+(?:\.\d\d?)?) ?(?:(s|m|h|d)(?:ec(?:ond)?|in(?:ute)?|our|ay)?s?)?$/i) ?? [];
  const ms = Math.round(Number(count) * (UNIT_MS[unit.toLowerCase()] ?? 0));
  return ms <= MAX_WAIT_MS ? ms : refuse('terminal.bad-wait');
}
