import { sql } from 'kysely';
import type { Db } from './db.ts';
import { BANK_KINDS } from './ledger.ts';
import type { SessionRow } from './schema.ts';
import { selectSessions } from './sessions.ts';

const MAX_FINDINGS = 10;

/** Each account's ledger rows added up, with those that the age limit removed. Winnings count from its last reset. */
const TOTALS = `
  with resets as (select account_id, max(id) as reset_id from ledger where kind = 'reset' group by account_id),
  totals as (
    select account_id, sum(balance) as balance, sum(in_play) as in_play, sum(net) as net from (
      select account_id, balance_cents as balance, in_play_cents as in_play,
        case when id > coalesce(reset_id, 0) and kind not in ('${BANK_KINDS.join("', '")}') then -house_cents end as net
      from ledger left join resets using (account_id)
      union all
      select account_id, balance_cents, in_play_cents, case when reset_id is null then net_cents end
      from carried left join resets using (account_id)
    ) as parts group by account_id
  )
  select id from accounts left join totals on account_id = id`;

/** Each query gives the ids of what breaks one rule of the books, in time that grows in step with the ledger. */
const RULES = {
  'Ledger row # does not sum to zero': `select id from ledger where balance_cents + in_play_cents + house_cents <> 0`,
  'Ledger row # belongs to no account': `
    select id from ledger where not exists (select 1 from accounts where accounts.id = account_id)`,
  'Ledger row # does not follow from the row before it': `
    select id from (
      select id, closing_cents,
        coalesce(carried.balance_cents, 0) + sum(ledger.balance_cents) over (partition by account_id order by id) as cents
      from ledger left join carried using (account_id)
    ) as running where closing_cents <> cents or cents < 0`,
  'Ledger row # is a gift without its other half': `
    select min(id) as id from ledger where kind = 'gift'
    group by at_ms, abs(balance_cents),
      case when balance_cents < 0 then account_id else other_account_id end,
      case when balance_cents < 0 then other_account_id else account_id end
    having sum(balance_cents) <> 0`,
  'Ledger row # names a round that its server has not got': `
    select ledger.id from ledger join accounts on accounts.id = account_id left join rounds on number = round
    where round is not null and (number is null or rounds.server_id <> accounts.server_id or game <> kind)`,
  'The balance of account # is not the sum of its ledger rows': `${TOTALS} where balance_cents <> coalesce(balance, 0)`,
  'The stakes of account # are not what its ledger rows put in play': `
    ${TOTALS} where coalesce((select sum(cents) from stakes where stakes.account_id = id), 0) <> coalesce(in_play, 0)`,
  'The net winnings of account # are not what its games paid': `${TOTALS} where net_cents <> coalesce(net, 0)`,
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
    const { rows } = await sql<{ id: string | number }>`${sql.raw(query)} limit ${MAX_FINDINGS}`.execute(db.kysely);
    findings.push(...rows.map(({ id }) => finding.replace('#', String(id))));
  }

  const stakes = await db.kysely
    .selectFrom('stakes')
    .leftJoin('accounts', 'accounts.id', 'accountId')
    .select(['sessionId', 'userId', 'cents'])
    .execute();
  const held = new Map<string, Set<string>>();
  for (const { sessionId, userId, cents } of stakes)
    held.set(sessionId, (held.get(sessionId) ?? new Set()).add(`${userId},${cents}`));
  const live = await selectSessions(db).where('dueMs', 'is not', null).execute();
  for (const session of live) {
    const inGame = stakesOf(session)?.map(String).sort().join(' ');
    if (inGame === undefined) findings.push(`Game ${session.id} can't be read`);
    else if (inGame !== [...(held.get(session.id) ?? [])].sort().join(' '))
      findings.push(`The bets of game ${session.id} are not the stakes held for it`);
  }

  const count = async (table: 'accounts' | 'ledger'): Promise<number> =>
    (await db.kysely.selectFrom(table).select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
  const inPlayCents = stakes.reduce((total, { cents }) => total + cents, 0);
  return {
    findings,
    accounts: await count('accounts'),
    rows: await count('ledger'),
    liveGames: live.length,
    inPlayCents,
  };
}
