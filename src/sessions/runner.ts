import type { BaseState, MoveContext, Step } from '../games/engines/game.ts';
import type { TxContext } from './app.ts';
import { awardForResults } from './badges.ts';
import { rate, stopChallenges } from './rivals.ts';
import { save } from './session.ts';
import type { Session } from './state.ts';
import { recordResults } from './totals.ts';

export const moveContextOf = ({ app, nowMs }: TxContext): MoveContext => ({
  nowMs,
  upSinceMs: app.upSinceMs,
  draw: app.random.draw,
});

/** Stores what a move in a game without money came to. */
export async function saveStep<State extends BaseState>(
  context: TxContext,
  session: Session<unknown>,
  { state, results, rebuffed }: Step<State>,
): Promise<Session<State>> {
  const { app, serverId, nowMs } = context;
  if (rebuffed) stopChallenges(context, ...rebuffed);
  const game = results && app.games.kind(session.game);
  if (!game) return save(context, session, state);
  const ratings = 'withRatings' in game && (await rate(context, results));
  await awardForResults(context, results);
  await recordResults(context, { serverId, gameId: game.gameId, sessionId: session.id, atMs: nowMs }, results);
  return save(context, session, ((ratings && game.withRatings?.(state, ratings)) || state) as State);
}
