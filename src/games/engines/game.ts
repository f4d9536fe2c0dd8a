import { z } from 'zod';
import { HOUR_MS, MINUTE_MS } from '../../common/time.ts';
import type { Draw } from './random.ts';
import type { Wait } from './wait.ts';

/** A game with no move for this long ends by itself. */
export const IDLE_MS = 10 * MINUTE_MS;
/** For a game with long pauses, such as a night at the alley. */
export const LONG_IDLE_MS = 3 * HOUR_MS;

/** States hold people in this shape alone, so that a person who asks to be forgotten can be found in any of them. */
export const Person = z.object({ id: z.string(), name: z.string() });
export type Person = z.infer<typeof Person>;

/** `held` under the name that `person` has now, if they are the same. */
export const withNameOf = <Held extends Person>(person: Person, held: Held): Held =>
  held.id === person.id ? { ...held, name: person.name } : held;

/** What every game's state holds. */
export const BaseState = z.object({
  /** Buttons name the turn that they were drawn for, and work on no other. */
  turn: z.int(),
  /** When `timeout` is due. Null once the game is over and its buttons are gone. */
  dueMs: z.int().nullable(),
});
export type BaseState = z.infer<typeof BaseState>;

/** All that a move may know of the world outside its game. */
export interface MoveContext {
  nowMs: number;
  /** When the bot last came up. A clock that ran out before then ran out unseen. */
  upSinceMs: number;
  draw: Draw;
}

export const ranOutUnseen = ({ dueMs }: BaseState, { upSinceMs }: MoveContext): boolean =>
  dueMs !== null && dueMs < upSinceMs;

/** What a move comes to: the next state, and what must be stored with it. */
export interface Step<State> {
  state: State;
  /** What has been finished. They replace any earlier results of the same game, which an Undo may have changed. */
  results?: GameResult[];
  /** A challenge that was declined, or left to lapse. */
  rebuffed?: [challenger: Person, opponent: Person];
}

/** How a game ended for one person. It is kept for good. */
export interface GameResult {
  personId: string;
  kind: string;
  score: number;
  details: object;
  /** Tells apart one session's several games, such as a duel and its rematch. */
  match?: number;
}

/** Two people's ratings after one has beaten the other, and how many rated games they had finished that day. */
export interface NewRatings {
  winnerRating: number;
  loserRating: number;
  change: number;
  earlierToday: number;
}

/** Each move is a function beside this: (state, what was done, world) to a `Step`, or a thrown `Refusal`. */
export interface Game<State extends BaseState> {
  /** What its sessions and buttons go by. */
  name: string;
  /** Which game it is a way of playing. */
  gameId: string;
  State: z.ZodType<State>;
  timeout(state: State, context: MoveContext): Step<State>;
  /** Makes it a rated game for two, whose results name the winner first. Ratings also move elsewhere, so it is told. */
  withRatings?(state: State, ratings: NewRatings): State;
  /** Whether it can be played on a board that only its opener sees. */
  isForOne?(state: State): boolean;
  /** The turn to ping, if it goes on for long. Every move calls this, so it must be cheap. */
  waitingOn?(state: State): Wait | undefined;
  /** The state with this person's name as it is now, since a nickname may change during a game. */
  renamed(state: State, person: Person): State;
}
