import { sql } from 'kysely';
import type { Db, SessionRow } from './schema.ts';

const MAX_FINDINGS = 10;

/** Each query gives the ids of what breaks one rule of the books. None says `not in`, which PostgreSQL is slow at. */
const RULES = {
  'Ledger row # does not sum to zero': `select id from ledger where balance_cents + in_play_cents + house_cents <> 0`,
  'Ledger row # belongs to no account': `
    select id from ledger where not exists (select 1 from accounts where accounts.id = account_id)`,
  'Ledger row # does not follow from the row before it': `
    select id from (
      select id, closing_cents, sum(balance_cents) over (partition by account_id order by id) as cents from ledger
    ) as running where closing_cents <> cents or cents < 0`,
  'Ledger row # is a gift without its other half': `
    select id from ledger as gift where kind = 'gift' and not exists (
      select 1 from ledger where account_id = gift.other_account_id and other_account_id = gift.account_id
        and at_ms = gift.at_ms and balance_cents = -gift.balance_cents
    )`,
  'Ledger row # names a round that its server has not got': `
    select ledger.id from ledger join accounts on accounts.id = account_id left join rounds on number = round
    where round is not null and (number is null or rounds.server_id <> accounts.server_id or game <> kind)`,
  'The balance of account # is not the sum of its ledger rows': `
    select id from accounts
    where balance_cents <> coalesce((select sum(balance_cents) from ledger where account_id = accounts.id), 0)`,
  'The stakes of account # are not what its ledger rows put in play': `
    select id from accounts
    where coalesce((select sum(cents) from stakes where account_id = accounts.id), 0)
      <> coalesce((select sum(in_play_cents) from ledger where account_id = accounts.id), 0)`,
  'The net winnings of account # are not what its games paid': `
    select id from accounts where -net_cents <> coalesce((
      select sum(house_cents) from ledger where account_id = accounts.id and kind in ('craps', 'roulette')
        and ledger.id > (select coalesce(max(id), 0) from ledger where account_id = accounts.id and kind = 'reset')
    ), 0)`,
  'A stake is held for game #, which is not live': `
    select session_id as id from stakes
    where cents <= 0 or not exists (select 1 from sessions where id = session_id and due_ms is not null)`,
};

export interface Audit {
  findings: string[];
  accounts: number;
  rows: number;
  liveGames: number;
  inPlayCents: number;
}

/** Holds the books against themselves, and the stakes against what `stakesOf` finds in each live game. */
export async function audit(db: Db, stakesOf: (session: SessionRow) => [string, number][] | undefined): Promise<Audit> {
  const findings: string[] = [];
  for (const [finding, query] of Object.entries(RULES)) {
    const { rows } = await sql<{ id: string | number }>`${sql.raw(query)} limit ${MAX_FINDINGS}`.execute(db);
    findings.push(...rows.map(({ id }) => finding.replace('#', String(id))));
  }

  const stakes = await db
    .selectFrom('stakes')
    .leftJoin('accounts', 'accounts.id', 'accountId')
    .select(['sessionId', 'userId', 'cents'])
    .execute();
  const held = new Map<string, string[]>();
  for (const { sessionId, userId, cents } of stakes)
    held.set(sessionId, [...(held.get(sessionId) ?? []), `${userId},${cents}`]);
  const live = await db.selectFrom('sessions').selectAll().where('dueMs', 'is not', null).execute();
  for (const session of live) {
    const inGame = stakesOf(session)?.map(String).sort().join(' ');
    if (inGame === undefined) findings.push(`Game ${session.id} can't be read`);
    else if (inGame !== (held.get(session.id) ?? []).sort().join(' '))
      findings.push(`The bets of game ${session.id} are not the stakes held for it`);
  }

  const count = async (table: 'accounts' | 'ledger'): Promise<number> =>
    (await db.selectFrom(table).select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
  const inPlayCents = stakes.reduce((total, { cents }) => total + cents, 0);
  return {
    findings,
    accounts: await count('accounts'),
    rows: await count('ledger'),
    liveGames: live.length,
    inPlayCents,
  };
}
