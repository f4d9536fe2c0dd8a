import { sql } from 'kysely';
import { Store } from '../../src/store/store.ts';

/** What an upgrade must not change, read from a database of any release. */
export async function booksOf(url) {
  const store = await Store.connect(url, 'read');
  const all = async (query) => (await sql.raw(query).execute(store.kysely)).rows;
  try {
    const [bowling] = (await store.kysely.introspection.getTables()).filter(({ name }) => name === 'bowling_games');
    const bowled = bowling?.name ?? "results where game = 'bowling'";
    const [[ledger], [rounds], [scores]] = [
      await all('select count(*) as count, sum(house_cents) as house, sum(closing_cents) as closing from ledger'),
      await all('select count(*) as count, sum(length(played)) as played from rounds'),
      await all(`select count(*) as count, sum(score) as pins from ${bowled}`),
    ];
    return {
      ledger,
      rounds,
      scores,
      accounts: await all('select id, server_id, user_id, balance_cents, net_cents, rating from accounts order by id'),
      stakes: await all('select * from stakes order by session_id, account_id'),
      games: await all('select id, game, state from sessions where due_ms is not null order by id'),
    };
  } finally {
    await store.close();
  }
}
