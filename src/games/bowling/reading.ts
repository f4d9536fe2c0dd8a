// Reading the lane from one's own balls, as the computer does and the calibration's reader.
import { z } from 'zod';
import { sum } from '../../common/money.ts';
import type { Draw } from '../engines/random.ts';
import type { Grip } from './oil.ts';
import { ALL_PINS, spotsOf } from './pins.ts';
import { type Aim, clamp, GUTTER_LINE, type Hook, MAX_LINE, type Seen, WAY } from './throw.ts';

/** The pocket is a line from the head pin. Erring towards that pin costs less than missing it. */
const POCKET = 0.75;
const USUAL_BEND: Record<Grip, number> = { skids: 0.6, grips: 2, jumps: 3.2 };
/** The balls after which a track that skidded is worth another try. */
const RETRY_AFTER = 4;

export const Strength = z.enum(['rookie', 'regular', 'pro']);
export type Strength = z.infer<typeof Strength>;

/** How many lines the computer may be out by. */
const SHAKE: Record<Strength, number> = { rookie: 3, regular: 2, pro: 0 };

/** It knows no more of the oil than a person would. */
export function computerAim(strength: Strength, standing: number[], seen: Seen[], draw: Draw): Aim {
  const { line, hook } = aimAt(standing, seen, strength === 'rookie' ? 'straight' : bestHook(seen));
  return { line: clamp(line + draw(2 * SHAKE[strength] + 1) - SHAKE[strength], MAX_LINE), hook };
}

/** A hook that last gripped, or else one that is untried or may have stopped skidding, or else none. */
export function bestHook(seen: Seen[]): Hook {
  const sides = (['left', 'right'] as const).map((hook) => {
    const index = seen.findLastIndex(({ aim }) => aim.hook === hook);
    return { hook, grip: seen[index]?.grip, age: seen.length - index };
  });
  const best =
    sides.find(({ grip }) => grip === 'grips') ??
    sides.find(({ grip }) => !grip) ??
    sides.find(({ grip, age }) => grip === 'skids' && age > RETRY_AFTER);
  return best?.hook ?? 'straight';
}

/** Throws `strikeHook` into the pocket, or goes straight at a spare, allowing for how earlier balls strayed. */
export function aimAt(standing: number[], seen: Seen[], strikeHook: Hook): Aim {
  const isFresh = standing.length === ALL_PINS.length;
  const hook = isFresh ? strikeHook : 'straight';
  const target = isFresh ? POCKET * (-WAY[hook] || 1) : spareLine(standing);
  const grip = seen.findLast(({ aim }) => aim.hook === hook)?.grip;
  return { line: clamp(Math.round(target - bendOf(hook, grip) - driftIn(seen)), MAX_LINE) || 0, hook };
}

const bendOf = (hook: Hook, grip: Grip = 'grips'): number => WAY[hook] * USUAL_BEND[grip];

function driftIn(seen: Seen[]): number {
  const strays = sum(seen, ({ aim, arrivedAt, grip }) => arrivedAt - aim.line - bendOf(aim.hook, grip));
  return strays / (seen.length || 1);
}

/** Between the front pin and the middle of the leave, near enough to hit the front pin, and clear of the gutter. */
function spareLine(standing: number[]): number {
  const spots = spotsOf(standing);
  const front = spots[0]?.line ?? 0;
  return clamp(front + clamp(sum(spots, ({ line }) => line) / spots.length - front, 1), GUTTER_LINE - 2);
}
