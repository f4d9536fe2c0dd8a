import { z } from 'zod';
import type { Draw } from '../engines/random.ts';
import { pinsLeft } from './pinfall.ts';
import { HEAD_PIN } from './pins.ts';

// Everything across the lane is in lines: 0 is the head pin, left is negative, and the corner pins are at ±6.
export const MAX_LINE = 10;
export const GUTTER_LINE = 7;
const MIN_DRIFT = 1.25;
const MAX_DRIFT = 4;

/** The way that the ball curves. */
export const HOOKS = ['left', 'straight', 'right'] as const;

export const Aim = z.object({ line: z.int().min(-MAX_LINE).max(MAX_LINE), hook: z.enum(HOOKS) });
export type Aim = z.infer<typeof Aim>;

export const DEFAULT_AIM: Aim = { line: 0, hook: 'straight' };

/** `arrivedAt` is the whole line on which the ball reached the head pin's row: ±GUTTER_LINE for a gutter ball. */
export type Throw = { standing: number[]; arrivedAt: number; gutter: boolean };

// A hook drives through the pins where a straight ball glances off, but it wobbles more and feels more of the drift.
const HOOKED = { wobble: 2.55, driftFelt: 1.25, recoil: 0.17 };
const ROLLS = {
  left: { bend: -2, slope: -0.09, ...HOOKED },
  straight: { bend: 0, slope: 0, wobble: 2.35, driftFelt: 1, recoil: 0.5 },
  right: { bend: 2, slope: 0.09, ...HOOKED },
};

/** The lines by which a fresh lane carries a straight ball aside: never so few that it needn't be read. */
export function newDrift(draw: Draw): number {
  const side = draw(2) === 0 ? -1 : 1;
  return side * (MIN_DRIFT + draw((MAX_DRIFT - MIN_DRIFT) * 4 + 1) / 4);
}

/** The drift a frame later: up to half a line either way. */
export function wear(drift: number, draw: Draw): number {
  return clamp(drift + (draw(5) - 2) / 4, MAX_DRIFT);
}

/** Where the ball would reach the head pin's row with no drift and no wobble. */
export function aimedAt({ line, hook }: Aim): number {
  return line + ROLLS[hook].bend;
}

export function throwBall(standing: number[], aim: Aim, drift: number, draw: Draw): Throw {
  const { slope, wobble, driftFelt, recoil } = ROLLS[aim.hook];
  // From -1 to 1 and mostly near 0, like the sum of two dice.
  const random = (): number => (draw(101) + draw(101) - 100) / 100;
  const line = aimedAt(aim) + drift * driftFelt + random() * wobble;
  // Halves round outwards on both sides, and `|| 0` drops the -0 that JSON wouldn't keep.
  const arrivedAt = clamp(Math.sign(line) * Math.round(Math.abs(line)), GUTTER_LINE) || 0;
  const gutter = Math.abs(arrivedAt) === GUTTER_LINE;
  return { standing: gutter ? standing : pinsLeft(standing, { line, slope, recoil }, random), arrivedAt, gutter };
}

type Hit = 'gutter' | 'missed' | 'nose' | 'brooklyn' | 'pocket' | 'light';

/** What a bowler would call a ball thrown at all ten pins. */
export function hitOf({ standing, arrivedAt, gutter }: Throw, { hook }: Aim): Hit {
  if (gutter) return 'gutter';
  if (standing.includes(HEAD_PIN) || Math.abs(arrivedAt) > 2) return 'missed';
  if (arrivedAt === 0) return 'nose';
  if (Math.sign(arrivedAt) === Math.sign(ROLLS[hook].bend)) return 'brooklyn';
  return Math.abs(arrivedAt) === 1 ? 'pocket' : 'light';
}

function clamp(lines: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, lines));
}
