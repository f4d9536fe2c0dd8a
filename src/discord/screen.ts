import { hash } from 'node:crypto';
import {
  type APIInteraction,
  PermissionFlagsBits as Can,
  messageLink,
  RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { BaseState } from '../games/engines/game.ts';
import type { Routes as CommandRoutes } from '../interactions/routes.ts';
import { type App, report } from '../sessions/app.ts';
import type { Screen, Shown } from '../sessions/board-updater.ts';
import { withdraw } from '../sessions/guests.ts';
import type { Ping } from '../sessions/pings.ts';
import type { Session } from '../sessions/state.ts';
import { hurryBoards } from '../store/boards.ts';
import type { ChannelKey } from '../store/rounds.ts';
import type { SessionRow } from '../store/schema.ts';
import { isChat } from '../store/servers.ts';
import { findSession } from '../store/sessions.ts';
import { pingMessage } from '../views/pings.ts';
import type { Api, Outcome, Payload, Trouble } from './api.ts';
import { EditRoutes, WHILE_TOKEN_LIVES } from './edit-routes.ts';
import { isGuest, isInThread } from './input.ts';

const MAX_NONCE = 25;
const TO_POST = Can.ViewChannel | Can.EmbedLinks | Can.AttachFiles;
/** All that the invite link asks for. Answers need none of it: it is for boards that change by themselves. */
export const PERMISSIONS = TO_POST | Can.SendMessages | Can.SendMessagesInThreads;

/** A guest's token allows five follow-ups, and the answer itself may have been one. */
const GUEST_FOLLOW_UPS = 4;
/** The answer to a move brings a token to post with, and has been sent by then. */
const TOKEN_COMES_WITHIN_MS = 3000;

interface Channel {
  /** The newest token's route that posts there. */
  postRoute?: RouteLike;
  /** How many more times it may, where Pinwheel is a guest. */
  followUpsLeft?: number;
  /** Whether the bot's own token may. */
  hasAccess: boolean;
  /** Why a live board there has gone unpainted since anyone last acted. */
  missed?: { serverId: string; trouble: Trouble };
}

/** Puts boards in Discord's channels: with an interaction's token while one lives, and else with the bot's. */
export class DiscordScreen implements Screen {
  readonly editRoutes: EditRoutes;
  readonly #api: Api;
  readonly #app: App;
  readonly #routes: CommandRoutes;
  readonly #channels: LRUCache<string, Channel>;

  constructor(api: Api, app: App, routes: CommandRoutes, botToken: string) {
    this.#routes = routes;
    this.#api = api;
    this.#app = app;
    this.editRoutes = new EditRoutes(app, botToken);
    this.#channels = new LRUCache(WHILE_TOKEN_LIVES);
  }

  /** Notes an interaction that has been answered. True if a board here went unpainted for lack of permission. */
  heardFrom(interaction: APIInteraction, channelId: string): boolean {
    const { application_id, token, app_permissions, guild_id } = interaction;
    const needed = TO_POST | (isInThread(interaction) ? Can.SendMessagesInThreads : Can.SendMessages);
    const isAsGuest = isGuest(interaction);
    const missed = this.#channels.get(channelId)?.missed;
    this.#channels.set(channelId, {
      postRoute: Routes.webhook(application_id, token),
      followUpsLeft: isAsGuest ? GUEST_FOLLOW_UPS : undefined,
      hasAccess: !isAsGuest && (!guild_id || (BigInt(app_permissions ?? 0) & needed) === needed),
    });
    if (!missed) return false;
    const { store, now } = this.#app;
    store
      .transact(missed.serverId, async (db) => hurryBoards(db, { serverId: missed.serverId, channelId }, now()))
      .catch((error) => report(this.#app, error, 'hurrying boards'));
    return missed.trouble === 'no-access' && !isAsGuest;
  }

  /** The game whose board was pressed, if that board is one that only this press's token can bring up to date. */
  async strandedBoard({ message }: APIInteraction, sessionId: string): Promise<SessionRow | undefined> {
    // A solo game's board may go by the id of the interaction that posted it.
    const ids = [message?.id, message?.interaction_metadata?.id].filter((id) => id !== undefined);
    if (ids.length === 0 || ids.some((id) => this.editRoutes.has(id))) return undefined;
    // In an outage the press still gets its answer.
    const row = await findSession(this.#app.store, sessionId).catch(() => undefined);
    return row?.messageId && ids.includes(row.messageId) ? row : undefined;
  }

  /** Whether people must see its board to play, other than whoever opened it. */
  isShared({ game, ownerId, state }: Session<unknown>): boolean {
    const rules = this.#app.games.kind(game);
    return !ownerId && !(rules && 'isForOne' in rules && rules.isForOne?.(state as BaseState));
  }

  withdraw(session: Session<unknown>): Promise<void> {
    return withdraw(this.#app, session);
  }

  async paint(row: SessionRow): Promise<Shown> {
    const { serverId, channelId, messageId, dueMs } = row;
    // Refused calls count towards a ban, so a channel that has said no is left alone until someone acts there.
    if (this.#channels.get(channelId)?.missed?.trouble === 'no-channel') return 'unreachable';
    const payload = await this.#api.payloadOf(this.#routes.boardOf(row));
    let outcome: Outcome = messageId ? await this.#edit(row, messageId, payload) : { trouble: 'no-message' };
    // A game that has ended is not worth a new message, unless it never had one.
    const isWorthPosting = dueMs !== null || !messageId;
    if (isWorthPosting && (outcome.trouble === 'no-message' || outcome.trouble === 'no-access'))
      outcome = await this.#post(row, payload, dueMs !== null);
    if (!outcome.trouble && outcome.messageId) return { messageId: outcome.messageId, isPartial: payload.isMotion };
    const { trouble } = outcome;
    if ((trouble === 'no-access' || trouble === 'no-channel') && dueMs !== null)
      this.#shutOut(channelId, { missed: { serverId, trouble } });
    const mayGetToken = trouble === 'no-access' && !messageId && this.#app.now() < row.savedMs + TOKEN_COMES_WITHIN_MS;
    return trouble === 'other' || mayGetToken ? 'later' : 'unreachable';
  }

  async retire(session: Session<unknown>, messageId: string): Promise<void> {
    await this.#edit(session, messageId, await this.#api.payloadOf(this.#routes.replacedBoard(session)));
    this.editRoutes.forget(messageId);
  }

  async ping(ping: Ping): Promise<void> {
    const { serverId, channelId, messageId } = ping.row;
    if (this.#channels.get(channelId)?.missed?.trouble === 'no-channel') return;
    const link = messageId ? messageLink(channelId, messageId, isChat(serverId) ? '@me' : serverId) : undefined;
    await this.#post(
      ping.row,
      await this.#api.payloadOf(pingMessage(this.#routes.languageOf(ping.row.language), ping, link)),
    );
  }

  async #edit(place: ChannelKey, messageId: string, payload: Payload): Promise<Outcome> {
    const route = await this.editRoutes.find(messageId);
    const outcome = route && (await this.#api.call(RequestMethod.Patch, route, payload));
    if (outcome && outcome.trouble !== 'dead-token') return outcome;
    if (outcome) this.editRoutes.markDead(messageId);
    return this.#asBot(place, RequestMethod.Patch, Routes.channelMessage(place.channelId, messageId), payload);
  }

  async #post(row: SessionRow, payload: Payload, isLiveBoard = false): Promise<Outcome> {
    const { id, channelId, version, dueMs } = row;
    // discord.js retries a POST that may have landed. The nonce keeps that from doubling. What is over, such as an
    // announcement, is posted only once, so its nonce also holds after a crash that kept the post off the record.
    const nonce = hash('sha256', `${id} ${version} ${dueMs && Date.now()}`).slice(0, MAX_NONCE);
    const body = { ...payload.body, nonce, enforce_nonce: true };
    const outcome = await this.#asBot(row, RequestMethod.Post, Routes.channelMessages(channelId), { ...payload, body });
    return (outcome.trouble === 'no-access' && (await this.#followUp(row, payload, isLiveBoard))) || outcome;
  }

  /** Posts with the channel's newest token, if it has one to spare. A guest's last follow-up is kept for a live board. */
  async #followUp(
    { serverId, channelId }: ChannelKey,
    payload: Payload,
    isLiveBoard: boolean,
  ): Promise<Outcome | undefined> {
    const channel = this.#channels.get(channelId);
    if (!channel?.postRoute) return undefined;
    const { postRoute, followUpsLeft } = channel;
    if (followUpsLeft !== undefined) {
      if (followUpsLeft <= (isLiveBoard ? 0 : 1)) return undefined;
      channel.followUpsLeft = followUpsLeft - 1;
    }
    const outcome = await this.#api.call(RequestMethod.Post, postRoute, payload);
    // One that came out private is from a person whom Discord doesn't let bring an app into this server.
    if (outcome.trouble ? outcome.trouble === 'dead-token' : outcome.isPrivate) {
      channel.postRoute = undefined;
      return undefined;
    }
    if (outcome.trouble || !outcome.messageId) return outcome;
    const route = `${postRoute}/messages/${outcome.messageId}` as const;
    if (isLiveBoard && followUpsLeft !== undefined) this.editRoutes.keep(serverId, outcome.messageId, route);
    else this.editRoutes.remember(outcome.messageId, route);
    return outcome;
  }

  async #asBot(
    { serverId, channelId }: ChannelKey,
    method: RequestMethod,
    route: RouteLike,
    payload: Payload,
  ): Promise<Outcome> {
    if (isChat(serverId) || this.#channels.get(channelId)?.hasAccess === false) return { trouble: 'no-access' };
    const outcome = await this.#api.call(method, route, payload);
    if (outcome.trouble === 'no-access') this.#shutOut(channelId);
    return outcome;
  }

  /** Changes what is known in place, so that it is still forgotten when its token dies. */
  #shutOut(channelId: string, more?: Partial<Channel>): void {
    const known = this.#channels.get(channelId);
    const changes = { ...more, hasAccess: false };
    if (known) Object.assign(known, changes);
    else this.#channels.set(channelId, changes);
  }
}
