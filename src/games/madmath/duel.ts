import { refuse } from '../../common/refusal.ts';
import {
  type Game,
  type GameResult,
  IDLE_MS,
  type MoveContext,
  type NewRatings,
  type Person,
  ranOutUnseen,
  type Step,
  withNameOf,
} from '../engines/game.ts';
import { pingTime, type Wait } from '../engines/wait.ts';
import { isRight } from './answer.ts';
import {
  Duel,
  type Ending,
  isRobot,
  isWalkover,
  mayAnswer,
  mayAsk,
  other,
  Player,
  refuseOutOfTurn,
  SEATS,
  type Seat,
  scoreOf,
  seatOf,
  WINNING_SCORE,
} from './duel-state.ts';
import { enter } from './phases.ts';
import { LEVELS, type Level, type Problem, parseProblem } from './problem.ts';
import { ROBOT, robotAnswers, robotAsks } from './robot.ts';
import { asStored } from './typing.ts';

/** Short, so that an asker can't wait for the opponent to walk away. */
export const ASK_MS = 120_000;

export const duel: Game<Duel> = {
  name: 'madmath',
  gameId: 'madmath',
  State: Duel,
  isForOne: ({ isPractice }) => isPractice,
  timeout,
  renamed,
  withRatings,
  waitingOn,
};

export function challenge(challenger: Player, opponent: Player, level: Level, context: MoveContext): Step<Duel> {
  if (challenger.id === opponent.id) refuse('madmath.self-challenge');
  const players: Duel['players'] = [Player.parse(challenger), Player.parse(opponent)];
  const dueMs = context.nowMs + IDLE_MS;
  return {
    state: { turn: 0, dueMs, level, isPractice: false, players, asker: 0, points: [], phase: { name: 'challenged' } },
  };
}

export function practice(person: Player, level: Level, context: MoveContext): Step<Duel> {
  const { state } = challenge(person, ROBOT, level, context);
  return { state: { ...state, isPractice: true, phase: { name: 'asking' } } };
}

export function accept(state: Duel, person: Person, context: MoveContext): Step<Duel> {
  const seat = seatOf(state, person.id);
  if (state.phase.name !== 'challenged' || seat === 0) refuseOutOfTurn(state, seat);
  return awaitProblem(state, context);
}

/** The opponent declines, or the challenger withdraws. */
export function decline(state: Duel, person: Person): Step<Duel> {
  const seat = seatOf(state, person.id);
  if (state.phase.name !== 'challenged') refuseOutOfTurn(state, seat);
  if (seat === 0) return endUnrated(state, 'withdrawn');
  return { ...endUnrated(state, 'declined'), rebuffed: state.players };
}

export function ask(state: Duel, person: Person, typed: string, context: MoveContext): Step<Duel> {
  mayAsk(state, person.id);
  return pose(state, parseProblem(typed, state.level), context);
}

export function answer(state: Duel, person: Person, typed: string, context: MoveContext): Step<Duel> {
  const problem = mayAnswer(state, person.id);
  const { clockMs } = LEVELS[state.level];
  const leftMs = (state.dueMs ?? 0) - context.nowMs;
  return score(state, problem, typed, clockMs - leftMs, context);
}

/** Resigning from a challenge that is still open just calls it off. */
export function resign(state: Duel, person: Person, context: MoveContext): Step<Duel> {
  const seat = seatOf(state, person.id);
  if (state.phase.name === 'over') refuseOutOfTurn(state, seat);
  if (state.phase.name === 'challenged') return decline(state, person);
  return end(state, 'resigned', other(seat), context.nowMs + IDLE_MS);
}

export function rematch(state: Duel, person: Person, context: MoveContext): Step<Duel> {
  const seat = seatOf(state, person.id);
  const { phase, players, points, isPractice } = state;
  if (phase.name !== 'over' || state.dueMs === null) refuseOutOfTurn(state, seat);
  if (phase.wantsRematch === seat) refuse('madmath.rematch-asked', { name: players[other(seat)].name });
  // The turn stays as it is, or the other player's button would die.
  if (!isPractice && phase.wantsRematch === null)
    return { state: { ...state, phase: { ...phase, wantsRematch: seat } } };
  const asker = isPractice ? 0 : other(points[0]?.asker ?? state.asker);
  return awaitProblem({ ...state, asker, points: [] }, context);
}

