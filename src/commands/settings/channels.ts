import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { type Control, slash } from '../../interactions/command.ts';
import { reply, typed, update } from '../../interactions/input.ts';
import { channel, oneOf, optional } from '../../interactions/options.ts';
import { change, show, toggled } from './changes.ts';

const MAX_CHANNELS = 50;

export const channelSlash = slash(
  'settings.channel',
  {
    action: oneOf('settings.channel.action', ['allow', 'remove', 'everywhere']),
    channel: optional(channel('settings.channel.channel')),
  },
  async (context, { action, channel: id = context.parentId ?? context.channelId }) => {
    if (action === 'everywhere') return reply(await change(context, { channels: [] }, phrase('stored.everywhere')));
    if (context.categoryIds?.includes(id)) refuse('settings.category');
    if (action === 'remove' && !context.settings.channels.includes(id)) refuse('settings.not-listed');
    const channels = toggled(context.settings.channels, id, action === 'allow');
    if (channels.length === 0) refuse('settings.last-channel');
    if (channels.length > MAX_CHANNELS) refuse('settings.too-many-channels', { most: MAX_CHANNELS });
    const what = phrase(action === 'allow' ? 'stored.channel-allowed' : 'stored.channel-removed', { channelId: id });
    return reply(await change(context, { channels }, what));
  },
);

/** The menu under the settings. It takes off even the last channel, which may no longer exist. */
export const dropChannel: Control = async (context) => {
  const id = typed(context, 'choice');
  if (!context.settings.channels.includes(id)) return update(await show(context, context.settings));
  const channels = toggled(context.settings.channels, id, false);
  const what = channels.length > 0 ? phrase('stored.channel-removed', { channelId: id }) : phrase('stored.everywhere');
  return update(await change(context, { channels }, what));
};
