import { refuse } from '../../common/refusal.ts';
import { type SoloRules, soloGame } from '../engines/solo.ts';
import type { Bet, BetOutcome } from '../engines/wagers.ts';
import { spotsMeant } from './parse.ts';
import { feeCents, outcomeOf, pointAfter, rollOf, spotNamed } from './roll.ts';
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
    return spots.every(playsSolo) ? spots : refuse('craps.needs-table');
  },
  playOut: ([bet], draw) => {
    const outcome = bet ? rollOut(bet, draw).outcome : {};
    return () => outcome;
  },
};

/** Rolls until the bet is decided. Played solo, every bet works from the first roll. */
export function rollOut(bet: Bet, draw: () => number): { rolls: Roll[]; outcome: BetOutcome } {
  const rolls: Roll[] = [];
  let outcome: BetOutcome = { standing: bet };
  for (let point: number | null = null; outcome.standing; ) {
    const roll = rollOf([draw(), draw()], point, false);
    rolls.push(roll);
    outcome = outcomeOf(outcome.standing, roll, false);
    point = pointAfter(roll);
  }
  return { rolls, outcome };
}
