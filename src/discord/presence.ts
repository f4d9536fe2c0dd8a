import { type App, report } from '../sessions/app.ts';
import { forgetChannel } from '../store/changes.ts';
import { markPresent, markRemoved, serversWithBot } from '../store/presence.ts';
import { knownServers } from '../store/servers.ts';
import { shardKeyOf } from '../store/shards.ts';
import type { Transaction } from '../store/transaction.ts';

/** Records the servers and channels that the bot has lost. A server that only ever had the commands has removed nothing. */
export class Presence {
  readonly #app: App;
  /** The servers that the bot's user is in, those in an outage too. */
  readonly #withBot = new Set<string>();
  /** The servers whose record is known to be right, so that playing there costs no write. */
  readonly #recorded = new Set<string>();

  constructor(app: App) {
    this.#app = app;
  }

  /** A server that plays has not left, whether or not the bot's user is in it. Call it once the move is stored. */
  async played(serverId: string): Promise<void> {
    if (this.#recorded.has(serverId)) return;
    this.#recorded.add(serverId);
    await this.#write(serverId, (db) => markPresent(db, serverId, this.#withBot.has(serverId)));
  }

  /** Takes a shard's list of its servers in place of the last. */
  listed(shard: number, serverIds: string[]): void {
    for (const id of this.#withBot) if (shardKeyOf(id) % this.#app.shards.count === shard) this.#withBot.delete(id);
    for (const id of serverIds) this.#withBot.add(id);
  }

  /** Discord also says this of every server that a shard has just listed. */
  async joined(serverId: string): Promise<void> {
    if (this.#withBot.has(serverId)) return;
    this.#withBot.add(serverId);
    await this.#write(serverId, (db) => markPresent(db, serverId, true));
  }

  removed(serverId: string): Promise<void> {
    this.#recorded.delete(serverId);
    this.#withBot.delete(serverId);
    return this.#write(serverId, (db) => markRemoved(db, serverId, this.#app.now()));
  }

  channelDeleted(serverId: string, channelId: string): Promise<void> {
    return this.#write(serverId, (db) => forgetChannel(db, serverId, channelId, this.#app.now()));
  }

  /** Catches up on the servers that removed the bot, or took it back, unheard. Those in an outage still have it. */
  async catchUp(): Promise<void> {
    const { store, shards } = this.#app;
    const hadBot = await serversWithBot(store);
    for (const { id } of await knownServers(store, shards)) {
      if (this.#withBot.has(id) !== hadBot.has(id))
        await (hadBot.has(id) ? this.removed(id) : this.#write(id, (db) => markPresent(db, id, true)));
    }
  }

  #write(serverId: string, change: (db: Transaction) => unknown): Promise<void> {
    return this.#app.store
      .transact(serverId, async (db) => void (await change(db)))
      .catch((error) => {
        this.#recorded.delete(serverId);
        report(this.#app, error, 'noting where the bot is');
      });
  }
}
