import { REST, type RESTOptions, Routes } from 'discord.js';
import { z } from 'zod';
import { counted, fail } from '../common/failure.ts';
import { MINUTE_MS } from '../common/time.ts';
import { english } from '../locales/language.ts';
import type { Shards } from '../store/shards.ts';
import { failureOf, waitOf } from './failures.ts';

const ENDPOINT_IS_SET =
  "Discord sends this application's commands to its Interactions Endpoint URL, so Pinwheel gets none. Clear that field on the General Information page of the Developer Portal.";

const NEEDS_CODE_GRANT =
  "The invite link can't add the bot. Turn off Requires OAuth2 Code Grant on the Bot page of the Developer Portal.";

/** Discord resets a token that connects 1,000 times in a day. A crash loop stops this far short. */
const SPARE_CONNECTS = 20;
const SERVERS_A_SHARD = 2500;
export const SERVERS_A_PAGE = 200;
/** discord.js would sleep through a rate limit of any length without a word. */
const SILENT_WAIT_MS = 5500;

const Application = z.object({
  id: z.string(),
  name: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  bot_public: z.boolean().optional(),
  bot_require_code_grant: z.boolean().optional(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
  approximate_guild_count: z.int().default(0),
});
const Gateway = z.object({
  shards: z.int(),
  session_start_limit: z.object({ remaining: z.int(), reset_after: z.number() }),
});

export type Bot = z.infer<typeof Application> & z.infer<typeof Gateway>;

/** Each token has a rate-limit bucket of its own, so they are swept often. */
export const restOptions = (apiUrl: string | undefined): Partial<RESTOptions> => ({
  ...(apiUrl && { api: apiUrl }),
  handlerSweepInterval: MINUTE_MS,
});

/** For the calls made before the bot serves. */
export const restFor = (token: string, apiUrl: string | undefined): REST =>
  new REST({
    ...restOptions(apiUrl),
    offset: 0,
    rejectOnRateLimit: (limit) => waitOf(limit) > SILENT_WAIT_MS,
  }).setToken(token);

/** Asks Discord about the token's application. A failure is a refusal that names the variable to fix. */
export async function lookUp(rest: REST): Promise<Bot> {
  try {
    const application = Application.parse(await rest.get(Routes.currentApplication()));
    return { ...application, ...Gateway.parse(await rest.get(Routes.gatewayBot())) };
  } catch (error) {
    throw failureOf(error, rest);
  }
}

/** The settings in the Developer Portal that keep Pinwheel from working. */
export const faultsOf = (bot: Bot): string[] => [
  ...(bot.interactions_endpoint_url ? [ENDPOINT_IS_SET] : []),
  ...(bot.bot_require_code_grant ? [NEEDS_CODE_GRANT] : []),
];

export const shardsFor = (bot: Bot, count = bot.shards, ids = [...Array(count).keys()]): Shards => ({ count, ids });

/** Refuses unless Discord would take these shards, and leave the token some connects to spare. */
export function checkConnects(bot: Bot, { count, ids }: Shards): void {
  const { remaining, reset_after } = bot.session_start_limit;
  if (bot.approximate_guild_count > count * SERVERS_A_SHARD)
    fail(
      'too-few-shards',
      `SHARD_COUNT is too low for ${counted(bot.approximate_guild_count, 'server')}. Discord recommends ${bot.shards}.`,
    );
  if (remaining >= ids.length + SPARE_CONNECTS) return;
  fail(
    'too-many-starts',
    `DISCORD_TOKEN has only ${counted(remaining, 'connect')} left today, and Discord resets a token that runs out. Start again in ${english.duration(reset_after)}.`,
  );
}

/** The ids of the servers that the bot is in, a page at a time until there are `most`. */
export async function listServers(rest: REST, most: number): Promise<string[]> {
  const ids = new Set<string>();
  try {
    for (let pages = 0; ids.size === pages * SERVERS_A_PAGE && ids.size < most; pages++) {
      const query = new URLSearchParams([...ids].slice(-1).map((id): [string, string] => ['after', id]));
      for (const { id } of z.array(z.object({ id: z.string() })).parse(await rest.get(Routes.userGuilds(), { query })))
        ids.add(id);
    }
    return [...ids];
  } catch (error) {
    throw failureOf(error, rest);
  }
}
