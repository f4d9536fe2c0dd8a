// The commands are registered in one place: everywhere, or the one server that `guildId` names.
import { isDeepStrictEqual } from 'node:util';
import { ApplicationCommandType, DiscordAPIError, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import { ROUTES } from '../commands/list.ts';
import { definitionOf, menuDefinitionsOf } from '../interactions/definitions.ts';
import { english } from '../locales/language.ts';
import { type Bot, listServers, SERVERS_A_PAGE } from './application.ts';
import { failureOf } from './failures.ts';
import { hasUserInstalls } from './installs.ts';

const Registered = z.looseObject({ name: z.string(), type: z.int().default(ApplicationCommandType.ChatInput) });
type Registered = z.infer<typeof Registered>;
type Application = Pick<Bot, 'id' | 'integration_types_config'>;

/** The fields that Pinwheel sets. Discord adds others, and leaves out those that are false or empty. */
const COMPARED = new Set(
  'name name_localizations description description_localizations type value options choices required autocomplete min_value max_value channel_types contexts integration_types default_member_permissions'.split(
    ' ',
  ),
);

/** Activities add this command, and Discord refuses a list that leaves it out. */
const isEntryPoint = ({ type }: Registered): boolean => type === ApplicationCommandType.PrimaryEntryPoint;
/** In any edition. */
const isOurs = ({ type, name }: Registered): boolean =>
  ROUTES.commands.some((command) =>
    type === ApplicationCommandType.ChatInput
      ? command.name === name
      : command.menus?.some((menu) => english(menu.name) === name),
  );

/** Whether Discord has the commands as they are now. */
export async function isRegistered(
  rest: REST,
  bot: Application,
  guildId: string | undefined,
  edition = ROUTES,
): Promise<boolean> {
  try {
    return isCurrent(await commandsAt(rest, routeFor(bot.id, guildId)), definitions(edition, bot, guildId), guildId);
  } catch (error) {
    throw failureOf(error, rest, guildId && bot.id);
  }
}

/**
 * Registers the commands if they have changed, and gives the other places that it cleared of them. Nothing records
 * where they were: the old places are cleared before the new one is written, so one that is current needs no search.
 * `playedIn` adds the servers that have the commands without the bot, which Discord doesn't list.
 */
export async function register(
  rest: REST,
  bot: Application,
  guildId: string | undefined,
  playedIn: string[],
  edition = ROUTES,
): Promise<string[]> {
  try {
    const route = routeFor(bot.id, guildId);
    const registered = await commandsAt(rest, route);
    const wanted = definitions(edition, bot, guildId);
    const isStale = !isCurrent(registered, wanted, guildId);
    const others = new Set<string | undefined>([undefined]);
    if (isStale) {
      // Each server costs a call, so only a move to a new place searches them all.
      const most = registered.some(isOurs) ? SERVERS_A_PAGE : Number.POSITIVE_INFINITY;
      for (const id of [...new Set([...(await listServers(rest, most)), ...playedIn])].slice(0, most)) others.add(id);
    }
    others.delete(guildId);
    const cleared = await Promise.all(
      [...others].map(async (id) => ((await clear(rest, routeFor(bot.id, id))) ? [id ?? 'everywhere'] : [])),
    );
    if (isStale) await rest.put(route, { body: [...wanted, ...registered.filter(isEntryPoint)] });
    return cleared.flat();
  } catch (error) {
    throw failureOf(error, rest, guildId && bot.id);
  }
}

/** Takes Pinwheel's commands out of one place, and says whether it had any. */
async function clear(rest: REST, route: `/${string}`): Promise<boolean> {
  try {
    const registered = await commandsAt(rest, route);
    if (!registered.some(isOurs)) return false;
    await rest.put(route, { body: registered.filter((command) => !isOurs(command)) });
    return true;
  } catch (error) {
    // That server has removed the application.
    if (error instanceof DiscordAPIError && [403, 404].includes(error.status)) return false;
    throw error;
  }
}

/** With their translations, which a command that is sent back would otherwise lose. */
const commandsAt = async (rest: REST, route: `/${string}`): Promise<Registered[]> =>
  z.array(Registered).parse(await rest.get(route, { query: new URLSearchParams({ with_localizations: 'true' }) }));

function isCurrent(registered: Registered[], wanted: object[], guildId: string | undefined): boolean {
  const essence = (commands: Registered[]): unknown =>
    comparable(
      commands.filter((command) => !isEntryPoint(command)).sort((a, b) => a.name.localeCompare(b.name)),
      guildId,
    );
  return isDeepStrictEqual(essence(registered), essence(z.array(Registered).parse(wanted)));
}

const routeFor = (applicationId: string, guildId: string | undefined): `/${string}` =>
  guildId ? Routes.applicationGuildCommands(applicationId, guildId) : Routes.applicationCommands(applicationId);

const isGlobalOnly = (key: string): boolean => key === 'contexts' || key === 'integration_types';

const definitions = ({ t, commands }: typeof ROUTES, bot: Application, guildId: string | undefined): object[] =>
  [
    ...commands.map((command) => ({ type: 1, ...definitionOf(t, command, hasUserInstalls(bot)) })),
    ...commands.flatMap((command) => menuDefinitionsOf(command, hasUserInstalls(bot))),
  ].map((each) => Object.fromEntries(Object.entries(each).filter(([key]) => !(guildId && isGlobalOnly(key)))));

function comparable(value: unknown, guildId: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((item) => comparable(item, guildId));
  if (typeof value !== 'object' || value === null) return value;
  const isSet = (field: unknown): boolean =>
    field !== null &&
    field !== undefined &&
    field !== false &&
    field !== '' &&
    !isDeepStrictEqual(field, []) &&
    !isDeepStrictEqual(field, {});
  const fields = Object.entries(value).filter(
    ([key, field]) => COMPARED.has(key) && isSet(field) && !(guildId && isGlobalOnly(key)),
  );
  return Object.fromEntries(
    fields.map(([key, field]) => [key, key.endsWith('_localizations') ? field : comparable(field, guildId)]),
  );
}
