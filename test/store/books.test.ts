import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { HOUR_MS } from '../../src/common/time.ts';
import { accountsStakedIn } from '../../src/store/accounts.ts';
import { audit } from '../../src/store/audit.ts';
import { pruneHistory } from '../../src/store/history.ts';
import { movementsOf, refundStakes, resetAccounts } from '../../src/store/ledger.ts';
import { addFirstRound, addNextRound, revealRound } from '../../src/store/rounds.ts';
import { insertSession } from '../../src/store/sessions.ts';
import { expectAccount, HERE, member, move, NOW_MS, onBoth, open, rowsOf, session, THERE } from './support.ts';

async function gift(db, from, to, cents) {
  await move(db, from, { kind: 'gift', paidCents: -cents, otherAccountId: to.accountId });
  await move(db, to, { kind: 'gift', paidCents: cents, otherAccountId: from.accountId });
}

/** Books with each shape of ledger row, and the bets that their live table holds. */
async function fill(db) {
  const [ann, bo, cy] = [await member(db, 'ann'), await member(db, 'bo'), await member(db, 'cy', THERE)];
  const { number: round } = await addFirstRound(db, { serverId: HERE, channelId: 'pit' }, 'craps', 'seed');
  await insertSession(db, session('table'));
  await move(db, cy, { stakedCents: 900, releasedCents: 900 });
  await resetAccounts(db, THERE, undefined, 70_000, NOW_MS);
  await move(db, cy, { stakedCents: 100, releasedCents: 100, paidCents: 200 });
  await gift(db, ann, bo, 2500);
  await move(db, ann, { stakedCents: 1000, round });
  await move(db, ann, { releasedCents: 400, round });
  await move(db, bo, { stakedCents: 300, round });
  return () => Object.entries({ ann: 600, bo: 300 });
}

