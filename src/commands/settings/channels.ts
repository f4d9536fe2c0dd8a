import { refuse } from '../../common/refusal.ts';
import { type Control, slash } from '../../interactions/command.ts';
import { reply, typed, update } from '../../interactions/input.ts';
import { channel, oneOf, optional } from '../../interactions/options.ts';
import { change, show, toggled } from './changes.ts';

const MAX_CHANNELS = 50;

export const channelSlash = slash(
  'Keep games to some channels and their threads',
  {
    action: oneOf('Add a channel to the list, take one off it, or allow games everywhere', [
      'allow',
      'remove',
      'everywhere',
    ]),
    channel: optional(channel("Which (default: this one, or this post's forum or media channel)")),
  },
  async (context, { action, channel: id = context.parentId ?? context.channelId }) => {
    if (action === 'everywhere') return reply(await change(context, { channels: [] }, 'allowed games everywhere'));
    if (context.categoryIds?.includes(id)) refuse('category', 'That is a category. Pick one of the channels in it.');
    if (action === 'remove' && !context.settings.channels.includes(id))
      refuse(
        'not-listed',
        "That channel isn't on the list. To keep games out of it, allow the ones where they belong. /settings show can take a deleted one off.",
      );
    const channels = toggled(context.settings.channels, id, action === 'allow');
    if (channels.length === 0)
      refuse('last-channel', 'That is the only channel on the list. Allow another first, or choose everywhere.');
    if (channels.length > MAX_CHANNELS)
      refuse('too-many-channels', `The list takes ${MAX_CHANNELS} channels at most. Remove one, or choose everywhere.`);
    return reply(
      await change(context, { channels }, `${action === 'allow' ? 'allowed' : 'stopped'} games in <#${id}>`),
    );
  },
);

/** The menu under the settings. It takes off even the last channel, which may no longer exist. */
export const dropChannel: Control = async (context) => {
  const id = typed(context, 'choice');
  if (!context.settings.channels.includes(id)) return update(await show(context, context.settings));
  const channels = toggled(context.settings.channels, id, false);
  const what = channels.length > 0 ? `stopped games in <#${id}>` : 'allowed games everywhere';
  return update(await change(context, { channels }, what));
};
