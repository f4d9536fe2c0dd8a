import type { BaseState, Step } from '../engines/game.ts';

/** Moves a duel, a party or a sprint to its next phase and clock. A new phase has new buttons, and so a new turn. */
export const enter = <State extends BaseState & { phase: object }>(
  state: State,
  phase: State['phase'],
  dueMs: number | null,
): Step<State> => ({ state: { ...state, turn: state.turn + 1, phase, dueMs } });
