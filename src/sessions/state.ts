import type { BaseState } from '../games/engines/game.ts';
import type { AnyGame, Registry } from '../games/registry.ts';
import type { SessionRow } from '../store/schema.ts';
import { FORMAT, findSession, insertSession, saveSeats, saveState } from '../store/sessions.ts';
import type { App, TxContext } from './app.ts';

export type Session<State> = Omit<SessionRow, 'state'> & { state: State };

/** A row's state, or nothing if it was closed or can't be read. The row must have its seats. */
export function stateOf<State extends BaseState>(game: AnyGame<State> | undefined, row: SessionRow): State | undefined {
  if (!game || row.state === null || !Object.values(FORMAT).includes(row.format)) return undefined;
  try {
    return game.State.parse(JSON.parse(row.state));
  } catch {
    return undefined;
  }
}

/** The state of a row that came without its seats. They are read only if another process has moved since this one. */
export async function loadState<State extends BaseState>(
  { app, db }: TxContext,
  game: AnyGame<State>,
  row: SessionRow,
): Promise<State | undefined> {
  if (row.format !== FORMAT.seatsApart) return stateOf(game, row);
  const cached = cachedTable(app, row);
  if (cached) return cached as BaseState as State;
  const state = stateOf(game, (await findSession(db, row.id)) ?? row);
  if (state && hasSeats(state)) app.tables.set(row.id, { version: row.version, savedMs: row.savedMs, state });
  return state;
}

/** Writes the next version of a session. */
export function storeState({ app, db }: TxContext, last: Session<unknown>, next: Session<BaseState>): void {
  const { id, version, savedMs, state } = next;
  const write = last.version === 0 ? insertSession : saveState;
  write(db, { ...next, state: JSON.stringify(hasSeats(state) ? { ...state, seats: undefined } : state) });
  if (!hasSeats(state)) return;
  saveSeats(db, id, state.seats, cachedTable(app, last)?.seats);
  app.tables.set(id, { version, savedMs, state });
}

export const formatOf = (state: BaseState): number => (hasSeats(state) ? FORMAT.seatsApart : FORMAT.whole);

type Seated = BaseState & { seats: unknown[] };

const hasSeats = (state: BaseState): state is Seated => 'seats' in state;

/** A move may be cached and then rolled back, so an entry counts only if the row agrees with it. */
function cachedTable(app: App, { id, version, savedMs }: Session<unknown>): Seated | undefined {
  const cached = app.tables.get(id);
  return cached?.version === version && cached.savedMs === savedMs ? cached.state : undefined;
}

/** Which of `games` a row is of, with its state and what each person has in play. Nothing if it can't be read. */
export function readSession(
  games: Registry,
  row: SessionRow,
): { game: AnyGame; state: BaseState; stakes(): [string, number][] } | undefined {
  const game = games.kind(row.game);
  const state = stateOf(game, row);
  return game && state && { game, state, stakes: () => ('stakes' in game ? game.stakes(state) : []) };
}
