// The bot puts the same problems to a room.
import { refuse } from '../../common/refusal.ts';
import { HOUR_MS } from '../../common/time.ts';
import {
  type Game,
  type GameResult,
  IDLE_MS,
  type MoveContext,
  type Person,
  type Step,
  withNameOf,
} from '../engines/game.ts';
import { isRight } from './answer.ts';
import {
  awaited,
  type Ending,
  type Guest,
  guestOf,
  Party,
  type PartySetup,
  present,
  type Reply,
  replyTo,
  standingsOf,
} from './party-state.ts';
import { enter } from './phases.ts';
import type { Level, Problem } from './problem.ts';
import { drawProblems } from './questions.ts';
import { asStored } from './typing.ts';

export const GUESTS = { min: 2, max: 100 };
export const POINTS = { right: 500, speed: 500 };
export const USUAL_SECONDS: Record<Level, number> = { easy: 20, normal: 30, mad: 60 };
/** This many questions in a row with no answer at all end a party. */
export const MAX_UNANSWERED = 3;
/** An answer that was sent in time has this long to reach the front of the bot's queue. */
const GRACE_MS = 1000;
/** From a question's close to the next. With the time to paint the board, it comes to under three seconds. */
const PAUSE_MS = 2400;
/** How long the host has to fetch the report. */
export const REPORT_MS = HOUR_MS;

export const party: Game<Party> = { name: 'party', gameId: 'madmath', State: Party, timeout, renamed };

export function openParty(host: Person, setup: PartySetup, { nowMs, draw }: MoveContext): Step<Party> {
  const { id, name } = host;
  const problems = drawProblems(setup.questions, setup.level, setup.operations, draw);
  const empty = { turn: 0, dueMs: nowMs + IDLE_MS, setup, host: { id, name }, problems, closed: 0, seats: [] };
  return { state: seated({ ...empty, phase: { name: 'gathering' } }, host) };
}

export function join(state: Party, person: Person, { nowMs }: MoveContext): Step<Party> {
  checkNotOver(state);
  const isGathering = state.phase.name === 'gathering';
  if (guestOf(state, person.id)?.hasLeft === false) refuse('party.joined', { isGathering });
  return { state: { ...seated(state, person), dueMs: isGathering ? nowMs + IDLE_MS : state.dueMs } };
}

/** A host who leaves is still the host, and may run the party without playing. */
export function leave(state: Party, person: Person, context: MoveContext): Step<Party> {
  checkNotOver(state);
  const guest = guestOf(state, person.id);
  if (!guest || guest.hasLeft) refuse('party.not-in');
  const others = state.seats.filter((each) => each !== guest);
  const next = guest.replies.length > 0 ? withGuest(state, { ...guest, hasLeft: true }) : { ...state, seats: others };
  return closeIfAnswered(next, context);
}

export function start(state: Party, person: Person, context: MoveContext): Step<Party> {
  if (state.phase.name !== 'gathering') refuse('party.started');
  checkHost(state, person);
  if (present(state).length < GUESTS.min) refuse('party.too-few', { count: GUESTS.min });
  return ask(state, context);
}

/** Ends it early. An open question doesn't count. */
export function stop(state: Party, person: Person, context: MoveContext): Step<Party> {
  checkNotOver(state);
  checkHost(state, person);
  return end(state, state.closed === 0 ? 'cancelled' : 'stopped', context);
}

/** The open problem. Refuses unless this person may answer it. */
export function mayAnswer(state: Party, person: Person): Problem {
  checkNotOver(state);
  const problem = state.problems[state.closed];
  if (state.phase.name !== 'asking' || !problem) refuse('party.no-question');
  const guest = guestOf(state, person.id);
  if (!guest) checkRoom(state);
  const given = guest && replyTo(guest, state.closed)?.given;
  return given === undefined ? problem : refuse('party.answered', { typed: given });
}

type Attempt = { question: number; typed: string; sentMs: number };

