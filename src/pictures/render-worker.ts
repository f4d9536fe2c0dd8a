import { Worker } from 'node:worker_threads';
import type { Picture } from './picture.ts';

// Node 20 can't run TypeScript, so this names the built file, by a path that is right from src and from dist.
const WORKER_URL = new URL('../../dist/pictures/worker.js', import.meta.url);
/** One being drawn, and two waiting. */
const MAX_ORDERS = 3;
/** A worker that takes this many times as long as anyone waits is stuck. */
const STUCK_FACTOR = 10;

type Order = { resolve(file: Buffer | undefined): void; reject(cause: Error): void; timer: NodeJS.Timeout };

/** Draws pictures in one worker thread, and drops them rather than make an answer late. */
export class RenderWorker {
  readonly #patienceMs: number;
  readonly #workerUrl: URL;
  #worker: Worker | undefined;
  /** Oldest first, as the worker answers. A late order keeps its place, as the worker is still busy with it. */
  readonly #orders: Order[] = [];

  constructor({ patienceMs = 1200, workerUrl = WORKER_URL } = {}) {
    this.#patienceMs = patienceMs;
    this.#workerUrl = workerUrl;
  }

  /** The picture's file, or undefined if it was dropped. Rejects if the worker fails; the next draw starts another. */
  async draw(picture: Picture): Promise<Buffer | undefined> {
    if (this.#orders.length >= MAX_ORDERS) return undefined;
    this.#worker ??= this.#start();
    this.#worker.postMessage(picture);
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        resolve(undefined);
        order.timer = setTimeout(() => void this.close(), STUCK_FACTOR * this.#patienceMs).unref();
      };
      const order: Order = { resolve, reject, timer: setTimeout(giveUp, this.#patienceMs) };
      this.#orders.push(order);
    });
  }

  /** Ends the worker, and drops the pictures in hand. */
  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    for (const order of this.#take(MAX_ORDERS)) order.resolve(undefined);
    await worker?.terminate();
  }

  #start(): Worker {
    const worker = new Worker(this.#workerUrl, { env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' } });
    const fail = (cause: Error): void => {
      if (worker !== this.#worker) return;
      this.#worker = undefined;
      for (const order of this.#take(MAX_ORDERS)) order.reject(cause);
    };
    worker.on('message', (file: Uint8Array) => {
      if (worker === this.#worker) this.#take(1)[0]?.resolve(Buffer.from(file));
    });
    worker.on('error', fail);
    worker.on('exit', (code) => fail(new Error(`The picture worker stopped with code ${code}.`)));
    worker.unref();
    return worker;
  }

  #take(count: number): Order[] {
    const orders = this.#orders.splice(0, count);
    for (const { timer } of orders) clearTimeout(timer);
    return orders;
  }
}
