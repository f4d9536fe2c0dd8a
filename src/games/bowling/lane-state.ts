import { z } from 'zod';
import { BaseState, Person } from '../engines/game.ts';
import { Token } from '../engines/token.ts';
import { Oil } from './oil.ts';
import { Strength } from './reading.ts';
import { Ball, framesOf, nextBall, upNext } from './score.ts';
import { Aim, Seen } from './throw.ts';

const LaneBowler = Person.extend({
  token: Token,
  balls: z.array(Ball),
  aim: Aim,
  /** What their balls did, from which the lane can be read. Release 1.0 kept only the last three. */
  thrown: z.array(Seen),
  /** The frames that were bowled for them since their own last ball. */
  absences: z.int(),
  isDropped: z.boolean(),
  /** The splits that they have picked up, each as in "7-10". */
  splitsMade: z.array(z.string()).optional(),
  /** Only the computer has one. */
  strength: Strength.optional(),
});
export type LaneBowler = z.infer<typeof LaneBowler>;

/** A game of `/bowl play`. */
export const Lane = BaseState.extend({
  ...Oil.shape,
  bowlers: z.array(LaneBowler),
  hasStarted: z.boolean(),
  standing: z.array(z.int()),
  /** A person's last ball: who threw it, the pins that it left, and those that it felled. */
  last: z
    .object({
      bowler: z.int(),
      standing: z.array(z.int()),
      fallen: z.array(z.int()).default([]),
      wasFresh: z.boolean(),
    })
    .nullable(),
  /** When the lane opened or started, or a bowler last ended a turn. Nothing that can be repeated for ever moves it. */
  movedMs: z.int(),
  /** The last turn on which the bowler touched their aim. */
  aimedTurn: z.int().optional(),
  /** Whether it offers to count for a league that is bowled at an alley. */
  isCountable: z.boolean().optional(),
  /** Makes it one of the `games` of a week in a league that is bowled here. The first `game` is 0. */
  league: z
    .object({ id: z.string(), name: z.string(), week: z.int(), game: z.int(), games: z.int(), endsMs: z.int() })
    .optional(),
});
export type Lane = z.infer<typeof Lane>;

export const stillBowling = (state: Lane): LaneBowler[] => state.bowlers.filter(({ isDropped }) => !isDropped);

export const peopleBowling = (state: Lane): LaneBowler[] => stillBowling(state).filter(({ strength }) => !strength);

/** Whose ball it is. Nobody's before the start or after the last frame. */
export const bowlerUp = (state: Lane): LaneBowler | undefined =>
  state.hasStarted ? stillBowling(state)[upNext(stillBowling(state)) ?? -1] : undefined;

export const isFinished = (state: Lane): boolean => state.hasStarted && !bowlerUp(state);

/** Someone who bowls alone, or against the computer, keeps nobody waiting and has no clock. */
export const isOnClock = (state: Lane): boolean => bowlerUp(state) !== undefined && peopleBowling(state).length > 1;

/** A game is in a bowler's record only if they finished it with their own press. */
export const wasFinishedFor = ({ balls, absences }: LaneBowler): boolean => absences > 0 && !nextBall(balls);

/** Nor does it count as started until they have thrown a ball themselves. */
export const hasBowled = ({ balls, absences }: LaneBowler): boolean => framesOf(balls).length > absences;
