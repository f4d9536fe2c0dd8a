import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  checkConnects,
  countServers,
  ENDPOINT_IS_SET,
  inviteLink,
  isRegistered,
  lookUp,
  restFor,
} from '../discord/application.ts';
import { refuse } from '../games/engines/refusal.ts';
import { cleanName, counted } from '../games/engines/text.ts';
import { mayMakeTables } from '../store/connection.ts';
import { SCHEMA_VERSION, versionOf } from '../store/migrations.ts';
import { asTyped, type Config, ENV_FILE, loadConfig, tokenOf } from './config.ts';
import { explained, isUrl, NOT_OWNER, placeOf, withDatabase } from './database.ts';

/** As `engines` in package.json. */
const OLDEST_NODE = '20.20';
const LISTED_SERVERS = 200;

/** Prints what `work` found, or the fault that it threw. */
type Check = (work: () => string | Promise<string>) => Promise<void>;

export async function doctor(): Promise<void> {
  let faults = 0;
  const guard = (work: () => Promise<void>): Promise<void> =>
    work().catch((error: Error) => {
      faults++;
      console.log(`FAULT  ${asTyped(error.message)}`);
    });
  const check: Check = (work) => guard(async () => console.log(`ok     ${await work()}`));

  await check(node);
  await check(envFile);
  await guard(async () => {
    const config = loadConfig();
    await check(() => 'The variables are well formed.');
    await guard(() => checkDiscord(config, check));
    await check(() => database(config.DATABASE_URL));
  });
  if (faults > 0) refuse('faults', `${counted(faults, 'fault')} to mend.`);
}

function node(): string {
  const { node: version } = process.versions;
  if (version.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0)
    refuse('old-node', `Node ${version} is too old. Install ${OLDEST_NODE} or later.`);
  return `Node ${version}.`;
}

function envFile(): string {
  if (!existsSync(ENV_FILE)) return `There is no ${ENV_FILE} here, so the variables come from the environment.`;
  if (process.platform === 'win32') return `${ENV_FILE} is here. Its permissions are not checked on Windows.`;
  if (statSync(ENV_FILE).mode & 0o077)
    refuse('open-env', `${ENV_FILE} is open to other users of this machine. Run chmod 600 ${ENV_FILE}`);
  return `Only its owner can read ${ENV_FILE}.`;
}

async function checkDiscord(config: Config, check: Check): Promise<void> {
  const rest = restFor(tokenOf(config), config.DISCORD_API_URL);
  const bot = await lookUp(rest);
  await check(() => `Discord knows the token as ${cleanName(bot.name)}.`);
  await check(() =>
    bot.interactions_endpoint_url ? refuse('endpoint', ENDPOINT_IS_SET) : 'Interactions come by the gateway.',
  );
  await check(() => {
    checkConnects(bot, config.SHARD_IDS?.length ?? config.SHARD_COUNT ?? bot.shards);
    return `${counted(bot.session_start_limit.remaining, 'connect')} left today.`;
  });
  await check(async () => {
    const servers = await countServers(rest);
    if (servers === 0) refuse('no-servers', `The bot is in no server. Invite it: ${inviteLink(bot.id)}`);
    return `The bot is in ${counted(servers, 'server')}${servers < LISTED_SERVERS ? '' : ' or more'}.`;
  });
  await check(async () =>
    (await isRegistered(rest, bot.id, config.DISCORD_GUILD_ID))
      ? 'The commands are registered.'
      : 'The commands will be registered at the next start.',
  );
}

async function database(url: string): Promise<string> {
  const place = placeOf(url);
  if (!isUrl(url)) {
    await explained(url, async () => checkWritable(place));
    if (!existsSync(place)) return `The database ${place} will be made at the first start.`;
  }
  return withDatabase(url, 'read', async (connection) => {
    const version = await versionOf(connection.db);
    if (version === SCHEMA_VERSION) return `The database ${place} is up to date.`;
    if (!(await mayMakeTables(connection))) refuse('not-owner', NOT_OWNER);
    return `The database ${place} will be ${version ? 'upgraded' : 'set up'} at the next start.`;
  });
}

/** SQLite writes the file, and others beside it. Folders that are missing are made in the nearest that is there. */
function checkWritable(path: string): void {
  if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
  let folder = dirname(path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  accessSync(folder, constants.W_OK);
}
