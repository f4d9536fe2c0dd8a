/** Larger files than this are never raced against an interaction's deadline. */
const LARGE_BYTES = 256 * 1024;

/** How long calls that carry files have lately taken. */
export class Uploads {
  #lastMs = 0;
  /** When each that is under way began, oldest first. */
  readonly #underWay = new Set<{ sinceMs: number }>();

  /** Whether an upload of this size is likely to have arrived within `ms`. Its speed is given a margin of two. */
  fitsIn(ms: number, bytes: number): boolean {
    const [oldest] = this.#underWay;
    const slowestMs = Math.max(this.#lastMs, oldest ? Date.now() - oldest.sinceMs : 0);
    return bytes <= LARGE_BYTES && 2 * slowestMs < ms;
  }

  timed<T>(call: Promise<T>): Promise<T> {
    const upload = { sinceMs: Date.now() };
    this.#underWay.add(upload);
    return call.finally(() => {
      this.#underWay.delete(upload);
      this.#lastMs = Date.now() - upload.sinceMs;
    });
  }
}
