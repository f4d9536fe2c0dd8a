import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/common/time.ts';
import { commitmentTo } from '../../src/games/engines/fair.ts';
import * as boards from '../../src/store/boards.ts';
import { isFirstTime, lastHandledMs } from '../../src/store/handled.ts';
import { addHold } from '../../src/store/privacy.ts';
import { pruneBatch } from '../../src/store/prune.ts';
import {
  addFirstRound,
  addNextRound,
  findNextRound,
  proofOf,
  revealRound,
  setLastRound,
} from '../../src/store/rounds.ts';
import { lockServer } from '../../src/store/servers.ts';
import * as sessions from '../../src/store/sessions.ts';
import {
  expectAccount,
  HERE,
  member,
  move,
  NOW_MS,
  ONE_SHARD,
  onBoth,
  open,
  rowsOf,
  session,
  THERE,
} from './support.ts';

const PIT = { serverId: HERE, channelId: 'pit' };
const SEED = 'ab'.repeat(32);
const PLAYED = { message: 'craps', sides: 6, draws: [3, 2], bets: [] };
const ids = async (rows) => (await rows).map(({ id }) => id);

async function addSessions(db, fieldsById) {
  for (const serverId of [HERE, THERE]) await lockServer(db, serverId);
  for (const [id, fields] of Object.entries(fieldsById)) await sessions.insertSession(db, session(id, fields));
}

