import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { ROUTES } from '../commands/list.ts';
import { fail } from '../common/failure.ts';
import type { Handle } from '../interactions/router.ts';
import { isFirstTime } from '../store/handled.ts';
import { countSessions } from '../store/sessions.ts';
import type { Shards } from '../store/shards.ts';
import type { Store } from '../store/store.ts';
import type { UpgradeNews } from './upgrade.ts';

const DATABASE_WITHIN_MS = 2000;

/** Serves /healthz and /metrics, from before there is a database or a gateway to report on. */
export class Monitor {
  store: Store | undefined;
  serving: { shards: Shards; gateway: { isConnected: boolean } } | undefined;
  readonly #waitingFor: Set<string>;
  readonly #upgrade: UpgradeNews;
  readonly #registry = new Registry();
  readonly #server = createServer();
  readonly #seconds = new Histogram({
    name: 'pinwheel_interaction_seconds',
    help: 'From an interaction reaching the router to its move being on disk',
    labelNames: ['route'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 3],
    registers: [this.#registry],
  });

  constructor(waitingFor: Set<string>, upgrade: UpgradeNews) {
    this.#upgrade = upgrade;
    this.#waitingFor = waitingFor;
    collectDefaultMetrics({ register: this.#registry });
  }

  timed(handle: Handle): Handle {
    return (input) => {
      // A control's id holds its session, and a label must have few values.
      const end = this.#seconds.startTimer({
        route: input.kind === 'command' && ROUTES.slashes.has(input.route) ? input.route : input.kind,
      });
      return handle(input).finally(end);
    };
  }

  async listen(port: number, address: string): Promise<void> {
    const gauge = (name: string, help: string): Gauge =>
      new Gauge({ name: `pinwheel_${name}`, help, registers: [this.#registry] });
    const gateway = gauge('gateway_up', 'Whether every shard of this process is connected');
    const database = gauge('database_up', 'Whether the database takes writes');
    const live = gauge('live_games', "Games in progress on this process's shards");
    const overdue = gauge('overdue_games', 'Those whose deadline has passed and not yet been fired');
    const behind = gauge('boards_behind', 'Boards that are due to be repainted');

    this.#server.on('request', async ({ url = '' }, response) => {
      const [path] = url.split('?');
      if (path !== '/healthz' && path !== '/metrics') return response.writeHead(404).end('Try /healthz or /metrics\n');
      const { store, serving } = this;
      const waiting = serving ? undefined : [...this.#waitingFor];
      // An upgrade counts as healthy. Whatever restarts an unhealthy bot would never let a long one finish.
      const upgrading = this.#upgrade.isUpgrading || undefined;
      const health = {
        gateway: serving?.gateway.isConnected ?? false,
        database: await this.#takesWrites(),
        waiting,
        upgrading,
      };
      if (path === '/healthz')
        return response
          .writeHead(upgrading || (health.gateway && health.database) ? 200 : 503, {
            'content-type': 'application/json',
          })
          .end(JSON.stringify(health));

      const counts =
        health.database && store && serving
          ? await countSessions(store, serving.shards, Date.now()).catch(() => undefined)
          : undefined;
      gateway.set(Number(health.gateway));
      database.set(Number(health.database));
      live.set(counts?.live ?? Number.NaN);
      overdue.set(counts?.overdue ?? Number.NaN);
      behind.set(counts?.behind ?? Number.NaN);
      return response
        .writeHead(200, { 'content-type': this.#registry.contentType })
        .end(await this.#registry.metrics());
    });
    await once(this.#server.listen(port, address), 'listening').catch(({ code }: NodeJS.ErrnoException) =>
      fail('bad-port', `Can't listen on ${address}:${port} (${code}). Change HTTP_PORT or HTTP_HOST.`),
    );
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  /** A real write, since a full disk still answers reads. */
  async #takesWrites(): Promise<boolean> {
    if (!this.store) return false;
    const write = this.store.transact('', (db) => isFirstTime(db, randomUUID(), Date.now()));
    return Promise.race([write.catch(() => false), sleep(DATABASE_WITHIN_MS, false, { ref: false })]);
  }
}
