import { WebSocketShardEvents as Event, WebSocketManager } from '@discordjs/ws';
import {
  GatewayCloseCodes as Close,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  type REST,
} from 'discord.js';
import { Failure } from '../common/failure.ts';
import type { App } from '../sessions/app.ts';
import { BAD_TOKEN } from './failures.ts';
import { Outages } from './outages.ts';

const ABOUT_SHARDS = [Close.InvalidShard, Close.ShardingRequired];
const FOR_GOOD = [
  Close.AuthenticationFailed,
  ...ABOUT_SHARDS,
  Close.InvalidAPIVersion,
  Close.InvalidIntents,
  Close.DisallowedIntents,
];

/** This process's shards. It takes raw events from discord.js's own gateway, with none of the client's objects or caches. */
export class Connection {
  /** Resolves with the cause if Discord closes a shard for good. */
  readonly lost: Promise<Failure>;
  readonly #manager: WebSocketManager;
  readonly #outages: Outages;
  /** The shards that have not come up yet, or have gone down since. */
  readonly #down: Set<number>;

  /** `rest` is only asked for the gateway's address. */
  constructor({ log, shards }: App, token: string, rest: REST, onEvent: (event: GatewayDispatchPayload) => void) {
    this.#down = new Set(shards.ids);
    this.#outages = new Outages(log);
    this.#manager = new WebSocketManager({
      token,
      rest,
      intents: GatewayIntentBits.Guilds,
      shardIds: shards.ids,
      shardCount: shards.count,
    });
    this.#manager.on(Event.Error, ({ error }) => log.warn({ cause: error.message }, 'Trouble with the gateway'));
    this.#manager.on(Event.Dispatch, ({ data, shardId }) => {
      if (data.t === GatewayDispatchEvents.Ready || data.t === GatewayDispatchEvents.Resumed) {
        this.#down.delete(shardId);
        this.#outages.end(shardId);
      }
      onEvent(data);
    });
    this.lost = new Promise((resolve) =>
      this.#manager.on(Event.Closed, ({ code, shardId }) => {
        this.#down.add(shardId);
        if (FOR_GOOD.includes(code)) resolve(causeOfClose(code));
        else this.#outages.begin(shardId);
      }),
    );
  }

  get isUp(): boolean {
    return this.#down.size === 0;
  }

  /** Resolves once every shard is ready. */
  open(): Promise<void> {
    return this.#manager.connect();
  }

  async close(): Promise<void> {
    this.#outages.stop();
    await this.#manager.destroy();
  }
}

function causeOfClose(code: number): Failure {
  if (code === Close.AuthenticationFailed) return new Failure('bad-token', BAD_TOKEN);
  const fix = ABOUT_SHARDS.includes(code) ? 'Correct SHARD_COUNT and SHARD_IDS, or unset both.' : 'Upgrade Pinwheel.';
  return new Failure('gateway-closed', `Discord closed the gateway for good (${code} ${Close[code]}). ${fix}`);
}
