import type { Language } from '../../locales/language.ts';
import { placingsBox } from '../box.ts';
import type { Placed } from '../leaderboard.ts';
import { bold, card, lines, type Message } from '../message.ts';
import { type Page, pageButtons } from '../pages.ts';

export function ratingCard(
  t: Language,
  { name, rating, duels }: { name: string; rating: number; duels: number },
  rank: number | undefined,
  ladder: Page<Placed>,
  isGameOn: boolean,
): Message {
  const entries = ladder.entries.map((entry) => ({ ...entry, figure: String(entry.figure) }));
  const description = lines(
    rank
      ? t('madmath.ladder.ranked', { name: bold(name), rating, rank, duels })
      : t('madmath.ladder.unranked', { name: bold(name), rating }),
    entries.length > 0 ? placingsBox(entries) : t('madmath.ladder.empty', { isGameOn }),
  );
  return {
    embeds: [card(t('madmath.ladder.title'), description)],
    components: pageButtons(t, 'madmath:ladder', ladder),
  };
}
