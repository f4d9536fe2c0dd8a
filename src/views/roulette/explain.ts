import { formatOdds } from '../../common/money.ts';
import { OUTSIDE, oddsOf, pocketsOf } from '../../games/roulette/spots.ts';
import { colorOf, pocketOf } from '../../games/roulette/wheel.ts';
import type { Language } from '../../locales/language.ts';

const DOTS = { red: '🔴', black: '⚫', green: '🟢' };

export const pocketIn = ({ draws: [draw = 0] }: { draws: number[] }): string => pocketOf(draw);
export const dotOf = (pocket: string): string => DOTS[colorOf(pocket)];

export const landed = (t: Language, pocket: string): string =>
  t('roulette.landed', { dot: dotOf(pocket), pocket, color: colorOf(pocket) });

/** How a bet wins, for someone who has never played. */
export function ruleOf(t: Language, spot: string): string {
  const [pockets, odds] = [pocketsOf(spot), formatOdds(oddsOf(spot))];
  return spot in OUTSIDE
    ? t('roulette.rule.outside', { count: pockets.length, odds })
    : t('roulette.rule.inside', { choices: pockets, odds });
}

/** What a bet pays, or how many chips it takes if it is several. */
export const hintFor = (t: Language, spots: string[]): string =>
  spots.length > 1
    ? t('roulette.chips', { count: spots.length })
    : t('casino.pays', { odds: formatOdds(oddsOf(spots[0] ?? '')) });
