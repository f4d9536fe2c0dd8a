import type { TxContext } from './app.ts';
import { newSession, save } from './session.ts';

export const RECAP = 'recap';

/** Stores news as a session that is already over, for the board updater to post in the context's channel. */
export function announce(context: TxContext, name: string, key: string, news: unknown, afterMs = 0): void {
  const session = newSession(context, { name }, [name, context.serverId, key].join('-'));
  save(context, { ...session, paintMs: context.nowMs + afterMs }, { turn: 0, dueMs: null, news });
}
