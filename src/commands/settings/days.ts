// When a server's day turns, and where that is announced.

import { boardDay } from '../../common/periods.ts';
import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { formatZone, parseZone, zonesLike } from '../../common/zones.ts';
import { slash } from '../../interactions/command.ts';
import { type CommandContext, reply } from '../../interactions/input.ts';
import { channel, MAX_CHOICES, optional, suggestion, text, yesOrNo } from '../../interactions/options.ts';
import { setDayTimer } from '../../sessions/days.ts';
import { isChat, isDm } from '../../store/servers.ts';
import type { Settings } from '../../store/settings.ts';
import { change } from './changes.ts';

const MAX_NAMED = 3;

export const timezoneOption = optional(
  text('settings.set.timezone', async ({ t, nowMs }, typed) =>
    zonesLike(typed)
      .slice(0, MAX_CHOICES)
      .map((timeZone) => {
        const time = new Date(nowMs).toLocaleTimeString(t.locale, { timeZone, timeStyle: 'short' });
        return suggestion('', formatZone(timeZone), [time]);
      }),
  ),
);

function zoneOf(typed: string): string {
  const zone = parseZone(typed);
  if (zone) return zone;
  const choices = zonesLike(typed).slice(0, MAX_NAMED);
  return choices.length > 0 ? refuse('settings.near-zone', { typed, choices }) : refuse('settings.bad-zone', { typed });
}

/** What moves a server to another zone. The day under way is not taken back, and ends by the new zone's clock. */
export function moveToZone(context: CommandContext, typed: string): Pick<Settings, 'timezone' | 'earliestDay'> {
  const moved = { timezone: zoneOf(typed), earliestDay: boardDay(context.nowMs, context.settings) };
  setDayTimer({ ...context, settings: { ...context.settings, ...moved } }, moved.earliestDay);
  return moved;
}

export const announceSlash = slash(
  'settings.announce',
  { channel: optional(channel('settings.announce.channel')), enabled: optional(yesOrNo('settings.announce.enabled')) },
  async (context, { channel: channelId = context.channelId, enabled = true }) => {
    if (!enabled) return reply(await change(context, { announceChannel: undefined }, phrase('stored.announce-off')));
    if (isDm(context.serverId) || isChat(context.serverId)) refuse('settings.announce-in-dm');
    if (context.categoryIds?.includes(channelId)) refuse('settings.category');
    if (context.forumIds?.includes(channelId)) refuse('settings.forum');
    return reply(await change(context, { announceChannel: channelId }, phrase('stored.announce', { channelId })));
  },
);
