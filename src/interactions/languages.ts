// Which language an answer is in. docs/languages.md has the rules.
import type { PlainCode } from '../common/phrase.ts';
import { CODES, type Language, languageOf, nativeName } from '../locales/language.ts';
import type { App, TxContext } from '../sessions/app.ts';
import { PAINT_EVERY_MS } from '../sessions/session.ts';
import { translateBoards } from '../store/boards.ts';
import { isDm } from '../store/servers.ts';
import { languageIn, type Settings, saveSettings } from '../store/settings.ts';
import { allowsGames } from './channels.ts';
import type { Input, Languages } from './input.ts';
import { type Option, oneOf, optional } from './options.ts';
import type { Routes } from './routes.ts';

/** A person's preference was not what this process had it down as, so their move is made again. */
export class WrongLanguage extends Error {}

export function rememberPreference({ preferences }: App, personId: string, language: string | null): void {
  if (language) preferences.set(personId, language);
  else preferences.delete(personId);
}

export const languageFor = (app: App, routes: Routes, personId: string, locale?: string): Language =>
  routes.languageOf(app.preferences.get(personId) ?? locale);

/** Gives a context its languages. Under the server's lock, it also stores what Discord now says of the server's. */
export function withLanguages(
  routes: Routes,
  context: Input & TxContext,
  isLocked: boolean,
): typeof context & Languages {
  const { app, person, locale, serverLocale, serverId, settings } = context;
  const t = languageFor(app, routes, person.id, locale);
  const discordLanguage = serverLocale ? languageOf(serverLocale).code : t.code;
  if (discordLanguage !== settings.discordLanguage) {
    context.settings = { ...settings, discordLanguage };
    // A chat of several people has no language of its own: each game there keeps its opener's.
    if (isLocked && (serverLocale || isDm(serverId))) {
      saveSettings(context.db, serverId, context.settings);
      followLanguage(context, settings, context.settings);
    }
  }
  // Where games are not played, all but a board is said in private.
  const publicT = allowsGames(context) ? routes.languageOf(languageIn(context.settings)) : t;
  return Object.assign(context, { t, publicT });
}

/** Has a server's live boards painted again, at their usual pace, if new settings change its language. */
export function followLanguage({ db, serverId, nowMs }: TxContext, old: Settings, settings: Settings): void {
  if (languageIn(settings) !== languageIn(old))
    translateBoards(db, serverId, languageIn(settings), nowMs + PAINT_EVERY_MS);
}

export const languageOfBoard = ({ publicT }: Languages, { language }: { language: string }): Language =>
  language === publicT.code ? publicT : languageOf(language);

/** A language is named in itself, for whoever can't read the present one. */
export const nameOfChoice = (choice: string): string => (choice === 'auto' ? choice : nativeName(choice));

export const languageOption = (description: PlainCode): Option<string | undefined> =>
  optional(oneOf(description, ['auto', ...CODES], nameOfChoice));
