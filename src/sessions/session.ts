import type { BaseState } from '../games/engines/game.ts';
import { refundStakes } from '../store/ledger.ts';
import type { SessionRow } from '../store/schema.ts';
import {
  findSession,
  insertSession,
  liveSessionOf,
  liveSessionsOf,
  savePaintTime,
  saveState,
  updateSession,
} from '../store/sessions.ts';
import type { AnyGame, TxContext } from './app.ts';
import { formatState, STATE_FORMAT, stateOf } from './state.ts';

/** An answer usually carries the new board. If none has by then, the board updater paints it. */
const ANSWER_GRACE_MS = 5000;
export const PAINT_EVERY_MS = 1000;

export type Session<State> = Omit<SessionRow, 'state'> & { state: State };

/** A session must be timed out, or closed as unreadable, in a transaction of its own before the move is tried again. */
export class Overdue extends Error {
  readonly row: SessionRow;

  constructor(row: SessionRow) {
    super(`Session ${row.id} is overdue`);
    this.row = row;
  }
}

export async function liveSessions<State extends BaseState>(
  context: TxContext,
  game: AnyGame<State>,
): Promise<Session<State>[]> {
  return (await liveSessionsOf(context.db, context, game.name, '')).map((row) => current(context, game, row));
}

/** The channel's one table, or the one solo game that `ownerId` has there. */
export async function onlySession<State extends BaseState>(
  context: TxContext,
  game: AnyGame<State>,
  ownerId = '',
): Promise<Session<State> | undefined> {
  const row = await liveSessionOf(context.db, context, game.name, ownerId);
  return row && current(context, game, row);
}

export async function liveSession<State extends BaseState>(
  context: TxContext,
  game: AnyGame<State>,
  id: string,
): Promise<Session<State> | undefined> {
  const row = await findSession(context.db, id);
  return row?.dueMs && row.game === game.name && row.channelId === context.channelId
    ? current(context, game, row)
    : undefined;
}

/** A session that its first move will save. */
export function newSession(context: TxContext, game: { name: string }, id: string, ownerId = ''): Session<null> {
  const { serverId, channelId, nowMs } = context;
  const unsaved = { format: STATE_FORMAT, version: 0, savedMs: nowMs, dueMs: null, messageId: null, paintMs: null };
  return { id, serverId, channelId, game: game.name, ownerId, state: null, paintedMs: nowMs, ...unsaved };
}

export async function save<State extends BaseState>(
  { db, nowMs }: TxContext,
  session: Session<unknown>,
  state: State,
): Promise<Session<State>> {
  const saved = {
    ...session,
    version: session.version + 1,
    savedMs: nowMs,
    dueMs: state.dueMs,
    paintMs: session.paintMs ?? nowMs + ANSWER_GRACE_MS,
  };
  await (session.version === 0 ? insertSession : saveState)(db, { ...saved, state: formatState(session.id, state) });
  return { ...saved, state };
}

/** Has the board updater paint a board that is behind, as soon as its pace allows. */
export async function repaint({ db, nowMs }: TxContext, session: Session<unknown>): Promise<void> {
  if (session.paintMs === null) return;
  const paintMs = Math.min(session.paintMs, Math.max(nowMs, session.paintedMs + PAINT_EVERY_MS));
  await savePaintTime(db, { id: session.id, paintMs });
}

/** Ends a game from outside its rules, and returns every stake. */
export async function closeAndRefund({ db, nowMs }: TxContext, row: SessionRow): Promise<void> {
  await refundStakes(db, row, nowMs);
  await updateSession(db, row.id, {
    state: null,
    ownerId: '',
    version: row.version + 1,
    savedMs: nowMs,
    dueMs: null,
    paintMs: nowMs,
  });
}

function current<State extends BaseState>(context: TxContext, game: AnyGame<State>, row: SessionRow): Session<State> {
  const state = stateOf(game, row);
  if (!state || (state.dueMs ?? 0) <= context.nowMs) throw new Overdue(row);
  return { ...row, state };
}
