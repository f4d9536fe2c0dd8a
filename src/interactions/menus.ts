// Context menus: a second way into a slash command, with the person or the file already filled in.
import { ApplicationCommandOptionType, ApplicationCommandType } from 'discord-api-types/v10';
import { refuse } from '../common/refusal.ts';
import type { Command, Control, Menu } from './command.ts';

/** Discord sends a menu's English name, whichever the person saw. */
export const menuRoute = (englishName: string): string => `menu:${englishName}`;

export const menuTypeOf = (
  { slashes }: Command,
  { slash, option }: Menu,
): ApplicationCommandType.User | ApplicationCommandType.Message =>
  slashes[slash]?.options[option]?.json.type === ApplicationCommandOptionType.Attachment
    ? ApplicationCommandType.Message
    : ApplicationCommandType.User;

export function menuHandler({ name, slashes }: Command, menu: Menu): Control {
  const slash = slashes[menu.slash];
  if (!slash?.options[menu.option]) throw new Error(`/${name} ${menu.slash} has no option ${menu.option}`);
  return (context) => {
    const target = context.values.target ?? refuse('menu.no-file');
    return slash.run(Object.assign(context, { values: { [menu.option]: target } }));
  };
}
