import type { BaseState } from '../games/engines/game.ts';
import type { SessionRow } from '../store/schema.ts';
import type { AnyGame } from './app.ts';

/** A release that changes the shape of a state raises this, and migrates the rows. */
export const STATE_FORMAT = 1;
const LARGE_CHARACTERS = 20_000;
const MAX_KEPT = 8;

/** Parsing is most of a move at a crowded table, so the last few large states are kept beside their JSON. */
const kept = new Map<string, { json: string; state: BaseState }>();

/** A row's state, or nothing if it was closed or can't be read. */
export function stateOf<State extends BaseState>(game: AnyGame<State> | undefined, row: SessionRow): State | undefined {
  if (!game || row.state === null || row.format !== STATE_FORMAT) return undefined;
  const known = kept.get(row.id);
  if (known?.json === row.state) return known.state as State;
  try {
    return game.State.parse(JSON.parse(row.state));
  } catch {
    return undefined;
  }
}

/** Which of `games` a row is of, with its state and what each person has in play. Nothing if it can't be read. */
export function readSession(
  games: AnyGame[],
  row: SessionRow,
): { game: AnyGame; state: BaseState; stakes(): [string, number][] } | undefined {
  const game = games.find(({ name }) => name === row.game);
  const state = stateOf(game, row);
  return game && state && { game, state, stakes: () => ('stakes' in game ? game.stakes(state) : []) };
}

export function formatState(sessionId: string, state: BaseState): string {
  const json = JSON.stringify(state);
  kept.delete(sessionId);
  if (json.length > LARGE_CHARACTERS) kept.set(sessionId, { json, state });
  const [oldest] = kept.keys();
  if (oldest && kept.size > MAX_KEPT) kept.delete(oldest);
  return json;
}
