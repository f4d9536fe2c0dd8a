import { refuse } from '../../common/refusal.ts';
import { MINUTE_MS } from '../../common/time.ts';
import {
  type Game,
  IDLE_MS,
  LONG_IDLE_MS,
  type MoveContext,
  type Person,
  ranOutUnseen,
  type Step,
  withNameOf,
} from '../engines/game.ts';
import type { Player } from '../engines/player.ts';
import { pingTime, type Wait } from '../engines/wait.ts';
import {
  bowlerUp,
  hasBowled,
  isFinished,
  isOnClock,
  Lane,
  type LaneBowler,
  peopleBowling,
  stillBowling,
  wasFinishedFor,
} from './lane-state.ts';
import { newOil, type Oil, wearAfter } from './oil.ts';
import { ALL_PINS, isSplit } from './pins.ts';
import { computerAim, type Strength } from './reading.ts';
import { type Ball, nextBall } from './score.ts';
import { abandonedBy, bowledBy } from './stats.ts';
import { type Aim, DEFAULT_AIM, throwBall } from './throw.ts';

export const MAX_BOWLERS = 4;
export const TURN_MS = MINUTE_MS;
/** Frames in a row that are bowled for someone before they are dropped. */
const MAX_ABSENCES = 2;
const COMPUTER = { id: 'bot', name: 'Pinwheel', token: { shape: 'circle', color: 'purple', size: 'medium' } } as const;

export const lane: Game<Lane> = {
  name: 'lane',
  gameId: 'bowling',
  State: Lane,
  timeout,
  waitingOn,
  isForOne: (state) => state.hasStarted && peopleBowling(state).length === 1,
  renamed: (state, person) => ({ ...state, bowlers: state.bowlers.map((bowler) => withNameOf(person, bowler)) }),
};

export function openLane(opener: Player, context: MoveContext): Step<Lane> {
  const empty = { turn: 0, dueMs: null, bowlers: [], hasStarted: false, standing: ALL_PINS, last: null };
  return join({ ...empty, movedMs: context.nowMs, ...newOil(context.draw) }, opener, context);
}

/** A game for one, with no wait for others to join. */
export const openAlone = (player: Player, context: MoveContext): Step<Lane> =>
  start(openLane(player, context).state, player, context);

/** A league game starts at once, on the oil that its match has. */
export function openLeagueLane(player: Player, oil: Oil, league: Lane['league'], context: MoveContext): Step<Lane> {
  return start({ ...openLane(player, context).state, ...oil, league }, player, context);
}

export function join(state: Lane, player: Player, context: MoveContext): Step<Lane> {
  if (state.hasStarted) refuse('lane.too-late-to-join');
  if (state.bowlers.some((bowler) => bowler.id === player.id)) refuse('lane.joined-already');
  if (state.bowlers.length === MAX_BOWLERS) refuse('lane.full', { max: MAX_BOWLERS });
  return withDeadline({ ...state, bowlers: [...state.bowlers, newBowler(player)] }, context);
}

export function start(state: Lane, person: Person, context: MoveContext): Step<Lane> {
  bowlerFor(state, person);
  if (state.hasStarted) refuse('lane.started-already');
  return withDeadline({ ...state, hasStarted: true, turn: state.turn + 1, movedMs: context.nowMs }, context);
}

export function startAgainstComputer(
  state: Lane,
  person: Person,
  strength: Strength,
  context: MoveContext,
): Step<Lane> {
  const started = start(state, person, context).state;
  if (state.bowlers.length > 1) refuse('lane.not-alone');
  return { state: { ...started, bowlers: [...state.bowlers, { ...newBowler(COMPUTER), strength }] } };
}

export function leave(state: Lane, person: Person, context: MoveContext): Step<Lane> {
  const bowler = bowlerFor(state, person);
  if (isFinished(state)) refuse('lane.over');
  if (!state.hasStarted)
    return withDeadline({ ...state, bowlers: state.bowlers.filter((other) => other !== bowler) }, context);
  const next = dropped(state, bowler);
  if (bowler === bowlerUp(state)) return withDeadline({ ...next, movedMs: context.nowMs }, context);
  // Whoever is up gains no time, unless they are left with nobody to keep waiting.
  return isOnClock(next) ? withResults(next) : withDeadline(next, context);
}

/** The clock runs on while a bowler aims. */
export function takeAim(state: Lane, person: Person, change: (aim: Aim) => Aim): Step<Lane> {
  const bowler = bowlerOnTurn(state, person);
  return { state: { ...replaced(state, bowler, { aim: change(bowler.aim) }), aimedTurn: state.turn } };
}

