import {
  type APIInteraction,
  PermissionFlagsBits as Can,
  messageLink,
  RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../common/time.ts';
import type { Routes as CommandRoutes } from '../interactions/routes.ts';
import { type App, report } from '../sessions/app.ts';
import type { Screen, Shown } from '../sessions/board-updater.ts';
import type { Ping } from '../sessions/pings.ts';
import type { Session } from '../sessions/state.ts';
import { hurryBoards } from '../store/boards.ts';
import type { SessionRow } from '../store/schema.ts';
import { pingMessage } from '../views/pings.ts';
import type { Api, Outcome, Payload, Trouble } from './api.ts';
import { isInThread } from './input.ts';

const TO_POST = Can.ViewChannel | Can.EmbedLinks | Can.AttachFiles;
/** All that the invite link asks for. Answers need none of it: it is for boards that change by themselves. */
export const PERMISSIONS = TO_POST | Can.SendMessages | Can.SendMessagesInThreads;

/** An interaction's token lasts 15 minutes. */
const WHILE_TOKEN_LIVES = { ttl: 14 * MINUTE_MS, maxSize: 100_000, sizeCalculation: () => 1 };

interface Channel {
  /** The newest token's route that posts there. */
  postRoute?: RouteLike;
  /** Whether the bot's own token may. */
  hasAccess: boolean;
  /** Why a live board there has gone unpainted since anyone last acted. */
  missed?: { serverId: string; trouble: Trouble };
}

/** Puts boards in Discord's channels: with an interaction's token while one lives, and else with the bot's. */
export class DiscordScreen implements Screen {
  readonly #api: Api;
  readonly #app: App;
  readonly #routes: CommandRoutes;
  /** By message: the token's route that edits it. Tokens are held in memory only. */
  readonly #editRoutes: LRUCache<string, RouteLike>;
  readonly #channels: LRUCache<string, Channel>;

  constructor(api: Api, app: App, routes: CommandRoutes) {
    this.#routes = routes;
    this.#api = api;
    this.#app = app;
    this.#editRoutes = new LRUCache(WHILE_TOKEN_LIVES);
    this.#channels = new LRUCache(WHILE_TOKEN_LIVES);
  }

  remember(messageId: string, editRoute: RouteLike): void {
    this.#editRoutes.set(messageId, editRoute);
  }

  forget(messageId: string): void {
    this.#editRoutes.delete(messageId);
  }

  /** Notes an interaction that has been answered. True if a board here went unpainted for lack of permission. */
  heardFrom(interaction: APIInteraction, channelId: string): boolean {
    const { application_id, token, app_permissions, guild_id } = interaction;
    const needed = TO_POST | (isInThread(interaction) ? Can.SendMessagesInThreads : Can.SendMessages);
    const missed = this.#channels.get(channelId)?.missed;
    this.#channels.set(channelId, {
      postRoute: Routes.webhook(application_id, token),
      hasAccess: !guild_id || (BigInt(app_permissions ?? 0) & needed) === needed,
    });
    if (!missed) return false;
    const { store, now } = this.#app;
    store
      .transact(missed.serverId, async (db) => hurryBoards(db, { serverId: missed.serverId, channelId }, now()))
      .catch((error) => report(this.#app, error, 'hurrying boards'));
    return missed.trouble === 'no-access';
  }

  async paint(row: SessionRow): Promise<Shown> {
    const { serverId, channelId, messageId, dueMs } = row;
    // Refused calls count towards a ban, so a channel that has said no is left alone until someone acts there.
    if (this.#channels.get(channelId)?.missed?.trouble === 'no-channel') return 'unreachable';
    const payload = await this.#api.payloadOf(this.#routes.boardOf(row));
    let outcome: Outcome = messageId ? await this.#edit(channelId, messageId, payload) : { trouble: 'no-message' };
    // A game that has ended is not worth a new message, unless it never had one.
    const isWorthPosting = dueMs !== null || !messageId;
    if (isWorthPosting && (outcome.trouble === 'no-message' || outcome.trouble === 'no-access'))
      outcome = await this.#post(row, payload);
    if (!outcome.trouble && outcome.messageId) return { messageId: outcome.messageId, isPartial: payload.isMotion };
    const { trouble } = outcome;
    if ((trouble === 'no-access' || trouble === 'no-channel') && dueMs !== null)
      this.#shutOut(channelId, { missed: { serverId, trouble } });
    return trouble === 'other' ? 'later' : 'unreachable';
  }

  async retire(session: Session<unknown>, messageId: string): Promise<void> {
    await this.#edit(session.channelId, messageId, await this.#api.payloadOf(this.#routes.replacedBoard(session)));
    this.forget(messageId);
  }

  async ping(ping: Ping): Promise<void> {
    const { serverId, channelId, messageId } = ping.row;
    if (this.#channels.get(channelId)?.missed?.trouble === 'no-channel') return;
    const link = messageId ? messageLink(channelId, messageId, serverId) : undefined;
    await this.#post(
      ping.row,
      await this.#api.payloadOf(pingMessage(this.#routes.languageOf(ping.row.language), ping, link)),
    );
  }

  async #edit(channelId: string, messageId: string, payload: Payload): Promise<Outcome> {
    const route = this.#editRoutes.get(messageId);
    const outcome = route && (await this.#api.call(RequestMethod.Patch, route, payload));
    if (outcome && outcome.trouble !== 'dead-token') return outcome;
    this.forget(messageId);
    return this.#asBot(channelId, RequestMethod.Patch, Routes.channelMessage(channelId, messageId), payload);
  }

  async #post({ id, channelId, version }: SessionRow, payload: Payload): Promise<Outcome> {
    // discord.js retries a POST that may have landed. The nonce keeps that from doubling.
    const body = {
      ...payload.body,
      nonce: `${id.slice(-9)}.${version % 1e6}.${Date.now() % 1e7}`,
      enforce_nonce: true,
    };
    const outcome = await this.#asBot(channelId, RequestMethod.Post, Routes.channelMessages(channelId), {
      ...payload,
      body,
    });
    const postRoute = this.#channels.get(channelId)?.postRoute;
    if (outcome.trouble !== 'no-access' || !postRoute) return outcome;

    const followUp = await this.#api.call(RequestMethod.Post, postRoute, payload);
    if (!followUp.trouble && followUp.messageId)
      this.remember(followUp.messageId, `${postRoute}/messages/${followUp.messageId}`);
    if (followUp.trouble !== 'dead-token') return followUp;
    this.#shutOut(channelId, { postRoute: undefined });
    return outcome;
  }

  async #asBot(channelId: string, method: RequestMethod, route: RouteLike, payload: Payload): Promise<Outcome> {
    if (this.#channels.get(channelId)?.hasAccess === false) return { trouble: 'no-access' };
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
