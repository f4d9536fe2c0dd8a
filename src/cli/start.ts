import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Failure } from '../common/failure.ts';
import { DAY_MS } from '../common/time.ts';
import { type Bot, checkConnects, faultsOf, lookUp, restFor, shardsFor } from '../discord/application.ts';
import { Gateway } from '../discord/gateway.ts';
import { installLink, inviteLink, stepsToUserInstalls } from '../discord/installs.ts';
import { register } from '../discord/registration.ts';
import { inWorker } from '../file-jobs/runners.ts';
import { router } from '../interactions/router.ts';
import type { Routes } from '../interactions/routes.ts';
import { type App, createApp } from '../sessions/app.ts';
import { runBackground } from '../sessions/background.ts';
import { dropAbsentGames } from '../sessions/scheduler.ts';
import { Setback } from '../store/outage.ts';
import { knownServers } from '../store/servers.ts';
import { Store } from '../store/store.ts';
import { type Config, tokenOf } from './config.ts';
import { explained, placeOf } from './database.ts';
import { editionOf } from './edition.ts';
import { Lease } from './lease.ts';
import { createLog } from './log.ts';
import type { Monitor } from './monitor.ts';
import { VERSION } from './package.ts';
import { Patience } from './patience.ts';
import { UpgradeNews } from './upgrade.ts';

/** Docker waits 10 seconds before it kills. */
const DRAIN_WITHIN_MS = 8000;
const CLOSE_WITHIN_MS = 1000;

/** One run of `start`. The parts that it opens are kept here, so that they are closed however it ends. */
interface Run {
  config: Config;
  routes: Routes;
  log: App['log'];
  patience: Patience;
  stopped: Promise<undefined>;
  monitor?: Monitor;
  store?: Promise<App['store']>;
  lease?: Lease;
}

export async function start(config: Config): Promise<void> {
  // V8 would let garbage grow to four times what is in use, which is half of the bot's memory under load.
  setFlagsFromString('--heap-growing-percent=80');
  // V8 mistakes answers that wait for the disk for long-lived data, and keeping them costs a tenth of a bet's CPU.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const halt = new AbortController();
  // Under npm one Ctrl+C arrives twice. These listeners stay on, so that the second can't cut the shutdown short.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => halt.abort());
  const stopped = once(halt.signal, 'abort').then(() => undefined);
  const log = createLog(config.LOG_LEVEL);
  const run: Run = { config, routes: editionOf(config), log, stopped, patience: new Patience(log, halt.signal) };
  try {
    const app = await Promise.race([stopped, prepare(run)]);
    if (app) await run.patience.retry(() => serve(app, run));
  } catch (error) {
    if (!halt.signal.aborted) throw error;
  } finally {
    halt.abort();
    run.monitor?.close();
    const closed = Promise.allSettled([run.lease?.release(), run.store?.then((store) => store.close())]);
    await Promise.race([closed, sleep(CLOSE_WITHIN_MS, undefined, { ref: false })]);
  }
}

/** Waits for the database, Discord and the shards, and registers the commands. None of this spends a connect. */
async function prepare(run: Run): Promise<App> {
  const { config, routes, log, patience } = run;
  const { DATABASE_URL, DISCORD_GUILD_ID, HTTP_PORT } = config;
  const rest = restFor(tokenOf(config), config.DISCORD_API_URL);
  const upgrade = new UpgradeNews((news) => log.info(news));
  if (HTTP_PORT) {
    // Loaded only when asked for, since most hosts never use it.
    run.monitor = new (await import('./monitor.ts')).Monitor(patience.waitingFor, upgrade);
    await run.monitor.listen(HTTP_PORT, config.HTTP_HOST);
  }

  // Side by side, so that a wrong token is refused at once while the database is down, and the other way round.
  run.store = patience.retry(async () => {
    const store = await explained(DATABASE_URL, () =>
      upgrade.follow((onUpgrade) => Store.open(DATABASE_URL, 'write', onUpgrade)),
    );
    if (run.monitor) run.monitor.store = store;
    return store;
  });
  const askDiscord = (): Promise<Bot> => patience.retry(() => lookUp(rest));
  const [store, bot] = await Promise.all([run.store, askDiscord()]);
  const shards = shardsFor(bot, config.SHARD_COUNT, config.SHARD_IDS);
  checkConnects(bot, shards);

  if (store.dialect === 'postgres') {
    const lease = new Lease(await Store.connect(DATABASE_URL, 'write'), shards);
    run.lease = lease;
    await patience.retry(() => explained(DATABASE_URL, () => lease.take()));
    // The other process may have spent the day's connects meanwhile.
    if (patience.setbacks > 0) checkConnects(await askDiscord(), shards);
  }

  // After the lease, so that a standby doesn't change the commands of the process that is serving.
  await patience.retry(async () => {
    const played = await explained(DATABASE_URL, () => knownServers(store, { count: 1, ids: [0] }));
    const playedIds = played.filter(({ isGuest }) => !isGuest).map(({ id }) => id);
    for (const place of await register(rest, bot, DISCORD_GUILD_ID, playedIds, routes))
      log.info({ place }, 'Cleared an earlier registration of the commands');
  });
  for (const fault of faultsOf(bot)) log.warn(fault);
  log.info(`Invite Pinwheel to a server: ${inviteLink(bot.id)}`);
  const steps = stepsToUserInstalls(bot, DISCORD_GUILD_ID);
  log.info(steps ?? `Add Pinwheel to your account: ${installLink(bot.id)}`);
  const app = createApp({
    store,
    log,
    shards,
    games: routes.games,
    timers: routes.timers,
    // Only its owner can add a bot that is not public.
    discord: { installLink: !steps && bot.bot_public ? installLink(bot.id) : undefined },
    historyMs: config.HISTORY_DAYS && config.HISTORY_DAYS * DAY_MS,
  });
  await patience.retry(() => explained(DATABASE_URL, () => dropAbsentGames(app)));
  return app;
}

async function serve(app: App, { config, routes, stopped, monitor, lease }: Run): Promise<void> {
  const { log, shards } = app;
  const routed = router(app, routes, config.USER_RATE_LIMIT, inWorker(config.DATABASE_URL));
  const handle = lease?.guard(routed) ?? routed;
  const gateway = new Gateway(app, routes, monitor?.timed(handle) ?? handle, tokenOf(config), config.DISCORD_API_URL);
  if (monitor) monitor.serving = { shards, gateway };

  const halt = new AbortController();
  const running = gateway.connect().then(() => {
    app.upSinceMs = app.now();
    log.info(
      { version: VERSION, shards: `${shards.ids} of ${shards.count}`, database: placeOf(config.DATABASE_URL) },
      'Pinwheel is up',
    );
    return runBackground(app, gateway.boardUpdater, halt.signal);
  });
  const failed = running.catch(
    (error: Error) =>
      new Setback('no-gateway', `Discord's gateway can't be reached (${error.message}). Check the network.`),
  );
  const ending = await Promise.race([stopped, gateway.lost, failed, ...(lease ? [lease.lost] : [])]);

  if (!(ending instanceof Setback)) log.info('Stopping');
  halt.abort();
  // A drain tells people to try again, which is wrong once another process is applying their moves.
  if (ending?.code !== 'shard-lost')
    await Promise.race([
      Promise.all([gateway.drain(), ending instanceof Failure || failed]),
      sleep(DRAIN_WITHIN_MS, undefined, { ref: false }),
    ]);
  await gateway.close();
  if (ending) throw ending;
}
