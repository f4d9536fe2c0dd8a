// The gateway half of the stand-in: identify, heartbeat, resume and shards.
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import { WebSocketServer } from 'ws';

const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const REPLAYABLE_EVENTS = 1000;

/** DMs have no server, and go to shard 0. */
const serves = ({ shard: [id, count] }, guildId = 0) => Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
const send = (socket, frame) => socket.send(JSON.stringify(frame));

export class Gateway {
  /** One for each identify, oldest first: `{ shard: [id, count], intents, resumes }`. */
  connections = [];
  #discord;
  #server;

  constructor(discord, server) {
    this.#discord = discord;
    this.#server = new WebSocketServer({ server }).on('connection', (socket) => this.#greet(socket));
  }

  /** Sends an event to the newest connection of the server's shard. One that is down gets it when it resumes. */
  dispatch(guildId, name, data) {
    const connection = this.connections.findLast((candidate) => serves(candidate, guildId));
    if (connection) emit(connection, name, data);
  }

  /** Closes every connection: 4000 invites a resume, and 4004 says that the token is no good. */
  drop(code = Close.UnknownError) {
    for (const socket of this.#server.clients) socket.close(code);
  }

  close() {
    for (const socket of this.#server.clients) socket.terminate();
  }

  #greet(socket) {
    // A bot that is killed resets its socket.
    socket.on('error', () => socket.terminate());
    socket.on('message', (frame) => {
      const { op, d } = JSON.parse(frame);
      if (op === Op.Heartbeat) send(socket, { op: Op.HeartbeatAck });
      else if (op !== Op.Identify && op !== Op.Resume) return;
      else if (d.token !== this.#discord.token) socket.close(Close.AuthenticationFailed);
      else if (op === Op.Identify) this.#identify(socket, d);
      else this.#resume(socket, d);
    });
    send(socket, { op: Op.Hello, d: { heartbeat_interval: 41_250 } });
  }

  #identify(socket, { intents, shard = [0, 1] }) {
    if (intents & PRIVILEGED) return socket.close(Close.DisallowedIntents);
    if (!(shard[0] >= 0 && shard[0] < shard[1])) return socket.close(Close.InvalidShard);
    const discord = this.#discord;
    const connection = { id: discord.snowflake(), socket, shard, intents, resumes: 0, sequence: 0, sent: [] };
    this.connections.push(connection);
    const guilds = discord.joined.filter(({ id }) => serves(connection, id));
    emit(connection, 'READY', {
      v: 10,
      user: discord.botUser,
      application: { id: discord.botUser.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: connection.id,
      resume_gateway_url: discord.gatewayUrl,
      shard,
    });
    for (const guild of guilds) emit(connection, 'GUILD_CREATE', guild);
  }

  #resume(socket, { session_id, seq }) {
    const connection = this.connections.find(({ id }) => id === session_id);
    if (!connection) return send(socket, { op: Op.InvalidSession, d: false });
    connection.socket = socket;
    connection.resumes++;
    for (const { sequence, frame } of connection.sent) if (sequence > seq) socket.send(frame);
    emit(connection, 'RESUMED', {});
  }
}

function emit(connection, name, data) {
  if (name.startsWith('GUILD_') && !(connection.intents & Intent.Guilds)) return;
  const sequence = ++connection.sequence;
  const frame = JSON.stringify({ op: Op.Dispatch, t: name, s: sequence, d: data });
  if (connection.sent.push({ sequence, frame }) > REPLAYABLE_EVENTS) connection.sent.shift();
  if (connection.socket.readyState === connection.socket.OPEN) connection.socket.send(frame);
}
