import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { audit } from '../src/store/audit.ts';
import { Store } from '../src/store/store.ts';
import { member, move } from '../test/store/support.ts';
import { onEachDatabase, print, quantile, startRig } from './rig.ts';

const SAMPLES = 600;
const ROWS_EACH = 10;

/** Puts all the players in one server, the worst case for its leaderboard, and copies its one live table. */
async function fill(url, serverId, players) {
  const store = await Store.open(url, 'write');
  const upTo = (count) => sql.raw(`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`);
  await store.transact(serverId, async (db) => {
    await sql`${upTo(players)}
      insert into accounts (server_id, user_id, name, balance_cents, net_cents, has_bet, daily_ms, rebuy_ms, gave_ms)
      select ${serverId}, 'filler' || i, 'Filler ' || i, 0, 0, 1, 0, 0, 0 from n`.execute(db.kysely);
    await sql`update accounts set balance_cents = ${sql.lit(ROWS_EACH)} * (id % 997), net_cents = ${sql.lit(ROWS_EACH)} * (id % 997) where user_id like 'filler%'`.execute(
      db.kysely,
    );
    await sql`${upTo(ROWS_EACH)}
      insert into ledger (account_id, at_ms, kind, note, balance_cents, in_play_cents, house_cents, closing_cents)
      select id, 0, 'craps', '$1.00 on pass', id % 997, 0, -(id % 997), i * (id % 997) from n, accounts where user_id like 'filler%' order by i, id`.execute(
      db.kysely,
    );
    await sql`${upTo(Math.ceil(players / 10))}
      insert into sessions (id, server_id, channel_id, game, owner_id, format, version, saved_ms, due_ms, painted_ms, state)
      select 'copy' || i, server_id, 'channel' || i, game, '', format, version, saved_ms, due_ms, painted_ms, state from n, sessions`.execute(
      db.kysely,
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

/** Each rig's median for a command. They take turns, so that whatever else the machine is doing falls on both. */
async function compare(rigs, command, options) {
  const times = [[], []];
  for (let i = 0; i < SAMPLES; i++) {
    for (const [size, { locals }] of rigs.entries())
      times[size].push((await locals[i % locals.length].slash(command, options)).ms);
  }
  const [small, large] = times.map((each) => quantile(each, 0.5));
  return { ratio: large / small, figure: `${small.toFixed(2)} to ${large.toFixed(2)} = ${(large / small).toFixed(2)}` };
}

/** The least of three audits of a ledger in which each of `gifts` people has given to the same one. */
async function auditMs(url, gifts) {
  const store = await Store.open(url, 'write');
  await store.transact('1', async (db) => {
    const lucky = await member(db, 'lucky', '1');
    for (let i = 0; i < gifts; i++) {
      const giver = await member(db, `giver ${i}`, '1');
      move(db, giver, { kind: 'gift', paidCents: -1, otherAccountId: lucky.accountId });
      move(db, lucky, { kind: 'gift', paidCents: 1, otherAccountId: giver.accountId });
    }
  });
  const times = [];
  for (let i = 0; i < 3; i++) {
    const startMs = performance.now();
    expect((await audit(store, () => [])).findings).toEqual([]);
    times.push(performance.now() - startMs);
  }
  await store.close();
  return Math.min(...times);
}

onEachDatabase((newDatabase, database) => {
  test('a bet, the leaderboard and history, as everything grows tenfold', async () => {
    const rigs = [await grownTo(await newDatabase(), 10_000), await grownTo(await newDatabase(), 100_000)];
    const figures = {};
    for (const [command, options] of [['craps bet', { amount: '1' }], ['bankroll leaderboard'], ['bankroll history']]) {
      const { ratio, figure } = await compare(rigs, command, options);
      figures[`/${command}, median ms`] = figure;
      expect.soft(ratio, command).toBeLessThan(1.5);
    }
    for (const rig of rigs) await rig.close();
    await rigs[1].bot.audit();
    print(`From 10,000 players, 100,000 rows and 1,000 tables to ten times that, on ${database}`, figures);
  });

  test('a bankroll and its rank, among 50,000 and alone', async () => {
    const rigs = [await grownTo(await newDatabase(), 1), await grownTo(await newDatabase(), 50_000)];
    for (const rig of rigs) {
      // A dollar won or lost leaves them behind nine in ten of the fillers.
      rig.locals = rig.locals.slice(0, 1);
      await rig.locals[0].slash('craps bet', { amount: '1' });
    }
    const { ratio, figure } = await compare(rigs, 'bankroll show');
    for (const rig of rigs) await rig.close();
    print(`From one account to 50,000, on ${database}`, { '/bankroll show, median ms': figure });
    expect.soft(ratio).toBeLessThanOrEqual(2);
  });

  test('the audit, as gifts to one person grow', async () => {
    const [few, many] = [await auditMs(await newDatabase(), 3000), await auditMs(await newDatabase(), 10_000)];
    print(`From 3,000 gifts to 10,000, on ${database}`, {
      'the audit, ms': `${Math.round(few)} to ${Math.round(many)} = ${(many / few).toFixed(2)}`,
    });
    // In step would be 3.3 times as long, and the square 11.
    expect.soft(many / few).toBeLessThan(5);
  });
});
