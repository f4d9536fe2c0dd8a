// Release 1.0, built from this repository's history, and a large database of its own making.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { DAY_MS } from '../src/common/time.ts';
import { Store } from '../src/store/store.ts';

const COMMIT = '92e9df5';
const SERVERS = 100;
const HISTORY_MS = 180 * DAY_MS;

/** The path of 1.0's `pinwheel`. It is built once on a machine. */
export function firstRelease() {
  const folder = join(tmpdir(), `pinwheel-release-${COMMIT}`);
  if (!existsSync(join(folder, 'built'))) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${COMMIT} | tar -x -C "${folder}"`);
    execSync('npm ci --include=dev --no-audit --no-fund && npm run build', { cwd: folder });
    writeFileSync(join(folder, 'built'), '');
  }
  return join(folder, 'dist/cli/main.js');
}

/** Ten people play about a thousand ledger rows: mostly solo bets, with a table, dailies, gifts and bowling. */
export async function playHistory(discord) {
  const people = Array.from({ length: 10 }, (_, i) => discord.person(`Regular ${i}`));
  await Promise.all(
    people.map(async (regular, i) => {
      const person = regular.in(10 + i);
      await person.slash('bankroll daily');
      for (let bet = 0; bet < 42; bet++) {
        await person.slash('craps bet', { amount: '2' });
        await person.slash('roulette bet', { amount: '1', on: 'red, 17' });
      }
      for (let game = 0; game < 2; game++) {
        await person.slash('bowl score', { players: person.name });
        for (let ball = 0; ball < 12; ball++) await person.press(/^X/);
      }
    }),
  );
  for (const [i, person] of people.entries())
    await person.slash('bankroll give', { user: people.at(i - 1), amount: '5' });
  await people[0].slash('roulette multiplayer table', { seconds: 300 });
  for (let spin = 0; spin < 6; spin++) {
    for (const person of people) await person.slash('roulette bet', { amount: '1', on: 'black' });
    for (const person of people) await person.press('Spin');
  }
}

/**
 * Copies what was played, with new people in 100 servers, until the ledger has `rows` more rows. The copies are
 * interleaved and spread over half a year, so one person's rows lie far apart, as they do in a real ledger.
 */
export async function multiply(url, rows) {
  const store = await Store.connect(url, 'write');
  const run = (text) => sql.raw(text).execute(store.kysely);
  const [played] = (await run('select count(*) as count, min(at_ms) as first, max(at_ms) as last from ledger')).rows;
  const count = Math.ceil(rows / played.count);
  const copies = `with recursive copies(n) as (select 0 union all select n + 1 from copies where n + 1 < ${count})`;
  const id = (column) => `(10000 + ${column} * ${count} + n)`;
  const stretch = Math.floor(HISTORY_MS / (played.last - played.first));
  const time = (column) => `(${played.last} - (${played.last} - ${column}) * ${stretch})`;
  const server = `cast(400000000000000000 + n % ${SERVERS} as text)`;

  await run(`${copies} insert into servers select ${server}, n, '{}', null from copies where n < ${SERVERS}`);
  await run(`${copies} insert into accounts
    select ${id('id')}, ${server}, cast(500000000000000000 + ${id('id')} as text), name, balance_cents, net_cents,
      chip_cents, rating, duels, ${id('last_round')}, daily_ms, rebuy_ms, gave_ms
    from accounts, copies order by 1`);
  await run(`${copies} insert into rounds
    select ${id('number')}, ${server}, channel_id, game, seed, ${time('played_ms')}, played
    from rounds, copies where played is not null order by 1`);
  await run(`${copies} insert into ledger
    select ${id('id')}, ${id('account_id')}, ${time('at_ms')}, kind, note, ${id('round')}, ${id('other_account_id')},
      balance_cents, in_play_cents, house_cents, closing_cents
    from ledger, copies order by 1`);
  await run(`${copies} insert into bowling_games
    select session_id || n, ${id('account_id')}, ${time('at_ms')}, kind, score, strikes, racks, spares, leaves
    from bowling_games, copies`);
  if (store.dialect === 'postgres') {
    for (const [table, key] of Object.entries({ accounts: 'id', ledger: 'id', rounds: 'number' }))
      await run(`select setval(pg_get_serial_sequence('${table}', '${key}'), max(${key})) from ${table}`);
    // Autovacuum would have done this long ago.
    await run('vacuum analyze');
  }
  await store.close();
}

/** Leaves a game of each of 1.0's kinds in progress. Gives, for each, who makes its next move and with what button. */
export async function openGames(discord) {
  const [ann, bob] = ['Ann', 'Bob'].map((name) => discord.person(name));
  await ann.in(1).slash('craps bet', { amount: '7' });
  await ann.in(2).slash('roulette bet', { amount: '7', on: 'red' });
  await ann.in(3).slash('craps table', { seconds: 300 });
  await ann.in(3).slash('craps bet', { amount: '10', on: 'field' });
  await ann.in(4).slash('roulette multiplayer table', { seconds: 300 });
  await ann.in(4).slash('roulette bet', { amount: '2', on: 'red' });
  await ann.in(5).slash('bowl replay');
  await ann.in(6).slash('bowl score', { players: 'Ann' });
  await ann.in(7).slash('bowl play');
  await ann.in(7).press('Start');
  await ann.in(8).slash('madmath challenge', { opponent: bob });
  await bob.in(8).press('Accept');
  await ann.in(8).slash('madmath ask', { problem: '123 x 321' });
  return {
    'craps-solo': [ann.in(1), 'Bet again'],
    'roulette-solo': [ann.in(2), 'Bet again'],
    craps: [ann.in(3), 'Roll'],
    roulette: [ann.in(4), 'Spin'],
    replay: [ann.in(5), 'Next frame'],
    scoresheet: [ann.in(6), /^X/],
    lane: [ann.in(7), /^Bowl/],
    madmath: [bob.in(8), 'Answer'],
  };
}
