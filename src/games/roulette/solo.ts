import { type SoloRules, soloGame } from '../engines/solo.ts';
import type { BetRules } from '../engines/wagers.ts';
import { parseSpots } from './parse.ts';
import { outcomeOn } from './spots.ts';
import { pocketOf, WHEELS, type Wheel } from './wheel.ts';

/** Every spot on the felt is always open, and none has a vig. */
export const FELT: BetRules = { feeCents: () => 0, capCents: () => Number.POSITIVE_INFINITY };

export const soloRoulette = soloGame('roulette');

export const rouletteRules = (wheel: Wheel): SoloRules => ({
  sides: WHEELS[wheel].length,
  ...FELT,
  spotsOf: (on) => parseSpots(on, wheel),
  playOut: (_bets, draw) => outcomeOn(pocketOf(draw())),
});
