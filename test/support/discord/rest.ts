// The REST half of the stand-in: the routes of a slash-command bot, with their permissions and rate limits.
import { PermissionFlagsBits as Can, ChannelType } from 'discord.js';
import { commandFaultsOf } from '../limits.ts';
import { ApiError, fail, refuse } from './errors.ts';
import { edit, isLoading, isPrivate, PINGS_USERS, post, remove } from './messages.ts';

// A handler takes the call and what each * stood for, and gives the JSON to send back, if any.
const ROUTES = Object.entries({
  'GET /gateway/bot': ({ discord }) => ({
    url: discord.gatewayUrl,
    shards: discord.shards,
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
  }),
  'GET /users/@me': ({ discord }) => discord.botUser,
  'GET /users/@me/guilds': ({ discord, query }) =>
    discord.joined
      .filter(({ id }) => BigInt(id) > BigInt(query.get('after') ?? 0))
      .slice(0, 200)
      .map(({ id, name }) => ({ id, name, permissions: discord.appPermissions })),
  'GET /users/*': ({ discord }, id) => discord.people.get(id)?.user ?? fail(10013),
  'GET (?:/oauth2)?/applications/@me': ({ discord }) => discord.application,
  'GET /applications/*/commands': ({ discord }, id) => ownApplication(discord, id).commands,
  'PUT /applications/*/commands': (call, id) => {
    ownApplication(call.discord, id).commands = register(call);
    return call.discord.commands;
  },
  'GET /applications/*/guilds/*/commands': ({ discord }, id, guildId) =>
    ownApplication(discord, id).guildCommands.get(installedGuild(discord, guildId)) ?? [],
  'PUT /applications/*/guilds/*/commands': (call, id, guildId) =>
    ownApplication(call.discord, id)
      .guildCommands.set(installedGuild(call.discord, guildId), register(call, guildId))
      .get(guildId),
  'POST /interactions/*/*/callback': (call, id, token) => {
    const interaction = call.discord.interactions.get(token);
    return interaction?.id === id ? interaction.answer(call) : fail(10062);
  },
  'POST /webhooks/*/*': followUp,
  'GET /webhooks/*/*/messages/*': byInteractionToken,
  'PATCH /webhooks/*/*/messages/*': (call, ...ids) => edit(call, byInteractionToken(call, ...ids)),
  'DELETE /webhooks/*/*/messages/*': (call, ...ids) => remove(call, byInteractionToken(call, ...ids)),
  'GET /channels/*': reachChannel,
  'POST /channels/*/messages': postInChannel,
  'GET /channels/*/messages/*': byBotToken,
  'PATCH /channels/*/messages/*': (call, ...ids) => edit(call, byBotToken(call, ...ids)),
  'DELETE /channels/*/messages/*': (call, ...ids) => remove(call, byBotToken(call, ...ids)),
}).map(([route, handler]) => ({ pattern: new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`), handler }));

export function route(call) {
  const { discord, method, path, authorization } = call;
  const request = `${method} ${path}`;
  const found = ROUTES.find(({ pattern }) => pattern.test(request));
  if (!found) {
    discord.faults.push(`${request} is a route that the stand-in lacks`);
    throw new ApiError({ status: 404 });
  }
  if (!/^\/(interactions|webhooks)\//.test(path)) {
    if (authorization !== `Bot ${discord.token}`) throw new ApiError({ status: 401, message: '401: Unauthorized' });
    spend(call, 'global', 50, 1000);
    // Discord publishes no figure for a channel; this is the one that bots' authors report.
    if (method !== 'GET' && path.startsWith('/channels/')) spend(call, `${method} ${path.split('/')[2]}`, 5, 5000);
  }
  return found.handler(call, ...request.match(found.pattern).slice(1));
}

function spend({ discord, method, headers }, name, limit, windowMs) {
  if (!(discord.buckets.get(name)?.resetMs > Date.now())) {
    discord.buckets.set(name, { left: limit, resetMs: Date.now() + windowMs });
  }
  const bucket = discord.buckets.get(name);
  const seconds = (bucket.resetMs - Date.now()) / 1000;
  const global = name === 'global';
  bucket.left--;
  if (!global) {
    headers['x-ratelimit-bucket'] = method;
    headers['x-ratelimit-limit'] = limit;
    headers['x-ratelimit-remaining'] = Math.max(0, bucket.left);
    headers['x-ratelimit-reset-after'] = seconds;
  }
  if (bucket.left >= 0) return;
  headers['retry-after'] = Math.ceil(seconds);
  if (global) headers['x-ratelimit-global'] = true;
  throw new ApiError({ status: 429, retry_after: seconds, global });
}

const ownApplication = (discord, id) => (id === discord.application.id ? discord : fail(50001));
const joinedGuild = (discord, id) => discord.joined.find((guild) => guild.id === id)?.id ?? fail(50001);
/** A server may have the commands without the bot. */
const installedGuild = (discord, id) => (discord.guildCommands.has(id) ? id : joinedGuild(discord, id));

function register(call, guild_id) {
  const { discord, body } = call;
  const isEntryPoint = ({ type }) => type === 4;
  if (!guild_id && discord.commands.some(isEntryPoint) && !body.some(isEntryPoint)) fail(50240);
  refuse(call, body.filter((command) => !isEntryPoint(command)).flatMap(commandFaultsOf));
  if (new Set(body.map(({ name }) => name)).size < body.length) refuse(call, ['a command stands twice']);
  const isInstallable = (type) => type in discord.application.integration_types_config;
  if (!body.every(({ integration_types = [] }) => integration_types.every(isInstallable)))
    refuse(call, ['a command names a kind of install that is turned off']);
  discord.registrations++;
  const added = { application_id: discord.application.id, guild_id, version: discord.snowflake() };
  return body.map((command) => ({ type: 1, description: '', ...command, ...added, id: discord.snowflake() }));
}

function answered({ discord }, applicationId, token) {
  const interaction = discord.interactions.get(token);
  if (applicationId !== discord.application.id || !interaction?.callback) fail(10015);
  return interaction.tokenExpired ? fail(50027) : interaction;
}

/** The first follow-up after a deferral fills its placeholder. */
function followUp(call, applicationId, token) {
  const interaction = answered(call, applicationId, token);
  const { original, person } = interaction;
  if (person.isGuest && interaction.posted.filter((message) => message !== original).length >= 5) fail(40094);
  const isWaiting = original && isLoading(original) && call.discord.messages.has(original.id);
  return isWaiting ? edit(call, original, PINGS_USERS) : post(call, person.channel.id, interaction);
}

/** An interaction's token reaches its own messages and no others. */
function byInteractionToken(call, applicationId, token, id) {
  const { original, posted } = answered(call, applicationId, token);
  const message = call.discord.messages.get(id === '@original' ? original?.id : id);
  return message && [original, ...posted].includes(message) ? message : fail(10008);
}

function byBotToken(call, channelId, id) {
  reachChannel(call, channelId);
  const message = call.discord.messages.get(id);
  if (message?.channel_id !== channelId) fail(10008);
  if (!isPrivate(message)) return message;
  call.discord.faults.push(`${call.method} of a private message with the bot's token`);
  fail(10008);
}

function postInChannel(call, channelId) {
  const { discord, body } = call;
  reachChannel(call, channelId);
  if (String(body.nonce ?? '').length > 25) refuse(call, ['a nonce is over 25 characters']);
  const isRepeat = ({ nonce }) => nonce !== undefined && nonce === body.nonce;
  return (body.enforce_nonce && [...discord.messages.values()].find(isRepeat)) || post(call, channelId);
}

/** The channel, if the bot may make this call there with its own token. */
function reachChannel({ discord, method, body, files }, id) {
  const channel = discord.channels.get(id) ?? fail(10003);
  if (channel.type === ChannelType.DM) return channel;
  if (channel.type === ChannelType.GroupDM) {
    discord.faults.push(`${method} in a private chat with the bot's token`);
    fail(50001);
  }
  const lacks = (permission) => !(BigInt(discord.appPermissions) & permission);
  joinedGuild(discord, channel.guild_id);
  if (lacks(Can.ViewChannel)) fail(50001);
  if (method === 'POST' && lacks(channel.thread_metadata ? Can.SendMessagesInThreads : Can.SendMessages)) fail(50013);
  if ((body.embeds?.length && lacks(Can.EmbedLinks)) || (files.length && lacks(Can.AttachFiles))) fail(50013);
  if (method === 'PATCH' && channel.thread_metadata?.archived) fail(50083);
  return channel;
}
