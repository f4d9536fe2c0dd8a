import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { GAMES, router } from '../commands/router.ts';
import {
  checkConnects,
  ENDPOINT_IS_SET,
  inviteLink,
  isRegistered,
  lookUp,
  register,
  restFor,
} from '../discord/application.ts';
import { Gateway } from '../discord/gateway.ts';
import { Refusal } from '../games/engines/refusal.ts';
import { keepTime } from '../sessions/clockwork.ts';
import { type Host, realLuck } from '../sessions/host.ts';
import { type Config, tokenOf } from './config.ts';
import { openDatabase, placeOf } from './database.ts';
import { createLog } from './log.ts';

/** Docker waits 10 seconds before it kills. */
const DRAIN_WITHIN_MS = 8000;

export async function start(config: Config): Promise<void> {
  const stopped = Promise.race(['SIGTERM', 'SIGINT'].map((signal) => once(process, signal)));
  const token = tokenOf(config);
  const log = createLog(config.LOG_LEVEL);
  const store = await openDatabase(config.DATABASE_URL, 'write');
  try {
    const shards = await Promise.race([introduce(config, token, log), stopped.then(() => undefined)]);
    if (!shards) return;
    const host: Host = { store, log, shards, luck: realLuck, games: GAMES, now: Date.now, upSinceMs: Date.now() };
    await serve(host, config, token, stopped);
  } finally {
    await Promise.race([store.close(), sleep(1000, undefined, { ref: false })]);
  }
}

/** Checks the token, registers the commands if they have changed, and gives the shards to serve. */
async function introduce(config: Config, token: string, log: Logger): Promise<Host['shards']> {
  const rest = restFor(token, config.DISCORD_API_URL);
  const bot = await lookUp(rest);
  const count = config.SHARD_COUNT ?? bot.shards;
  const ids = config.SHARD_IDS ?? Array.from({ length: count }, (_, shard) => shard);
  checkConnects(bot, ids.length);
  const guildId = config.DISCORD_GUILD_ID;
  if (!(await isRegistered(rest, bot.id, guildId))) await register(rest, bot.id, guildId);
  if (bot.interactions_endpoint_url) log.warn(ENDPOINT_IS_SET);
  log.info(`Invite Pinwheel to a server: ${inviteLink(bot.id)}`);
  return { count, ids };
}

async function serve(host: Host, config: Config, token: string, stopped: Promise<unknown>): Promise<void> {
  const { log, shards } = host;
  // Loaded only when asked for, since most hosts never use it.
  const monitor = config.HTTP_PORT ? new (await import('./monitor.ts')).Monitor(host) : undefined;
  const handle = router(host, config.USER_RATE_LIMIT);
  const gateway = new Gateway(host, monitor?.timed(handle) ?? handle, config.DISCORD_API_URL);
  await monitor?.listen(config.HTTP_PORT ?? 0, config.HTTP_HOST, () => gateway.isConnected);

  const halt = new AbortController();
  const running = gateway.connect(token).then(() => {
    log.info({ shards: `${shards.ids} of ${shards.count}`, database: placeOf(config.DATABASE_URL) }, 'Pinwheel is up');
    return keepTime(host, gateway.writer, halt.signal);
  });
  const failed = running.catch(
    (error: Error) =>
      new Refusal(
        'no-gateway',
        `Discord's gateway can't be reached (${error.message}). Check the network and DISCORD_TOKEN.`,
      ),
  );
  const ending = await Promise.race([stopped, gateway.lost, failed]);

  log.info('Stopping');
  halt.abort();
  await Promise.race([
    Promise.all([gateway.drain(), ending instanceof Refusal || failed]),
    sleep(DRAIN_WITHIN_MS, undefined, { ref: false }),
  ]);
  monitor?.close();
  await gateway.close();
  if (ending instanceof Refusal) throw ending;
}
