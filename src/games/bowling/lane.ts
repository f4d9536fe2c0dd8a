import { z } from 'zod';
import { refuse } from '../../common/refusal.ts';
import { MINUTE_MS } from '../../common/time.ts';
import {
  BaseState,
  type Game,
  IDLE_MS,
  type MoveContext,
  Person,
  ranOutUnseen,
  type Step,
  withNameOf,
} from '../engines/game.ts';
import type { Player } from '../engines/player.ts';
import { Token } from '../engines/token.ts';
import { pingTime, type Wait } from '../engines/wait.ts';
import { ALL_PINS, isSplit } from './pins.ts';
import { Ball, nextBall, upNext } from './score.ts';
import { bowledBy } from './stats.ts';
import { Aim, DEFAULT_AIM, newDrift, throwBall, wear } from './throw.ts';

export const MAX_BOWLERS = 4;
export const TURN_MS = MINUTE_MS;
/** Frames in a row that are bowled for someone before they are dropped. */
const MAX_ABSENCES = 2;
const REMEMBERED_BALLS = 3;

const LaneBowler = Person.extend({
  token: Token,
  balls: z.array(Ball),
  aim: Aim,
  /** Their last few balls, from which the drift can be read. */
  thrown: z.array(z.object({ aim: Aim, arrivedAt: z.int() })),
  /** The frames that were bowled for them since their own last ball. */
  absences: z.int(),
  isDropped: z.boolean(),
});
export type LaneBowler = z.infer<typeof LaneBowler>;

/** A game of `/bowl play`. */
export const Lane = BaseState.extend({
  bowlers: z.array(LaneBowler),
  hasStarted: z.boolean(),
  /** Never shown. */
  drift: z.number(),
  standing: z.array(z.int()),
  /** The last ball: who threw it, and the pins that it left. */
  last: z.object({ bowler: z.int(), standing: z.array(z.int()), wasFresh: z.boolean() }).nullable(),
  /** When the lane opened or started, or a bowler last ended a turn. Nothing that can be repeated for ever moves it. */
  movedMs: z.int(),
  /** The last turn on which the bowler touched their aim. */
  aimedTurn: z.int().optional(),
});
export type Lane = z.infer<typeof Lane>;

export const lane: Game<Lane> = {
  name: 'lane',
  gameId: 'bowling',
  State: Lane,
  timeout,
  waitingOn,
  renamed: (state, person) => ({ ...state, bowlers: state.bowlers.map((bowler) => withNameOf(person, bowler)) }),
};

const stillBowling = (state: Lane): LaneBowler[] => state.bowlers.filter(({ isDropped }) => !isDropped);

/** Whose ball it is. Nobody's before the start or after the last frame. */
export const bowlerUp = (state: Lane): LaneBowler | undefined =>
  state.hasStarted ? stillBowling(state)[upNext(stillBowling(state)) ?? -1] : undefined;

export const isFinished = (state: Lane): boolean => state.hasStarted && !bowlerUp(state);

/** Someone who bowls alone keeps nobody waiting, and has no clock. */
export const isOnClock = (state: Lane): boolean => bowlerUp(state) !== undefined && stillBowling(state).length > 1;

/** A game is in a bowler's record only if they finished it with their own press. */
export const wasFinishedFor = ({ balls, absences }: LaneBowler): boolean => absences > 0 && !nextBall(balls);

export function openLane(opener: Player, context: MoveContext): Step<Lane> {
  const empty = {
    turn: 0,
    dueMs: null,
    bowlers: [],
    hasStarted: false,
    standing: ALL_PINS,
    last: null,
    movedMs: context.nowMs,
  };
  return join({ ...empty, drift: newDrift(context.draw) }, opener, context);
}

export function join(state: Lane, { id, name, token }: Player, context: MoveContext): Step<Lane> {
  if (state.hasStarted) refuse('lane.too-late-to-join');
  if (state.bowlers.some((bowler) => bowler.id === id)) refuse('lane.joined-already');
  if (state.bowlers.length === MAX_BOWLERS) refuse('lane.full', { max: MAX_BOWLERS });
  const bowler = { id, name, token, balls: [], aim: DEFAULT_AIM, thrown: [], absences: 0, isDropped: false };
  return withDeadline({ ...state, bowlers: [...state.bowlers, bowler] }, context);
}

export function start(state: Lane, person: Person, context: MoveContext): Step<Lane> {
  bowlerFor(state, person);
  if (state.hasStarted) refuse('lane.started-already');
  return withDeadline({ ...state, hasStarted: true, turn: state.turn + 1, movedMs: context.nowMs }, context);
}

