import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { BaseState } from '../../src/games/engines/game.ts';
import { Registry } from '../../src/games/registry.ts';
import { createApp } from '../../src/sessions/app.ts';
import { runBackground } from '../../src/sessions/background.ts';
import { lockServer } from '../../src/store/servers.ts';
import { insertSession } from '../../src/store/sessions.ts';
import { Store } from '../../src/store/store.ts';
import { until } from '../support/until.ts';

test('a deadline that passes while the database takes no writes is fired as one that ran out unseen', async () => {
  const store = await Store.open(':memory:', 'write');
  const dueMs = Date.now() - 1;
  const place = { id: '1', serverId: '1', channelId: '1', game: 'alarm', ownerId: '', language: 'en' };
  const saved = { format: 1, version: 1, savedMs: 0, paintedMs: 0, dueMs, state: JSON.stringify({ turn: 0, dueMs }) };
  await store.transact(place.serverId, (db) => lockServer(db, place.serverId));
  await store.transact('1', async (db) =>
    insertSession(db, { ...place, ...saved, messageId: null, paintMs: null, pingMs: null }),
  );
  await sql`pragma query_only = on`.execute(store.kysely);

  const [warn, timeout] = [vi.fn(), vi.fn(() => ({ state: { turn: 1, dueMs: null } }))];
  const games = new Registry([{ kinds: [{ name: 'alarm', State: BaseState, timeout }] }]);
  const app = createApp({ store, games, log: { warn }, upSinceMs: 0 });
  const halt = new AbortController();
  const running = runBackground(app, { paintDue: async () => [], pingDue: async () => [] }, halt.signal);
  await until(() => warn.mock.calls.length, 'the outage');
  // The try that could not be saved doesn't count.
  timeout.mockClear();
  await sql`pragma query_only = off`.execute(store.kysely);
  const [, moveContext] = await until(() => timeout.mock.lastCall, 'the deadline');
  halt.abort();
  await running.finally(() => store.close());
  expect(moveContext.upSinceMs).toBeGreaterThan(dueMs);
});
