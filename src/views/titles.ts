import { leaderboardsOf } from '../games/leaderboards.ts';
import type { GameDefinition } from '../games/registry.ts';
import type { Language } from '../locales/language.ts';
import type { Title } from '../store/titles.ts';

/** A person's titles in these games, each as in "Kingpin ×3". */
export function titleNames(t: Language, games: GameDefinition[], titles: Title[]): { emoji: string; text: string }[] {
  const boards = leaderboardsOf(games);
  return titles.flatMap(({ board, weeks }) => {
    const { emoji = '', champion } = boards.find(({ id }) => id === board) ?? {};
    return champion ? { emoji, text: t('leaderboard.titles', { title: t(champion), weeks }) } : [];
  });
}
