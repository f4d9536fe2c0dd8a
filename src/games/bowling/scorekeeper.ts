import { z } from 'zod';
import { Clocked, type Game, Person, type Step, type World } from '../engines/game.ts';
import { refuse } from '../engines/refusal.ts';
import { quoted } from '../engines/text.ts';
import { LONG_IDLE_MS } from './replay.ts';
import { Ball, framesOf, MAX_PLAYERS, type NextBall, nextBall, upNext } from './score.ts';
import { bowledBy } from './stats.ts';

/** The score of a game at a real alley. A bowler who was typed as a name, and not mentioned, has an empty id. */
export const Scoresheet = Clocked.extend({ opener: Person, bowlers: z.array(Person.extend({ balls: z.array(Ball) })) });
export type Scoresheet = z.infer<typeof Scoresheet>;

export const scorekeeper: Game<Scoresheet> = {
  name: 'scoresheet',
  State: Scoresheet,
  timeout: (sheet) => ({ state: { ...sheet, dueMs: null } }),
};

export const MARKS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'X', '/', 'Foul'];

export const isComplete = ({ bowlers }: Scoresheet): boolean => upNext(bowlers) === undefined;

export function openSheet(opener: Person, people: Person[], { nowMs }: World): Step<Scoresheet> {
  if (people.length === 0) refuse('no-bowlers', 'Name the bowlers, with commas between them: Ann, Bo.');
  if (people.length > MAX_PLAYERS)
    refuse('too-many-bowlers', `That is ${people.length} bowlers. A lane takes ${MAX_PLAYERS} at most.`);
  const keyOf = ({ id, name }: Person): string => id || name.toLowerCase();
  const twice = people.find((person, i) => people.findIndex((other) => keyOf(other) === keyOf(person)) < i);
  if (twice) refuse('same-bowler', `${quoted(twice.name)} is there twice. Give each bowler a name of their own.`);
  return {
    state: {
      turn: 0,
      dueMs: nowMs + LONG_IDLE_MS,
      opener,
      bowlers: people.map(({ id, name }) => ({ id, name, balls: [] })),
    },
  };
}

/** A fresh sheet for the same bowlers, kept by the same people. */
export function nextSheet(sheet: Scoresheet, person: Person, world: World): Step<Scoresheet> {
  checkKeeps(sheet, person);
  return openSheet(sheet.opener, sheet.bowlers, world);
}

/** The ball that a mark stands for, or nothing if it can't be thrown now. */
export function ballFor(mark: string, { standing, fresh }: NextBall): Ball | undefined {
  if (mark === 'Foul') return { pins: 0, foul: true };
  if (mark === (fresh ? 'X' : '/')) return { pins: standing };
  return /^\d$/.test(mark) && Number(mark) < standing ? { pins: Number(mark) } : undefined;
}

export function enter(sheet: Scoresheet, person: Person, mark: string, world: World): Step<Scoresheet> {
  checkKeeps(sheet, person);
  const up = upNext(sheet.bowlers) ?? -1;
  const due = sheet.bowlers[up] && nextBall(sheet.bowlers[up].balls);
  const ball = due ? ballFor(mark, due) : refuse('game-over', 'This game is over. Undo takes back its last ball.');
  if (!ball)
    refuse('impossible-ball', `${quoted(mark)} can't be thrown at the ${due?.standing} pins that are standing.`);
  return withBalls(sheet, up, (balls) => [...balls, ball], world);
}

export function undo(sheet: Scoresheet, person: Person, world: World): Step<Scoresheet> {
  checkKeeps(sheet, person);
  // Turns go round in order, so the last ball is that of the last bowler to have begun the furthest frame.
  const begun = sheet.bowlers.map(({ balls }) => framesOf(balls).length);
  if (Math.max(...begun) === 0) refuse('nothing-to-undo', 'No ball has been entered yet.');
  return withBalls(sheet, begun.lastIndexOf(Math.max(...begun)), (balls) => balls.slice(0, -1), world);
}

export function end(sheet: Scoresheet, person: Person): Step<Scoresheet> {
  checkKeeps(sheet, person);
  return { state: { ...sheet, dueMs: null } };
}

function checkKeeps({ opener, bowlers }: Scoresheet, person: Person): void {
  if ([opener, ...bowlers].some(({ id }) => id === person.id)) return;
  refuse('not-a-bowler', `Only ${opener.name} and the bowlers who were mentioned can keep this score.`);
}

function withBalls(
  sheet: Scoresheet,
  index: number,
  change: (balls: Ball[]) => Ball[],
  { nowMs }: World,
): Step<Scoresheet> {
  const bowlers = sheet.bowlers.map((bowler, i) => (i === index ? { ...bowler, balls: change(bowler.balls) } : bowler));
  return {
    state: { ...sheet, bowlers, turn: sheet.turn + 1, dueMs: nowMs + LONG_IDLE_MS },
    bowled: bowledBy(bowlers, 'real'),
  };
}
