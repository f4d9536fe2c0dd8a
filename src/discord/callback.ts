import { DefaultUserAgent, DiscordAPIError, type DiscordErrorData, type REST } from 'discord.js';
import { Pool } from 'undici';

const ANSWER_WITHIN_MS = 15_000;

/**
 * Sends an interaction's first response, where it has no files and needs nothing back. That is nearly every call, and
 * no rate limit applies to it, so it is spared what `REST` does for one: a fifth of a bet's CPU.
 */
export class Callbacks {
  readonly #pool: Pool;
  readonly #basePath: string;
  readonly #headers: Record<string, string>;

  constructor({ options }: REST) {
    const { origin, pathname } = new URL(`${options.api}/v${options.version}`);
    this.#pool = new Pool(origin, { headersTimeout: ANSWER_WITHIN_MS, bodyTimeout: ANSWER_WITHIN_MS });
    this.#basePath = pathname;
    this.#headers = { 'content-type': 'application/json', 'user-agent': DefaultUserAgent };
  }

  /** Whether Discord took it. False is for a failure that `REST` should try again, and a refusal is thrown as it would. */
  send(route: string, json: unknown): Promise<boolean> {
    const request = {
      method: 'POST',
      path: this.#basePath + route,
      headers: this.#headers,
      body: JSON.stringify(json),
    } as const;
    return new Promise((resolve, reject) => {
      let status = 0;
      const chunks: Buffer[] = [];
      this.#pool.dispatch(request, {
        onConnect: () => {},
        onHeaders: (code) => {
          status = code;
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onError: () => resolve(false),
        onComplete: () => {
          if (status < 400 || status >= 500 || status === 429) return resolve(status < 300);
          const error: DiscordErrorData = JSON.parse(Buffer.concat(chunks).toString());
          reject(new DiscordAPIError(error, error.code, status, 'POST', route, {}));
        },
      });
    });
  }
}
