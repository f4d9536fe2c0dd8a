// One life of the bot, from a start to a crash: the real router, scheduler and writer, on a real store.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { ROUTES } from '../../src/commands/list.ts';
import { DAY_MS } from '../../src/common/time.ts';
import { JOBS } from '../../src/file-jobs/jobs.ts';
import { router } from '../../src/interactions/router.ts';
import { createApp, report } from '../../src/sessions/app.ts';
import { BoardUpdater } from '../../src/sessions/board-updater.ts';
import { realRandom } from '../../src/sessions/random.ts';
import { expire, fireDue, sweep } from '../../src/sessions/scheduler.ts';
import { Store } from '../../src/store/store.ts';
import { execute } from './database.ts';

/** As a host's HISTORY_DAYS sets it. */
export const HISTORY_MS = 40 * DAY_MS;

/** Some jobs load a library, which takes real time. So that a seed decides the order, all else comes to wait for SQLite meanwhile. */
async function runJob(name, given, db) {
  for (let turn = 0; turn < 4; turn++) await setImmediate();
  return JOBS[name](given, (read) => read(db));
}

export class Bot {
  /** The writes of boards that have begun, and are not yet recorded. */
  #writing = 0;

  static async start({ url, channels, now, below, logged, timers = ROUTES.timers }) {
    const store = await Store.open(url, 'write');
    let ticks = 0;
    // No power is cut here, so nothing is learnt by waiting for the disk.
    store.timing = { elapsedMs: () => ++ticks, synced: async () => {}, wait: async () => {} };
    if (store.dialect === 'sqlite') await execute(store, 'pragma synchronous = off');
    const seed = () => Buffer.from(Array.from({ length: 32 }, () => below(256))).toString('hex');
    const app = createApp({
      store,
      log: pino({ base: null, timestamp: false }, { write: (line) => logged.push(line) }),
      random: { ...realRandom, draw: below, seed },
      games: ROUTES.games,
      timers,
      historyMs: HISTORY_MS,
      now,
    });
    return Object.assign(new Bot(), {
      app,
      channels,
      handle: router(app, ROUTES, 0, (name, given) => store.snapshot((db) => runJob(name, given, db))),
      boardUpdater: new BoardUpdater(app, channels),
    });
  }

  deliver(input, answer) {
    const send = () => this.channels.answer(input, answer);
    if (answer.board) this.#follow(this.boardUpdater.show(answer.board, send));
    else if (answer.message) send();
  }

  fire() {
    return this.#reporting(fireDue(this.app), 'firing deadlines');
  }

  /** As a scheduler does whose deadline a move has put off since it looked. */
  fireLate(row) {
    return this.#reporting(expire(this.app, row), 'firing a deadline');
  }

  sweep() {
    return this.#reporting(sweep(this.app), 'sweeping');
  }

  async paint() {
    for (const paint of (await this.#reporting(this.boardUpdater.paintDue(), 'painting boards')) ?? [])
      this.#follow(paint);
    await Promise.all((await this.#reporting(this.boardUpdater.pingDue(), 'pinging turns')) ?? []);
  }

  /** Until all that it has in hand is waiting for Discord. */
  async rest() {
    await setImmediate();
    while (this.#writing > this.channels.wire.length) {
      await once(this.channels, 'change');
      await setImmediate();
    }
  }

  #follow(write) {
    this.#writing++;
    write.finally(() => {
      this.#writing--;
      this.channels.emit('change');
    });
  }

  #reporting(work, doing) {
    return work.catch((error) => void report(this.app, error, doing));
  }
}
