import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { RouteLike } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../common/time.ts';
import { type App, report } from '../sessions/app.ts';
import { findToken, saveToken } from '../store/tokens.ts';

/** An interaction's token lasts 15 minutes. */
export const WHILE_TOKEN_LIVES = { ttl: 14 * MINUTE_MS, maxSize: 100_000, sizeCalculation: () => 1 };

const CIPHER = 'aes-256-gcm';

/** By message, the route that edits it with an interaction's token. */
export class EditRoutes {
  readonly #app: App;
  /** Made from the bot's token, so that a copy of the database alone opens nothing. */
  readonly #key: Uint8Array;
  readonly #held = new LRUCache<string, RouteLike | 'dead'>(WHILE_TOKEN_LIVES);

  constructor(app: App, botToken: string) {
    this.#app = app;
    this.#key = new Uint8Array(hkdfSync('sha256', botToken, '', 'interaction tokens', 32));
  }

  remember(messageId: string, route: RouteLike): void {
    this.#held.set(messageId, route);
  }

  /** Also stores it, for a board that nothing else could reach after a restart. */
  keep(serverId: string, messageId: string, route: RouteLike): void {
    const { store, now } = this.#app;
    const row = { messageId, sealed: this.#seal(route), untilMs: now() + WHILE_TOKEN_LIVES.ttl };
    this.remember(messageId, route);
    store
      .transact(serverId, async (db) => saveToken(db, row))
      .catch((error) => report(this.#app, error, 'storing a token'));
  }

  /** Whether this process has one that is not known to be dead. */
  has(messageId: string): boolean {
    return (this.#held.get(messageId) ?? 'dead') !== 'dead';
  }

  async find(messageId: string): Promise<RouteLike | undefined> {
    const held = this.#held.get(messageId);
    if (held) return held === 'dead' ? undefined : held;
    const { store, now } = this.#app;
    const row = await findToken(store, messageId, now());
    return row && this.#open(row.sealed);
  }

  /** Discord has refused it, so a stored copy is no use either. */
  markDead(messageId: string): void {
    this.#held.set(messageId, 'dead');
  }

  forget(messageId: string): void {
    this.#held.delete(messageId);
  }

  #seal(route: RouteLike): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.#key, nonce);
    const text = Buffer.concat([cipher.update(route), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString('base64');
  }

  #open(sealed: string): RouteLike | undefined {
    const bytes = Buffer.from(sealed, 'base64');
    try {
      const decipher = createDecipheriv(CIPHER, this.#key, bytes.subarray(0, 12)).setAuthTag(bytes.subarray(12, 28));
      return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString() as RouteLike;
    } catch {
      // The bot's token has been reset since.
      return undefined;
    }
  }
}
