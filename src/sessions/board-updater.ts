import { grouped } from '../common/groups.ts';
import { findBoard, markShown, saveBoard } from '../store/boards.ts';
import { noteLostRecap } from '../store/changes.ts';
import { isOutage } from '../store/outage.ts';
import type { SessionRow } from '../store/schema.ts';
import { findBareSession, sessionsDue, updateSession } from '../store/sessions.ts';
import type { Transaction } from '../store/transaction.ts';
import { RECAP } from './announce.ts';
import { type App, report } from './app.ts';
import { type Ping, takePings } from './pings.ts';
import { backoffMs } from './scheduler.ts';
import { PAINT_EVERY_MS } from './session.ts';
import type { Session } from './state.ts';

const MAX_PAINTING = 25;
/** More boards than this in a second are a crowd. */
const CROWD = 100;

/** The message that now shows the board; or that the write failed and may work `later`, or can't, as things stand. */
export type Shown = { messageId: string; isPartial?: boolean } | 'later' | 'unreachable';

/** One write of a board. It `needsRepaint` if it was partial, or may have crossed another. */
interface Write {
  session: Session<unknown>;
  shown: Shown;
  needsRepaint: boolean;
}

/** Where a front end puts boards. */
export interface Screen {
  paint(row: SessionRow): Promise<Shown>;
  /** Shrinks a board that a newer one has replaced to one line, so that only one looks live. */
  retire(session: Session<unknown>, messageId: string): Promise<void>;
  /** Calls a person to their turn. If that can't be posted, it is dropped. */
  ping(ping: Ping): Promise<void>;
}

/** Keeps each board showing its game's latest state. Money has settled before any of this is tried. */
export class BoardUpdater {
  readonly #app: App;
  readonly #screen: Screen;
  /** The writes under way, by session. Two that overlap may land in either order. */
  readonly #writes = new Map<string, Set<{ crossed: boolean }>>();
  /** Writes that are not on record yet, because of an outage or a crowd. */
  readonly #unrecorded: Write[] = [];
  /**
   * When each board was last written, for a second. Its row can't be trusted with the pace: the row may have been read
   * just before that write was recorded, or the record may have failed.
   */
  readonly #writtenMs = new Map<string, number>();
  #painting = 0;

  constructor(app: App, screen: Screen) {
    this.#app = app;
    this.#screen = screen;
  }

