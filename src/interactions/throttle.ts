const WINDOW_MS = 10_000;

/** Lets each person send `limit` interactions in any 10 seconds. 0 is no limit. */
export class Throttle {
  readonly #limit: number;
  /** Each person's recent interactions, with the person who has been quiet longest first. */
  readonly #recent = new Map<string, { id: string; atMs: number }[]>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** How long `who` must wait, or 0 if this one may go ahead. A repeated event is counted once. */
  waitMs(who: string, id: string, nowMs: number): number {
    if (this.#limit === 0) return 0;
    const isRecent = ({ atMs }: { atMs: number }): boolean => atMs > nowMs - WINDOW_MS;
    for (const [quiet, sent] of this.#recent) {
      if (sent.some(isRecent)) break;
      this.#recent.delete(quiet);
    }
    const sent = this.#recent.get(who)?.filter(isRecent) ?? [];
    if (sent.some((each) => each.id === id)) return 0;
    if (sent.length >= this.#limit) return (sent[0]?.atMs ?? nowMs) + WINDOW_MS - nowMs;
    this.#recent.delete(who);
    this.#recent.set(who, [...sent, { id, atMs: nowMs }]);
    return 0;
  }
}
