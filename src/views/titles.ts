import { leaderboardsOf } from '../games/leaderboards.ts';
import type { GameDefinition } from '../games/registry.ts';
import type { Language } from '../locales/language.ts';
import type { Title } from '../store/titles.ts';

/** A person's titles in these games, each as in "Kingpin ×3". */
export function titleNames(t: Language, games: GameDefinition[], titles: Title[]): { emoji: string; text: string }[] {
  const boards = leaderboardsOf(games);
  return titles.flatMap(({ board, weeks, selfReported }) => {
    const { emoji = '', champion } = boards.find(({ id }) => id === board) ?? {};
    if (!champion) return [];
    const title = t('leaderboard.titles', { title: t(champion), weeks });
    const typedIn = { title, count: selfReported, isAll: selfReported === weeks };
    return { emoji, text: selfReported > 0 ? t('profile.typed-title', typedIn) : title };
  });
}
