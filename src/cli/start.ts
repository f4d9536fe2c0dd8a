import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { REST } from 'discord.js';
import { GAMES, router } from '../commands/router.ts';
import { inviteLink, isRegistered, lookUp, register, restOptions } from '../discord/application.ts';
import { Gateway } from '../discord/gateway.ts';
import { Refusal, refuse } from '../games/engines/refusal.ts';
import { duration } from '../games/engines/text.ts';
import { keepTime } from '../sessions/clockwork.ts';
import { type Host, realLuck } from '../sessions/host.ts';
import type { Config } from './config.ts';
import { openDatabase, placeOf } from './database.ts';
import { createLog } from './log.ts';

/** Docker waits 10 seconds before it kills. */
const DRAIN_WITHIN_MS = 8000;
/** Discord resets a token that connects 1,000 times in a day. A crash loop stops this far short. */
const SPARE_CONNECTS = 20;

export async function start(config: Config): Promise<void> {
  const stopped = Promise.race(['SIGTERM', 'SIGINT'].map((signal) => once(process, signal)));
  const token =
    config.DISCORD_TOKEN ||
    refuse(
      'no-token',
      'DISCORD_TOKEN is not set. Run pinwheel setup, or pinwheel play to try the games without Discord.',
    );
  const log = createLog(config.LOG_LEVEL);
  const store = await openDatabase(config.DATABASE_URL, 'write');
  try {
    const introduced = await Promise.race([introduce(config, token), stopped.then(() => undefined)]);
    if (!introduced) return;
    const { applicationId, shards } = introduced;
    log.info(`Invite Pinwheel to a server: ${inviteLink(applicationId)}`);
    const host: Host = { store, log, shards, luck: realLuck, games: GAMES, now: Date.now, upSinceMs: Date.now() };
    await serve(host, config, token, stopped);
  } finally {
    await Promise.race([store.close(), sleep(1000, undefined, { ref: false })]);
  }
}

/** Checks the token, and registers the commands if they have changed. */
async function introduce(config: Config, token: string): Promise<{ applicationId: string; shards: Host['shards'] }> {
  const rest = new REST(restOptions(config.DISCORD_API_URL)).setToken(token);
  const { id, gateway } = await lookUp(rest);
  const count = config.SHARD_COUNT ?? gateway.shards;
  const ids = config.SHARD_IDS ?? Array.from({ length: count }, (_, shard) => shard);
  const { remaining, reset_after } = gateway.session_start_limit;
  if (remaining < ids.length + SPARE_CONNECTS) {
    refuse(
      'too-many-starts',
      `DISCORD_TOKEN has only ${remaining} connects left today, and Discord resets a token that runs out. Start again in ${duration(reset_after)}.`,
    );
  }
  if (!(await isRegistered(rest, id, config.DISCORD_GUILD_ID))) await register(rest, id, config.DISCORD_GUILD_ID);
  return { applicationId: id, shards: { count, ids } };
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
