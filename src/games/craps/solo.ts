import { refuse } from '../../common/refusal.ts';
import { type SoloRules, soloGame } from '../engines/solo.ts';
import type { Bet, Fate } from '../engines/wagers.ts';
import { spotsMeant } from './parse.ts';
import { fateOf, feeCents, pointAfter, rollOf, spotNamed } from './roll.ts';
import type { Roll } from './spots.ts';

export const soloCraps = soloGame('craps');

/** Come bets and odds join a hand that is under way, so they need a table. */
export function playsSolo(name: string): boolean {
  const { opens, behind } = spotNamed(name);
  return !behind && opens !== 'point' && opens !== 'never';
}

export const crapsRules: SoloRules = {
  sides: 6,
  feeCents,
  capCents: () => Number.POSITIVE_INFINITY,
  spotsOf: (on) => {
    const spots = spotsMeant(on);
    if (spots.every(playsSolo)) return spots;
    return refuse(
      'needs-table',
      'Come bets and odds are made after a point is set, so they need a table. Open one with /craps table, or bet pass.',
    );
  },
  playOut: ([bet], draw) => {
    const fate = bet ? rollOut(bet, draw).fate : {};
    return () => fate;
  },
};

/** Rolls until the bet is decided. Played solo, every bet works from the first roll. */
export function rollOut(bet: Bet, draw: () => number): { rolls: Roll[]; fate: Fate } {
  const rolls: Roll[] = [];
  let fate: Fate = { standing: bet };
  for (let point: number | null = null; fate.standing; ) {
    const roll = rollOf([draw(), draw()], point, false);
    rolls.push(roll);
    fate = fateOf(fate.standing, roll, false);
    point = pointAfter(roll);
  }
  return { rolls, fate };
}
