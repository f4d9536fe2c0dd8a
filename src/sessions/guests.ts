// Pinwheel is a guest wherever only a person's own install has brought it. Discord never says that such a place is
// gone, so its data goes once it has been quiet for long.
import { DAY_MS } from '../common/time.ts';
import { clearRemoval, hasBot } from '../store/presence.ts';
import { isDm, purgeServer } from '../store/servers.ts';
import { deleteSession, findSession } from '../store/sessions.ts';
import { saveSettings } from '../store/settings.ts';
import { clearTimer, setTimer } from '../store/timers.ts';
import { type App, inServer, type Timer, type TxContext } from './app.ts';
import { closeAndRefund } from './session.ts';
import type { Session } from './state.ts';

/** docs/privacy.md promises this. */
export const QUIET_DAYS = 90;

/** Winds a guest place's clock, or stops it once the server has added Pinwheel. It writes once a day at most. */
export function noteVisit(context: TxContext & { isGuest?: boolean }): void {
  const { db, serverId, settings, nowMs } = context;
  const guestDay = context.isGuest && !isDm(serverId) ? Math.floor(nowMs / DAY_MS) : undefined;
  if (guestDay === settings.guestDay) return;
  context.settings = { ...settings, guestDay };
  saveSettings(db, serverId, context.settings);
  clearRemoval(db, serverId);
  const timer = { serverId, kind: 'quiet', subject: '' };
  if (guestDay === undefined) clearTimer(db, timer);
  else setTimer(db, { ...timer, dueMs: (guestDay + 1 + QUIET_DAYS) * DAY_MS });
}

/** The `quiet` timer. A server may have added the bot without playing since. */
export const purgeIfQuiet: Timer = async ({ db, serverId, nowMs }) => {
  if (!(await hasBot(db, serverId))) await purgeServer(db, serverId, nowMs);
};

/** Takes back a game that has just been opened, when it turns out that nobody else can see it. */
export function withdraw(app: App, session: Session<unknown>): Promise<void> {
  return inServer(app, session, async (context) => {
    const row = await findSession(context.db, session.id);
    if (row) await closeAndRefund(context, row);
    deleteSession(context.db, session.id);
  });
}
