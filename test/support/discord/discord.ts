// A strict stand-in for Discord on a loopback port. It follows Discord's documentation, and is no recording of the service.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { PermissionFlagsBits as Can, ChannelType, SnowflakeUtil } from 'discord.js';
import { poll } from '../until.ts';
import { ApiError } from './errors.ts';
import { Gateway } from './gateway.ts';
import { Person } from './person.ts';
import { route } from './rest.ts';

const BOT_ID = '1100000000000000001';
const KEPT_UNDER_LOAD = 20_000;
const CONTENT_TYPES = {
  png: 'image/png',
  gif: 'image/gif',
  csv: 'text/csv',
  txt: 'text/plain',
  json: 'application/json',
};

export class Discord {
  /** For `appPermissions`: answers work, and calls to a channel with the bot's token don't. */
  NO_CHANNEL_ACCESS = String(Can.EmbedLinks | Can.AttachFiles);
  appPermissions = String(
    Can.ViewChannel | Can.SendMessages | Can.SendMessagesInThreads | Can.EmbedLinks | Can.AttachFiles,
  );
  botUser = { id: BOT_ID, username: 'Pinwheel', discriminator: '0', avatar: null, bot: true };
  application = {
    id: BOT_ID,
    name: 'Pinwheel',
    description: '',
    flags: 0,
    bot_public: true,
    bot: this.botUser,
    integration_types_config: { 0: {}, 1: {} },
  };
  token = `${Buffer.from(BOT_ID).toString('base64url')}.standin.${'x'.repeat(38)}`;

