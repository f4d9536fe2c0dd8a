// One person's try at a day's challenge. Only their choices are stored, so an export gives nothing away.
import { z } from 'zod';
import { refuse } from '../../common/refusal.ts';
import { takeAim } from '../bowling/lane.ts';
import { bowlerUp, type Lane, type LaneBowler } from '../bowling/lane-state.ts';
import { framesOf, nextBall, PINS, scoreSoFar } from '../bowling/score.ts';
import { Aim } from '../bowling/throw.ts';
import type { Player } from '../engines/player.ts';
import { isRight } from '../madmath/answer.ts';
import type { Problem } from '../madmath/problem.ts';
import { type Challenge, laneAfter, type Parts, problemsOf } from './challenge.ts';

/** Five answers make 40, and three strikes 60. */
export const POINTS_AN_ANSWER = 8;

export const Choices = z.object({
  /** Whether each answer was right. */
  answers: z.array(z.boolean()),
  thrown: z.array(Aim),
  /** Where the next ball is aimed, once they have touched it. */
  aim: Aim.optional(),
  /** Counts every change, to tell a double click from a second press. */
  version: z.int(),
});
export type Choices = z.infer<typeof Choices>;

export const NO_CHOICES: Choices = { answers: [], thrown: [], version: 0 };

/** What the choices have come to. */
export interface Try extends Parts {
  day: number;
  /** Buttons name the turn that they were drawn for, and work on no other. */
  turn: number;
  choices: Choices;
  answered: { problem: Problem; wasRight: boolean }[];
  lane: Lane;
  /** The problem to answer, or after the last of those the bowler. With neither, it is finished. */
  problem?: Problem;
  bowler?: LaneBowler;
}

export function tryOf(challenge: Challenge, player: Player, choices: Choices): Try {
  const { answers, thrown, aim } = choices;
  const { day, problems, frames } = challenge;
  const asked = problemsOf(challenge);
  const answered = asked.slice(0, answers.length).map((problem, i) => ({ problem, wasRight: answers[i] === true }));
  const problem = asked[answers.length];
  const bowled = laneAfter(challenge, player, frames > 0 ? thrown : []);
  const lane = aim ? takeAim(bowled, player, () => aim).state : bowled;
  const up = bowlerUp(lane);
  const bowler = !problem && up && (nextBall(up.balls)?.frame ?? 0) <= frames ? up : undefined;
  return { day, problems, frames, turn: answers.length + thrown.length, choices, answered, lane, problem, bowler };
}

export const answer = ({ choices, problem }: Try, typed: string): Choices => ({
  ...choices,
  answers: [...choices.answers, isRight(problem ?? refuse('today.stale'), typed)],
});

export function reaim({ choices, bowler }: Try, change: (aim: Aim) => object): Choices {
  const { aim } = bowler ?? refuse('today.stale');
  return { ...choices, aim: Aim.safeParse({ ...aim, ...change(aim) }).data ?? refuse('lane.bad-aim') };
}

export function roll({ choices, bowler }: Try): Choices {
  const { aim } = bowler ?? refuse('today.stale');
  return { ...choices, thrown: [...choices.thrown, aim], aim: undefined };
}

/** The frames are scored as usual, except that no ball follows the last. */
export function scoreOf({ answered, lane }: Try): { right: number; pins: number; score: number } {
  const right = answered.filter(({ wasRight }) => wasRight).length;
  const pins = scoreSoFar(lane.bowlers[0]?.balls ?? []);
  return { right, pins, score: right * POINTS_AN_ANSWER + pins };
}

export const topScore = ({ problems, frames }: Parts): number =>
  problems * POINTS_AN_ANSWER + scoreSoFar(Array.from({ length: frames }, () => ({ pins: PINS })));

/** Which answers were right and how each frame ended, as in 🟩🟩⬜🟩🟩 💥✨7️⃣. It gives away no problem and no aim. */
export function emojiOf({ answered, lane }: Try): string {
  const squares = answered.map(({ wasRight }) => (wasRight ? '🟩' : '⬜'));
  const frames = framesOf(lane.bowlers[0]?.balls ?? []).map(({ balls: [first, second] }) => {
    if (first?.pins === PINS) return '💥';
    if (!first || !second) return '';
    return first.pins + second.pins === PINS ? '✨' : `${first.pins + second.pins}\ufe0f\u20e3`;
  });
  return `${squares.join('')} ${frames.join('')}`.trim();
}