onBoth(({ newUrl, testInside }) => {
  test('a stake leaves the balance, and is settled once', async () => {
    const store = await open(newUrl());
    const ann = await store.transact(HERE, (db) => member(db, 'ann'));
    const moveAnn = (entry) => store.transact(HERE, async (db) => move(db, ann, entry));
    for (const stakedCents of [600, 400]) await moveAnn({ stakedCents });
    expect(await accountsStakedIn(store, 'table')).toMatchObject([
      { balanceCents: 49_000, inPlayCents: 1000, netCents: 0 },
    ]);

    const settle = () => moveAnn({ releasedCents: 1000, paidCents: 2 ** 40 });
    await settle();
    await expect(settle()).rejects.toThrow(/null.*cents/i);
    await expectAccount(store, ann, { balanceCents: 49_000 + 2 ** 40, inPlayCents: 0, netCents: 2 ** 40 - 1000 });
    expect(await rowsOf(store, 'stakes')).toEqual([]);
  });

  test('nothing overdraws, not even a bet that would win', async () => {
    const store = await open(newUrl());
    const ann = await store.transact(HERE, (db) => member(db, 'ann'));
    const moveAnn = (entry) => store.transact(HERE, async (db) => move(db, ann, entry));
    const winner = { stakedCents: 50_001, releasedCents: 50_001, paidCents: 100_002 };
    for (const entry of [{ stakedCents: 50_001 }, { kind: 'gift', paidCents: -50_001 }, winner])
      await expect(moveAnn(entry)).rejects.toThrow(/null.*balance_cents/i);
    await moveAnn({ stakedCents: 50_000 });
    await expectAccount(store, ann, { balanceCents: 0 });
  });

  test('the books stay true as the age limit takes each row in turn, and then the proofs', async () => {
    const store = await open(newUrl());
    const stakesOf = await store.transact(HERE, fill);
    await store.transact(HERE, async (db) => {
      revealRound(db, 1, {}, NOW_MS + 11);
      addNextRound(db, { serverId: HERE, channelId: 'pit' }, 'craps', 'next');
      // A millisecond apart, but for the two halves of the gift.
      db.write`update ledger set at_ms = at_ms + case when id = 8 then 7 else id end`;
    });
    const accounts = await rowsOf(store, 'accounts');
    const left = [];
    for (const ageMs of [...Array(13).keys(), 2 * HOUR_MS]) {
      while (await store.transact('', (db) => pruneHistory(db, NOW_MS + ageMs)));
      const { findings, rows } = await audit(store, stakesOf);
      expect(findings).toEqual([]);
      left.push(`${rows}/${(await rowsOf(store, 'rounds')).length}`);
    }
    expect(left.join(' ')).toBe('11/2 11/2 10/2 9/2 8/2 7/2 6/2 5/2 3/2 3/2 2/2 1/2 0/2 0/1');
    expect(await rowsOf(store, 'accounts')).toEqual(accounts);
    for (const column of ['balance_cents', 'in_play_cents', 'net_cents'])
      await store.transact(HERE, async (db) => {
        await sql.raw(`update carried set ${column} = ${column} + 1`).execute(db.kysely);
        expect((await audit(db, stakesOf)).findings).toHaveLength(3);
        db.undoMove();
      });
  });

  testInside('the age limit never parts the halves of a gift at the end of a batch', async (db) => {
    const [ann, bo] = [await member(db, 'ann'), await member(db, 'bo')];
    move(db, ann, { kind: 'daily', paidCents: 1 });
    for (let count = 0; count < 500; count++) await gift(db, ann, bo, 1);
    await pruneHistory(db, NOW_MS + 1);
    expect(await audit(db, () => [])).toMatchObject({ findings: [], rows: 4 });
  });

  testInside('a refund returns the stakes of one game, and a reset reaches one account or one server', async (db) => {
    const [ann, bo, far] = [await member(db, 'ann'), await member(db, 'bo'), await member(db, 'ann', THERE)];
    for (const account of [ann, bo]) await move(db, account, { stakedCents: 700, releasedCents: 200 });
    await move(db, far, { stakedCents: 100, sessionId: 'other' });
    await refundStakes(db, session('table'), NOW_MS);
    await resetAccounts(db, HERE, ann.accountId, 1000, NOW_MS);
    await expectAccount(db, ann, { balanceCents: 1000, inPlayCents: 0, netCents: 0 });
    await expectAccount(db, bo, { balanceCents: 49_800, inPlayCents: 0, netCents: -200 });
    await resetAccounts(db, HERE, undefined, 2 ** 40, NOW_MS);
    for (const account of [ann, bo]) await expectAccount(db, account, { balanceCents: 2 ** 40, netCents: 0 });
    await expectAccount(db, far, { balanceCents: 49_900, inPlayCents: 100 });
  });

  testInside('history pages both ways, and names the other side of a gift', async (db) => {
    const [ann, bo] = [await member(db, 'ann'), await member(db, 'bo')];
    for (const cents of [1, 2, 3]) await gift(db, ann, bo, cents);
    const newest = await movementsOf(db, bo.accountId, 2);
    expect(newest).toMatchObject([{ balanceCents: 3, closingCents: 50_006, otherName: 'ann' }, { balanceCents: 2 }]);
    const older = await movementsOf(db, bo.accountId, 5, { id: newest[1].id, going: 'older' });
    expect(older).toMatchObject([{ balanceCents: 1 }, { kind: 'opening', otherName: null, atMs: NOW_MS }]);
    expect(await movementsOf(db, bo.accountId, 2, { id: older[0].id, going: 'newer' })).toEqual(newest);
  });

  test('the audit passes true books, and fails on any one figure altered or row deleted', async () => {
    const store = await open(newUrl());
    const stakesOf = await store.transact(HERE, fill);
    const books = { findings: [], accounts: 3, rows: 11, liveGames: 1, inPlayCents: 900 };
    expect(await audit(store, stakesOf)).toEqual(books);

    const FIGURES = [
      ['ledger', 'id', ['balance_cents', 'in_play_cents', 'house_cents', 'closing_cents']],
      ['accounts', 'id', ['balance_cents', 'net_cents']],
      ['stakes', 'account_id', ['cents']],
    ];
    const forgeries = [
      `update sessions set due_ms = null`,
      `delete from rounds`,
      `update stakes set cents = 900 - cents`,
    ];
    for (const [table, key, columns] of FIGURES) {
      for (const { id, accountId } of await rowsOf(store, table)) {
        const changes = columns.map((column) => `update ${table} set ${column} = ${column} + 1`);
        forgeries.push(...[...changes, `delete from ${table}`].map((it) => `${it} where ${key} = ${id ?? accountId}`));
      }
    }
    expect(forgeries).toHaveLength(71);
    await store.transact(HERE, async (db) => {
      for (const forgery of forgeries) {
        await sql.raw(forgery).execute(db.kysely);
        expect((await audit(db, stakesOf)).findings, forgery).not.toEqual([]);
        db.undoMove();
      }
    });
    expect(await audit(store, stakesOf)).toEqual(books);
    expect((await audit(store, () => [['ann', 900]])).findings).toEqual([expect.stringContaining('The bets of')]);
    expect((await audit(store, () => undefined)).findings).toEqual(["Game table can't be read"]);
  });
});
