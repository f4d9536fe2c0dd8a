import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { Store } from '../src/store/store.ts';
import { onEachDatabase, print, quantile, startRig } from './rig.ts';

const SAMPLES = 600;
const ROWS_EACH = 10;

/** Puts all the players in one server, the worst case for its leaderboard, and copies its one live table. */
async function fill(url, serverId, players) {
  const store = await Store.open(url, 'write');
  const upTo = (count) => sql.raw(`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`);
  await store.transact(serverId, async (db) => {
    await sql`${upTo(players)}
      insert into accounts (server_id, user_id, name, balance_cents, net_cents, last_round, daily_ms, rebuy_ms, gave_ms)
      select ${serverId}, 'filler' || i, 'Filler ' || i, 0, 0, 1, 0, 0, 0 from n`.execute(db.kysely);
    await sql`update accounts set balance_cents = ${sql.lit(ROWS_EACH)} * (id % 997), net_cents = ${sql.lit(ROWS_EACH)} * (id % 997) where user_id like 'filler%'`.execute(
      db,
    );
    await sql`${upTo(ROWS_EACH)}
      insert into ledger (account_id, at_ms, kind, note, balance_cents, in_play_cents, house_cents, closing_cents)
      select id, 0, 'craps', '$1.00 on pass', id % 997, 0, -(id % 997), i * (id % 997) from n, accounts where user_id like 'filler%' order by i, id`.execute(
      db,
    );
    await sql`${upTo(players / 10)}
      insert into sessions (id, server_id, channel_id, game, owner_id, format, version, saved_ms, due_ms, painted_ms, state)
      select 'copy' || i, server_id, 'channel' || i, game, '', format, version, saved_ms, due_ms, painted_ms, state from n, sessions`.execute(
      db,
    );
  });
  if (store.dialect === 'postgres') await sql`analyze`.execute(store.kysely);
  await store.close();
}

async function grownTo(url, players) {
  const rig = await startRig({ url });
  const [opener] = rig.people;
  await opener.slash('craps table');
  await rig.bot.stop('SIGTERM');
  await fill(url, opener.guild.id, players);
  await rig.bot.start();
  return {
    ...rig,
    locals: rig.people.filter(({ guild, channel }) => guild === opener.guild && channel !== opener.channel),
  };
}

onEachDatabase((newDatabase, database) => {
  test('a bet, the leaderboard and history, as everything grows tenfold', async () => {
    const rigs = [await grownTo(await newDatabase(), 10_000), await grownTo(await newDatabase(), 100_000)];
    const figures = {};
    for (const [command, options] of [['craps bet', { amount: '1' }], ['bankroll leaderboard'], ['bankroll history']]) {
      const times = [[], []];
      // Turn about, so that whatever else the machine is doing falls on both.
      for (let i = 0; i < SAMPLES; i++) {
        for (const [size, { locals }] of rigs.entries())
          times[size].push((await locals[i % locals.length].slash(command, options)).ms);
      }
      const [small, large] = times.map((each) => quantile(each, 0.5));
      figures[`/${command}, median ms`] = `${small.toFixed(2)} to ${large.toFixed(2)} = ${(large / small).toFixed(2)}`;
      expect.soft(large / small, command).toBeLessThan(1.5);
    }
    for (const rig of rigs) await rig.close();
    await rigs[1].bot.audit();
    print(`From 10,000 players, 100,000 rows and 1,000 tables to ten times that, on ${database}`, figures);
  });
});
