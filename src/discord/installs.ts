// How the bot is added to a server, or to a person's account.
import { ApplicationIntegrationType } from 'discord.js';
import { PERMISSIONS } from './screen.ts';

interface Installable {
  integration_types_config?: Record<string, unknown> | null;
}

export const inviteLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;

export const installLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&integration_type=1&scope=applications.commands`;

/** Whether the Developer Portal lets people add the application to their own accounts. */
export const hasUserInstalls = (bot: Installable): boolean =>
  ApplicationIntegrationType.UserInstall in (bot.integration_types_config ?? {});

/** What the host must do before `installLink` works, if anything. */
export function stepsToUserInstalls(bot: Installable, guildId: string | undefined): string | undefined {
  const steps = [
    ...(hasUserInstalls(bot) ? [] : ['tick User Install on the Installation page of the Developer Portal']),
    ...(guildId ? ['unset DISCORD_GUILD_ID'] : []),
  ];
  return steps.length > 0
    ? `To turn user installs on, ${steps.join(', and ')}. It holds from the next start.`
    : undefined;
}
