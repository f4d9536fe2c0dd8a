import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { counted, fail } from '../common/failure.ts';
import { cleanName } from '../common/text.ts';
import {
  checkConnects,
  faultsOf,
  listServers,
  lookUp,
  restFor,
  SERVERS_A_PAGE,
  shardsFor,
} from '../discord/application.ts';
import { installLink, inviteLink, stepsToUserInstalls } from '../discord/installs.ts';
import { isRegistered } from '../discord/registration.ts';
import type { Routes } from '../interactions/routes.ts';
import { isReadOnly, mayMakeTables } from '../store/health.ts';
import { SCHEMA_VERSION, versionOf } from '../store/migrate.ts';
import { asTyped, type Config, loadConfig, tokenOf } from './config.ts';
import { explained, isUrl, NOT_OWNER, placeOf, withDatabase } from './database.ts';
import { editionOf } from './edition.ts';
import { ENV_FILE } from './env-file.ts';
import { OLDEST_NODE } from './package.ts';

const NODE_20_ENDS_MS = Date.UTC(2026, 3, 30);

/** Prints what `work` found, or the fault that it threw. */
type Check = (work: () => string | Promise<string>) => Promise<void>;

/** Worth knowing, and no fault. */
const warn = (text: string): void => console.log(`warn   ${text}`);

export async function doctor(): Promise<void> {
  let faults = 0;
  const guard = (work: () => Promise<void>): Promise<void> =>
    work().catch((error: Error) => {
      faults++;
      console.log(`FAULT  ${asTyped(error.message)}`);
    });
  const check: Check = (work) => guard(async () => console.log(`ok     ${await work()}`));

  await check(node);
  if (process.versions.node.startsWith('20.') && Date.now() > NODE_20_ENDS_MS)
    warn(
      'Node 20 reached its end of life on 30 April 2026, and gets no security fixes. Pinwheel still runs on it, but move to Node 22 or 24.',
    );
  await check(envFile);
  await guard(async () => {
    const config = loadConfig();
    const edition = editionOf(config);
    await check(() => 'The variables are well formed.');
    await guard(() => checkDiscord(config, edition, check));
    await check(() => database(config.DATABASE_URL));
  });
  if (faults > 0) fail('faults', `${counted(faults, 'fault')} to fix.`);
}

function node(): string {
  const { node: version } = process.versions;
  if (version.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0)
    fail('old-node', `Node ${version} is too old. Install ${OLDEST_NODE} or later.`);
  return `Node ${version}.`;
}

function envFile(): string {
  if (!existsSync(ENV_FILE)) return `There is no ${ENV_FILE} here, so the variables come from the environment.`;
  if (process.platform === 'win32') return `${ENV_FILE} is here. Its permissions are not checked on Windows.`;
  if (statSync(ENV_FILE).mode & 0o077)
    fail('open-env', `${ENV_FILE} is open to other users of this machine. Run chmod 600 ${ENV_FILE}`);
  return `Only its owner can read ${ENV_FILE}.`;
}

async function checkDiscord(config: Config, edition: Routes, check: Check): Promise<void> {
  const rest = restFor(tokenOf(config), config.DISCORD_API_URL);
  const bot = await lookUp(rest);
  await check(() => `Discord knows the token as ${cleanName(bot.name)}.`);
  const faults = faultsOf(bot);
  for (const fault of faults) await check(() => fail('portal', fault));
  if (faults.length === 0)
    await check(() => 'Interactions come by the gateway, and the invite link needs no code grant.');
  if (bot.bot_public)
    warn(
      'Anyone can invite the bot to a server. To keep it to your own, set Install Link to None on the Installation page of the Developer Portal, and turn off Public Bot on the Bot page.',
    );
  else await check(() => 'The bot is not public, so the invite link works only for its owner.');
  await check(() => {
    checkConnects(bot, shardsFor(bot, config.SHARD_COUNT, config.SHARD_IDS));
    return `${counted(bot.session_start_limit.remaining, 'connect')} left today.`;
  });
  const steps = stepsToUserInstalls(bot, config.DISCORD_GUILD_ID);
  await check(() => (steps ? `It plays only in its servers and its own DMs. ${steps}` : 'User installs are on.'));
  await check(async () => {
    const servers = (await listServers(rest, SERVERS_A_PAGE)).length;
    if (servers === 0 && steps) fail('no-servers', `The bot is in no server. Invite it: ${inviteLink(bot.id)}`);
    return `The bot is in ${counted(servers, 'server')}${servers < SERVERS_A_PAGE ? '' : ' or more'}.`;
  });
  await check(async () =>
    (await isRegistered(rest, bot, config.DISCORD_GUILD_ID, edition))
      ? 'The commands are registered.'
      : 'The commands will be registered at the next start.',
  );
  console.log(`link   To invite it to a server: ${inviteLink(bot.id)}`);
  console.log(`link   To add it to an account${steps ? ', once user installs are on' : ''}: ${installLink(bot.id)}`);
}

async function database(url: string): Promise<string> {
  const place = placeOf(url);
  if (!isUrl(url)) {
    await explained(url, async () => checkWritable(place));
    if (!existsSync(place)) return `The database ${place} will be made at the first start.`;
  }
  // SQLite is only read, since opening it to write would lock a running bot out.
  return withDatabase(url, isUrl(url) ? 'write' : 'read', (store) =>
    store.snapshot(async (db) => {
      if (await isReadOnly(db)) fail('read-only', 'it takes no writes. Point DATABASE_URL at the primary.');
      const version = await versionOf(db.kysely);
      if (version === SCHEMA_VERSION) return `The database ${place} is up to date.`;
      if (!(await mayMakeTables(db))) fail('not-owner', NOT_OWNER);
      return `The database ${place} will be ${version ? 'upgraded' : 'set up'} at the next start.`;
    }),
  );
}

/** SQLite writes the file, and others beside it. Folders that are missing are made in the nearest that is there. */
function checkWritable(path: string): void {
  if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
  let folder = dirname(path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  accessSync(folder, constants.W_OK);
}
