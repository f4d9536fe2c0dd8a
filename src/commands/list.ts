import { Registry } from '../games/registry.ts';
import { partsOf } from '../games/today/challenge.ts';
import type { GameCommand } from '../interactions/command.ts';
import { Routes } from '../interactions/routes.ts';
import type { Language } from '../locales/language.ts';
import { bankroll } from './bankroll.ts';
import { bowl } from './bowl/bowl.ts';
import { craps } from './craps.ts';
import { fair } from './fair.ts';
import { help } from './help.ts';
import { leaderboard } from './leaderboard.ts';
import { league } from './league/league.ts';
import { madmath } from './madmath/madmath.ts';
import { preferences } from './preferences.ts';
import { privacy } from './privacy.ts';
import { profile } from './profile.ts';
import { roulette } from './roulette.ts';
import { settings } from './settings/settings.ts';
import { today } from './today.ts';
import { widget } from './widget.ts';

/** The one list of games, in the order that people see them. */
export const GAMES: GameCommand[] = [bowl, craps, roulette, madmath];

/** A bot with these games. */
export function routesFor(games: GameCommand[], t?: Language): Routes {
  const registry = new Registry(games.map(({ game }) => game));
  const challenge = partsOf(registry.all) ? [today] : [];
  return new Routes(
    [
      ...games,
      ...challenge,
      ...(games.includes(bowl) ? [league] : []),
      ...(registry.hasMoney() ? [bankroll, fair] : []),
      profile(registry),
      widget(registry),
      preferences,
      help(games),
      leaderboard(registry),
      privacy,
      settings(registry),
    ],
    t,
  );
}

export const ROUTES = routesFor(GAMES);
