import type { Language } from '../../locales/language.ts';
import type { Standing } from '../../store/standings.ts';
import { ranking } from '../box.ts';
import { bold, card, lines, type Message } from '../message.ts';

export function ratingCard(
  t: Language,
  { name, rating, duels }: { name: string; rating: number; duels: number },
  rank: number | undefined,
  ladder: Standing[],
  isGameOn: boolean,
): Message {
  const description = lines(
    rank
      ? t('madmath.ladder.ranked', { name: bold(name), rating, rank, duels })
      : t('madmath.ladder.unranked', { name: bold(name), rating }),
    ladder.length > 0 ? ranking(ladder, String) : t('madmath.ladder.empty', { isGameOn }),
  );
  return { embeds: [card(t('madmath.ladder.title'), description)] };
}
