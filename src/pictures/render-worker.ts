import { Tinypool } from 'tinypool';
import type { Picture } from './picture.ts';

// Node 20 can't run TypeScript, so this names the built file, by a path that is right from src and from dist.
const RENDER_URL = new URL('../../dist/pictures/render.js', import.meta.url);
/** Behind the one that is being drawn. */
const MAX_WAITING = 2;
/** A worker that takes this many times as long as anyone waits is stuck. */
const STUCK_FACTOR = 10;

const newPool = (): Tinypool =>
  new Tinypool({
    minThreads: 1,
    maxThreads: 1,
    env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
    // Waiting on atomics would hold the thread's event loop, which the canvas needs in order to free memory.
    useAtomics: false,
  });

/** Draws pictures in one thread, which starts with the first, and drops them rather than make an answer late. */
export class RenderWorker {
  readonly #patienceMs: number;
  readonly #filename: string;
  #pool: Tinypool | undefined;

  constructor({ patienceMs = 1200, renderUrl = RENDER_URL } = {}) {
    this.#patienceMs = patienceMs;
    this.#filename = renderUrl.href;
  }

  /** The picture's file, or undefined if it was dropped. Rejects if drawing fails. */
  async draw(picture: Picture): Promise<Buffer | undefined> {
    this.#pool ??= newPool();
    const pool = this.#pool;
    if (pool.queueSize >= MAX_WAITING) return undefined;
    return new Promise((resolve, reject) => {
      const late = setTimeout(() => resolve(undefined), this.#patienceMs);
      const stuck = setTimeout(() => void this.close(), STUCK_FACTOR * this.#patienceMs).unref();
      // Named here and not in the pool, a file that can't be loaded fails the picture and not the process.
      pool
        .run(picture, { filename: this.#filename, name: 'render' })
        .then((file: Uint8Array) => resolve(Buffer.from(file)))
        .catch((error) => (pool === this.#pool ? reject(error) : resolve(undefined)))
        .finally(() => [late, stuck].forEach(clearTimeout));
    });
  }

  /** Ends the thread, and drops the pictures in hand. The next picture starts another. */
  async close(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await pool?.destroy();
  }
}
