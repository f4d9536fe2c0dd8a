import { expect, test } from 'vitest';
import { connect } from '../../src/store/connection.ts';
import { migrate } from '../../src/store/migrations.ts';
import { giftLimitCents, lockServer } from '../../src/store/servers.ts';
import { leaders } from '../../src/store/standings.ts';
import { HERE, NOW_MS, onBoth, open, THERE } from './support.ts';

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
    const { db, dialect } = await connect(url, 'write');
    await migrate(db, dialect, 1);
    await fill((table, row) => db.insertInto(table).values(row).returningAll().executeTakeFirst());
    await db.destroy();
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

  test("of release 1.0's players, those with a decided bet of more than nothing keep their rank", async () => {
    const store = await upgraded(async (insert) => {
      await insert('servers', { id: HERE, shardKey: 0, settings: '{}' });
      for (const [name, notes] of Object.entries(NOTES)) {
        const cooldowns = { dailyMs: 0, rebuyMs: 0, gaveMs: 0 };
        const { id } = await insert('accounts', { serverId: HERE, userId: name, name, lastRound: 1, ...cooldowns });
        for (const note of notes) {
          const kind = note.startsWith('Reset') ? 'reset' : 'craps';
          const money = { balanceCents: 0, inPlayCents: 0, houseCents: 0, closingCents: 0 };
          await insert('ledger', { accountId: id, atMs: NOW_MS, kind, note, ...money });
        }
      }
    });
    const ranked = await leaders(store.db, HERE, 'netCents', 9, NOW_MS);
    expect(ranked.map(({ name }) => name).sort()).toEqual(['solo', 'table']);
  });
});
