import { type App, report } from '../sessions/app.ts';
import { markPresent, markRemoved, serversWithBot } from '../store/presence.ts';
import type { Db } from '../store/schema.ts';
import { forgetChannel, knownServers } from '../store/servers.ts';

/** Records the servers and channels that the bot has lost. A server that only ever had the commands has removed nothing. */
export class Presence {
  readonly #app: App;
  readonly #hasBot: (serverId: string) => boolean;
  /** The servers whose record is known to be right, so that playing there costs no write. */
  readonly #recorded = new Set<string>();

  constructor(app: App, hasBot: (serverId: string) => boolean) {
    this.#app = app;
    this.#hasBot = hasBot;
  }

  /** A server that plays has not left, whether or not the bot's user is in it. Call it once the move is stored. */
  async played(serverId: string): Promise<void> {
    if (this.#recorded.has(serverId)) return;
    this.#recorded.add(serverId);
    await this.#write(serverId, (db) => markPresent(db, serverId, this.#hasBot(serverId)));
  }

  joined(serverId: string): Promise<void> {
    return this.#write(serverId, (db) => markPresent(db, serverId, true));
  }

  removed(serverId: string): Promise<void> {
    this.#recorded.delete(serverId);
    return this.#write(serverId, (db) => markRemoved(db, serverId, this.#app.now()));
  }

  channelDeleted(serverId: string, channelId: string): Promise<void> {
    return this.#write(serverId, (db) => forgetChannel(db, serverId, channelId, this.#app.now()));
  }

  /** Catches up on the servers that removed the bot, or took it back, unheard. Those in an outage still have it. */
  async catchUp(): Promise<void> {
    const { store, shards } = this.#app;
    const hadBot = await serversWithBot(store.db);
    for (const { id } of await knownServers(store.db, shards)) {
      if (this.#hasBot(id) !== hadBot.has(id)) await (hadBot.has(id) ? this.removed(id) : this.joined(id));
    }
  }

  #write(serverId: string, change: (db: Db) => Promise<void>): Promise<void> {
    return this.#app.store.transact(serverId, change).catch((error) => {
      this.#recorded.delete(serverId);
      report(this.#app, error, 'noting where the bot is');
    });
  }
}
