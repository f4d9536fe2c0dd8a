import { expect, test } from 'vitest';
import { periodOf } from '../../src/common/periods.ts';
import { DAY_MS } from '../../src/common/time.ts';
import { accountsStakedIn, findAccount } from '../../src/store/accounts.ts';
import { migrate } from '../../src/store/migrate.ts';
import { allFigures, countAhead, leaders, standingOf } from '../../src/store/standings.ts';
import { Store } from '../../src/store/store.ts';
import { addToSum, countPlayers, keepIfBest } from '../../src/store/totals.ts';
import { HERE, member, move, NOW_MS, onBoth, open } from './support.ts';

/** Friday 1 February 2030. */
const DAY = Date.UTC(2030, 1, 1) / DAY_MS;
const ranking = (by, span, day = DAY) => ({ by, period: periodOf(span, day) });
const here = (db) => ({ db, serverId: HERE, nowMs: NOW_MS });

async function figures(db, by, day) {
  const all = [];
  for (const span of ['day', 'week', 'month', 'all'])
    all.push(
      ...(await leaders(here(db), ranking(by, span, day), 1)).map(({ figure, selfReported }) =>
        selfReported ? `${figure}*` : figure,
      ),
    );
  return all;
}

onBoth(({ newUrl, testInside }) => {
  testInside("a day's and a week's winnings can still be read after the next one's first bet", async (db) => {
    const ann = await member(db, 'ann');
    const bet = (paidCents, newBetDay) => move(db, ann, { paidCents, decidesBet: true, newBetDay });
    bet(1000, DAY - 9);
    bet(200, DAY - 1);
    bet(30, DAY);
    bet(4);
    expect(await figures(db, 'netCents')).toEqual([34, 234, 34, 1234]);
    bet(50_000, DAY + 3);
    expect(await figures(db, 'netCents')).toEqual([34, 234, 50_034, 51_234]);
    expect([await countPlayers(db, HERE, DAY), await countPlayers(db, HERE, DAY + 1)]).toEqual([1, 0]);
  });

  testInside("a bet's shorter read of an account misses nothing that the whole row gives", async (db) => {
    const ann = await member(db, 'ann');
    move(db, ann, { stakedCents: 5, decidesBet: true, newBetDay: DAY, lastRound: 1 });
    db.write`update accounts set chip_cents = 7, rating = 8, left_ms = 9`;
    expect([await findAccount(db, HERE, 'ann')]).toStrictEqual(await accountsStakedIn(db, 'table'));
  });

  testInside('totals keep a sum or a best, and give places', async (db) => {
    const [ann, bo] = [await member(db, 'ann'), await member(db, 'bo')];
    const total = ({ accountId }, figure, selfReported = 0) => ({
      accountId,
      serverId: HERE,
      board: 'b',
      span: 'day',
      firstDay: DAY,
      figure,
      selfReported,
    });
    for (const figure of [5, 6]) addToSum(db, total(ann, figure));
    for (const [figure, mark] of [
      [7, 0],
      [9, 1],
      [9, 0],
      [9, 1],
      [8, 0],
    ])
      keepIfBest(db, total(bo, figure, mark));
    const board = ranking({ board: 'b' }, 'day');
    expect(await standingOf(here(db), board, bo.accountId)).toMatchObject({ id: 'bo', figure: 9, selfReported: 0 });
    expect([await countAhead(here(db), board, 9, 5), ...(await allFigures(here(db), board))]).toEqual([1, 11, 9]);
  });

  test("release 1.0's bets since a reset, and its bowling, are on every period's board", async () => {
    const url = await newUrl();
    const old = await Store.connect(url, 'write');
    await migrate(old.kysely, old.dialect, 1);
    const insert = (table, row) => old.kysely.insertInto(table).values(row).execute();
    await insert('accounts', {
      serverId: HERE,
      userId: 'ann',
      name: 'Ann',
      netCents: 1230,
      lastRound: 1,
      dailyMs: 0,
      rebuyMs: 0,
      gaveMs: 0,
    });
    const ledger = [
      [-11, 'craps', 7],
      [-10, 'reset', 0],
      [-9, 'craps', 1000],
      [-1, 'craps', 200],
      [0, 'craps', 30],
    ];
    for (const [days, kind, cents] of ledger) {
      const money = { balanceCents: cents, inPlayCents: 0, houseCents: -cents, closingCents: 0 };
      const round = kind === 'reset' ? null : 20 + days;
      await insert('ledger', {
        accountId: 1,
        atMs: (DAY + days) * DAY_MS,
        kind,
        note: '$1.00 on pass',
        round,
        ...money,
      });
    }
    for (const [days, kind, score] of [
      [-9, 'played', 250],
      [-1, 'real', 200],
      [0, 'played', 150],
    ]) {
      const marks = { strikes: 0, racks: 0, spares: 0, leaves: 0 };
      await insert('bowlingGames', {
        sessionId: `${days}`,
        accountId: 1,
        atMs: (DAY + days) * DAY_MS,
        kind,
        score,
        ...marks,
      });
    }
    await old.close();
    const store = await open(url);
    expect(await figures(store, 'netCents')).toEqual([30, 230, 30, 1230]);
    expect(await figures(store, { board: 'bowling' })).toEqual([150, '200*', 150, 250]);
  });
});
