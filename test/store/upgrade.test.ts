import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/common/time.ts';
import { Marks } from '../../src/games/bowling/stats.ts';
import { migrate } from '../../src/store/migrate.ts';
import { resultsOf } from '../../src/store/results.ts';
import { lockServer } from '../../src/store/servers.ts';
import { giftLimitCents } from '../../src/store/settings.ts';
import { leaders } from '../../src/store/standings.ts';
import { Store } from '../../src/store/store.ts';
import { HERE, NOW_MS, onBoth, open, rowsOf, THERE } from './support.ts';

/** Each person's ledger, in the words of release 1.0. */
const NOTES = {
  solo: ['$10.00 on pass'],
  table: ['Bet $5.00 on red', 'Result of $5.00 on red'],
  free: ['$0.00 on pass'],
  undecided: ['$0.00 on red', 'Bet $5.00 on red', 'Took back $5.00 on red', 'Stakes returned'],
  reset: ['$10.00 on pass', 'Reset by a manager', '$0.00 on pass'],
};

onBoth(({ newUrl }) => {
  /** A database that `fill` wrote to as release 1.0, opened by today's. */
  async function upgraded(fill) {
    const url = await newUrl();
    const db = await Store.connect(url, 'write');
    await migrate(db.kysely, db.dialect, 1);
    await fill((table, row) => db.kysely.insertInto(table).values(row).returningAll().executeTakeFirst());
    await db.close();
    return open(url);
  }

  test("release 1.0's servers keep their settings and their unlimited gifts", async () => {
    const store = await upgraded(async (insert) => {
      await insert('servers', { id: HERE, shardKey: 0, settings: '{}' });
      await insert('servers', { id: THERE, shardKey: 1, settings: '{"startingCents":700}' });
    });
    const settings = await Promise.all([HERE, THERE, '7'].map((id) => store.transact(id, (db) => lockServer(db, id))));
    expect(settings.map((each) => [each.startingCents, giftLimitCents(each)])).toEqual([
      [50_000, undefined],
      [700, undefined],
      [50_000, 100_000],
    ]);
  });

  test("of release 1.0's players, those with a decided bet of more than nothing keep their rank, and it becomes a result", async () => {
    const store = await upgraded(async (insert) => {
      await insert('servers', { id: HERE, shardKey: 0, settings: '{}' });
      for (const [name, notes] of Object.entries(NOTES)) {
        const cooldowns = { dailyMs: 0, rebuyMs: 0, gaveMs: 0 };
        const { id } = await insert('accounts', { serverId: HERE, userId: name, name, lastRound: 1, ...cooldowns });
        for (const [index, note] of notes.entries()) {
          const kind = note.startsWith('Reset') ? 'reset' : 'craps';
          const money = { balanceCents: 0, inPlayCents: 0, houseCents: -100 * id, closingCents: 0 };
          await insert('ledger', {
            accountId: id,
            atMs: NOW_MS,
            kind,
            note,
            round: kind === 'reset' ? null : index + 1,
            ...money,
          });
        }
      }
    });
    const ranked = await leaders({ db: store, serverId: HERE, nowMs: NOW_MS }, { by: 'netCents' }, 9);
    expect(ranked.map(({ name }) => name).sort()).toEqual(['solo', 'table']);
    const results = (await rowsOf(store, 'results')).map(({ accountId, game, source, kind, score }) => [
      accountId,
      game,
      source,
      kind,
      score,
    ]);
    expect(results.sort()).toEqual([
      [1, 'craps', '1', 'bet', 100],
      [2, 'craps', '2', 'bet', 200],
      [5, 'craps', '1', 'bet', 500],
    ]);
  });

  test("release 1.0's dailies become streaks", async () => {
    const store = await upgraded(async (insert) => {
      const account = { serverId: HERE, name: '', dailyMs: 0, rebuyMs: 0, gaveMs: 0 };
      const money = { kind: 'daily', note: '', balanceCents: 0, inPlayCents: 0, houseCents: 0, closingCents: 0 };
      for (const userId of ['ann', null]) {
        const { id } = await insert('accounts', { ...account, userId });
        for (const day of [20_001, 20_002, 20_003, 20_005, 20_006])
          await insert('ledger', { ...money, accountId: id, atMs: day * DAY_MS + day });
      }
    });
    expect(await rowsOf(store, 'streaks')).toEqual([
      { accountId: 1, days: 2, best: 3, day: 20_006, endsMs: 20_007 * DAY_MS },
    ]);
  });

  test("release 1.0's games of bowling become results", async () => {
    const details = { strikes: 4, racks: 11, spares: 3, leaves: 7 };
    const store = await upgraded((insert) =>
      insert('bowlingGames', { sessionId: '9', accountId: 1, atMs: NOW_MS, kind: 'real', score: 170, ...details }),
    );
    expect(await resultsOf(store, 1, 'bowling', Marks)).toEqual([{ kind: 'real', score: 170, details }]);
  });
});
