// One person, one minute, and four numbers to tap.
import { z } from 'zod';
import { refuse } from '../../common/refusal.ts';
import { BaseState, type Game, IDLE_MS, type MoveContext, Person, type Step, withNameOf } from '../engines/game.ts';
import type { Draw } from '../engines/random.ts';
import { resultOf } from './answer.ts';
import { choicesFor } from './mistakes.ts';
import { enter } from './phases.ts';
import { Level, Problem } from './problem.ts';
import { drawProblem, factOf, MAX_QUESTIONS, oneOf, ProblemMix } from './questions.ts';

export const SPRINT_MS = 60_000;
/** What a tap is worth. Harder problems take longer, and all levels share one leaderboard. */
export const TAP_POINTS: Record<Level, number> = { easy: 1, normal: 2, mad: 3 };
/** A tap that was sent in time has this long to arrive. A later one ends the sprint, and is not refused. */
const GRACE_MS = 2000;
/** A missed fact comes back after this many others. */
const GAP = 3;
/** The most missed facts that are carried from one sprint to the next. */
const MAX_MISSED = 12;

const Tap = z.object({ problem: Problem, given: z.int() });
export type Tap = z.infer<typeof Tap>;

/** What earlier sprints have left: the best score with this setup, and the facts still missed at this level. */
const History = z.object({ best: z.int().nullable(), missed: z.array(Problem) });
type History = z.infer<typeof History>;

const Phase = z.discriminatedUnion('name', [
  /** `leftMs` is less than a whole sprint's if a restart has paused it. */
  z.object({ name: z.literal('ready'), leftMs: z.int() }),
  z.object({
    name: z.literal('running'),
    problem: Problem,
    choices: z.array(z.int()),
    endsMs: z.int(),
    /** What was left on the clock when the problem was set. */
    leftMs: z.int(),
  }),
  z.object({ name: z.literal('over') }),
]);

export const Sprint = BaseState.extend({
  setup: ProblemMix,
  player: Person.extend({ taps: z.array(Tap), history: History }),
  phase: Phase,
});
export type Sprint = z.infer<typeof Sprint>;

/** The details of a sprint's result. `operations` is text, as in "x/". */
export const SprintDetails = z.object({
  level: Level,
  operations: z.string(),
  right: z.int(),
  wrong: z.int(),
  missed: z.array(Problem),
});
type SprintDetails = z.infer<typeof SprintDetails>;
/** A person's sprints, oldest first. */
export type PastSprints = { score: number; details: SprintDetails }[];

export const sprint: Game<Sprint> = {
  name: 'sprint',
  gameId: 'madmath',
  State: Sprint,
  isForOne: () => true,
  timeout,
  renamed: (state, person) => ({ ...state, player: withNameOf(person, state.player) }),
};

export const isHit = ({ problem, given }: Tap): boolean => given === resultOf(problem);

/** A wrong tap costs what a right one earns, so guessing loses on average. A score never goes below 0. */
export const scoreOf = ({ setup, player }: Sprint): number =>
  TAP_POINTS[setup.level] * player.taps.reduce((score, tap) => Math.max(score + (isHit(tap) ? 1 : -1), 0), 0);

export function openSprint(person: Person, setup: ProblemMix, past: PastSprints, context: MoveContext): Step<Sprint> {
  const player = { id: person.id, name: person.name, taps: [], history: historyOf(past, setup) };
  const phase = { name: 'ready', leftMs: SPRINT_MS } as const;
  return { state: { turn: 0, dueMs: context.nowMs + IDLE_MS, setup, player, phase } };
}

/** `past` is read again, since they may have sprinted in another channel meanwhile. */
export function start(state: Sprint, person: Person, past: PastSprints, context: MoveContext): Step<Sprint> {
  const { phase, player, setup } = checkOwn(state, person);
  if (phase.name !== 'ready') refuse('board.stale');
  const next = { ...state, player: { ...player, history: historyOf(past, setup) } };
  return pose(next, context.nowMs + phase.leftMs, context);
}

