// An edit pings nobody, so a turn that has waited gets a message of its own.
import type { Wait } from '../games/engines/wait.ts';
import { findAccount } from '../store/accounts.ts';
import { findPerson } from '../store/privacy.ts';
import type { SessionRow } from '../store/schema.ts';
import { findSession, sessionsDue, updateSession } from '../store/sessions.ts';
import { type App, inServer, type TxContext } from './app.ts';
import { readSession } from './state.ts';

const BATCH = 50;
/** Any later, and the turn would be over before they could open Discord. */
const MIN_LEFT_MS = 8000;

export interface Ping {
  row: SessionRow;
  personId: string;
  move: Wait['move'];
  leftMs: number;
}

/** Takes a batch of the pings that have come. Each is stored as sent first, so a crash may lose one but never repeats it. */
export async function takePings(app: App): Promise<Ping[]> {
  const due = await sessionsDue(app.store, app.shards, 'pingMs', app.now(), BATCH);
  const taken = await Promise.all(due.map((row) => inServer(app, row, (context) => take(context, row.id))));
  return taken.filter((ping) => ping !== undefined);
}

/** Checks again under the lock, since a move or another process may have got there first. */
async function take({ app, db, serverId, nowMs }: TxContext, id: string): Promise<Ping | undefined> {
  const row = await findSession(db, id);
  if (!row?.pingMs || row.pingMs > nowMs) return undefined;
  await updateSession(db, id, { pingMs: null });

  const read = readSession(app.games, row);
  const wait = read?.game.waitingOn?.(read.state);
  const personId = wait?.personId();
  const leftMs = (row.dueMs ?? 0) - nowMs;
  if (!read || !wait || !personId || leftMs < MIN_LEFT_MS) return undefined;

  // The stand-in for someone who deleted their data has no account.
  const account = await findAccount(db, serverId, personId);
  if (!account || ('stakes' in read.game && account.breakUntilMs > nowMs)) return undefined;
  if ((await findPerson(db, personId))?.pings === 0) return undefined;
  await updateSession(db, id, { pingedTurn: wait.turn });
  return { row, personId, move: wait.move, leftMs };
}
