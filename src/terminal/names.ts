import { createHash } from 'node:crypto';
import { refuse } from '../common/refusal.ts';
import { cleanName, isolated } from '../common/text.ts';
import type { Person } from '../games/engines/game.ts';

/** The people, or the channels, that have been named at the keyboard. A name has the same id on every run. */
class Names {
  readonly #sign: '@' | '#';
  readonly #byId = new Map<string, string>();

  constructor(sign: '@' | '#') {
    this.#sign = sign;
  }

  /** A name keeps the spelling that it was first given. */
  named(typed: string): Person {
    const name =
      cleanName(typed.replace(/^[@#]/, '')) ||
      refuse('terminal.no-name', { example: this.#sign === '@' ? '@Bob' : '#lobby' });
    const hash = createHash('sha256').update(this.#sign + name.toLowerCase());
    const id = String(10n ** 17n + (hash.digest().readBigUInt64BE() % 10n ** 18n));
    if (!this.#byId.has(id)) this.#byId.set(id, name);
    return { id, name: this.#byId.get(id) ?? name };
  }

  /** An id from an earlier run has no name until someone types it. */
  mention(id: string, unknown: string): string {
    return this.#sign + isolated(this.#byId.get(id) ?? unknown);
  }

  get all(): string[] {
    return [...this.#byId.values()];
  }
}

export interface Directory {
  people: Names;
  channels: Names;
}

export const newDirectory = (): Directory => ({ people: new Names('@'), channels: new Names('#') });

let lastId = 0n;

/** For an interaction or a message. Like Discord's ids, it is the time followed by a count. */
export function nextId(): string {
  const byClock = BigInt(Date.now()) << 22n;
  lastId = byClock > lastId ? byClock : lastId + 1n;
  return String(lastId);
}
