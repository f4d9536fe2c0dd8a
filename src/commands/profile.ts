import { refuse } from '../common/refusal.ts';
import { isolated } from '../common/text.ts';
import type { Person } from '../games/engines/game.ts';
import { defaultWidget } from '../games/engines/token.ts';
import { betFigures, dayFigures } from '../games/figures.ts';
import { leaderboardsOf } from '../games/leaderboards.ts';
import type { Registry } from '../games/registry.ts';
import { STREAKS } from '../games/streak-badges.ts';
import { announcement } from '../interactions/announcement.ts';
import { type Command, slash } from '../interactions/command.ts';
import { type Answer, type CommandContext, reply } from '../interactions/input.ts';
import { optional, user } from '../interactions/options.ts';
import { BADGE_NEWS, BadgeNews } from '../sessions/badges.ts';
import { awardPastBadges } from '../sessions/past-badges.ts';
import { streakOf } from '../sessions/streaks.ts';
import { findAccount } from '../store/accounts.ts';
import { parseBadges } from '../store/badges.ts';
import { talliesOf } from '../store/results.ts';
import { titlesOf } from '../store/titles.ts';
import { badgeList, badgeNews } from '../views/badges.ts';
import { profileCard } from '../views/profile.ts';

/** Anyone's profile in this server. It only reads, and opens no account. */
async function showProfile(context: CommandContext, whose: Person & { isBot?: boolean }): Promise<Answer> {
  const { app, db, serverId, settings, publicT } = context;
  const { id, name, isBot } = whose;
  if (isBot) refuse('profile.bot', { name: isolated(name) });
  const account = await findAccount(db, serverId, id);
  const streak = account ? await streakOf(context, account.accountId) : { days: 0, best: 0 };
  const today = account && (await talliesOf(db, account.accountId, { id: 'today' })).today;
  const games = await Promise.all(
    app.games.on(settings).map(async (game) => {
      const figures = game.money ? betFigures : game.figures;
      const sections = account && figures?.(await talliesOf(db, account.accountId, game), account);
      return { ...game, sections: sections ?? [] };
    }),
  );
  return reply(
    profileCard(publicT, {
      person: { id, name },
      token: account?.token ?? defaultWidget(id),
      streak: streak.days,
      parts: [...games, { ...STREAKS, sections: dayFigures(streak.best, today) }],
      boards: leaderboardsOf(games),
      titles: account ? await titlesOf(db, account.accountId) : [],
      badgeIds: parseBadges(account?.badges),
    }),
  );
}

export const profile = (games: Registry): Command => ({
  name: 'profile',
  description: 'profile',
  readOnly: true,
  slashes: {
    '': slash('profile', { user: optional(user('profile.user')) }, (context, values) =>
      showProfile(context, values.user ?? context.person),
    ),
  },
  menus: [{ name: 'menu.profile', slash: '', option: 'user' }],
  controls: {
    'profile:mine': (context) => showProfile(context, context.person),
    'profile:badges': async ({ t, db, serverId, settings, person }, [id = '']) => {
      const account = /^\d+$/.test(id) ? await findAccount(db, serverId, id) : undefined;
      // Someone with no account here has no name here either, so the list is then the presser's own.
      const shown = account ?? (await findAccount(db, serverId, person.id));
      return reply(badgeList(t, (shown ?? person).name, [...games.on(settings), STREAKS], parseBadges(shown?.badges)));
    },
  },
  boards: [announcement(BADGE_NEWS, BadgeNews, (t, news) => badgeNews(t, games.badges, news))],
  timers: { 'past-badges': awardPastBadges },
});
