// How the stand-in posts and edits messages. A stored message is Discord's own JSON.
import { MessageFlags, MessageType } from 'discord.js';
import { blemishesOf, breachesOf } from '../limits.ts';
import { refuse } from './errors.ts';

/** Who is pinged when a call has no `allowed_mentions`. */
export const PINGS_USERS = { parse: ['users'] };
const PINGS_ALL = { parse: ['users', 'roles', 'everyone'] };

export const isPrivate = ({ flags }) => Boolean(flags & MessageFlags.Ephemeral);
export const isLoading = ({ flags }) => Boolean(flags & MessageFlags.Loading);

/** Posts `call.body`: in answer to an interaction, or (with none) by the bot's token. */
export function post(call, channelId, interaction) {
  const { discord, body } = call;
  const message = {
    id: discord.snowflake(),
    type: interaction ? MessageType.ChatInputCommand : MessageType.Default,
    channel_id: channelId,
    author: discord.botUser,
    timestamp: new Date().toISOString(),
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    mentions: [],
    flags: interaction ? (body.flags ?? 0) | (interaction.person.isMuted ? MessageFlags.Ephemeral : 0) : 0,
    nonce: body.nonce,
    interaction_metadata: interaction && {
      id: interaction.id,
      type: interaction.type,
      user: interaction.person.user,
      authorizing_integration_owners: {},
    },
  };
  if (!isLoading(message)) edit(call, message, interaction && PINGS_USERS);
  interaction?.posted.push(message);
  return discord.keep(discord.messages, message.id, message);
}

/** What the body leaves out stays as it was, apart from `allowed_mentions`. Privacy never changes. */
export function edit(call, message, defaultMentions = PINGS_ALL) {
  const { discord, body, files } = call;
  const { content = message.content, embeds = message.embeds, components = message.components } = body;
  const isKept = ({ id }) => body.attachments?.some((listed) => listed.id === id) ?? true;
  const altTextOf = (index) => body.attachments?.find(({ id }) => String(id) === String(index))?.description;
  const allowed = body.allowed_mentions ?? defaultMentions;
  const next = {
    ...message,
    content: content ?? '',
    embeds: embeds ?? [],
    components: components ?? [],
    attachments: [
      ...message.attachments.filter(isKept),
      ...files.map((file, i) => discord.upload({ ...file, description: altTextOf(i) })),
    ],
    mentions: pingedBy(content ?? '', allowed).flatMap((id) => discord.people.get(id)?.user ?? []),
    flags: message.flags & ~MessageFlags.Loading,
  };
  if (discord.strict) {
    refuse(call, breachesOf(next));
    discord.faults.push(...blemishesOf({ ...next, allowed_mentions: allowed }));
    if (isPrivate(body) && !isPrivate(message)) discord.faults.push('a message that was meant to be private is public');
    discord.history.push(next);
  }
  return discord.keep(discord.messages, message.id, Object.assign(message, next));
}

export function remove({ discord }, message) {
  discord.messages.delete(message.id);
}

function pingedBy(content, { parse = [], users = [] }) {
  const named = new Set(Array.from(content.matchAll(/<@!?(\d+)>/g), ([, id]) => id));
  return [...named].filter((id) => parse.includes('users') || users.includes(id));
}
