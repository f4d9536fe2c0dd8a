import { pino } from 'pino';
import { expect, test } from 'vitest';
import { GAMES, ROUTES, routesFor } from '../../src/commands/list.ts';
import { DAY_MS } from '../../src/common/time.ts';
import { createApp } from '../../src/sessions/app.ts';
import { fireDue } from '../../src/sessions/scheduler.ts';
import { parseBadges } from '../../src/store/badges.ts';
import { migrate } from '../../src/store/migrate.ts';
import { Store } from '../../src/store/store.ts';
import { HERE, NOW_MS, onBoth, open, rowsOf } from './support.ts';

const [ANN, BO, CY] = [1, 2, 3];
const NO_MONEY = { balanceCents: 0, inPlayCents: 0, houseCents: 0, closingCents: 0 };

/** Ann hits 17 beside Bo after many losses, and bowls well. Bo types in a 300, and Cy hits 17 alone and collects a week of dailies. */
async function fill(insert) {
  await insert('servers', { id: HERE, shardKey: 0, settings: '{}' });
  for (const name of ['Ann', 'Bo', 'Cy'])
    await insert('accounts', { serverId: HERE, userId: name, name, dailyMs: 0, rebuyMs: 0, gaveMs: 0 });
  const bet = (accountId, round, netCents) => ({
    ...NO_MONEY,
    accountId,
    round,
    atMs: NOW_MS,
    kind: 'roulette',
    note: '$1.00 on 17',
    houseCents: -netCents,
  });
  await insert('ledger', [
    ...Array.from({ length: 150 }, (_, i) => bet(ANN, 100 + i, -100)),
    bet(ANN, 900, 3500),
    bet(BO, 900, 100),
    bet(CY, 901, 3500),
    ...Array.from({ length: 7 }, (_, day) => ({ ...bet(CY, null, 0), kind: 'daily', atMs: (20_000 + day) * DAY_MS })),
  ]);
  const bets = [
    { spot: '17', cents: 100, paidCents: 3600, netCents: 3500 },
    { spot: 'black', cents: 100, paidCents: 200, netCents: 100 },
  ];
  const round = (number, bets) => {
    const played = JSON.stringify({ message: '', sides: 38, draws: [17], bets });
    return { number, serverId: HERE, channelId: '1', game: 'roulette', seed: '', played };
  };
  await insert('rounds', [round(900, bets), round(901, bets.slice(0, 1))]);
  const game = { sessionId: '9', atMs: NOW_MS, racks: 12 };
  await insert('bowlingGames', [
    { ...game, accountId: ANN, kind: 'played', score: 230, strikes: 9, spares: 1, leaves: 3 },
    { ...game, accountId: BO, kind: 'real', score: 300, strikes: 12, spares: 0, leaves: 0 },
  ]);
}

onBoth(({ newUrl }) => {
  test('what was played in release 1.0 earns badges, unannounced, once its game is in the edition', async () => {
    const url = await newUrl();
    const old = await Store.connect(url, 'write');
    await migrate(old.kysely, old.dialect, 1);
    await fill((table, rows) => old.kysely.insertInto(table).values(rows).execute());
    await old.close();
    const store = await open(url);
    const badgesWith = async ({ games, timers }, nowMs) => {
      const app = createApp({ store, log: pino({ enabled: false }), games, timers, now: () => nowMs });
      while (await fireDue(app));
      const accounts = (await rowsOf(store, 'accounts')).toSorted((a, b) => a.id - b.id);
      return accounts.map(({ badges }) => parseBadges(badges));
    };
    const noCasino = routesFor(GAMES.filter(({ game }) => !game.money));
    expect(await badgesWith(noCasino, NOW_MS)).toEqual([['turkey', 'two-hundred'], [], ['streak-7']]);
    expect(await badgesWith(ROUTES, NOW_MS + DAY_MS)).toEqual([
      ['turkey', 'two-hundred', 'straight-up'],
      [],
      ['streak-7', 'straight-up', 'called-it'],
    ]);
    expect(await rowsOf(store, 'sessions')).toEqual([]);
    expect((await rowsOf(store, 'timers')).map(({ kind }) => kind)).not.toContain('past-badges');
  });

  test("the day's challenge is searched too, though it is no game, and its timer then ends", async () => {
    const store = await open(await newUrl());
    const insert = (table, row) => store.kysely.insertInto(table).values(row).execute();
    await insert('servers', { id: HERE, shardKey: 0 });
    await insert('accounts', { serverId: HERE, userId: 'Ann', name: 'Ann', dailyMs: 0, rebuyMs: 0, gaveMs: 0 });
    const result = { accountId: ANN, game: 'today', source: 'today-1-1', atMs: NOW_MS, kind: 'today', score: 50 };
    await insert('results', { ...result, details: '{"right":5}' });
    await insert('timers', { serverId: HERE, kind: 'past-badges', subject: `${ANN} today`, dueMs: 1 });
    const { games, timers } = ROUTES;
    await fireDue(createApp({ store, log: pino({ enabled: false }), games, timers, now: () => NOW_MS }));
    expect(await rowsOf(store, 'accounts')).toMatchObject([{ badges: ' full-marks' }]);
    expect(await rowsOf(store, 'timers')).toEqual([]);
  });
});
