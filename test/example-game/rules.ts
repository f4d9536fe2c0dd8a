// Sic bo, cut down to three bets on three dice. In Pinwheel itself this would be src/games/sicbo/rules.ts.
import { LOSES, type Odds, sum } from '../../src/common/money.ts';
import { refuse } from '../../src/common/refusal.ts';
import type { SoloRules } from '../../src/games/engines/solo.ts';

const PAYS = { small: [1, 1], big: [1, 1], triple: [30, 1] } satisfies Record<string, Odds>;

export const SPOTS = Object.keys(PAYS);

export const diceOf = (draws: number[]): number[] => draws.map((draw) => draw + 1);

/** Every roll is won by exactly one bet. */
export function winnerOf(dice: number[]): keyof typeof PAYS {
  if (new Set(dice).size === 1) return 'triple';
  return sum(dice, (face) => face) <= 10 ? 'small' : 'big';
}

export const sicboRules: SoloRules = {
  sides: 6,
  feeCents: () => 0,
  capCents: () => Number.POSITIVE_INFINITY,
  spotsOf: (typed) => {
    const spot = typed.trim().toLowerCase();
    return SPOTS.includes(spot) ? [spot] : refuse('sicbo.no-such-bet', { typed, betChoices: SPOTS });
  },
  playOut: (_bets, draw) => {
    const winner = winnerOf(diceOf([draw(), draw(), draw()]));
    return ({ spot }) => ({ odds: spot === winner ? PAYS[winner] : LOSES });
  },
};