export function bowl(state: Lane, person: Person, context: MoveContext): Step<Lane> {
  const next = thrownBy(state, bowlerOnTurn(state, person), 0, context);
  return withDeadline({ ...withComputersFrame(next, context), last: next.last, movedMs: context.nowMs }, context);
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
  const hasWeekTurned = state.league !== undefined && context.nowMs >= state.league.endsMs;
  if (absent && ranOutUnseen(state, context) && !hasWeekTurned)
    return withDeadline({ ...state, movedMs: context.nowMs }, context);
  if (!absent) return { state: { ...state, dueMs: null } };
  if (context.nowMs >= idleAtMs(state)) return withResults({ ...state, dueMs: null });
  if (absent.absences >= MAX_ABSENCES) return withDeadline(dropped(state, absent), context);
  let next = state;
  for (let up = bowlerUp(next); up?.id === absent.id; up = bowlerUp(next)) {
    next = thrownBy(next, up, absent.absences + 1, context);
  }
  return withDeadline(next, context);
}

/** The computer bowls at once, so that nobody waits for it. */
function withComputersFrame(state: Lane, context: MoveContext): Lane {
  const up = bowlerUp(state);
  if (!up?.strength) return state;
  const aim = computerAim(up.strength, state.standing, up.thrown, context.draw);
  return withComputersFrame(thrownBy(state, up, 0, context, aim), context);
}

function thrownBy(state: Lane, bowler: LaneBowler, absences: number, { draw }: MoveContext, aim = bowler.aim): Lane {
  const wasFresh = nextBall(bowler.balls)?.fresh ?? true;
  const { standing, arrivedAt, grip } = throwBall(state.standing, aim, state, draw);
  const fallen = state.standing.filter((pin) => !standing.includes(pin));
  const ball: Ball = wasFresh && isSplit(standing) ? { pins: fallen.length, split: true } : { pins: fallen.length };
  const balls = [...bowler.balls, ball];
  const thrown = [...bowler.thrown, { aim, arrivedAt, wasFresh, ...(grip && { grip }) }];
  const isSpareNext = nextBall(balls)?.fresh === false;
  // After a spare they are back where they threw their strike ball, and needn't tap their way there.
  const strikeAim = thrown.findLast((seen) => seen.wasFresh)?.aim ?? aim;
  const hasMadeSplit = !wasFresh && standing.length === 0 && isSplit(fallen);
  const splitsMade = hasMadeSplit ? [...(bowler.splitsMade ?? []), fallen.join('-')] : bowler.splitsMade;
  return {
    ...replaced(state, bowler, { balls, thrown, absences, aim: strikeAim, ...(splitsMade && { splitsMade }) }),
    turn: state.turn + 1,
    standing: isSpareNext ? standing : ALL_PINS,
    wear: wasFresh ? wearAfter(state, aim.hook, stillBowling(state).length) : state.wear,
    last: { bowler: state.bowlers.indexOf(bowler), standing, fallen, wasFresh },
  };
}

function newBowler({ id, name, token }: Pick<Player, 'id' | 'name' | 'token'>): LaneBowler {
  return { id, name, token, balls: [], aim: DEFAULT_AIM, thrown: [], absences: 0, isDropped: false };
}

function dropped(state: Lane, bowler: LaneBowler): Lane {
  const next = replaced(state, bowler, { isDropped: true });
  return bowler === bowlerUp(state) ? { ...next, turn: state.turn + 1, standing: ALL_PINS } : next;
}

const replaced = (state: Lane, bowler: LaneBowler, changes: Partial<LaneBowler>): Lane => ({
  ...state,
  bowlers: state.bowlers.map((other) => (other === bowler ? { ...bowler, ...changes } : other)),
});

/** A league game has no second try, so it waits longer for its bowler, but not past the turn of its week. */
const idleAtMs = (state: Lane): number =>
  state.league && !isFinished(state)
    ? Math.min(state.movedMs + LONG_IDLE_MS, state.league.endsMs)
    : state.movedMs + IDLE_MS;

function withDeadline(state: Lane, { nowMs }: MoveContext): Step<Lane> {
  const dueMs = isOnClock(state) ? Math.min(nowMs + TURN_MS, idleAtMs(state)) : idleAtMs(state);
  return withResults({ ...state, dueMs: peopleBowling(state).length > 0 ? dueMs : null });
}

function withResults(state: Lane): Step<Lane> {
  const people = state.bowlers.filter(({ strength }) => !strength);
  const hasGivenUp = (bowler: LaneBowler): boolean =>
    nextBall(bowler.balls) ? bowler.isDropped || state.dueMs === null : wasFinishedFor(bowler);
  const present = people.filter((bowler) => !wasFinishedFor(bowler));
  const gone = people.filter((bowler) => hasGivenUp(bowler) && hasBowled(bowler));
  const results = [...bowledBy(present, 'played'), ...gone.map(abandonedBy)];
  return { state, ...(results.length > 0 && { results }) };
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
