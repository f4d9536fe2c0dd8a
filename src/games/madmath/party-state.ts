import { z } from 'zod';
import { sum } from '../../common/money.ts';
import { withPlaces } from '../../common/places.ts';
import { BaseState, Person } from '../engines/game.ts';
import { Problem } from './problem.ts';
import { ProblemMix } from './questions.ts';

/** What the host chose. */
export const PartySetup = ProblemMix.extend({ questions: z.int(), clockMs: z.int() });
export type PartySetup = z.infer<typeof PartySetup>;

/** A wrong answer has no points. */
const Reply = z.object({ question: z.int(), given: z.string(), tookMs: z.int(), points: z.int() });
export type Reply = z.infer<typeof Reply>;

/** Someone who has left keeps their points, and is not waited for. */
const Guest = Person.extend({ hasLeft: z.boolean(), replies: z.array(Reply) });
export type Guest = z.infer<typeof Guest>;

const Ending = z.enum(['played', 'stopped', 'deserted', 'cancelled']);
export type Ending = z.infer<typeof Ending>;

const Phase = z.discriminatedUnion('name', [
  z.object({ name: z.literal('gathering') }),
  z.object({ name: z.literal('asking'), openedMs: z.int() }),
  /** The pause in which the right answer is shown. */
  z.object({ name: z.literal('revealing') }),
  z.object({ name: z.literal('over'), ending: Ending }),
]);

export const Party = BaseState.extend({
  setup: PartySetup,
  host: Person,
  problems: z.array(Problem),
  /** How many questions have closed, which is also the index of the open one. */
  closed: z.int(),
  phase: Phase,
  /** The store keeps each of a state's `seats` in a row of its own, so an answer writes only one. */
  seats: z.array(Guest),
});
export type Party = z.infer<typeof Party>;

export const guestOf = ({ seats }: Party, personId: string): Guest | undefined =>
  seats.find(({ id }) => id === personId);

export const present = ({ seats }: Party): Guest[] => seats.filter(({ hasLeft }) => !hasLeft);

export const replyTo = ({ replies }: Guest, question: number): Reply | undefined =>
  replies.findLast((reply) => reply.question === question);

/** Those who have yet to answer the open question. */
export const awaited = (state: Party): Guest[] => present(state).filter((guest) => !replyTo(guest, state.closed));

export interface Standing {
  /** Equal points share a place. */
  place: number;
  guest: Guest;
  points: number;
  /** How many answers were right, and how long those took in all. */
  right: number;
  tookMs: number;
  hasAnswered: boolean;
}

/** Best first, by the first `closed` questions, so that an open one gives nothing away. The quicker wins a tie. */
export function standingsOf(state: Party, closed = state.closed): Standing[] {
  const standingOf = (guest: Guest): Omit<Standing, 'place'> => {
    const replies = guest.replies.filter(({ question }) => question < closed);
    const right = replies.filter(({ points }) => points > 0);
    const [points, tookMs] = [sum(right, (reply) => reply.points), sum(right, (reply) => reply.tookMs)];
    return { guest, points, right: right.length, tookMs, hasAnswered: replies.length > 0 };
  };
  const bestFirst = state.seats
    .map(standingOf)
    .filter(({ guest, hasAnswered }) => hasAnswered || !guest.hasLeft)
    .sort((a, b) => b.points - a.points || a.tookMs - b.tookMs);
  return withPlaces(bestFirst, (a, b) => a.points === b.points);
}
