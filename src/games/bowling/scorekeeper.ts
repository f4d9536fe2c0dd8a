import { z } from 'zod';
import { refuse } from '../../common/refusal.ts';
import {
  BaseState,
  type Game,
  LONG_IDLE_MS,
  type MoveContext,
  Person,
  type Step,
  withNameOf,
} from '../engines/game.ts';
import { Ball, framesOf, lastUp, MAX_PLAYERS, type NextBall, nextBall, upNext } from './score.ts';
import { bowledBy } from './stats.ts';
import { readFrame } from './typed-frame.ts';

/** A bowler who was typed as a name, and not mentioned, has an empty id. */
const SheetBowler = Person.extend({
  balls: z.array(Ball),
  /**
   * Their balls as they last stood by them, or null if they never have. Once it is a whole game it is the one in their
   * record, whatever others do to `balls`.
   */
  agreed: z.array(Ball).nullable(),
});
type SheetBowler = z.infer<typeof SheetBowler>;

/** The score of a game at a real alley. Release 1.0 stored no `agreed`: its opener has, and what it counted stays. */
export const Scoresheet = BaseState.extend({
  opener: Person,
  bowlers: z.array(SheetBowler.partial({ agreed: true })),
  /** Set while the last move was a correction. `was` is the frame's old marks. */
  corrected: z.object({ bowler: z.int(), frame: z.int(), was: z.string() }).optional(),
  /** Whether it offers to count for a league. */
  isCountable: z.boolean().optional(),
}).transform((sheet) => ({
  ...sheet,
  bowlers: sheet.bowlers.map((bowler): SheetBowler => {
    const { id, balls, agreed = id === sheet.opener.id || !nextBall(balls) ? balls : null } = bowler;
    return { ...bowler, agreed };
  }),
}));
export type Scoresheet = z.infer<typeof Scoresheet>;

export const scorekeeper: Game<Scoresheet> = {
  name: 'scoresheet',
  gameId: 'bowling',
  State: Scoresheet,
  timeout: (sheet) => ({ state: { ...sheet, dueMs: null } }),
  renamed: (sheet, person) => ({
    ...sheet,
    opener: withNameOf(person, sheet.opener),
    bowlers: sheet.bowlers.map((bowler) => withNameOf(person, bowler)),
  }),
};

/** As it stands in the ids of posted buttons, whatever those are labelled. */
export const FOUL = 'Foul';

export const isComplete = ({ bowlers }: Scoresheet): boolean => upNext(bowlers) === undefined;

/** Whether the sheet still has every ball that this bowler agreed to. */
const isAgreed = ({ balls, agreed }: SheetBowler): boolean =>
  agreed?.every(({ pins }, i) => pins === balls[i]?.pins) ?? false;

const isRecorded = ({ agreed }: SheetBowler): boolean => !nextBall(agreed ?? []);

const finishedAsAgreed = (bowler: SheetBowler): boolean => isAgreed(bowler) && !nextBall(bowler.balls);

/** Those whose finished games count only if they confirm them. A name, or someone who was deleted, has no record. */
export const unconfirmed = ({ bowlers }: Scoresheet): SheetBowler[] =>
  bowlers.filter((bowler) => /^\d+$/.test(bowler.id) && !nextBall(bowler.balls) && !isAgreed(bowler));

/** `presser` asked for the sheet, and so agrees to be on it. */
export function openSheet(
  opener: Person,
  people: Person[],
  { nowMs }: MoveContext,
  presser = opener,
): Step<Scoresheet> {
  if (people.length === 0) refuse('scorekeeper.no-bowlers');
  if (people.length > MAX_PLAYERS) refuse('scorekeeper.too-many-bowlers', { count: people.length, max: MAX_PLAYERS });
  const keyOf = ({ id, name }: Person): string => id || name.toLowerCase();
  const twice = people.find((person, i) => people.findIndex((other) => keyOf(other) === keyOf(person)) < i);
  if (twice) refuse('scorekeeper.same-bowler', { typed: twice.name });
  const bowlers = people.map(({ id, name }) => ({ id, name, balls: [], agreed: id === presser.id ? [] : null }));
  return { state: { turn: 0, dueMs: nowMs + LONG_IDLE_MS, opener, bowlers } };
}

/** A fresh sheet for the same bowlers, kept by the same people. */
export function nextSheet(sheet: Scoresheet, person: Person, context: MoveContext): Step<Scoresheet> {
  checkKeeps(sheet, person);
  return openSheet(sheet.opener, sheet.bowlers, context, person);
}

/** The ball that a mark stands for, or nothing if it can't be thrown now. */
export function ballFor(mark: string, { standing, fresh }: NextBall): Ball | undefined {
  if (mark === FOUL) return { pins: 0, foul: true };
  if (mark === (fresh ? 'X' : '/')) return { pins: standing };
  return /^\d$/.test(mark) && Number(mark) < standing ? { pins: Number(mark) } : undefined;
}

