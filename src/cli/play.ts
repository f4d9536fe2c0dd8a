import { join } from 'node:path';
import { Failure } from '../common/failure.ts';
import { hostLanguage } from '../locales/host.ts';
import { createApp } from '../sessions/app.ts';
import { realRandom } from '../sessions/random.ts';
import { dropAbsentGames, sweep } from '../sessions/scheduler.ts';
import { forgetBoards } from '../store/boards.ts';
import { lastHandledMs } from '../store/handled.ts';
import { Store } from '../store/store.ts';
import { Clock } from '../terminal/clock.ts';
import { FOLDER } from '../terminal/files.ts';
import { type Script, scriptedRandom } from '../terminal/script.ts';
import { Terminal } from '../terminal/terminal.ts';
import { loadEdition } from './config.ts';
import { explained } from './database.ts';
import { editionOf } from './edition.ts';
import { createLog } from './log.ts';

const DATABASE = join(FOLDER, 'play.db');

export const GOING_LIVE = hostLanguage()('cli.going-live').split('\n');

/** `notes` are printed under the welcome. */
export async function play(script: Script, notes: string[] = []): Promise<void> {
  const t = hostLanguage();
  const routes = editionOf(loadEdition(), t);
  const isScripted = script.dice !== undefined || script.spins !== undefined;
  const random = isScripted ? scriptedRandom(script, (why) => console.error(`pinwheel: ${t(why)}`)) : realRandom;
  const startMs = Date.now();
  const clock = new Clock(isScripted ? () => startMs : Date.now);
  const store = await (isScripted ? open(':memory:') : open(DATABASE).catch(throwAway));
  try {
    // An earlier run may have waited its way into the future.
    clock.reach(await lastHandledMs(store));
    const log = createLog('warn', process.stderr);
    const app = createApp({ store, log, random, games: routes.games, timers: routes.timers, now: clock.now });
    await dropAbsentGames(app);
    await sweep(app);
    await store.transact('', async (db) => forgetBoards(db));
    await new Terminal(app, routes, clock).run(isScripted ? [t('terminal.scripted')] : notes);
  } finally {
    await store.close();
  }
}

const open = (path: string): Promise<Store> => explained(path, () => Store.open(path, 'write'), 'The play database');

function throwAway(error: unknown): Promise<Store> {
  if (!(error instanceof Failure)) throw error;
  // Only the cause: the fix that follows it is meant for DATABASE_URL.
  console.error(`${error.message.replace(/(?<=\): .*?)\. [A-Z].*/, '.')} Nothing from this run will be kept.`);
  return open(':memory:');
}
