import {
  type APIInteraction,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Status,
} from 'discord.js';
import { Refusal } from '../common/refusal.ts';
import { HOUR_MS } from '../common/time.ts';
import { reply } from '../interactions/input.ts';
import type { Handle } from '../interactions/router.ts';
import { RenderWorker } from '../pictures/render-worker.ts';
import { type App, report } from '../sessions/app.ts';
import { BoardUpdater } from '../sessions/board-updater.ts';
import { refusal } from '../views/message.ts';
import { Api } from './api.ts';
import { BAD_TOKEN, restOptions } from './application.ts';
import { inputOf } from './input.ts';
import { Outages } from './outages.ts';
import { PictureBudget } from './picture-budget.ts';
import { Presence } from './presence.ts';
import { isTooLate, Responder } from './responder.ts';
import { DiscordScreen } from './screen.ts';

/** Serves Discord: each interaction becomes an input, is handled, and is answered. */
export class Gateway {
  readonly boardUpdater: BoardUpdater;
  /** Resolves with the cause if Discord closes a shard for good. */
  readonly lost: Promise<Refusal>;
  readonly #app: App;
  readonly #handle: Handle;
  readonly #client: Client;
  readonly #renderWorker = new RenderWorker();
  readonly #pictureBudget = new PictureBudget();
  readonly #api: Api;
  readonly #screen: DiscordScreen;
  readonly #presence: Presence;
  readonly #outages: Outages;
  /** By interaction id, so that an event that comes twice at once has one responder. */
  readonly #inHand = new Map<string, Promise<void>>();
  #isDraining = false;

  constructor(app: App, handle: Handle, apiUrl: string | undefined) {
    // The client would read these for itself, and take an empty one as 0.
    for (const name of ['SHARDS', 'SHARD_COUNT']) delete process.env[name];
    this.#app = app;
    this.#handle = handle;
    this.#client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: app.shards.ids,
      shardCount: app.shards.count,
      rest: restOptions(apiUrl),
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        UserManager: 0,
        GuildMemberManager: 0,
        GuildEmojiManager: 0,
        GuildStickerManager: 0,
      }),
    });
    skipInteractionObjects(this.#client);
    this.#api = new Api(app, this.#client.rest, this.#renderWorker, this.#pictureBudget);
    this.#screen = new DiscordScreen(this.#api, app);
    this.#presence = new Presence(app, (id) => this.#client.guilds.cache.has(id));
    this.#outages = new Outages(app.log);
    this.boardUpdater = new BoardUpdater(app, this.#screen);
    this.lost = new Promise((resolve) =>
      this.#client.on(Events.ShardDisconnect, ({ code }) => resolve(causeOfClose(code))),
    );
    this.#listen();
  }

  get isConnected(): boolean {
    const { shards } = this.#client.ws;
    return !this.#isDraining && shards.size > 0 && shards.every(({ status }) => status === Status.Ready);
  }

  async connect(token: string): Promise<void> {
    await this.#client.login(token);
  }

  /** Finishes the interactions in hand, and turns new ones away. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    await Promise.all(this.#inHand.values());
  }

  async close(): Promise<void> {
    this.#outages.stop();
    await Promise.all([this.#client.destroy(), this.#renderWorker.close()]);
  }

  #listen(): void {
    const { log } = this.#app;
    const { ws } = this.#client;
    const warn = (error: Error): void => log.warn({ cause: error.message }, 'Trouble with the gateway');
    this.#client.on(Events.ShardError, warn).on(Events.Error, warn);
    this.#client.once(Events.ClientReady, () => {
      // Repeated, since a return can be missed while the gateway or the database is away.
      setInterval(() => this.#safely(this.#presence.catchUp()), HOUR_MS).unref();
      return this.#safely(this.#presence.catchUp());
    });
    this.#client.on(Events.GuildCreate, ({ id }) => this.#presence.joined(id));
    // An outage sends the same event, with `unavailable` set.
    ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }) => unavailable || this.#presence.removed(id));
    ws.on(GatewayDispatchEvents.ChannelDelete, ({ id, guild_id }) => this.#presence.channelDeleted(guild_id, id));
    this.#client.on(Events.ShardReconnecting, (shard) => this.#outages.begin(shard));
    for (const caughtUp of [GatewayDispatchEvents.Resumed, GatewayDispatchEvents.Ready]) {
      ws.on(caughtUp, (_event, shard: number) => this.#outages.end(shard));
    }
    ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction, shard: number) => {
      const { id } = interaction;
      if (this.#inHand.has(id)) return;
      // A resume replays what was missed. Whoever was told "did not respond" may have typed it again since.
      if (this.#outages.has(shard) && isTooLate(interaction))
        return log.warn({ id }, 'An interaction came too late to answer, and was not applied');
      const served = this.#safely(this.#serve(interaction)).finally(() => this.#inHand.delete(id));
      this.#inHand.set(id, served);
    });
  }

  async #serve(interaction: APIInteraction): Promise<void> {
    const responder = new Responder(this.#api, this.#screen, interaction);
    try {
      const input = await inputOf(interaction, this.#client.rest);
      if (!input) {
        this.#app.log.warn({ id: interaction.id }, 'An interaction named no person or no channel, and was refused');
        return void (await responder.send(reply(refusal("Discord didn't say where that came from. Try again."))));
      }
      const answer =
        this.#isDraining && input.kind !== 'autocomplete'
          ? reply(refusal('Pinwheel is restarting, and your games will still be here. Try again in a moment.'))
          : await this.#pictureBudget.count(this.#handle(input));
      if (!answer) return;
      await Promise.all([
        'board' in answer && answer.board
          ? this.boardUpdater.show(answer.board, () => responder.send(answer))
          : responder.send(answer),
        interaction.guild_id && this.#presence.played(interaction.guild_id),
        // A menu goes on showing the choice until it is redrawn, and Discord sends nothing for the choice on show.
        'choice' in input.values &&
          answer.kind !== 'update' &&
          this.boardUpdater.redraw(input.serverId, input.route.split(':')[2] ?? ''),
      ]);
    } finally {
      responder.done();
    }
  }

  #safely(work: Promise<void>): Promise<void> {
    return work.catch((error) => void report(this.#app, error, 'serving the gateway'));
  }
}

/** Events are read raw. The client would also build an object for each, and cache every DM channel for good. */
function skipInteractionObjects(client: Client): void {
  const action: unknown = Reflect.get(Reflect.get(client, 'actions') ?? {}, 'InteractionCreate');
  if (action instanceof Object) Reflect.set(action, 'handle', () => {});
}

function causeOfClose(code: number): Refusal {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new Refusal('bad-token', BAD_TOKEN);
  const isAboutShards = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const fix = isAboutShards ? 'Correct SHARD_COUNT and SHARD_IDS, or unset both.' : 'Upgrade Pinwheel.';
  return new Refusal(
    'gateway-closed',
    `Discord closed the gateway for good (${code} ${GatewayCloseCodes[code]}). ${fix}`,
  );
}
