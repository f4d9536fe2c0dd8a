import { z } from 'zod';
import { refuse } from '../../common/refusal.ts';
import { BaseState, Person } from '../engines/game.ts';
import { Level, Problem } from './problem.ts';

export const WINNING_SCORE = 5;

/** `rating` is as the player's last rated duel here left it, and is only for showing. */
export const Player = Person.extend({ rating: z.int() });
export type Player = z.infer<typeof Player>;

/** The challenger sits in seat 0, and the opponent or the robot in seat 1. */
export const SEATS = [0, 1] as const;
const Seat = z.literal(SEATS);
export type Seat = z.infer<typeof Seat>;

const Point = z.object({
  asker: Seat,
  problem: Problem,
  /** Null if the clock ran out. */
  given: z.string().nullable(),
  right: z.boolean(),
  tookMs: z.int(),
});
export type Point = z.infer<typeof Point>;

const Ending = z.enum(['points', 'resigned', 'forfeited', 'declined', 'withdrawn', 'lapsed']);
export type Ending = z.infer<typeof Ending>;

const Phase = z.discriminatedUnion('name', [
  z.object({ name: z.literal('challenged') }),
  z.object({ name: z.literal('asking') }),
  /** The problem's deadline is the duel's `dueMs`. */
  z.object({ name: z.literal('answering'), problem: Problem }),
  /** A rematch is on offer for as long as the duel has a `dueMs`. */
  z.object({
    name: z.literal('over'),
    ending: Ending,
    winner: Seat.nullable(),
    /** What the winner gained and the loser lost, already counted in `players`. Null if unrated. */
    ratingChange: z.int().nullable(),
    /** The pair's rated duels earlier that day, which made this one count for less. */
    earlierToday: z.int().optional(),
    wantsRematch: Seat.nullable(),
  }),
]);
export type Phase = z.infer<typeof Phase>;

export const Duel = BaseState.extend({
  level: Level,
  isPractice: z.boolean(),
  players: z.tuple([Player, Player]),
  asker: Seat,
  points: z.array(Point),
  phase: Phase,
});
export type Duel = z.infer<typeof Duel>;

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const scorer = ({ asker, right }: Point): Seat => (right ? other(asker) : asker);

export const scoreOf = ({ points }: Duel, seat: Seat): number =>
  points.filter((point) => scorer(point) === seat).length;

export const isRobot = ({ isPractice }: Duel, seat: Seat): boolean => isPractice && seat === 1;

/** No problem has been answered. Such a duel is not rated, so that a walkover is worth nothing. */
export const isWalkover = ({ points }: Duel): boolean => points.every(({ given }) => given === null);

/** An open challenge holds only its challenger, so that nobody can keep another from playing. */
export const isDuelling = ({ phase, players }: Duel, personId: string): boolean =>
  phase.name !== 'over' && (players[0].id === personId || (phase.name !== 'challenged' && players[1].id === personId));

export const isChallenged = ({ phase, players }: Duel, personId: string): boolean =>
  phase.name === 'challenged' && players[1].id === personId;

export function seatOf({ players: [first, second] }: Duel, personId: string): Seat {
  if (personId === first.id) return 0;
  if (personId === second.id) return 1;
  refuse('madmath.bystander', { first: first.name, second: second.name });
}

/** Refuses a move made at the wrong time, by saying what the duel is waiting for. */
export function refuseOutOfTurn({ phase, players, asker }: Duel, seat: Seat): never {
  if (phase.name === 'over') refuse('madmath.duel-over');
  const mover = ({ challenged: 1, asking: asker, answering: other(asker) } as const)[phase.name];
  if (seat === mover) refuse('madmath.wrong-phase', { phase: phase.name });
  refuse('madmath.wrong-turn', { name: players[mover].name, phase: phase.name });
}

/** Refuses unless it is this person's turn to ask. */
export function mayAsk(state: Duel, personId: string): void {
  const seat = seatOf(state, personId);
  if (state.phase.name !== 'asking' || seat !== state.asker) refuseOutOfTurn(state, seat);
}

/** The open problem. Refuses unless it is this person's to answer. */
export function mayAnswer(state: Duel, personId: string): Problem {
  const seat = seatOf(state, personId);
  if (state.phase.name !== 'answering' || seat === state.asker) refuseOutOfTurn(state, seat);
  return state.phase.problem;
}
