import { z } from 'zod';
import { sum } from '../../common/money.ts';

export const PINS = 10;
export const FRAMES = 10;
/** Two teams of five. */
export const MAX_PLAYERS = 10;

/** A foul scores nothing, so its `pins` is 0. */
export const Ball = z.object({
  pins: z.int().min(0).max(PINS),
  foul: z.literal(true).optional(),
  split: z.literal(true).optional(),
});
export type Ball = z.infer<typeof Ball>;

export const Bowler = z.object({ name: z.string(), balls: z.array(Ball) });
export type Bowler = z.infer<typeof Bowler>;

export interface Frame {
  balls: Ball[];
  /** One for each ball: X, /, F or a digit. */
  marks: string[];
  /** The running total, once the frame and its bonus balls have been thrown. */
  total: number | undefined;
}

export interface NextBall {
  /** 1 to 10. */
  frame: number;
  /** 1 to 3. */
  ball: number;
  standing: number;
  /** At a newly set rack, where ten pins are a strike and not a spare. */
  fresh: boolean;
}

const NEW_RACK = { standing: PINS, fresh: true };
export const FIRST_BALL: NextBall = { frame: 1, ball: 1, ...NEW_RACK };

/** What follows a ball that knocks down `pins`, or nothing if it ends the game. */
export function ballAfter({ frame, ball, standing, fresh }: NextBall, pins: number): NextBall | undefined {
  const cleared = pins === standing;
  if (ball === 3) return undefined;
  if (fresh && !cleared) return { frame, ball: ball + 1, standing: standing - pins, fresh: false };
  if (frame < FRAMES) return { frame: frame + 1, ball: 1, ...NEW_RACK };
  return cleared ? { frame, ball: ball + 1, ...NEW_RACK } : undefined;
}

/** The ball that is due, or nothing when the game is complete. */
export function nextBall(balls: readonly Ball[]): NextBall | undefined {
  return balls.reduce<NextBall | undefined>((due, { pins }) => due && ballAfter(due, pins), FIRST_BALL);
}

function markOf({ pins, foul }: Ball, { standing, fresh }: NextBall): string {
  if (foul) return 'F';
  if (pins < standing) return String(pins);
  return fresh ? 'X' : '/';
}

export const pinsOf = (balls: readonly Ball[]): number => sum(balls, ({ pins }) => pins);

/** A tenth frame goes by its first rack. */
export const kindOf = (frame?: Frame): 'strike' | 'spare' | 'open' =>
  frame?.marks[0] === 'X' ? 'strike' : frame?.marks[1] === '/' ? 'spare' : 'open';

/** The frames begun so far. */
export function framesOf(balls: readonly Ball[]): Frame[] {
  const frames: Frame[] = [];
  let due: NextBall | undefined = FIRST_BALL;
  let running = 0;
  for (const [index, ball] of balls.entries()) {
    if (!due) break;
    if (due.ball === 1) {
      // A strike and a spare both count three balls from the frame's first, and an open frame counts two.
      const needed = pinsOf(balls.slice(index, index + 2)) >= PINS ? 3 : 2;
      const counting = balls.slice(index, index + needed);
      running += pinsOf(counting);
      frames.push({ balls: [], marks: [], total: counting.length === needed ? running : undefined });
    }
    frames.at(-1)?.balls.push(ball);
    frames.at(-1)?.marks.push(markOf(ball, due));
    due = ballAfter(due, ball.pins);
  }
  return frames;
}

/** The balls of the first `frames` frames. */
export const ballsThrough = (balls: readonly Ball[], frames: number): Ball[] =>
  framesOf(balls)
    .slice(0, frames)
    .flatMap((frame) => frame.balls);

/** The running totals of the frames scored so far. */
export const totalsOf = (balls: readonly Ball[]): number[] => framesOf(balls).flatMap(({ total }) => total ?? []);

export const scoreOf = (balls: readonly Ball[]): number => totalsOf(balls).at(-1) ?? 0;

/** The final score if no more pins fall. The sheet's last total leaves out a frame that is still waiting on a ball. */
export const scoreSoFar = (balls: readonly Ball[]): number =>
  nextBall(balls) ? scoreSoFar([...balls, { pins: 0 }]) : scoreOf(balls);

/** The final score if every ball from here on clears the deck. */
export function bestPossible(balls: readonly Ball[]): number {
  const due = nextBall(balls);
  return due ? bestPossible([...balls, { pins: due.standing }]) : scoreOf(balls);
}

/** The index of whose ball it is, frame by frame in turn order, or nothing when everyone has finished. */
export function upNext(bowlers: readonly { balls: readonly Ball[] }[]): number | undefined {
  const frames = bowlers.map(({ balls }) => nextBall(balls)?.frame ?? FRAMES + 1);
  const index = frames.indexOf(Math.min(FRAMES, ...frames));
  return index < 0 ? undefined : index;
}

/** The index of who threw the last ball. Turns go round in order, so it is the last to have begun the furthest frame. */
export function lastUp(bowlers: readonly { balls: readonly Ball[] }[]): number | undefined {
  const begun = bowlers.map(({ balls }) => framesOf(balls).length);
  const index = begun.lastIndexOf(Math.max(1, ...begun));
  return index < 0 ? undefined : index;
}
