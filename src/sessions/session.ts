import type { BaseState } from '../games/engines/game.ts';
import type { AnyGame } from '../games/registry.ts';
import { savePaintTime } from '../store/boards.ts';
import { refundStakes } from '../store/ledger.ts';
import type { SessionRow } from '../store/schema.ts';
import { deleteSeats, FORMAT, findBareSession, liveBareSessions, updateSession } from '../store/sessions.ts';
import { languageIn } from '../store/settings.ts';
import type { TxContext } from './app.ts';
import { formatOf, loadState, type Session, storeState } from './state.ts';

/** An answer usually carries the new board. If none has by then, the board updater paints it. */
const ANSWER_GRACE_MS = 5000;
export const PAINT_EVERY_MS = 1000;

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
  const sessions = [];
  for (const row of await liveBareSessions(context.db, context, game.name, ''))
    sessions.push(await current(context, game, row));
  return sessions;
}

export const newestFirst = (a: { id: string }, b: { id: string }): number =>
  b.id.localeCompare(a.id, 'en', { numeric: true });

/** The channel's one table, or the one solo game that `ownerId` has there. */
export async function onlySession<State extends BaseState>(
  context: TxContext,
  game: AnyGame<State>,
  ownerId = '',
): Promise<Session<State> | undefined> {
  const [row] = await liveBareSessions(context.db, context, game.name, ownerId);
  return row && current(context, game, row);
}

export async function liveSession<State extends BaseState>(
  context: TxContext,
  game: AnyGame<State>,
  id: string,
): Promise<Session<State> | undefined> {
  const row = await findBareSession(context.db, id);
  return row?.dueMs &&
    row.game === game.name &&
    row.channelId === context.channelId &&
    row.serverId === context.serverId
    ? current(context, game, row)
    : undefined;
}

/** A session that its first move will save. */
export function newSession(context: TxContext, game: { name: string }, id: string, ownerId = ''): Session<null> {
  const { serverId, channelId, nowMs } = context;
  const unsaved = { format: FORMAT.whole, version: 0, savedMs: nowMs, dueMs: null, messageId: null, paintMs: null };
  const unpinged = { pingMs: null, pingedTurn: null };
  const where = { serverId, channelId, language: languageIn(context.settings) };
  return { id, game: game.name, ownerId, state: null, paintedMs: nowMs, ...where, ...unsaved, ...unpinged };
}

export function save<State extends BaseState>(
  context: TxContext,
  session: Session<unknown>,
  state: State,
): Session<State> {
  const wait = state.dueMs === null ? undefined : context.app.games.kind(session.game)?.waitingOn?.(state);
  const saved = {
    ...session,
    state,
    format: formatOf(state),
    version: session.version + 1,
    savedMs: context.nowMs,
    dueMs: state.dueMs,
    paintMs: session.paintMs ?? context.nowMs + ANSWER_GRACE_MS,
    pingMs: wait && wait.turn !== session.pingedTurn ? wait.pingMs : null,
  };
  storeState(context, session, saved);
  return saved;
}

/** Has the board updater paint a board that is behind, as soon as its pace allows. */
export function repaint({ db, nowMs }: TxContext, session: Session<unknown>): void {
  if (session.paintMs === null) return;
  const paintMs = Math.min(session.paintMs, Math.max(nowMs, session.paintedMs + PAINT_EVERY_MS));
  savePaintTime(db, session.id, paintMs);
}

/** Ends a game from outside its rules, and returns every stake. */
export async function closeAndRefund({ db, nowMs }: TxContext, row: SessionRow): Promise<void> {
  await refundStakes(db, row, nowMs);
  deleteSeats(db, row.id);
  await updateSession(db, row.id, {
    format: FORMAT.whole,
    state: null,
    ownerId: '',
    version: row.version + 1,
    savedMs: nowMs,
    dueMs: null,
    paintMs: nowMs,
    pingMs: null,
  });
}

/** A live row as a session. */
export async function current<State extends BaseState>(
  context: TxContext,
  game: AnyGame<State>,
  row: SessionRow,
): Promise<Session<State>> {
  const state = await loadState(context, game, row);
  if (!state || (state.dueMs ?? 0) <= context.nowMs) throw new Overdue(row);
  return { ...row, state };
}
