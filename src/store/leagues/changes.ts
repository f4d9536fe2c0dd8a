import type { Phrase } from '../../common/phrase.ts';
import type { League } from '../../games/league/league.ts';
import type { Db } from '../db.ts';
import { formatPhrase, parsePhrase } from '../phrases.ts';
import type { Transaction } from '../transaction.ts';
import { saveLeague } from './leagues.ts';
import type { ChangeRow } from './tables.ts';

/** A league keeps this many of its latest. */
const MAX_CHANGES = 20_000;

/** A sentence about a member has a `member` value, and gets their name from `otherAccountId` when it is shown. */
export type NewChange = Phrase & { otherAccountId?: number };

export interface Change {
  atMs: number;
  what: Phrase | string;
  /** Empty once that person's data is deleted. */
  name: string;
  otherName: string | null;
}

/** Saves a league with the record of what was done to it, and gives it as it then stands. */
export function saveChanged(
  db: Transaction,
  league: League,
  { accountId, atMs }: { accountId: number; atMs: number },
  changes: NewChange[],
): League {
  let { version } = league;
  for (const change of changes) {
    const [code, what] = formatPhrase(change);
    db.write`
      insert into league_changes (league_id, number, at_ms, account_id, other_account_id, code, what)
      values (${league.id}, ${++version}, ${atMs}, ${accountId}, ${change.otherAccountId ?? null}, ${code}, ${what})`;
  }
  db.write`delete from league_changes where league_id = ${league.id} and number <= ${version - MAX_CHANGES}`;
  saveLeague(db, { ...league, version });
  return { ...league, version };
}

/** Newest first, after `skipped` of them. */
export async function latestChanges(db: Db, league: League, skipped: number, count: number): Promise<Change[]> {
  const rows = await db.all<Pick<ChangeRow, 'atMs' | 'code' | 'what'> & Pick<Change, 'name' | 'otherName'>>`
    select at_ms, code, what, maker.name, other.name as other_name from league_changes
    join accounts as maker on maker.id = account_id left join accounts as other on other.id = other_account_id
    where league_id = ${league.id} and number <= ${league.version - skipped} order by number desc limit ${count}`;
  return rows.map(({ code, what, ...change }) => ({ ...change, what: parsePhrase(code, what) }));
}
