import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError, REST, type RESTOptions, Routes } from 'discord.js';
import { z } from 'zod';
import { definitionOf } from '../commands/definitions.ts';
import { COMMANDS } from '../commands/list.ts';
import { MINUTE_MS } from '../games/engines/game.ts';
import { Refusal, refuse } from '../games/engines/refusal.ts';
import { counted, duration } from '../games/engines/text.ts';
import { PERMISSIONS } from './screen.ts';

export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN: it is wrong, or has been reset. Get a new one on the Bot page of the Developer Portal, and run pinwheel setup.';

export const ENDPOINT_IS_SET =
  "Discord sends this application's commands to its Interactions Endpoint URL, so Pinwheel gets none. Clear that field on the General Information page of the Developer Portal.";

/** Discord resets a token that connects 1,000 times in a day. A crash loop stops this far short. */
const SPARE_CONNECTS = 20;

const Application = z.object({ id: z.string(), name: z.string(), interactions_endpoint_url: z.string().nullish() });
const Gateway = z.object({
  shards: z.int(),
  session_start_limit: z.object({ remaining: z.int(), reset_after: z.number() }),
});

type Bot = z.infer<typeof Application> & z.infer<typeof Gateway>;

/** The fields that Pinwheel sets. Discord adds others, and leaves out those that are false or empty. */
const COMPARED = new Set(
  'name description type value options choices required autocomplete min_value max_value channel_types contexts integration_types default_member_permissions'.split(
    ' ',
  ),
);

/** Each token has a rate-limit bucket of its own, so they are swept often. */
export const restOptions = (apiUrl: string | undefined): Partial<RESTOptions> => ({
  ...(apiUrl && { api: apiUrl }),
  handlerSweepInterval: MINUTE_MS,
});

export const restFor = (token: string, apiUrl: string | undefined): REST =>
  new REST(restOptions(apiUrl)).setToken(token);

export const inviteLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;

/** Asks Discord about the token's application. A failure is a refusal that names the variable to mend. */
export async function lookUp(rest: REST): Promise<Bot> {
  try {
    const application = Application.parse(await rest.get(Routes.currentApplication()));
    return { ...application, ...Gateway.parse(await rest.get(Routes.gatewayBot())) };
  } catch (error) {
    throw refusalOf(error, rest);
  }
}

/** Refuses unless the token can connect this many shards, and have some connects to spare. */
export function checkConnects({ session_start_limit: { remaining, reset_after } }: Bot, shards: number): void {
  if (remaining >= shards + SPARE_CONNECTS) return;
  refuse(
    'too-many-starts',
    `DISCORD_TOKEN has only ${counted(remaining, 'connect')} left today, and Discord resets a token that runs out. Start again in ${duration(reset_after)}.`,
  );
}

/** How many servers the bot is in. Discord lists the first 200. */
export const countServers = (rest: REST): Promise<number> =>
  rest
    .get(Routes.userGuilds())
    .then((servers) => z.array(z.unknown()).parse(servers).length)
    .catch((error) => Promise.reject(refusalOf(error, rest)));

/** Whether Discord has the commands as they are now: everywhere, or in the one server. */
export async function isRegistered(rest: REST, applicationId: string, guildId: string | undefined): Promise<boolean> {
  const registered = await rest
    .get(routeFor(applicationId, guildId))
    .catch((error) => Promise.reject(refusalOf(error, rest, guildId && applicationId)));
  const sorted = (commands: unknown): unknown[] =>
    z
      .array(z.looseObject({ name: z.string() }))
      .parse(commands)
      .sort((a, b) => a.name.localeCompare(b.name));
  return isDeepStrictEqual(comparable(sorted(registered), guildId), comparable(sorted(definitions(guildId)), guildId));
}

export async function register(rest: REST, applicationId: string, guildId: string | undefined): Promise<void> {
  await rest
    .put(routeFor(applicationId, guildId), { body: definitions(guildId) })
    .catch((error) => Promise.reject(refusalOf(error, rest, guildId && applicationId)));
}

const routeFor = (applicationId: string, guildId: string | undefined): `/${string}` =>
  guildId ? Routes.applicationGuildCommands(applicationId, guildId) : Routes.applicationCommands(applicationId);

const isGlobalOnly = (key: string): boolean => key === 'contexts' || key === 'integration_types';

const definitions = (guildId: string | undefined): object[] =>
  COMMANDS.map((command) =>
    Object.fromEntries(
      Object.entries({ type: 1, ...definitionOf(command) }).filter(([key]) => !(guildId && isGlobalOnly(key))),
    ),
  );

function comparable(value: unknown, guildId: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((item) => comparable(item, guildId));
  if (typeof value !== 'object' || value === null) return value;
  const isSet = (field: unknown): boolean =>
    field !== null && field !== undefined && field !== false && !isDeepStrictEqual(field, []);
  const fields = Object.entries(value).filter(
    ([key, field]) => COMPARED.has(key) && isSet(field) && !(guildId && isGlobalOnly(key)),
  );
  return Object.fromEntries(fields.map(([key, field]) => [key, comparable(field, guildId)]));
}

function refusalOf(error: unknown, rest: REST, applicationId?: string): Refusal {
  const status = error instanceof DiscordAPIError ? error.status : undefined;
  if (status === 401) return new Refusal('bad-token', BAD_TOKEN);
  if (applicationId && (status === 403 || status === 404)) {
    return new Refusal(
      'bad-guild',
      `The bot is not in the server that DISCORD_GUILD_ID names. Unset it, or invite the bot there: ${inviteLink(applicationId)}`,
    );
  }
  if (error instanceof DiscordAPIError)
    return new Refusal(
      'refused',
      `Discord refused a request (${error.message.split('\n')[0]}). Check DISCORD_API_URL if it is set, or upgrade Pinwheel.`,
    );
  const cause =
    error instanceof z.ZodError
      ? "its answer is not Discord's"
      : error instanceof Error
        ? error.message || String(Reflect.get(error, 'code'))
        : String(error);
  return new Refusal(
    'no-discord',
    `Discord can't be reached at ${new URL(rest.options.api).host} (${cause.split('\n')[0]}). Check the network, and DISCORD_API_URL if it is set.`,
  );
}
