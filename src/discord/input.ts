import {
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIContextMenuInteractionData,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  ApplicationIntegrationType as Install,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits,
  type REST,
  type RouteLike,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { cleanName } from '../common/text.ts';
import { MAX_PLAYERS } from '../games/bowling/score.ts';
import { type Input, MENTION, type Upload, type User } from '../interactions/input.ts';
import { menuRoute } from '../interactions/menus.ts';
import { chatServerId, dmServerId } from '../store/servers.ts';

/** Enough for a full score sheet. */
const MAX_MENTIONS = MAX_PLAYERS;
const MANAGES = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;
const THREADS: (ChannelType | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const Member = z.object({
  nick: z.string().nullish(),
  user: z.object({
    id: z.string(),
    username: z.string(),
    global_name: z.string().nullish(),
    bot: z.boolean().optional(),
  }),
});

export const isInThread = ({ channel }: APIInteraction): boolean => THREADS.includes(channel?.type);

/** Discord may leave `channel` out. */
export const channelIdOf = ({ channel, channel_id }: APIInteraction): string | undefined => channel?.id ?? channel_id;

export const localeOf = (interaction: APIInteraction): string | undefined =>
  'locale' in interaction ? interaction.locale : undefined;

/** Whether only a person's own install has brought Pinwheel here, so that the bot's token reaches nothing. */
export const isGuest = ({ context, authorizing_integration_owners: owners }: APIInteraction): boolean =>
  context === InteractionContextType.PrivateChannel ||
  (owners?.[Install.UserInstall] !== undefined && owners[Install.GuildInstall] === undefined);

/** The server, if Pinwheel may know who its members are. */
const ownGuildOf = (interaction: APIInteraction): string | undefined =>
  isGuest(interaction) ? undefined : interaction.guild_id;

/** Discord's event as a plain input. Nothing if it doesn't say who sent it, or from where. */
export async function inputOf(interaction: APIInteraction, rest: REST): Promise<Input | undefined> {
  const { id, member, guild_id, channel, context } = interaction;
  const [user, channelId] = [member?.user ?? interaction.user, channelIdOf(interaction)];
  if (!user || !channelId) return undefined;
  return {
    id,
    serverId:
      guild_id ?? (context === InteractionContextType.PrivateChannel ? chatServerId(channelId) : dmServerId(user.id)),
    channelId,
    parentId: (isInThread(interaction) && channel && 'parent_id' in channel && channel.parent_id) || undefined,
    person: { id: user.id, name: userOf(user, member?.nick).name },
    isManager: (BigInt(member?.permissions ?? 0) & MANAGES) !== 0n,
    isGuest: isGuest(interaction),
    locale: localeOf(interaction),
    serverLocale: guild_id && (interaction.guild_locale ?? 'en-US'),
    ...(await whatWasDone(interaction, rest)),
  };
}

type Done = Pick<Input, 'kind' | 'route' | 'values' | 'focused' | 'mentioned' | 'categoryIds' | 'forumIds'>;

async function whatWasDone(interaction: APIInteraction, rest: REST): Promise<Done> {
  const { type, data } = interaction;
  const guildId = ownGuildOf(interaction);
  if (type === InteractionType.MessageComponent) {
    return {
      kind: 'control',
      route: data.custom_id,
      values: 'values' in data && data.values?.[0] ? { choice: data.values[0] } : {},
    };
  }
  if (type === InteractionType.ModalSubmit) {
    const fields = data.components.flatMap((label) =>
      'component' in label && 'value' in label.component ? [label.component] : [],
    );
    return {
      kind: 'control',
      route: data.custom_id,
      values: Object.fromEntries(fields.map((field) => [field.custom_id, String(field.value)])),
    };
  }
  // Such as the command that Activities add. The router says that it knows no such command.
  if (type === InteractionType.Ping || data.type === ApplicationCommandType.PrimaryEntryPoint)
    return { kind: 'command', route: '', values: {} };
  if (data.type !== ApplicationCommandType.ChatInput) {
    const target = targetOf(data, guildId);
    return { kind: 'command', route: menuRoute(data.name), values: target ? { target } : {} };
  }

  const { resolved = {} } = data;
  const done: Done = {
    kind: type === InteractionType.ApplicationCommand ? 'command' : 'autocomplete',
    route: data.name,
    values: {},
  };
  const options: APIApplicationCommandInteractionDataOption[] = [...(data.options ?? [])];
  for (const option of options) {
    if (!('value' in option)) {
      done.route += ` ${option.name}`;
      options.push(...(option.options ?? []));
      continue;
    }
    const user = option.type === ApplicationCommandOptionType.User && resolvedUser(option.value, resolved, guildId);
    const attachment = option.type === ApplicationCommandOptionType.Attachment && resolved.attachments?.[option.value];
    done.values[option.name] = attachment ? uploadOf(attachment) : user || option.value;
    const channelType = resolved.channels?.[String(option.value)]?.type;
    if (channelType === ChannelType.GuildCategory) done.categoryIds = [String(option.value)];
    if (channelType === ChannelType.GuildForum || channelType === ChannelType.GuildMedia)
      done.forumIds = [String(option.value)];
    if ('focused' in option && option.focused) done.focused = option.name;
  }
  const { players } = done.values;
  return typeof players === 'string'
    ? { ...done, mentioned: await mentionedIn(players, resolved, interaction, rest) }
    : done;
}

const uploadOf = ({ filename, size, url }: APIAttachment): Upload => ({ name: filename, size, url });

/** The person whom a context menu was opened on, or the message's first file that is no picture, film or sound. */
function targetOf(data: APIContextMenuInteractionData, guildId: string | undefined): User | Upload | undefined {
  if (data.type === ApplicationCommandType.User) return resolvedUser(data.target_id, data.resolved, guildId);
  const { attachments = [], message_snapshots: forwarded = [] } = data.resolved.messages[data.target_id] ?? {};
  const file = [...attachments, ...forwarded.flatMap(({ message }) => message.attachments ?? [])].find(
    ({ content_type = '' }) => !/^(image|video|audio)\//.test(content_type),
  );
  return file && uploadOf(file);
}

function userOf(
  user: Pick<APIUser, 'id' | 'username' | 'bot'> & { global_name?: string | null },
  nick?: string | null,
): User {
  const name = [nick, user.global_name, user.username].map((each) => cleanName(each ?? '')).find(Boolean);
  return { id: user.id, name: name ?? 'Someone', isBot: user.bot ?? false };
}

function resolvedUser(
  id: string,
  { users, members }: APIInteractionDataResolved,
  guildId: string | undefined,
): User | undefined {
  return users?.[id] && { ...userOf(users[id], members?.[id]?.nick), hasLeft: Boolean(guildId) && !members?.[id] };
}

/** Discord may resolve the mentions in a text option, but doesn't promise to, so the rest are looked up. */
async function mentionedIn(
  text: string,
  resolved: APIInteractionDataResolved,
  interaction: APIInteraction,
  rest: REST,
): Promise<User[]> {
  const guildId = ownGuildOf(interaction);
  const get = (route: RouteLike): Promise<unknown> => rest.get(route).catch(() => undefined);
  const lookUp = async (id: string): Promise<User | undefined> => {
    const member = Member.safeParse(
      // A guest can't ask who is here, but can ask who someone is.
      isGuest(interaction)
        ? { user: await get(Routes.user(id)) }
        : guildId && (await get(Routes.guildMember(guildId, id))),
    ).data;
    return member && userOf(member.user, member.nick);
  };
  const ids = [...new Set([...text.matchAll(MENTION)].map(([, id = '']) => id))].slice(0, MAX_MENTIONS);
  const users = await Promise.all(ids.map((id) => resolvedUser(id, resolved, guildId) ?? lookUp(id)));
  return users.filter((user) => user !== undefined);
}
