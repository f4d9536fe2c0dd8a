// What a host is told when a call fails before the bot serves.
import { DiscordAPIError, RateLimitError, type REST } from 'discord.js';
import { z } from 'zod';
import { Failure } from '../common/failure.ts';
import { english } from '../locales/language.ts';
import { Setback } from '../store/outage.ts';
import { inviteLink } from './installs.ts';

export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN: it is wrong, or has been reset. Get a new one on the Bot page of the Developer Portal, and run pinwheel setup.';

export const waitOf = ({ retryAfter, timeToReset }: { retryAfter: number; timeToReset: number }): number =>
  retryAfter > 0 ? retryAfter : timeToReset;

/** With `applicationId`, the call was about the server that DISCORD_GUILD_ID names. */
export function failureOf(error: unknown, rest: REST, applicationId?: string): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof RateLimitError)
    return new Setback(
      'rate-limited',
      `Discord has rate-limited this token or address, and asks for a wait of ${english.duration(waitOf(error))}. Check for another program that calls it from here.`,
      waitOf(error),
    );
  const status = error instanceof DiscordAPIError ? error.status : undefined;
  if (status === 401) return new Failure('bad-token', BAD_TOKEN);
  if (applicationId && (status === 403 || status === 404)) {
    return new Failure(
      'bad-guild',
      `The bot is not in the server that DISCORD_GUILD_ID names. Unset it, or invite the bot there: ${inviteLink(applicationId)}`,
    );
  }
  if (error instanceof DiscordAPIError)
    return new Failure(
      'refused',
      `Discord refused a request (${error.message.split('\n')[0]}). Check DISCORD_API_URL if it is set, or upgrade Pinwheel.`,
    );
  const { host } = new URL(rest.options.api);
  if (error instanceof z.ZodError)
    return new Failure('not-discord', `What answers at ${host} is not Discord. Check DISCORD_API_URL if it is set.`);
  const cause = error instanceof Error ? error.message || String(Reflect.get(error, 'code')) : String(error);
  return new Setback(
    'no-discord',
    `Discord can't be reached at ${host} (${cause.split('\n')[0]}). Check the network, and DISCORD_API_URL if it is set.`,
  );
}