  /** What Discord would refuse, or a reader would call broken. A test passes only while this is empty. */
  faults = [];
  /**
   * Set it to `async (method, path) => undefined | { code, status, headers, after }` to delay a call or make it fail.
   * A code implies its status. With `after: true` the call takes effect first.
   */
  interfere;
  /** How long a test waits for an answer, since a busy machine is no fault of the bot's. Benchmarks keep to 3 seconds. */
  patienceMs = 30_000;
  calls = 0;
  registrations = 0;
  /** The global commands. Those of one server are in `guildCommands`, by its id. */
  commands = [];
  guildCommands = new Map();
  /** Every server, and those that the bot is in now. */
  guilds = [];
  joined = [];
  /** Each version of each message, oldest first. */
  history = [];
  buckets = new Map();
  channels = new Map();
  files = new Map();
  interactions = new Map();
  messages = new Map();
  people = new Map();
  #lastCallMs = 0;
  #serial = 0n;
  #server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => this.#serve(request, response));
  gateway = new Gateway(this, this.#server);

  /** `strict: false` is for load: messages aren't checked, and old ones are forgotten. */
  static async start({ guilds = 2, channels = 40, shards = 1, strict = true } = {}) {
    const discord = Object.assign(new Discord(), { shards, strict });
    for (let i = 0; i < guilds; i++) discord.addGuild(channels);
    await once(discord.#server.listen(0, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${discord.#server.address().port}`;
    return Object.assign(discord, {
      origin: `http://${host}`,
      apiUrl: `http://${host}/api`,
      gatewayUrl: `ws://${host}`,
    });
  }

  close() {
    this.gateway.close();
    this.#server.close().closeAllConnections();
  }

  person(name, options) {
    const person = new Person(this, name, options);
    this.people.set(person.id, person);
    return person;
  }

  /** Makes a server and invites the bot. Server `n` belongs to shard `n % shards`, for up to 16 shards. */
  addGuild(channelCount = 1) {
    const index = this.guilds.length;
    const id = String((720_720n * 400_000n + BigInt(index)) << 22n);
    const channels = Array.from({ length: channelCount }, (_, i) =>
      this.channel(this.snowflake(), { type: ChannelType.GuildText, guild_id: id, name: `games-${i}` }),
    );
    const roles = [{ id, name: '@everyone', permissions: this.appPermissions }];
    this.guilds.push({
      id,
      name: `Server ${index}`,
      unavailable: false,
      joined_at: new Date().toISOString(),
      channels,
      roles,
    });
    this.invite(index);
    return index;
  }

  invite(index) {
    const guild = this.guilds[index];
    if (!this.joined.includes(guild)) this.joined.push(guild);
    this.gateway.dispatch(guild.id, 'GUILD_CREATE', guild);
  }

  /** Removes the bot from a server. With `outage`, Discord only says that the server is unavailable. */
  kick(index, { outage = false } = {}) {
    const { id } = this.guilds[index];
    if (!outage) this.joined = this.joined.filter((guild) => guild.id !== id);
    this.gateway.dispatch(id, 'GUILD_DELETE', outage ? { id, unavailable: true } : { id });
  }

  /** A group DM, which only a person's own install reaches. */
  privateChat() {
    return this.channel(this.snowflake(), { type: ChannelType.GroupDM, name: 'friends' });
  }

  /** The channel of that id, made from `fields` on first use. */
  channel(id, fields) {
    if (!this.channels.has(id)) this.channels.set(id, { id, ...fields });
    return this.channels.get(id);
  }

  /** Hosts a file, and gives its attachment. `claims` overrides what that says, such as `size`. */
  upload({ name, bytes, ...claims }) {
    const id = this.snowflake();
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(name)}?ex=1&is=1&hm=1`;
    const size = this.keep(this.files, id, Buffer.from(bytes)).length;
    return {
      id,
      filename: name,
      size,
      url,
      proxy_url: url,
      content_type: CONTENT_TYPES[name.split('.').pop()],
      ...claims,
    };
  }

  /** As if 15 minutes had passed for every interaction so far. */
  expireTokens() {
    for (const interaction of this.interactions.values()) interaction.tokenExpired = true;
  }

  /** Waits until the bot has made no call for `ms`, or `withinMs` have passed. */
  async quiet(ms = 60, withinMs = 3000) {
    const fromMs = performance.now();
    await poll(() => performance.now() - Math.max(fromMs, this.#lastCallMs) >= ms, ms + withinMs);
  }

  snowflake() {
    return String(((BigInt(Date.now()) - SnowflakeUtil.epoch) << 22n) | (this.#serial++ % 2n ** 22n));
  }

  /** Stores a value. Under load, the one that was stored longest ago makes room. */
  keep(map, key, value) {
    if (!this.strict) map.delete(key);
    if (!this.strict && map.size >= KEPT_UNDER_LOAD) map.delete(map.keys().next().value);
    map.set(key, value);
    return value;
  }

  async #serve(request, response) {
    const headers = {};
    const [status, body] = await this.#answer(request, headers).then(
      (result) => [result === undefined ? 204 : 200, result],
      (error) => {
        if (error instanceof ApiError) return [error.status, error.body];
        // A bot that is killed may leave half a request.
        if (request.complete)
          this.faults.push(`the stand-in failed on ${request.method} ${request.url}: ${error.stack}`);
        return [500, {}];
      },
    );
    this.calls++;
    this.#lastCallMs = performance.now();
    if (Buffer.isBuffer(body) || body === undefined) response.writeHead(status, headers).end(body);
    else response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(body));
  }

  async #answer(request, headers) {
    const { pathname, searchParams: query } = new URL(request.url, this.origin);
    const path = decodeURIComponent(pathname).replace(/^\/api\/v10/, '');
    const {
      method,
      headers: { authorization },
    } = request;
    const call = { discord: this, method, path, query, authorization, headers, ...(await payloadOf(request)) };
    const [, root, id, token] = path.split('/');
    const act = () => (root === 'attachments' ? this.#download(id) : route(call));
    const failure = await this.interfere?.(method, path);
    if (!failure) return act();
    if (root === 'interactions') this.interactions.get(token)?.disturb(failure);
    if (failure.after) act();
    Object.assign(headers, failure.headers);
    throw new ApiError({ status: failure.status, code: failure.code });
  }

  #download(id) {
    if (!this.files.has(id)) throw new ApiError({ status: 404 });
    return this.files.get(id);
  }
}

async function payloadOf(request) {
  const bytes = Buffer.concat(await request.toArray());
  const type = request.headers['content-type'];
  if (!type?.startsWith('multipart/')) return { body: bytes.length ? JSON.parse(bytes) : {}, files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads = [...form.values()].filter((value) => typeof value !== 'string');
  const files = await Promise.all(uploads.map(async (file) => ({ name: file.name, bytes: await file.arrayBuffer() })));
  return { body: JSON.parse(form.get('payload_json') ?? '{}'), files };
}
