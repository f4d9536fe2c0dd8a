import { expect } from 'vitest';
import { Marks, recordOf } from '../../src/games/bowling/stats.ts';
import { defaultWidget } from '../../src/games/engines/token.ts';
import { START_RATING } from '../../src/games/madmath/rating.ts';
import { rankOf } from '../../src/interactions/ranks.ts';
import { createApp } from '../../src/sessions/app.ts';
import {
  addAccount,
  addRating,
  extendBreak,
  findAccount,
  updateAccount,
  updatePerson,
} from '../../src/store/accounts.ts';
import { audit } from '../../src/store/audit.ts';
import { latestChanges, recordChange } from '../../src/store/changes.ts';
import { markPresent, markRemoved } from '../../src/store/presence.ts';
import * as privacy from '../../src/store/privacy.ts';
import { bestResult, resultsOf, saveResults } from '../../src/store/results.ts';
import { addFirstRound, addNextRound } from '../../src/store/rounds.ts';
import * as servers from '../../src/store/servers.ts';
import { insertSession } from '../../src/store/sessions.ts';
import { saveSettings } from '../../src/store/settings.ts';
import { leaders } from '../../src/store/standings.ts';
import { expectAccount, HERE, member, move, NOW_MS, ONE_SHARD, onBoth, rowsOf, session, THERE } from './support.ts';

const MARKS = { strikes: 1, racks: 10, spares: 2, leaves: 9 };
const bowled = (personId, score, kind = 'played') => ({ personId, kind, score, details: MARKS });
const saveBowled = (db, serverId, sessionId, atMs, games) =>
  saveResults(db, { serverId, gameId: 'bowling', sessionId, atMs }, games);
const gamesOf = (db, accountId) => resultsOf(db, accountId, 'bowling', Marks);
const rankIn =
  (db, app = createApp({})) =>
  (by, figure, nowMs = NOW_MS) =>
    rankOf({ app, db, serverId: HERE, nowMs }, { by }, figure);

/** Gives a person a row in every table that a server has. */
async function regular(db, userId, serverId) {
  const account = await member(db, userId, serverId);
  const id = `${userId} in ${serverId}`;
  await insertSession(db, session(id, { serverId, state: JSON.stringify({ seats: [{ id: userId }] }) }));
  await move(db, account, { stakedCents: 100, sessionId: id });
  await addFirstRound(db, { serverId, channelId: id }, 'craps', 'seed');
  await saveBowled(db, serverId, id, NOW_MS, [bowled(userId, 100)]);
  recordChange(db, { serverId, accountId: account.accountId, atMs: NOW_MS, what: { code: 'reset' } });
  await updatePerson(db, userId, { phrase: 'lucky' });
  return account;
}