  /** Starts on the boards that are due by `byMs`, and gives those paints, for whoever cares to wait. */
  async paintDue(byMs = this.#app.now()): Promise<Promise<void>[]> {
    const { store, shards } = this.#app;
    // These come first, or the same boards would be posted again and again for as long as the outage lasts.
    await this.recordWaiting();
    for (const [id, ms] of this.#writtenMs) if (ms + PAINT_EVERY_MS <= byMs) this.#writtenMs.delete(id);
    const due = await sessionsDue(store, shards, 'paintMs', byMs, 2 * MAX_PAINTING);
    const waiting = due
      .filter(({ id }) => !this.#writes.has(id) && !this.#writtenMs.has(id))
      .slice(0, MAX_PAINTING - this.#painting);
    this.#painting += waiting.length;
    return waiting.map((row) => this.show(row, () => this.#screen.paint(row)).finally(() => this.#painting--));
  }

  async recordWaiting(): Promise<void> {
    const byServer = grouped(this.#unrecorded.splice(0), ({ session }) => session.serverId);
    await Promise.all([...byServer].map(([serverId, writes]) => this.#record(serverId, writes)));
  }

  /** Likewise starts on the pings that are due. */
  async pingDue(): Promise<Promise<void>[]> {
    return (await takePings(this.#app)).map((ping) =>
      this.#screen.ping(ping).catch((error) => void report(this.#app, error, `pinging in ${ping.row.id}`)),
    );
  }

  /** Every write of a board goes through here, an interaction's answer too, so that what is shown is known. */
  async show(session: Session<unknown>, write: () => Promise<Shown>): Promise<void> {
    const writes = this.#writes.get(session.id) ?? new Set();
    const mine = { crossed: writes.size > 0 };
    for (const other of writes) other.crossed = true;
    this.#writes.set(session.id, writes.add(mine));
    try {
      const shown = await write().catch((error): Shown => {
        report(this.#app, error, `painting ${session.game} ${session.id}`);
        return 'unreachable';
      });
      const isPartial = typeof shown !== 'string' && shown.isPartial === true;
      const done = { session, shown, needsRepaint: mine.crossed || isPartial };
      // A crowd's solo bets are recorded together at the next tick, which saves a tenth of their cost. None jumps the line.
      if (session.ownerId && (this.#writtenMs.size > CROWD || this.#unrecorded.length > 0))
        return void this.#unrecorded.push(done);
      const [replaced] = await this.#record(session.serverId, [done]);
      // A solo bet is one call to Discord, so the last one's buttons stay, and explain themselves if pressed.
      if (replaced && !session.ownerId) await this.#screen.retire(session, replaced);
    } catch (error) {
      report(this.#app, error, `recording the board of ${session.game} ${session.id}`);
    } finally {
      this.#writtenMs.set(session.id, this.#app.now());
      writes.delete(mine);
      if (writes.size === 0) this.#writes.delete(session.id);
    }
  }

  /** Paints a board again although it is current, as soon as its pace allows. */
  async redraw(serverId: string, id: string): Promise<void> {
    await this.#app.store.transact(serverId, async (db) => {
      const row = await findBareSession(db, id);
      if (row?.serverId === serverId && row.paintMs === null)
        await updateSession(db, id, { paintMs: row.paintedMs + PAINT_EVERY_MS });
    });
  }

  /** Stores where each board is and whether it is current. Gives, for each, any message that is no longer the board. */
  #record(serverId: string, writes: Write[]): Promise<(string | undefined)[]> {
    const { store, now } = this.#app;
    return store
      .transact(serverId, async (db) => {
        const replaced = [];
        for (const { session, shown, needsRepaint } of writes)
          replaced.push(
            await (typeof shown === 'string'
              ? recordFailure(db, session, shown, now())
              : recordShown(db, session, shown.messageId, needsRepaint, now())),
          );
        return replaced;
      })
      .catch((error) => {
        if (isOutage(error)) for (const write of writes) this.#unrecorded.push({ ...write, needsRepaint: true });
        throw error;
      });
  }
}

async function recordShown(
  db: Transaction,
  { id, version, language, ownerId }: Session<unknown>,
  shownId: string,
  needsRepaint: boolean,
  paintedMs: number,
): Promise<string | undefined> {
  // A solo game's last message is never retired, so nothing need be read.
  if (ownerId && !needsRepaint) return void markShown(db, id, version, shownId, paintedMs);
  const stored = await findBoard(db, id);
  if (!stored) return undefined;
  // Ids grow with time, and the newest message is the board.
  const messageIds = [...new Set([shownId, stored.messageId ?? shownId])];
  const [messageId = null, replaced] = messageIds.sort((a, b) => Number(BigInt(b) - BigInt(a)));
  const isCurrent =
    stored.version === version && stored.language === language && !needsRepaint && messageId === shownId;
  saveBoard(db, { id, messageId, paintedMs, paintMs: isCurrent ? null : paintedMs + PAINT_EVERY_MS });
  return replaced;
}

/** A try counts towards the pace, so that moves can't hurry the board updater while Discord is failing. */
async function recordFailure(
  db: Transaction,
  { id, game, serverId, channelId, version, dueMs, savedMs }: Session<unknown>,
  failure: 'later' | 'unreachable',
  nowMs: number,
): Promise<undefined> {
  const givesUp = failure === 'unreachable' && dueMs === null && (await findBoard(db, id))?.version === version;
  if (givesUp && game === RECAP) await noteLostRecap(db, serverId, channelId, nowMs);
  await updateSession(db, id, { paintedMs: nowMs, paintMs: givesUp ? null : nowMs + backoffMs(savedMs, nowMs) });
}
