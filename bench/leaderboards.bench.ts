import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { boardDay, periodsOf } from '../src/common/periods.ts';
import { Store } from '../src/store/store.ts';
import { onEachDatabase, print, quantile, startRig } from './rig.ts';

const SAMPLES = 150;
const PLAYERS = 100;
/** What one person plays in a day: a game for each of four boards, and six bets. */
const RESULTS_A_DAY = 10;
const BOARDS = ['winnings', 'bowling', 'madmath', 'sprint', 'today'];

/** One server in which everyone has played everything on each of the last `days`. */
async function fill(url, serverId, players, days) {
  const store = await Store.open(url, 'write');
  const today = boardDay(Date.now(), { timezone: 'UTC', earliestDay: 0 });
  await store.transact(serverId, async (db) => {
    const run = (text) => sql.raw(text).execute(db.kysely);
    const upTo = (count) => `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`;
    await run(`${upTo(players)}
      insert into accounts (server_id, user_id, name, net_cents, has_bet, daily_ms, rebuy_ms, gave_ms,
        bet_day, day_base_cents, week_base_cents, month_base_cents)
      select '${serverId}', 'filler' || i, 'Filler ' || i, i * 37 % 9973, 1, 0, 0, 0, ${today}, 0, i % 89, i % 97 from n`);
    await run('create table periods (day integer, span text, first_day integer)');
    for (let day = today - days + 1; day <= today; day++)
      for (const { span, firstDay } of periodsOf(day))
        db.write`insert into periods values (${day}, ${span}, ${firstDay})`;
    await run(`${upTo(RESULTS_A_DAY)}
      insert into results (account_id, game, source, at_ms, day, kind, score)
      select id, case i when 1 then 'bowling' when 2 then 'madmath' when 3 then 'madmath' when 4 then 'today' else 'craps' end,
        day || '.' || i, cast(day as bigint) * 86400000, case when i <= 4 then day end,
        case i when 1 then 'played' when 2 then 'party' when 3 then 'sprint' when 4 then 'today' else 'bet' end,
        1 + id * day * i % 293
      from accounts, periods, n where user_id like 'filler%' and span = 'day'`);
    for (const [board, kind, tally] of [
      ['bowling', 'played', 'max'],
      ['madmath', 'party', 'sum'],
      ['sprint', 'sprint', 'max'],
      ['today', 'today', 'sum'],
    ])
      await run(`insert into totals
        select account_id, '${board}', span, first_day, '${serverId}', ${tally}(score), 0
        from results join periods using (day) where kind = '${kind}' group by account_id, span, first_day`);
    await run('drop table periods');
  });
  if (store.dialect === 'postgres') await sql`analyze`.execute(store.kysely);
  const { count } = await store.first`select count(*) as count from results`;
  await store.close();
  return count;
}

async function grownTo(url, players, days) {
  const rig = await startRig({ url });
  const [asker] = rig.people;
  await asker.slash('craps bet', { amount: '1' });
  await rig.bot.stop('SIGTERM');
  expect(await fill(url, asker.guild.id, players, days)).toBe(players * days * RESULTS_A_DAY + 1);
  await rig.bot.start();
  return { ...rig, asker };
}

/** Each rig's median. They take turns, so that whatever else the machine is doing falls on all. */
async function medians(rigs, options) {
  const times = rigs.map(() => []);
  for (let i = 0; i < SAMPLES; i++)
    for (const [size, { asker }] of rigs.entries()) {
      const { ms, text } = await asker.slash('leaderboard', options);
      expect(text).toContain('Filler');
      times[size].push(ms);
    }
  return times.map((each) => quantile(each, 0.5));
}

onEachDatabase((newDatabase, database) => {
  test('every leaderboard, from a thousand results to a million', async () => {
    const rigs = [];
    for (const [players, days] of [
      [PLAYERS, 1],
      [PLAYERS, 1000],
      [10_000, 10],
    ])
      rigs.push(await grownTo(await newDatabase(), players, days));
    const figures = {};
    for (const board of BOARDS)
      for (const period of ['week', 'month', 'all']) {
        const [few, many, crowded] = await medians(rigs, { board, period });
        figures[`${board}, ${period}`] = [few, many, crowded].map((ms) => ms.toFixed(2).padStart(7)).join('');
        expect.soft(many / few, `${board}, ${period}`).toBeLessThan(1.5);
      }
    for (const rig of rigs) await rig.close();
    print(`Median ms on ${database}: 1,000 results of 100 people, a million of 100, a million of 10,000`, figures);
  });
});
