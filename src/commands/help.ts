import { readFileSync } from 'node:fs';
import { allowsGames } from '../interactions/channels.ts';
import { type Command, type Control, type GameCommand, slash } from '../interactions/command.ts';
import { type CommandContext, reply, update } from '../interactions/input.ts';
import { oneOf, optional } from '../interactions/options.ts';
import { besideBoard } from '../locales/language.ts';
import { policyIn } from '../locales/policy.ts';
import { QUIET_DAYS } from '../sessions/guests.ts';
import { isDm } from '../store/servers.ts';
import { type Asker, type LessonPage, lessonCard, lessonPageCard, moreCard, overview } from '../views/help.ts';
import { lines, type Message } from '../views/message.ts';
import { policyPage } from '../views/policy.ts';

const POLICY = new URL('../../docs/privacy.md', import.meta.url);

function askerOf(context: CommandContext): Asker {
  const { app, settings, serverId, isGuest, isManager } = context;
  return {
    settings,
    games: app.games.on(settings),
    allowsGames: allowsGames(context),
    isInServer: !isGuest && !isDm(serverId),
    isManager,
    quietDays: isGuest && !isDm(serverId) ? QUIET_DAYS : undefined,
  };
}

/** What Discord offers beside slash commands. */
function tipsFor({ t, app, settings, isGuest }: CommandContext, games: GameCommand[]): string {
  if (!app.discord) return '';
  const { installLink: link } = app.discord;
  const gamesOn = app.games.on(settings);
  const menus = games.filter(({ game }) => gamesOn.includes(game)).flatMap(({ menus = [] }) => menus);
  const menuList = [...menus.map(({ name }) => t(name)), t('menu.profile')].map((name) => `**${name}**`);
  return lines(`👆 ${t('menu.help', { menuList })}`, !isGuest && link && `💬 ${t('anywhere.help.install', { link })}`);
}

/** A game's lesson or one of its further pages. With no game, or one that is turned off, the overview. */
function pageOn(context: CommandContext, command?: GameCommand, page?: LessonPage): Message {
  const t = besideBoard(context.t, context.publicT);
  const asker = askerOf(context);
  if (!command) return overview(t, asker);
  const { game, lesson } = command;
  if (!asker.games.includes(game)) return overview(t, asker, 'help.game-off');
  return page ? lessonPageCard(t, game, context.settings, page) : lessonCard(t, game, asker, lesson);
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
      'help:more': async (context) => update(moreCard(context.t, askerOf(context), tipsFor(context, games))),
      'help:privacy': async ({ t, app }, [page]) => {
        const policy = policyIn(t, readFileSync(POLICY, 'utf8'), app.games.hasMoney());
        return update(policyPage(t, policy, Number(page)));
      },
    },
  };
}
