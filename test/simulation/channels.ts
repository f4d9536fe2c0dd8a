// Discord as the bot meets it: every write waits on a wire, and lands late, out of order or not at all.
import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { ROUTES } from '../../src/commands/list.ts';
import { GUESTS } from './cast.ts';

const TOKEN_LIVES_MS = 15 * 60_000;

/** Emits `change` when a write joins the wire, or the bot has finished with one. */
export class Channels extends EventEmitter {
  /** By id. A board keeps the `session` that it was drawn from, which is what its players can see. */
  messages = new Map();
  wire = [];
  /** For the auditor: what was painted, and the sessions that were written to, since it last looked. */
  painted = [];
  touched = new Set();
  /** The sessions of which a write was lost, so that an old board may have kept its buttons. */
  troubled = new Set();
  /** The games that had ended when their board was out of reach. */
  abandoned = new Set();
  #pinged = new Set();
  #announced = new Set();
  /** By channel: when the last interaction there brought a token. */
  #tokenMs = new Map();
  #lastId = 0;

  constructor(now, count = () => {}) {
    super();
    Object.assign(this, { now, count });
  }

  /** The last `count` messages that were posted, less any that have gone. */
  recent(count) {
    return Array.from({ length: count }, (_, at) => this.messages.get(String(this.#lastId - count + 1 + at))).filter(
      Boolean,
    );
  }

  paint(row) {
    const message = ROUTES.boardOf(row);
    const session = { ...row, state: JSON.parse(row.state), drawnFrom: row.language + row.state };
    this.painted.push({ message, session, atMs: this.now() });
    return this.#send(session, () => {
      if (this.#isOutOfReach(session)) return 'unreachable';
      if (this.messages.has(row.messageId)) return this.#put(row.messageId, row, message, session);
      if (row.dueMs === null && row.messageId) return 'unreachable';
      if (session.state?.news) this.#announce(session);
      return this.#put(undefined, row, message, session);
    });
  }

  retire(session, messageId) {
    return this.#send(session, () => {
      const old = this.messages.get(messageId);
      if (old) this.messages.set(messageId, { ...old, message: ROUTES.replacedBoard(session) });
    });
  }

  /** A second ping for one turn is logged as a fault, which the auditor sees. */
  async ping({ row }) {
    const turn = `${row.id} ${ROUTES.games.kind(row.game).waitingOn(JSON.parse(row.state)).turn}`;
    if (this.#pinged.has(turn)) throw new Error(`Turn ${turn} was pinged twice`);
    this.#pinged.add(turn);
    this.count(`ping: ${row.game}`);
  }

  answer(input, { kind, message, board }) {
    this.#tokenMs.set(input.channelId, this.now());
    const messageId = kind === 'update' ? input.messageId : undefined;
    const write = () =>
      messageId && !this.messages.has(messageId) ? 'later' : this.#put(messageId, input, message, board);
    return board ? this.#send(board, write) : write();
  }

  /** `fate` is `lands`, `unheard` (it lands, but the bot is told that it failed), `fails` or `forbidden`. */
  land(call, outcome) {
    const { session, write, resolve } = call;
    this.wire.splice(this.wire.indexOf(call), 1);
    this.touched.add(session.id);
    if (outcome !== 'lands') this.troubled.add(session.id);
    if (outcome === 'forbidden' && session.dueMs === null) this.abandoned.add(session.id);
    const shown = (outcome === 'lands' || outcome === 'unheard') && write();
    resolve(outcome === 'lands' ? shown : outcome === 'forbidden' ? 'unreachable' : 'later');
  }

  /** The bot has died. Some of its calls still land, and it hears of none. */
  cut(stillLands) {
    for (const call of [...this.wire]) {
      call.resolve = () => {};
      this.land(call, stillLands() ? 'unheard' : 'fails');
    }
  }

  /** A post that Discord took but didn't acknowledge is made again. No other is. */
  #announce({ id, game }) {
    assert(!this.#announced.has(id) || this.troubled.has(id), `${id} was announced twice`);
    this.#announced.add(id);
    this.count(`posted: ${game}`);
  }

  /** A guest can write only while a token lives. */
  #isOutOfReach({ id, serverId, channelId, dueMs }) {
    if (!GUESTS.includes(serverId) || this.now() < this.#tokenMs.get(channelId) + TOKEN_LIVES_MS) return false;
    this.troubled.add(id);
    if (dueMs === null) this.abandoned.add(id);
    return true;
  }

  #send(session, write) {
    this.emit('change');
    return new Promise((resolve) => this.wire.push({ session, write, resolve }));
  }

  #put(messageId, { serverId, channelId, person }, message, session) {
    const id = messageId ?? String(++this.#lastId);
    this.messages.set(id, { id, place: { serverId, channelId }, person, message, session });
    return { messageId: id };
  }
}