function timeout(state: Duel, context: MoveContext): Step<Duel> {
  const { phase } = state;
  const { clockMs } = LEVELS[state.level];
  const isUnseen = ranOutUnseen(state, context);
  switch (phase.name) {
    case 'challenged':
      return { ...endUnrated(state, 'lapsed'), ...(!isUnseen && { rebuffed: state.players }) };
    case 'asking':
      if (isUnseen) return { state: { ...state, dueMs: context.nowMs + askClockMs(state) } };
      return end(state, 'forfeited', other(state.asker), null);
    case 'answering':
      if (isUnseen) return { state: { ...state, dueMs: context.nowMs + clockMs } };
      return score(state, phase.problem, null, clockMs, context);
    case 'over':
      return enter(state, { ...phase, wantsRematch: null }, null);
  }
}

/** A challenge has pinged its opponent already. */
function waitingOn({ turn, dueMs, phase, players, asker, level, isPractice }: Duel): Wait | undefined {
  if (isPractice || dueMs === null) return undefined;
  if (phase.name === 'asking')
    return { turn, move: 'ask', pingMs: pingTime(dueMs, ASK_MS), personId: () => players[asker].id };
  if (phase.name !== 'answering') return undefined;
  const pingMs = pingTime(dueMs, LEVELS[level].clockMs);
  return { turn, move: 'answer', pingMs, personId: () => players[other(asker)].id };
}

/** Someone who practises keeps nobody waiting. */
const askClockMs = ({ isPractice }: Duel): number => (isPractice ? IDLE_MS : ASK_MS);

const awaitProblem = (state: Duel, { nowMs }: MoveContext): Step<Duel> =>
  enter(state, { name: 'asking' }, nowMs + askClockMs(state));

function renamed(state: Duel, person: Person): Duel {
  return { ...state, players: [withNameOf(person, state.players[0]), withNameOf(person, state.players[1])] };
}

function pose(state: Duel, problem: Problem, context: MoveContext): Step<Duel> {
  const { level, asker } = state;
  if (isRobot(state, other(asker)))
    return score(state, problem, robotAnswers(problem, level, context.draw), 0, context);
  return enter(state, { name: 'answering', problem }, context.nowMs + LEVELS[level].clockMs);
}

/** Awards the point for `typed`, or for no answer in time, and has the players swap. */
function score(state: Duel, problem: Problem, typed: string | null, tookMs: number, context: MoveContext): Step<Duel> {
  const { asker, level } = state;
  const right = typed !== null && isRight(problem, typed);
  const given = typed === null ? null : asStored(typed);
  const next = { ...state, asker: other(asker), points: [...state.points, { asker, problem, given, right, tookMs }] };
  const winner = SEATS.find((seat) => scoreOf(next, seat) === WINNING_SCORE);
  if (winner !== undefined) return end(next, 'points', winner, context.nowMs + IDLE_MS);
  if (isRobot(next, next.asker)) return pose(next, robotAsks(level, context.draw), context);
  return awaitProblem(next, context);
}

function end(state: Duel, ending: Ending, winner: Seat, dueMs: number | null): Step<Duel> {
  const unrated = endUnrated(state, ending, winner, dueMs);
  if (state.isPractice || isWalkover(state)) return unrated;
  const resultOf = (seat: Seat): GameResult => ({
    personId: state.players[seat].id,
    kind: 'duel',
    score: scoreOf(state, seat),
    details: { won: seat === winner, against: scoreOf(state, other(seat)), level: state.level },
    match: state.turn,
  });
  return { ...unrated, results: [resultOf(winner), resultOf(other(winner))] };
}

function withRatings(state: Duel, { winnerRating, loserRating, change, earlierToday }: NewRatings): Duel {
  const { phase, players } = state;
  if (phase.name !== 'over') return state;
  const rated = (seat: Seat): Player => ({
    ...players[seat],
    rating: seat === phase.winner ? winnerRating : loserRating,
  });
  return { ...state, players: [rated(0), rated(1)], phase: { ...phase, ratingChange: change, earlierToday } };
}

const endUnrated = (state: Duel, ending: Ending, winner: Seat | null = null, dueMs: number | null = null): Step<Duel> =>
  enter(state, { name: 'over', ending, winner, ratingChange: null, wantsRematch: null }, dueMs);
