import { z } from 'zod';
import type { Draw } from '../engines/random.ts';
import { Grip, hookOn, type Oil } from './oil.ts';
import { pinsLeft } from './pinfall.ts';
import { HEAD_PIN } from './pins.ts';

// Everything across the lane is in lines: 0 is the head pin, left is negative, and the corner pins are at ±6.
export const MAX_LINE = 10;
export const GUTTER_LINE = 7;

/** The way that the ball curves. */
const Hook = z.enum(['left', 'straight', 'right']);
export type Hook = z.infer<typeof Hook>;
export const HOOKS = Hook.options;
export const WAY: Record<Hook, number> = { left: -1, straight: 0, right: 1 };

export const Aim = z.object({ line: z.int().min(-MAX_LINE).max(MAX_LINE), hook: Hook });
export type Aim = z.infer<typeof Aim>;

export const DEFAULT_AIM: Aim = { line: 0, hook: 'straight' };

/** What anyone watching learns from a ball. Release 1.0 kept no `grip` or `wasFresh`, and a straight ball has no `grip`. */
export const Seen = z.object({ aim: Aim, arrivedAt: z.int(), grip: Grip.optional(), wasFresh: z.boolean().optional() });
export type Seen = z.infer<typeof Seen>;

/** `arrivedAt` is the whole line on which the ball reached the head pin's row: ±GUTTER_LINE for a gutter ball. */
export type Throw = { standing: number[]; arrivedAt: number; grip?: Grip };

export const isGutter = (arrivedAt: number): boolean => Math.abs(arrivedAt) === GUTTER_LINE;

// A hook that grips is steady, and drives through the pins where any other ball glances off.
const ROLLS: Record<Grip | 'straight', { slope: number; wobble: number; recoil: number }> = {
  straight: { slope: 0, wobble: 2.5, recoil: 0.5 },
  skids: { slope: 0.01, wobble: 3.6, recoil: 0.6 },
  grips: { slope: 0.09, wobble: 1.85, recoil: 0.17 },
  jumps: { slope: 0.02, wobble: 3.8, recoil: 0.6 },
};

/** The 7 and the 10 are too far apart for any ball or sliding pin. One time in this many, one bounces out of the pit. */
const BOUNCE_OUT = 25;

/** The same oil, aim and draws always fell the same pins. */
export function throwBall(standing: number[], aim: Aim, oil: Oil, draw: Draw): Throw {
  const hooked = aim.hook === 'straight' ? undefined : hookOn(oil, aim.hook);
  const { wobble, recoil, slope } = ROLLS[hooked?.grip ?? 'straight'];
  // From -1 to 1 and mostly near 0, like the sum of two dice.
  const random = (): number => (draw(101) + draw(101) - 100) / 100;
  const line = aim.line + WAY[aim.hook] * (hooked?.bend ?? 0) + oil.drift + random() * wobble;
  // Halves round outwards on both sides, and `|| 0` drops the -0 that JSON wouldn't keep.
  const arrivedAt = clamp(Math.sign(line) * Math.round(Math.abs(line)), GUTTER_LINE) || 0;
  const left = isGutter(arrivedAt)
    ? standing
    : pinsLeft(standing, { line, slope: WAY[aim.hook] * slope, recoil }, random);
  const bouncesOut = left.length === 1 && standing.join() === '7,10' && draw(BOUNCE_OUT) === 0;
  return { standing: bouncesOut ? [] : left, arrivedAt, ...(hooked && { grip: hooked.grip }) };
}

type Hit = 'gutter' | 'missed' | 'nose' | 'brooklyn' | 'pocket' | 'light';

/** What a bowler would call a ball thrown at all ten pins. */
export function hitOf({ standing, arrivedAt }: Throw, { hook }: Aim): Hit {
  if (isGutter(arrivedAt)) return 'gutter';
  if (standing.includes(HEAD_PIN) || Math.abs(arrivedAt) > 2) return 'missed';
  if (arrivedAt === 0) return 'nose';
  if (Math.sign(arrivedAt) === WAY[hook]) return 'brooklyn';
  return Math.abs(arrivedAt) === 1 ? 'pocket' : 'light';
}

export function clamp(lines: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, lines));
}
