import type { Db } from '../db.ts';
import type { Transaction } from '../transaction.ts';
import type { DraftRow } from './tables.ts';

/** A person has one draft in a server, so this replaces their last. */
export function saveDraft(db: Transaction, { accountId, leagueId, kind, id, untilMs, answers, draft }: DraftRow): void {
  deleteDraft(db, accountId);
  db.write`
    insert into league_drafts (account_id, league_id, kind, id, until_ms, answers, draft)
    values (${accountId}, ${leagueId}, ${kind}, ${id}, ${untilMs}, ${answers}, ${draft})`;
}

export const findDraft = (db: Db, accountId: number, id: string, nowMs: number): Promise<DraftRow | undefined> =>
  db.first`select * from league_drafts where account_id = ${accountId} and id = ${id} and until_ms > ${nowMs}`;

export function saveAnswers(db: Transaction, accountId: number, answers: string): void {
  db.write`update league_drafts set answers = ${answers} where account_id = ${accountId}`;
}

export function deleteDraft(db: Transaction, accountId: number): void {
  db.write`delete from league_drafts where account_id = ${accountId}`;
}
