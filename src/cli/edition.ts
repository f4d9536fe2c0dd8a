import { GAMES, routesFor } from '../commands/list.ts';
import { fail } from '../common/failure.ts';
import type { GameCommand } from '../interactions/command.ts';
import type { Routes } from '../interactions/routes.ts';
import type { Language } from '../locales/language.ts';
import type { Edition } from './config.ts';

/** The bot with the games that `GAMES` names, or with all of them. */
export function editionOf({ GAMES: typed }: Edition, t?: Language): Routes {
  const named = typed?.flatMap((part) => gameNamed(part) ?? part.split(/\s+/).map(mustBeGame));
  return routesFor(named ? GAMES.filter((game) => named.includes(game)) : GAMES, t);
}

/** By its id or its command, so "Mad Math" and "bowl" will do. */
const gameNamed = (typed: string): GameCommand | undefined =>
  GAMES.find(({ name, game }) => [name, game.id].includes(typed.toLowerCase().replace(/[\s_-]/g, '')));

const mustBeGame = (typed: string): GameCommand =>
  gameNamed(typed) ??
  fail(
    'bad-config',
    `GAMES names "${typed}", which is not a game. Choose from ${GAMES.map(({ game }) => game.id).join(', ')}.`,
  );
