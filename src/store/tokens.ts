import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

/** The interaction token that edits a board which the bot's own token can't reach. It is stored encrypted. */
export interface TokenRow {
  messageId: string;
  sealed: string;
  untilMs: number;
}

export function saveToken(db: Transaction, { messageId, sealed, untilMs }: TokenRow): void {
  db.write`
    insert into tokens (message_id, sealed, until_ms) values (${messageId}, ${sealed}, ${untilMs})
    on conflict (message_id) do update set sealed = excluded.sealed, until_ms = excluded.until_ms`;
}

export const findToken = (db: Db, messageId: string, nowMs: number): Promise<TokenRow | undefined> =>
  db.first`select * from tokens where message_id = ${messageId} and until_ms > ${nowMs}`;
