import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import type { Language } from '../locales/language.ts';
import type { Command, Slash } from './command.ts';

/** A command as Discord is told of it. */
export function definitionOf(
  t: Language,
  { name, description, managersOnly, slashes }: Command,
): RESTPostAPIChatInputApplicationCommandsJSONBody {
  return {
    name,
    description: t(description),
    options: slashes[''] ? optionsOf(t, slashes['']) : subcommandsOf(t, slashes),
    contexts: managersOnly
      ? [InteractionContextType.Guild]
      : [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    ...(managersOnly && { default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
  };
}

const optionsOf = (t: Language, { options }: Slash): APIApplicationCommandBasicOption[] =>
  Object.entries(options).map(([name, { json }]) => ({ name, ...json, description: t(json.description) }));

function subcommandsOf(t: Language, slashes: Command['slashes']): APIApplicationCommandOption[] {
  const groups = new Map<string | undefined, APIApplicationCommandSubcommandOption[]>();
  for (const [words, slash] of Object.entries(slashes)) {
    const [name = '', group] = words.split(' ').reverse();
    const subcommand = {
      type: Type.Subcommand,
      name,
      description: t(slash.description),
      options: optionsOf(t, slash),
    } as const;
    groups.set(group, [...(groups.get(group) ?? []), subcommand]);
  }
  return [...groups].flatMap(([name, options]): APIApplicationCommandOption[] =>
    name ? [{ type: Type.SubcommandGroup, name, description: t('common.command-group', { name }), options }] : options,
  );
}
