// What is checked once everyone has gone home: old results are searched for badges, and months pass with nobody there.
import assert from 'node:assert/strict';
import { stakesOf } from '../../src/cli/audit.ts';
import { DAY_MS } from '../../src/common/time.ts';
import { audit } from '../../src/store/audit.ts';
import { markRemoved } from '../../src/store/presence.ts';
import { HISTORY_MS } from './bot.ts';
import { FICKLE, GUESTS } from './cast.ts';
import { execute } from './database.ts';

const OF_A_SERVER = ['accounts', 'sessions', 'rounds', 'timers', 'changes', 'leagues', 'totals', 'titles'];
const OF_AN_ACCOUNT = ['ledger', 'carried', 'stakes', 'results', 'layouts', 'streaks', 'tries', 'league_drafts'];
const ORPHANS = [
  ...OF_A_SERVER.map(
    (table) => `select '${table}' as id from ${table} where server_id not in (select id from servers)`,
  ),
  ...OF_AN_ACCOUNT.map(
    (table) => `select '${table}' as id from ${table} where account_id not in (select id from accounts)`,
  ),
  "select 'seats' as id from seats where session_id not in (select id from sessions)",
].join(' union ');

/** As after an upgrade, nobody has a badge until the timers have been through their results. None is new, or given twice. */
export async function checkPastBadges({ auditor: { read }, bot, count }) {
  const { store } = bot.app;
  const badgesNow = async () =>
    new Map((await read('select id, badges from accounts')).map(({ id, badges }) => [id, badges.split(' ').slice(1)]));
  const earned = await badgesNow();
  await execute(
    store,
    "update accounts set badges = ''",
    `insert into timers (server_id, kind, subject, due_ms) select distinct server_id, 'past-badges', id || ' ' || game, 1
      from accounts join results on account_id = id`,
  );
  while (await bot.fire());
  const waiting = await read("select subject from timers where kind = 'past-badges'");
  assert.equal(waiting.length, 0, `The search for badges never ends: ${JSON.stringify(waiting)}`);
  for (const [id, found] of await badgesNow()) {
    const held = earned.get(id);
    for (const badges of [held, found])
      assert.equal(new Set(badges).size, badges.length, `Account ${id} has a badge twice`);
    for (const badge of found) {
      assert(held.includes(badge), `Account ${id} has a result that earns ${badge}, and was not given it`);
      count('past badges found');
    }
    if (held.length > 0) await execute(store, `update accounts set badges = ' ${held.join(' ')}' where id = ${id}`);
  }
}

/** A server that removed the bot goes after 30 days, and guest places after 90. Nothing is left of them, and all the others stay. */
export async function checkPurges(simulation) {
  const { auditor, bot, count } = simulation;
  const { store, now } = bot.app;
  const column = async (sql) => (await auditor.read(sql)).map(({ id }) => id).sort();
  await store.transact(FICKLE, async (db) => markRemoved(db, FICKLE, now()));
  for (const [days, due] of [
    [31, [FICKLE]],
    [61, GUESTS],
  ]) {
    const before = await column('select id from servers');
    simulation.jump(days * DAY_MS);
    while (await bot.fire());
    await bot.sweep();
    assert.deepEqual(
      await column('select id from servers'),
      before.filter((id) => !due.includes(id)),
      'The wrong places were purged',
    );
    assert.deepEqual(await column(ORPHANS), [], 'A purge left something behind');
    for (const id of due) if (before.includes(id)) count(`purged: ${id}`);
    await auditor.books.forget(due);
    await auditor.books.checkHistory(now() - HISTORY_MS);
    assert.deepEqual((await store.snapshot((db) => audit(db, stakesOf))).findings, []);
    await simulation.step([]);
  }
}
