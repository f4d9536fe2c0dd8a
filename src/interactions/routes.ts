import { Registry } from '../games/registry.ts';
import { english, type Language, languageOf } from '../locales/language.ts';
import type { Timer } from '../sessions/app.ts';
import type { SessionRow } from '../store/schema.ts';
import { COLOR, type Message } from '../views/message.ts';
import type { Board } from './board.ts';
import type { Command, Control, Slash } from './command.ts';
import { cancel } from './confirm.ts';
import type { Input } from './input.ts';
import { menuHandler, menuRoute } from './menus.ts';

export interface Handler extends Partial<Pick<Slash, 'options'>> {
  run: Control;
  command?: Command;
}

/** A list of commands, indexed by the ways that lead to them. */
export class Routes {
  readonly commands: Command[];
  /** The language of an input that names none. */
  readonly t: Language;
  /** Every slash command by its words, as in "craps bet". */
  readonly slashes = new Map<string, Slash & { command: Command }>();
  /** Every control by the first two parts of its id. */
  readonly controls = new Map<string, Handler>([['confirm:cancel', { run: cancel }]]);
  readonly games: Registry;
  readonly timers: Record<string, Timer>;
  readonly #boards: Board[];
  readonly #menus = new Map<string, Handler>();

  constructor(commands: Command[], t = english) {
    this.t = t;
    this.commands = commands;
    this.#boards = commands.flatMap(({ boards = [] }) => boards);
    this.games = new Registry(commands.flatMap(({ game }) => game ?? []));
    this.timers = Object.assign({}, ...commands.map(({ timers }) => timers));
    for (const command of commands) {
      for (const [words, slash] of Object.entries(command.slashes))
        this.slashes.set(`${command.name} ${words}`.trim(), { ...slash, command });
      for (const menu of command.menus ?? [])
        this.#menus.set(menuRoute(english(menu.name)), { run: menuHandler(command, menu), command });
      const owners = [command, ...(command.boards ?? [])];
      for (const [route, run] of owners.flatMap(({ controls = {} }) => Object.entries(controls))) {
        if (this.controls.has(route)) throw new Error(`Two controls have the route ${route}`);
        this.controls.set(route, { run, command });
      }
    }
  }

  handlerOf({ kind, route }: Input): Handler | undefined {
    if (kind === 'control') return this.controls.get(route.split(':', 2).join(':'));
    return this.slashes.get(route) ?? this.#menus.get(route);
  }

  languageOf(locale = this.t.code): Language {
    const language = languageOf(locale);
    return language.code === this.t.code ? this.t : language;
  }

  /** The one line that is left of a board once a newer message has replaced it. */
  replacedBoard({ game, language }: Pick<SessionRow, 'game' | 'language'>): Message {
    const gameId = this.games.kind(game)?.gameId ?? game;
    return { content: `-# ${this.languageOf(language)('board.moved', { game: this.games.titleOf(gameId) })}` };
  }

  /** The board of any session. */
  boardOf(row: SessionRow): Message {
    const t = this.languageOf(row.language);
    return (
      this.#boards.find(({ game }) => game.name === row.game)?.view(t, row) ?? {
        embeds: [{ description: t('board.closed'), color: COLOR.over }],
      }
    );
  }
}
