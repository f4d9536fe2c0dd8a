import { readFileSync } from 'node:fs';
import { type Command, slash } from '../interactions/command.ts';
import { reply, update } from '../interactions/input.ts';
import { oneOf, optional } from '../interactions/options.ts';
import { GAME_NAMES, type GameName, type Settings } from '../store/servers.ts';
import { crapsBets, LESSONS, overview, policyPage } from '../views/help.ts';
import type { Message } from '../views/message.ts';

const POLICY = new URL('../../docs/privacy.md', import.meta.url);

/** A page about a game, unless that is turned off. */
const ifOn = (game: GameName, settings: Settings, page: (settings: Settings) => Message): Message =>
  settings.gamesOff.includes(game) ? overview(settings, '**That game is turned off here.**') : page(settings);

function pageOn(topic: string | undefined, settings: Settings): Message {
  const game = GAME_NAMES.find((name) => name === topic);
  return game ? ifOn(game, settings, LESSONS[game]) : overview(settings);
}

export const help: Command = {
  name: 'help',
  description: 'Learn a game, step by step',
  readOnly: true,
  slashes: {
    '': slash(
      'Learn a game, step by step',
      { game: optional(oneOf('Which (default: an overview)', GAME_NAMES)) },
      async ({ settings }, { game }) => reply(pageOn(game, settings)),
    ),
  },
  controls: {
    'help:page': async ({ settings }, [topic]) => update(pageOn(topic, settings)),
    'help:bets': async ({ settings }) => update(ifOn('craps', settings, crapsBets)),
    'help:privacy': async () => update(policyPage(readFileSync(POLICY, 'utf8'))),
  },
};