/** Answering is also a way of joining. `sentMs` is when it was sent, however long it has waited since. */
export function answer(state: Party, person: Person, attempt: Attempt, context: MoveContext): Step<Party> {
  const { phase, setup, closed } = state;
  const { question, typed, sentMs } = attempt;
  const tookMs = phase.name === 'asking' && question === closed ? Math.max(sentMs - phase.openedMs, 0) : Infinity;
  if (tookMs > setup.clockMs) refuse('party.too-late');
  const worth = POINTS.right + Math.round(POINTS.speed * (1 - tookMs / setup.clockMs));
  const points = isRight(mayAnswer(state, person), typed) ? worth : 0;
  const next = seated(state, person, { question, given: asStored(typed), tookMs, points });
  // More answers may be queued behind this one, so the question stays open for them.
  return closeIfAnswered({ ...next, dueMs: Math.max(state.dueMs ?? 0, context.nowMs + GRACE_MS) }, context);
}

export function checkHost({ host }: Party, { id }: Person): void {
  if (id !== host.id) refuse('party.host-only', { name: host.name });
}

function checkNotOver({ phase }: Party): void {
  if (phase.name === 'over') refuse('party.over');
}

function checkRoom({ seats }: Party): void {
  if (seats.length >= GUESTS.max) refuse('party.full', { count: GUESTS.max });
}

/** Brings a person in, or back, with any reply that they have just given. */
function seated(state: Party, { id, name }: Person, ...replies: Reply[]): Party {
  const guest = guestOf(state, id);
  if (!guest) checkRoom(state);
  return withGuest(state, { id, name, hasLeft: false, replies: [...(guest?.replies ?? []), ...replies] });
}

/** Every other seat stays the very same object, and so is not written again. */
function withGuest(state: Party, guest: Guest): Party {
  const index = state.seats.findIndex(({ id }) => id === guest.id);
  return { ...state, seats: index < 0 ? [...state.seats, guest] : state.seats.with(index, guest) };
}

function renamed(state: Party, person: Person): Party {
  const guest = guestOf(state, person.id);
  const next = { ...state, host: withNameOf(person, state.host) };
  return guest && guest.name !== person.name ? withGuest(next, withNameOf(person, guest)) : next;
}

function timeout(state: Party, context: MoveContext): Step<Party> {
  const { phase, setup } = state;
  switch (phase.name) {
    case 'gathering':
      return end(state, 'cancelled', context);
    case 'asking': {
      const closedMs = phase.openedMs + setup.clockMs;
      return closedMs < context.upSinceMs ? ask(state, context) : close(state, closedMs, context);
    }
    case 'revealing':
      return ask(state, context);
    case 'over':
      return enter(state, phase, null);
  }
}

const ask = (state: Party, { nowMs }: MoveContext): Step<Party> =>
  enter(state, { name: 'asking', openedMs: nowMs }, nowMs + state.setup.clockMs + GRACE_MS);

const closeIfAnswered = (state: Party, context: MoveContext): Step<Party> =>
  state.phase.name === 'asking' && awaited(state).length === 0 ? close(state, context.nowMs, context) : { state };

function close(state: Party, closedMs: number, context: MoveContext): Step<Party> {
  const next = { ...state, closed: state.closed + 1 };
  if (next.closed === state.problems.length) return end(next, 'played', context);
  const lastAnswered = Math.max(-1, ...state.seats.map(({ replies }) => replies.at(-1)?.question ?? -1));
  if (state.closed - lastAnswered >= MAX_UNANSWERED || present(state).length === 0)
    return end(next, 'deserted', context);
  return enter(next, { name: 'revealing' }, Math.max(closedMs + PAUSE_MS, context.nowMs + GRACE_MS));
}

/** A party counts once two people have answered, so that nobody wins against an empty room. */
function end(state: Party, ending: Ending, { nowMs }: MoveContext): Step<Party> {
  const over = enter(state, { name: 'over', ending }, ending === 'cancelled' ? null : nowMs + REPORT_MS);
  const standings = standingsOf(state).filter(({ hasAnswered }) => hasAnswered);
  if (standings.length < GUESTS.min) return over;
  const shared = { players: standings.length, questions: state.closed, level: state.setup.level };
  const results = standings.map(
    ({ guest, points, place, right }, i): GameResult => ({
      personId: guest.id,
      kind: 'party',
      score: points,
      details: { won: i === 0 && points > 0, place, right, ...shared },
    }),
  );
  return { ...over, results };
}
