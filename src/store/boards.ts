// Where each session's board is, and when it should be painted.
import type { Db } from './db.ts';
import type { ChannelKey } from './rounds.ts';
import type { SessionRow } from './schema.ts';
import type { Transaction } from './transaction.ts';

type Board = Pick<SessionRow, 'id' | 'messageId' | 'paintMs' | 'paintedMs'>;

/** Where a session's board is, and which version it should show in which language. */
export const findBoard = (
  db: Db,
  id: string,
): Promise<Pick<SessionRow, 'version' | 'language' | 'messageId'> | undefined> =>
  db.first`select version, language, message_id from sessions where id = ${id}`;

export function saveBoard(db: Transaction, { id, messageId, paintMs, paintedMs }: Board): void {
  db.write`
    update sessions set message_id = ${messageId}, paint_ms = ${paintMs}, painted_ms = ${paintedMs} where id = ${id}`;
}

/** Notes the message that shows one version. The board is current unless there has been a move since. */
export function markShown(db: Transaction, id: string, version: number, messageId: string, paintedMs: number): void {
  db.write`
    update sessions set message_id = ${messageId}, painted_ms = ${paintedMs},
      paint_ms = case when version <> ${version} then paint_ms end
    where id = ${id}`;
}

export function savePaintTime(db: Transaction, id: string, paintMs: number): void {
  db.write`update sessions set paint_ms = ${paintMs} where id = ${id}`;
}

/** Cuts short the wait of a channel's boards that are behind. */
export function hurryBoards(db: Transaction, { serverId, channelId }: ChannelKey, nowMs: number): void {
  db.write`
    update sessions set paint_ms = ${nowMs}
    where server_id = ${serverId} and channel_id = ${channelId} and paint_ms > ${nowMs}`;
}

/** Has every live board shown afresh, for a screen that has lost its messages. */
export function forgetBoards(db: Transaction): void {
  db.write`update sessions set message_id = null, paint_ms = case when due_ms is not null then 0 end`;
}

/** Puts a server's live games into another language. A solo game's message stays as it is until its next bet. */
export function translateBoards(db: Transaction, serverId: string, language: string, paintMs: number): void {
  db.write`
    update sessions set language = ${language},
      paint_ms = case when owner_id = '' then coalesce(paint_ms, ${paintMs}) else paint_ms end
    where server_id = ${serverId} and due_ms is not null`;
}