export function enter(sheet: Scoresheet, person: Person, mark: string, context: MoveContext): Step<Scoresheet> {
  checkKeeps(sheet, person);
  const up = upNext(sheet.bowlers) ?? -1;
  const due = sheet.bowlers[up] && nextBall(sheet.bowlers[up].balls);
  if (!due) refuse('scorekeeper.over');
  const ball = ballFor(mark, due) ?? refuse('scorekeeper.impossible-ball', { typed: mark, standing: due.standing });
  const next = withBalls(sheet, up, [...ballsAt(sheet, up), ball], context);
  // Keeping score for someone else must not replace a game that is in the presser's record.
  const isOwnBall = sheet.bowlers[up]?.id === person.id;
  const standsBy = (bowler: SheetBowler): boolean => bowler.id === person.id && (isOwnBall || !isRecorded(bowler));
  return agreedBy(next, (bowler) => standsBy(bowler) || finishedAsAgreed(bowler));
}

/**
 * Takes back the correction that was just made, or else the last ball. An Undo may be a protest, so it agrees to
 * nothing new. Only a game's owner can undo it out of their record.
 */
export function undo(sheet: Scoresheet, person: Person, context: MoveContext): Step<Scoresheet> {
  checkKeeps(sheet, person);
  if (sheet.corrected) {
    const { bowler, frame, was } = sheet.corrected;
    return agreedAsBefore(sheet, person, withFrame(sheet, bowler, frame, readFrame(was, frame).balls, context));
  }
  const last = lastUp(sheet.bowlers) ?? refuse('scorekeeper.nothing-to-undo');
  const next = withBalls(sheet, last, ballsAt(sheet, last).slice(0, -1), context);
  return agreedBy(next, (bowler) => bowler.id === person.id && hadAgreed(sheet, person));
}

/** Changes one frame and keeps every other ball. Like an Undo it agrees to nothing new, and only for its presser. */
export function correct(
  sheet: Scoresheet,
  person: Person,
  { bowler, frame, balls: typed }: { bowler: number; frame: number; balls: string },
  context: MoveContext,
): Step<Scoresheet> {
  checkKeeps(sheet, person);
  const { name = '', balls = [] } = sheet.bowlers[bowler] ?? {};
  const frames = framesOf(balls);
  const old = frames[frame - 1] ?? refuse('scorekeeper.not-bowled', { name, frame, count: frames.length });
  const fixed = readFrame(typed, frame);
  if (!fixed.isWhole && nextBall(balls)?.frame !== frame) refuse('scorekeeper.missing-ball', { typed, frame });
  if (written(fixed.balls) === written(old.balls)) refuse('scorekeeper.same-frame', { name, frame });
  const next = withFrame(sheet, bowler, frame, fixed.balls, context);
  return agreedAsBefore(sheet, person, { ...next, corrected: { bowler, frame, was: old.marks.join(' ') } });
}

const written = (balls: Ball[]): string => balls.map(({ pins, foul }) => (foul ? FOUL : pins)).join();

/** After a frame is replaced, the presser still stands by their game if they did before. */
const agreedAsBefore = (before: Scoresheet, person: Person, after: Scoresheet): Step<Scoresheet> =>
  agreedBy(after, (bowler) => (bowler.id === person.id && hadAgreed(before, person)) || finishedAsAgreed(bowler));

const hadAgreed = ({ bowlers }: Scoresheet, { id }: Person): boolean =>
  bowlers.some((bowler) => bowler.id === id && isAgreed(bowler));

/** The turn stays as it is, so that everyone can confirm from the same board. */
export function confirm(sheet: Scoresheet, person: Person): Step<Scoresheet> {
  if (!unconfirmed(sheet).some(({ id }) => id === person.id)) refuse('scorekeeper.nothing-to-confirm');
  return agreedBy(sheet, ({ id }) => id === person.id);
}

export function end(sheet: Scoresheet, person: Person): Step<Scoresheet> {
  checkKeeps(sheet, person);
  return { state: { ...sheet, dueMs: null } };
}

export function checkKeeps({ opener, bowlers }: Scoresheet, person: Person): void {
  if ([opener, ...bowlers].some(({ id }) => id === person.id)) return;
  refuse('scorekeeper.not-yours', { name: opener.name });
}

const ballsAt = ({ bowlers }: Scoresheet, index: number): Ball[] => bowlers[index]?.balls ?? [];

function withBalls(sheet: Scoresheet, index: number, balls: Ball[], { nowMs }: MoveContext): Scoresheet {
  const bowlers = sheet.bowlers.map((bowler, i) => (i === index ? { ...bowler, balls } : bowler));
  return { ...sheet, bowlers, corrected: undefined, turn: sheet.turn + 1, dueMs: nowMs + LONG_IDLE_MS };
}

function withFrame(sheet: Scoresheet, bowler: number, frame: number, fixed: Ball[], context: MoveContext): Scoresheet {
  const balls = framesOf(ballsAt(sheet, bowler)).flatMap((each, i) => (i + 1 === frame ? fixed : each.balls));
  return withBalls(sheet, bowler, balls, context);
}

/** Has some bowlers stand by their balls as they are now, and counts every whole game that its owner stands by. */
function agreedBy(sheet: Scoresheet, agrees: (bowler: SheetBowler) => boolean): Step<Scoresheet> {
  const bowlers = sheet.bowlers.map((bowler) => (agrees(bowler) ? { ...bowler, agreed: bowler.balls } : bowler));
  const games = bowlers.map(({ id, agreed }) => ({ id, balls: agreed ?? [] }));
  return { state: { ...sheet, bowlers }, results: bowledBy(games, 'real') };
}
