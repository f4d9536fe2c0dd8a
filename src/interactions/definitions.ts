import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  type APIApplicationCommandSubcommandOption,
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
  type LocalizationMap,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import { type Phrase, type PlainCode, phrase } from '../common/phrase.ts';
import { english, type Language, languageOf } from '../locales/language.ts';
import { LOCALES } from '../locales/list.ts';
import type { Command, Slash } from './command.ts';
import { menuTypeOf } from './menus.ts';
import type { Option } from './options.ts';

const MAX_DESCRIPTION = 100;
const MAX_NAME = 32;

/** A command as Discord is told of it. */
export function definitionOf(
  t: Language,
  command: Command,
  hasUserInstalls = false,
): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const { name, description, slashes } = command;
  return {
    name,
    ...described(t, description),
    options: slashes[''] ? optionsOf(t, slashes['']) : subcommandsOf(t, slashes),
    ...whereOffered(command, hasUserInstalls),
  };
}

/** Likewise its context menus. */
export const menuDefinitionsOf = (
  command: Command,
  hasUserInstalls: boolean,
): RESTPostAPIContextMenuApplicationCommandsJSONBody[] =>
  (command.menus ?? []).map((menu) => ({
    type: menuTypeOf(command, menu),
    name: english(menu.name),
    name_localizations: localized(menu.name, MAX_NAME),
    ...whereOffered(command, hasUserInstalls),
  }));

/** A person's install may be named only if the host has turned those on. */
function whereOffered(
  { managersOnly, serverOnly }: Command,
  hasUserInstalls: boolean,
): { contexts: Context[]; integration_types: Install[]; default_member_permissions?: string } {
  const inServers = { contexts: [Context.Guild], integration_types: [Install.GuildInstall] };
  if (managersOnly) return { ...inServers, default_member_permissions: String(PermissionFlagsBits.ManageGuild) };
  if (serverOnly) return inServers;
  if (!hasUserInstalls) return { ...inServers, contexts: [Context.Guild, Context.BotDM] };
  return {
    contexts: [Context.Guild, Context.BotDM, Context.PrivateChannel],
    integration_types: [Install.GuildInstall, Install.UserInstall],
  };
}

const optionsOf = (t: Language, { options }: Slash): APIApplicationCommandBasicOption[] =>
  Object.entries(options).map(([name, { json }]) => ({
    name,
    ...withChoicesNamed(t, name, json),
    ...described(t, json.description),
  }));

function withChoicesNamed(t: Language, option: string, json: Option['json']): Option['json'] {
  if (json.type !== Type.String || json.autocomplete || !json.choices) return json;
  const choices = json.choices.map((choice) => {
    const code = `choice.${option}.${choice.value}`;
    const name = t.find(code);
    return name ? { ...choice, name, name_localizations: localized(code as PlainCode) } : choice;
  });
  return { ...json, choices };
}

const inWords = (t: Language, said: PlainCode | Phrase): string => (typeof said === 'string' ? t(said) : t(said));

const described = (
  t: Language,
  said: PlainCode | Phrase,
): { description: string; description_localizations: LocalizationMap } => ({
  description: inWords(t, said),
  description_localizations: localized(said),
});

/** A sentence in every language but English. One that is too long is left out, or Discord would refuse every command. */
const localized = (said: PlainCode | Phrase, maxLength = MAX_DESCRIPTION): LocalizationMap =>
  Object.fromEntries(
    Object.entries(LOCALES).flatMap(([code, locales]) => {
      const text = inWords(languageOf(code), said);
      return code === 'en' || text.length > maxLength ? [] : locales.map((locale) => [locale, text]);
    }),
  );

function subcommandsOf(t: Language, slashes: Command['slashes']): APIApplicationCommandOption[] {
  const groups = new Map<string | undefined, APIApplicationCommandSubcommandOption[]>();
  for (const [words, slash] of Object.entries(slashes)) {
    const [name = '', group] = words.split(' ').reverse();
    const subcommand = {
      type: Type.Subcommand,
      name,
      ...described(t, slash.description),
      options: optionsOf(t, slash),
    } as const;
    groups.set(group, [...(groups.get(group) ?? []), subcommand]);
  }
  return [...groups].flatMap(([name, options]): APIApplicationCommandOption[] =>
    name
      ? [{ type: Type.SubcommandGroup, name, ...described(t, phrase('common.command-group', { name })), options }]
      : options,
  );
}