onBoth(({ testInside }) => {
  testInside('a new account is given as it is stored', async (db) => {
    await updatePerson(db, 'ann', { phrase: 'lucky' });
    const account = await addAccount(db, HERE, { id: 'ann', name: 'Ann' }, { dailyMs: 1, unrankedUntilMs: 2 });
    expect(account).toEqual(await findAccount(db, HERE, 'ann'));
  });

  testInside('an account is for one server, and a phrase, widget and break follow the person', async (db) => {
    const [ann, far] = [await member(db, 'ann'), await member(db, 'ann', THERE)];
    const widget = defaultWidget('12345');
    const changes = { name: "山田's 🎳", chipCents: 500, dailyMs: NOW_MS };
    await updateAccount(db, ann, changes);
    await updatePerson(db, 'ann', { phrase: 'lucky' });
    await updatePerson(db, 'ann', { widget: JSON.stringify(widget) });
    for (const untilMs of [NOW_MS, NOW_MS + 2, NOW_MS + 1]) extendBreak(db, 'ann', untilMs);
    await expectAccount(db, ann, changes);
    await expectAccount(db, far, { name: 'ann', dailyMs: 0, phrase: 'lucky', widget, breakUntilMs: NOW_MS + 2 });
  });

  testInside("standings rank a server's people who have played, and ties share a rank", async (db) => {
    await member(db, 'idle');
    for (const [name, won, serverId] of [
      ['ann', -5],
      ['bo', 7],
      ['cy', -5],
      ['far', 9, THERE],
    ]) {
      const account = await member(db, name, serverId);
      await move(db, account, { stakedCents: 10, releasedCents: 10, paidCents: 10 + won, decidesBet: true });
      for (const points of [won, won]) addRating(db, account.serverId, name, points);
    }
    expect(await leaders({ db, serverId: HERE, nowMs: NOW_MS }, { by: 'netCents' }, 9)).toMatchObject([
      { name: 'bo', figure: 7 },
      { figure: -5 },
      { figure: -5 },
    ]);
    expect(await leaders({ db, serverId: HERE }, { by: 'rating' }, 1)).toMatchObject([
      { name: 'bo', figure: START_RATING + 14 },
    ]);
    expect([await rankIn(db)('netCents', -5), await rankIn(db)('rating', START_RATING + 14)]).toEqual([2, 1]);
    expect((await findAccount(db, HERE, 'bo')).duels).toBe(2);
  });

  testInside('the first hundred places are exact, and the rest are no more than a minute old', async (db) => {
    const win = async (name, cents) => move(db, await member(db, name), { paidCents: cents, decidesBet: true });
    for (let cents = 1; cents <= 150; cents++) await win(`P${cents}`, cents);
    const rank = rankIn(db);
    const ranks = async (nowMs) => [
      await rank('netCents', 150, nowMs),
      await rank('netCents', 50, nowMs),
      await rank('netCents', 9, nowMs),
    ];
    expect(await ranks(NOW_MS)).toEqual([1, 101, 142]);
    await win('Late', 999);
    expect([await ranks(NOW_MS + 59_999), await ranks(NOW_MS + 60_000)]).toEqual([
      [2, 101, 142],
      [2, 102, 143],
    ]);
  });

  testInside("bowling records add up by kind, and a session's games replace its earlier ones", async (db) => {
    const [ann] = [await member(db, 'ann'), await member(db, 'bo')];
    await saveBowled(db, HERE, 'a', NOW_MS, [bowled('ann', 300)]);
    await saveBowled(db, HERE, 'a', NOW_MS, [bowled('ann', 90), bowled('bo', 150), bowled('guest', 200)]);
    await saveBowled(db, HERE, 'b', NOW_MS + 1, [bowled('ann', 150), bowled('bo', 280, 'real')]);
    expect(recordOf(await gamesOf(db, ann.accountId))).toEqual({
      games: 2,
      pins: 240,
      high: 150,
      strikes: 2,
      racks: 20,
      spares: 4,
      leaves: 18,
    });
    expect(await bestResult(db, HERE, 'bowling', 'played')).toEqual({ name: 'bo', figure: 150 });
    expect(await bestResult(db, THERE, 'bowling', 'played')).toBeUndefined();
  });

  testInside('a result that is stored again keeps its time, and one that is left out goes', async (db) => {
    for (const name of ['ann', 'bo']) await member(db, name);
    saveBowled(db, HERE, 'a', NOW_MS, [bowled('ann', 90), bowled('bo', 150)]);
    saveBowled(db, HERE, 'a', NOW_MS + 1, [bowled('ann', 95)]);
    expect(await rowsOf(db, 'results')).toMatchObject([{ kind: 'played', score: 95, atMs: NOW_MS }]);
  });

  testInside("a server's settings, changes and removal are its own", async (db) => {
    const [{ accountId }, bo] = [await member(db, 'ann'), await member(db, 'bo')];
    const defaults = await servers.lockServer(db, THERE);
    saveSettings(db, HERE, { ...defaults, dailyCents: 1 });
    expect([await servers.lockServer(db, HERE), await servers.lockServer(db, THERE)]).toEqual([
      { ...defaults, dailyCents: 1 },
      defaults,
    ]);
    for (const what of [{ code: 'first' }, { code: 'second', values: { cents: 5 } }])
      recordChange(db, { serverId: HERE, accountId, otherAccountId: bo.accountId, atMs: NOW_MS, what });
    expect(await latestChanges(db, HERE, 1)).toEqual([
      { atMs: NOW_MS, what: { code: 'second', values: { cents: 5 } }, name: 'ann', otherName: 'bo' },
    ]);

    await servers.lockServer(db, servers.dmServerId('ann'));
    for (const id of [HERE, THERE]) for (const leftMs of [NOW_MS, NOW_MS + 1]) markRemoved(db, id, leftMs);
    expect(await servers.knownServers(db, { count: 2, ids: [0] })).toEqual([
      { id: HERE, leftMs: NOW_MS, isGuest: false },
    ]);
    markPresent(db, HERE, true);
    expect(await servers.serversLeftBefore(db, ONE_SHARD, NOW_MS)).toEqual([THERE]);
    expect(await servers.serversLeftBefore(db, ONE_SHARD, NOW_MS - 1)).toEqual([]);
  });

  testInside('a purge takes all of one server, and the people who are nowhere else and on no break', async (db) => {
    await regular(db, 'ann', THERE);
    const TABLES = ['servers', 'accounts', 'ledger', 'stakes', 'sessions', 'rounds', 'results', 'changes'];
    const contents = () => Promise.all(TABLES.map((table) => rowsOf(db, table)));
    const before = await contents();
    for (const name of ['ann', 'bo', 'cy']) await regular(db, name, HERE);
    extendBreak(db, 'cy', NOW_MS + 1);
    // Enough to fill several of the blocks that rounds are indexed in.
    for (let channel = 0; channel < 600; channel++)
      addNextRound(db, { serverId: HERE, channelId: String(channel) }, 'craps', 'seed');
    await servers.purgeServer(db, HERE, NOW_MS);
    expect(await contents()).toEqual(before);
    expect((await rowsOf(db, 'people')).map(({ userId }) => userId).sort()).toEqual(['ann', 'cy']);
  });

  testInside('all about a person is found, and can be cut loose with the books still true', async (db) => {
    const ann = await regular(db, 'ann', HERE);
    await regular(db, 'anna', HERE);
    await member(db, 'ann', THERE);
    await insertSession(db, session('solo', { ownerId: 'ann', dueMs: null }));
    expect((await privacy.serversOf(db, 'ann')).sort()).toEqual([HERE, THERE]);
    expect((await privacy.sessionsNaming(db, HERE, 'ann')).map(({ id }) => id).sort()).toEqual([
      `ann in ${HERE}`,
      'solo',
    ]);
    expect(await privacy.findPerson(db, 'ann')).toMatchObject({ phrase: 'lucky' });
    expect(await privacy.recordsOf(db, HERE, 'ann', true)).toMatchObject({
      account: { name: 'ann' },
      ledger: [{ kind: 'opening' }, { kind: 'craps' }],
      stakes: [{ cents: 100 }],
      results: [{ score: 100 }],
      settingsChanged: [{ code: 'reset' }],
    });

    await move(db, ann, { releasedCents: 100, sessionId: `ann in ${HERE}` });
    await privacy.disownAccount(db, ann);
    privacy.deletePerson(db, 'ann');
    expect([await findAccount(db, HERE, 'ann'), await privacy.findPerson(db, 'ann')]).toEqual([undefined, undefined]);
    expect(await gamesOf(db, ann.accountId)).toEqual([]);
    expect((await audit(db, ({ id }) => (id.startsWith('anna') ? [['anna', 100]] : []))).findings).toEqual([]);
  });

  testInside('a hold names nobody, and lasts until it ends', async (db) => {
    for (const untilMs of [NOW_MS, NOW_MS + 1])
      await privacy.addHold(db, 'ann', HERE, { untilMs, dailyMs: NOW_MS, rebuyMs: 0, gaveMs: 0 });
    expect(await privacy.findHold(db, 'ann', HERE, NOW_MS)).toMatchObject({ dailyMs: NOW_MS });
    expect(await privacy.findHold(db, 'ann', HERE, NOW_MS + 1)).toBeUndefined();
    expect(await privacy.findHold(db, 'ann', undefined, NOW_MS)).toBeUndefined();
    expect(JSON.stringify(await rowsOf(db, 'holds'))).not.toContain('ann');
  });
});
