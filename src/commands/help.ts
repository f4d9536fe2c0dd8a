import { readFileSync } from 'node:fs';
import { type Command, type Control, type GameCommand, slash } from '../interactions/command.ts';
import { type CommandContext, reply, update } from '../interactions/input.ts';
import { oneOf, optional } from '../interactions/options.ts';
import { policyIn } from '../locales/policy.ts';
import { type LessonPage, lessonCard, lessonPageCard, overview, policyPage } from '../views/help.ts';
import type { Message } from '../views/message.ts';

const POLICY = new URL('../../docs/privacy.md', import.meta.url);

/** A game's lesson or one of its further pages. With no game, or one that is turned off, the overview. */
function pageOn({ t, app, settings }: CommandContext, command?: GameCommand, page?: LessonPage): Message {
  const gamesOn = app.games.on(settings);
  if (!command || !gamesOn.includes(command.game)) return overview(t, gamesOn, settings, command && 'help.game-off');
  const { game, lesson } = command;
  return page ? lessonPageCard(t, game, settings, page) : lessonCard(t, game, settings, lesson);
}

export function help(games: GameCommand[]): Command {
  const ids = games.map(({ game }) => game.id);
  const commandOf = (id?: string): GameCommand | undefined => games.find(({ game }) => game.id === id);
  const pages = games.flatMap((command) =>
    Object.entries(command.lesson?.pages ?? {}).map(([name, page]): [string, Control] => [
      `help:${name}`,
      async (context) => update(pageOn(context, command, page)),
    ]),
  );
  return {
    name: 'help',
    description: 'help.command',
    readOnly: true,
    slashes: {
      '': slash('help.command', { game: optional(oneOf('help.command.game', ids)) }, async (context, { game }) =>
        reply(pageOn(context, commandOf(game))),
      ),
    },
    controls: {
      ...Object.fromEntries(pages),
      'help:page': async (context, [id]) => update(pageOn(context, commandOf(id))),
      // On a public board, which must stay as it is.
      'help:lesson': async (context, [id]) => reply(pageOn(context, commandOf(id))),
      'help:privacy': async ({ t, app }, [page]) => {
        const policy = policyIn(t, readFileSync(POLICY, 'utf8'), app.games.hasMoney());
        return update(policyPage(t, policy, Number(page)));
      },
    },
  };
}