onBoth(({ newUrl, testInside }) => {
  testInside('sessions are found by channel, game, owner and stake', async (db) => {
    await addSessions(db, {
      table: {},
      solo: { ownerId: 'ann' },
      over: { dueMs: null },
      away: { channelId: 'bar' },
    });
    await move(db, await member(db, 'ann'), { stakedCents: 1, sessionId: 'away' });
    expect(await sessions.liveBareSessions(db, PIT, 'craps', '')).toEqual([session('table')]);
    expect(await sessions.liveBareSessions(db, PIT, 'roulette', '')).toEqual([]);
    expect((await ids(sessions.liveSessionsIn(db, HERE, 'pit'))).sort()).toEqual(['solo', 'table']);
    expect(await ids(sessions.stakedSessionsIn(db, HERE))).toEqual(['away']);
    await sessions.deleteSession(db, 'solo');
    expect(await sessions.findSession(db, 'solo')).toBeUndefined();
  });

  testInside('a state and its board are saved, hurried and forgotten', async (db) => {
    await addSessions(db, {
      table: {},
      over: { dueMs: null, channelId: 'bar', paintMs: NOW_MS + 9 },
    });
    const state = {
      id: 'table',
      format: 1,
      state: '{"turn":1}',
      version: 2,
      savedMs: NOW_MS + 1,
      dueMs: NOW_MS + 2,
      paintMs: null,
      pingMs: NOW_MS + 5,
    };
    const board = { id: 'table', messageId: '1300000000000000001', paintMs: NOW_MS + 3, paintedMs: NOW_MS + 4 };
    await sessions.saveState(db, state);
    await boards.saveBoard(db, board);
    await sessions.updateSession(db, 'table', { ownerId: 'ann' });
    expect(await sessions.findSession(db, 'table')).toEqual(session('table', { ...state, ...board, ownerId: 'ann' }));
    expect(await boards.findBoard(db, 'table')).toEqual({ version: 2, language: 'en', messageId: board.messageId });

    await boards.hurryBoards(db, PIT, NOW_MS);
    expect(await ids(sessions.sessionsDue(db, ONE_SHARD, 'paintMs', NOW_MS, 9))).toEqual(['table']);
    await boards.forgetBoards(db);
    expect(await sessions.findSession(db, 'table')).toMatchObject({ messageId: null, paintMs: 0 });
    expect(await sessions.findSession(db, 'over')).toMatchObject({ paintMs: null });
  });

  testInside('a live board is painted before finished ones that have waited longer', async (db) => {
    await addSessions(db, { over: { dueMs: null, paintMs: NOW_MS - 9 }, live: { paintMs: NOW_MS } });
    expect(await ids(sessions.sessionsDue(db, { count: 1, ids: [0] }, 'paintMs', NOW_MS, 9))).toEqual(['live', 'over']);
  });

  testInside("what is due is a shard's own, the longest waiting first", async (db) => {
    await addSessions(db, {
      now: {},
      early: { dueMs: NOW_MS - 2 },
      later: { dueMs: NOW_MS + 1, paintMs: NOW_MS },
      over: { dueMs: null },
      far: { serverId: THERE, dueMs: NOW_MS - 1 },
    });
    const due = (shards, count) => ids(sessions.sessionsDue(db, { count: 2, ids: shards }, 'dueMs', NOW_MS, count));
    expect([await due([0], 9), await due([1], 9), await due([0, 1], 2)]).toEqual([
      ['early', 'now'],
      ['far'],
      ['early', 'far'],
    ]);
    expect(await sessions.countSessions(db, { count: 2, ids: [0] }, NOW_MS)).toEqual({
      live: 3,
      overdue: 2,
      behind: 1,
    });
  });

  testInside('a round is secret until it is played, and its proof is for its own server', async (db) => {
    const ann = await member(db, 'ann');
    const { number } = await addFirstRound(db, PIT, 'craps', SEED);
    expect(await findNextRound(db, PIT, 'craps')).toEqual({ game: 'craps', number, seed: SEED });
    expect(await proofOf(db, HERE, number)).toBeUndefined();
    revealRound(db, number, PLAYED, NOW_MS);
    addNextRound(db, PIT, 'craps', 'next');
    setLastRound(db, ann.accountId, number);
    expect(await findNextRound(db, PIT, 'craps')).toMatchObject({ seed: 'next' });
    expect(await proofOf(db, HERE, number)).toEqual({
      game: 'craps',
      round: number,
      seed: SEED,
      commitment: commitmentTo(SEED),
      ...PLAYED,
    });
    expect(await proofOf(db, THERE, number)).toBeUndefined();
    expect(await proofOf(db, HERE, Number.MAX_SAFE_INTEGER)).toBeUndefined();
    await expectAccount(db, ann, { lastRound: number });
  });

  test('a channel has one round to come for each server that plays in it', async () => {
    const store = await open(newUrl());
    const add = (serverId) =>
      store.transact(serverId, (db) => addFirstRound(db, { ...PIT, serverId }, 'craps', serverId));
    for (const serverId of [HERE, THERE]) await add(serverId);
    await expect(add(HERE)).rejects.toThrow(/unique/i);
    expect(await findNextRound(store, { ...PIT, serverId: THERE }, 'craps')).toMatchObject({ seed: THERE });
  });

  testInside('an interaction is handled once', async (db) => {
    expect(await lastHandledMs(db)).toBe(0);
    expect(await isFirstTime(db, 'a', NOW_MS)).toBe(true);
    expect(await isFirstTime(db, 'a', NOW_MS + 1)).toBe(false);
    expect(await lastHandledMs(db)).toBe(NOW_MS);
  });

  testInside(
    'old ids, finished games and spent holds are pruned in batches, and the ledger and proofs stay',
    async (db) => {
      const nowMs = NOW_MS + DAY_MS + 1;
      await addSessions(db, {
        live: {},
        old: { dueMs: null },
        recent: { dueMs: null, savedMs: NOW_MS + 1 },
      });
      const { number } = await addFirstRound(db, PIT, 'craps', SEED);
      await move(db, await member(db, 'ann'), { stakedCents: 5, releasedCents: 5, sessionId: 'old', round: number });
      revealRound(db, number, PLAYED, NOW_MS);
      const stale = Array.from({ length: 1001 }, (_, id) => ({ id: String(id), atMs: nowMs - HOUR_MS - 1 }));
      await db.kysely
        .insertInto('handled')
        .values([...stale, { id: 'fresh', atMs: nowMs - HOUR_MS }])
        .execute();
      for (const untilMs of [nowMs, nowMs + 1])
        await addHold(db, `${untilMs}`, HERE, { untilMs, dailyMs: 0, rebuyMs: 0, gaveMs: 0 });

      expect([await pruneBatch(db, nowMs), await pruneBatch(db, nowMs)]).toEqual([true, false]);
      expect(await ids(rowsOf(db, 'handled'))).toEqual(['fresh']);
      expect((await ids(rowsOf(db, 'sessions'))).sort()).toEqual(['live', 'recent']);
      expect(await rowsOf(db, 'holds')).toMatchObject([{ untilMs: nowMs + 1 }]);
      expect(await rowsOf(db, 'ledger')).toHaveLength(2);
      expect(await proofOf(db, HERE, number)).toMatchObject(PLAYED);
    },
  );
});
