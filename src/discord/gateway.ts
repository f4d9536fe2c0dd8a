import { type APIInteraction, GatewayDispatchEvents as Dispatch, type GatewayDispatchPayload, REST } from 'discord.js';
import type { Failure } from '../common/failure.ts';
import { phrase } from '../common/phrase.ts';
import { HOUR_MS } from '../common/time.ts';
import { type Answer, refused, sessionIdOf } from '../interactions/input.ts';
import { languageFor } from '../interactions/languages.ts';
import type { Handle } from '../interactions/router.ts';
import type { Routes } from '../interactions/routes.ts';
import { RenderWorker } from '../pictures/render-worker.ts';
import { type App, report } from '../sessions/app.ts';
import { BoardUpdater } from '../sessions/board-updater.ts';
import type { Message } from '../views/message.ts';
import { Api } from './api.ts';
import { restFor, restOptions } from './application.ts';
import { Connection } from './connection.ts';
import { inputOf, localeOf } from './input.ts';
import { PictureBudget } from './picture-budget.ts';
import { Presence } from './presence.ts';
import { Responder } from './responder.ts';
import { DiscordScreen } from './screen.ts';

/** Serves Discord: each interaction becomes an input, is handled, and is answered. */
export class Gateway {
  readonly boardUpdater: BoardUpdater;
  /** Resolves with the cause if Discord closes a shard for good. */
  readonly lost: Promise<Failure>;
  readonly #app: App;
  readonly #routes: Routes;
  readonly #handle: Handle;
  readonly #connection: Connection;
  readonly #rest: REST;
  readonly #renderWorker = new RenderWorker();
  readonly #pictureBudget = new PictureBudget();
  readonly #api: Api;
  readonly #screen: DiscordScreen;
  readonly #presence: Presence;
  /** By interaction id, so that an event that comes twice at once has one responder. */
  readonly #inHand = new Map<string, Promise<void>>();
  #isDraining = false;

  constructor(app: App, routes: Routes, handle: Handle, token: string, apiUrl: string | undefined) {
    this.#app = app;
    this.#routes = routes;
    this.#handle = handle;
    this.#rest = new REST(restOptions(apiUrl)).setToken(token);
    this.#api = new Api(app, this.#rest, this.#renderWorker, this.#pictureBudget);
    this.#screen = new DiscordScreen(this.#api, app, routes, token);
    this.#presence = new Presence(app);
    this.#connection = new Connection(app, token, restFor(token, apiUrl), (event) => this.#hear(event));
    this.boardUpdater = new BoardUpdater(app, this.#screen);
    this.lost = this.#connection.lost;
  }

  get isConnected(): boolean {
    return !this.#isDraining && this.#connection.isUp;
  }

  async connect(): Promise<void> {
    await this.#connection.open();
    // Repeated, since a return can be missed while the gateway or the database is away.
    setInterval(() => this.#safely(this.#presence.catchUp()), HOUR_MS).unref();
    void this.#safely(this.#presence.catchUp());
  }

  /** Finishes the interactions in hand, and turns new ones away. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    await Promise.all(this.#inHand.values());
    await this.#safely(this.boardUpdater.recordWaiting());
  }

  async close(): Promise<void> {
    await Promise.all([this.#connection.close(), this.#renderWorker.close()]);
  }

  #hear({ t, d }: GatewayDispatchPayload): void {
    if (t === Dispatch.InteractionCreate && !this.#inHand.has(d.id))
      this.#inHand.set(
        d.id,
        this.#safely(this.#serve(d)).finally(() => this.#inHand.delete(d.id)),
      );
    else if (t === Dispatch.Ready)
      this.#presence.listed(
        d.shard?.[0] ?? 0,
        d.guilds.map(({ id }) => id),
      );
    else if (t === Dispatch.GuildCreate) void this.#presence.joined(d.id);
    // An outage sends the same event, with `unavailable` set.
    else if (t === Dispatch.GuildDelete && !d.unavailable) void this.#presence.removed(d.id);
    else if (t === Dispatch.ChannelDelete) void this.#presence.channelDeleted(d.guild_id, d.id);
  }

  async #serve(interaction: APIInteraction): Promise<void> {
    const personId = (interaction.member?.user ?? interaction.user)?.id ?? '';
    const t = languageFor(this.#app, this.#routes, personId, localeOf(interaction));
    const responder = new Responder(this.#api, this.#screen, t, interaction);
    try {
      const input = await inputOf(interaction, this.#rest);
      if (!input) {
        this.#app.log.warn({ id: interaction.id }, 'An interaction named no person or no channel, and was refused');
        return void (await responder.send(refused(t, phrase('common.from-nowhere'))));
      }
      input.deadline = responder;
      input.sentMs = responder.sentMs;
      const answer =
        this.#isDraining && input.kind !== 'autocomplete'
          ? refused(t, phrase('common.restarting'))
          : await this.#pictureBudget.count(this.#handle(input));
      if (!answer && !responder.isSafe())
        this.#app.log.warn({ id: input.id }, 'An interaction could not be answered in time, and was not applied');
      if (!answer) return;
      await Promise.all([
        input.isGuest && answer.kind === 'reply' && !answer.board
          ? this.#sendAsGuest(responder, interaction, sessionIdOf(input), answer)
          : this.#send(responder, answer),
        interaction.guild_id && !input.isGuest && this.#presence.played(interaction.guild_id),
        // A menu goes on showing the choice until it is redrawn, and Discord sends nothing for the choice on show.
        'choice' in input.values &&
          answer.kind !== 'update' &&
          this.boardUpdater.redraw(input.serverId, sessionIdOf(input)),
      ]);
    } finally {
      responder.done();
    }
  }

  #send(responder: Responder, answer: Answer): Promise<unknown> {
    return 'board' in answer && answer.board
      ? this.boardUpdater.show(answer.board, () => responder.send(answer))
      : responder.send(answer);
  }

  /** A board whose token has died may be far behind, or over. Any press on it redraws it, and the reply then follows. */
  async #sendAsGuest(
    responder: Responder,
    interaction: APIInteraction,
    sessionId: string,
    reply: Answer & { message: Message },
  ): Promise<unknown> {
    const board = await this.#screen.strandedBoard(interaction, sessionId);
    if (!board) return responder.send(reply);
    await this.#send(responder, { kind: 'update', message: this.#routes.boardOf(board), board });
    return responder.followUp(reply.message);
  }

  #safely(work: Promise<void>): Promise<void> {
    return work.catch((error) => void report(this.#app, error, 'serving the gateway'));
  }
}