export function leave(state: Lane, person: Person, context: MoveContext): Step<Lane> {
  const bowler = bowlerFor(state, person);
  if (isFinished(state)) refuse('lane.over');
  if (!state.hasStarted)
    return withDeadline({ ...state, bowlers: state.bowlers.filter((other) => other !== bowler) }, context);
  const next = dropped(state, bowler);
  if (bowler === bowlerUp(state)) return withDeadline({ ...next, movedMs: context.nowMs }, context);
  // Whoever is up gains no time, unless they are left with nobody to keep waiting.
  return isOnClock(next) ? { state: next } : withDeadline(next, context);
}

/** The clock runs on while a bowler aims. */
export function takeAim(state: Lane, person: Person, change: (aim: Aim) => Aim): Step<Lane> {
  const bowler = bowlerOnTurn(state, person);
  return { state: { ...replaced(state, bowler, { aim: change(bowler.aim) }), aimedTurn: state.turn } };
}

export function bowl(state: Lane, person: Person, context: MoveContext): Step<Lane> {
  return withDeadline({ ...thrownBy(state, bowlerOnTurn(state, person), 0, context), movedMs: context.nowMs }, context);
}

/** A turn is a bowler's frame. Someone who is aiming knows whose ball it is. */
function waitingOn(state: Lane): Wait | undefined {
  const up = bowlerUp(state);
  if (!up || !isOnClock(state) || state.dueMs === null || state.aimedTurn === state.turn) return undefined;
  const turn = (nextBall(up.balls)?.frame ?? 0) * MAX_BOWLERS + state.bowlers.indexOf(up);
  return { turn, move: 'bowl', pingMs: pingTime(state.dueMs, TURN_MS), personId: () => up.id };
}

function timeout(state: Lane, context: MoveContext): Step<Lane> {
  const absent = bowlerUp(state);
  if (absent && ranOutUnseen(state, context)) return withDeadline({ ...state, movedMs: context.nowMs }, context);
  if (!absent || context.nowMs >= state.movedMs + IDLE_MS) return { state: { ...state, dueMs: null } };
  if (absent.absences >= MAX_ABSENCES) return withDeadline(dropped(state, absent), context);
  let next = state;
  for (let up = bowlerUp(next); up?.id === absent.id; up = bowlerUp(next)) {
    next = thrownBy(next, up, absent.absences + 1, context);
  }
  return withDeadline(next, context);
}

function thrownBy(state: Lane, bowler: LaneBowler, absences: number, { draw }: MoveContext): Lane {
  const due = nextBall(bowler.balls);
  const wasFresh = due?.fresh ?? true;
  const { standing, arrivedAt } = throwBall(state.standing, bowler.aim, state.drift, draw);
  const balls = [
    ...bowler.balls,
    { pins: state.standing.length - standing.length, ...(wasFresh && isSplit(standing) && { split: true as const }) },
  ];
  const thrown = [...bowler.thrown, { aim: bowler.aim, arrivedAt }].slice(-REMEMBERED_BALLS);
  const next = replaced(state, bowler, { balls, thrown, absences });
  const following = nextBall(bowlerUp(next)?.balls ?? []);
  return {
    ...next,
    turn: state.turn + 1,
    standing: following?.fresh === false ? standing : ALL_PINS,
    drift: following?.frame === due?.frame ? state.drift : wear(state.drift, draw),
    last: { bowler: state.bowlers.indexOf(bowler), standing, wasFresh },
  };
}

function dropped(state: Lane, bowler: LaneBowler): Lane {
  const next = replaced(state, bowler, { isDropped: true });
  return bowler === bowlerUp(state) ? { ...next, turn: state.turn + 1, standing: ALL_PINS } : next;
}

const replaced = (state: Lane, bowler: LaneBowler, changes: Partial<LaneBowler>): Lane => ({
  ...state,
  bowlers: state.bowlers.map((other) => (other === bowler ? { ...bowler, ...changes } : other)),
});

function withDeadline(state: Lane, { nowMs }: MoveContext): Step<Lane> {
  const idleAtMs = state.movedMs + IDLE_MS;
  const dueMs = isOnClock(state) ? Math.min(nowMs + TURN_MS, idleAtMs) : idleAtMs;
  const results = bowledBy(
    state.bowlers.filter((bowler) => !wasFinishedFor(bowler)),
    'played',
  );
  return {
    state: { ...state, dueMs: stillBowling(state).length > 0 ? dueMs : null },
    ...(results.length > 0 && { results }),
  };
}

function bowlerFor(state: Lane, person: Person): LaneBowler {
  const bowler = stillBowling(state).find(({ id }) => id === person.id);
  return bowler ?? refuse(state.hasStarted ? 'lane.not-a-bowler' : 'lane.join-first');
}

function bowlerOnTurn(state: Lane, person: Person): LaneBowler {
  const [bowler, up] = [bowlerFor(state, person), bowlerUp(state)];
  if (!up) refuse('lane.no-ball-due');
  return bowler === up ? bowler : refuse('lane.wrong-turn', { name: up.name });
}