export function tap(state: Sprint, person: Person, given: number, sentMs: number, context: MoveContext): Step<Sprint> {
  const { phase, player } = checkOwn(state, person);
  if (phase.name !== 'running' || !phase.choices.includes(given)) refuse('board.stale');
  if (sentMs > phase.endsMs) return finish(state, context);
  const next = { ...state, player: { ...player, taps: [...player.taps, { problem: phase.problem, given }] } };
  return context.nowMs < phase.endsMs ? pose(next, phase.endsMs, context) : finish(next, context);
}

function checkOwn(state: Sprint, { id }: Person): Sprint {
  return id === state.player.id ? state : refuse('sprint.not-yours', { name: state.player.name });
}

function historyOf(past: PastSprints, { level, operations }: ProblemMix): History {
  const atLevel = past.filter(({ details }) => details.level === level);
  const alike = atLevel.filter(({ details }) => details.operations === operations.join(''));
  return {
    best: alike.length > 0 ? alike.reduce((best, { score }) => Math.max(best, score), 0) : null,
    missed: atLevel.at(-1)?.details.missed ?? [],
  };
}

const lastTapOn = (taps: Tap[], problem: Problem): number =>
  taps.findLastIndex((each) => factOf(each.problem) === factOf(problem));

/** The facts from earlier sprints that this one has yet to ask. */
export const toRevise = ({ setup, player: { history, taps } }: Sprint): Problem[] =>
  history.missed.filter((problem) => setup.operations.includes(problem.operation) && lastTapOn(taps, problem) < 0);

/** The facts that have been missed in this sprint, each once. */
export const missesOf = (taps: Tap[]): Problem[] => [
  ...new Map(taps.filter((each) => !isHit(each)).map(({ problem }) => [factOf(problem), problem])).values(),
];

/** At most every second problem is a missed one, so that new problems keep coming. */
function nextProblem(state: Sprint, draw: Draw): Problem {
  const { setup, player } = state;
  const { taps } = player;
  const isDue = (each: Tap, i: number): boolean =>
    !isHit(each) && i < taps.length - GAP && lastTapOn(taps, each.problem) === i;
  const again = taps.length % 2 === 1 && (taps.find(isDue)?.problem ?? toRevise(state)[0]);
  if (again) return again;
  const recent = taps.slice(-MAX_QUESTIONS).map((each) => each.problem);
  const problem = drawProblem(setup.level, oneOf(setup.operations, draw), draw, recent);
  const { left, operation, right } = problem;
  // A minus sign is too easily overlooked on a button.
  return resultOf(problem) < 0 ? { left: right, operation, right: left } : problem;
}

function pose(state: Sprint, endsMs: number, { nowMs, draw }: MoveContext): Step<Sprint> {
  const problem = nextProblem(state, draw);
  const choices = choicesFor(problem, draw);
  return enter(state, { name: 'running', problem, choices, endsMs, leftMs: endsMs - nowMs }, endsMs + GRACE_MS);
}

function timeout(state: Sprint, context: MoveContext): Step<Sprint> {
  const { phase } = state;
  if (phase.name !== 'running') return enter(state, phase, null);
  if (phase.endsMs >= context.upSinceMs) return finish(state, context);
  return enter(state, { name: 'ready', leftMs: phase.leftMs }, context.nowMs + IDLE_MS);
}

/** A fact stays missed until a later sprint has had it right every time. */
function finish(state: Sprint, { nowMs }: MoveContext): Step<Sprint> {
  const { id, taps, history } = state.player;
  const over = enter(state, { name: 'over' }, nowMs + IDLE_MS);
  if (taps.length === 0) return over;
  const right = taps.filter(isHit).length;
  const unasked = history.missed.filter((problem) => lastTapOn(taps, problem) < 0);
  const details: SprintDetails = {
    level: state.setup.level,
    operations: state.setup.operations.join(''),
    right,
    wrong: taps.length - right,
    missed: [...missesOf(taps), ...unasked].slice(0, MAX_MISSED),
  };
  return { ...over, results: [{ personId: id, kind: 'sprint', score: scoreOf(state), details }] };
}
