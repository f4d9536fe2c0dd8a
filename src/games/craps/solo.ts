import { refuse } from '../../common/refusal.ts';
import { type SoloRules, soloGame } from '../engines/solo.ts';
import type { Bet, BetOutcome } from '../engines/wagers.ts';
import { setNamed, spotsMeant } from './parse.ts';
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
  setNamed,
  capCents: () => Number.POSITIVE_INFINITY,
  spotsOf: (on) => {
    const spots = spotsMeant(on);
    return spots.every(playsSolo) ? spots : refuse('craps.needs-table');
  },
  playOut: (bets, draw) => {
    const { outcomes } = rollAll(bets, draw);
    return (bet) => outcomes.get(bet) ?? {};
  },
};

/** Rolls until each of the bets is decided. Played solo, every bet works from the first roll. */
export function rollAll(bets: Bet[], draw: () => number): { rolls: Roll[]; outcomes: Map<Bet, BetOutcome> } {
  const rolls: Roll[] = [];
  const outcomes = new Map<Bet, BetOutcome>();
  const standing = new Map(bets.map((bet) => [bet, bet]));
  for (let point: number | null = null; standing.size > 0; ) {
    const roll = rollOf([draw(), draw()], point);
    rolls.push(roll);
    for (const [bet, now] of standing) {
      const { odds, standing: next } = outcomeOf(now, roll, false, true);
      outcomes.set(bet, { odds });
      if (next) standing.set(bet, next);
      else standing.delete(bet);
    }
    point = pointAfter(roll);
  }
  return { rolls, outcomes };
}
