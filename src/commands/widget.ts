import { ensureAccount } from '../bank/accounts.ts';
import { COLORS, moved, SHAPES, SIZES, type Widget } from '../games/engines/token.ts';
import { type Command, slash } from '../interactions/command.ts';
import { type CommandContext, reply, update } from '../interactions/input.ts';
import { oneOf, optional } from '../interactions/options.ts';
import { updatePerson } from '../store/accounts.ts';
import { widgetUses } from '../views/help.ts';
import type { Message } from '../views/message.ts';
import { widgetCard } from '../views/widget.ts';

const after = <T>(choices: readonly T[], now: T): T => choices[(choices.indexOf(now) + 1) % choices.length] ?? now;

/** The message is private, so whoever presses it changes their own widget. */
async function changed(
  context: CommandContext,
  change: (widget: Widget) => Widget,
  isBouncing = false,
): Promise<Message> {
  const widget = change((await ensureAccount(context, context.person)).widget);
  await updatePerson(context.db, context.person.id, { widget: JSON.stringify(widget) });
  return widgetCard(context.t, widget, widgetUses(context.t, context.app.games.on(context.settings)), isBouncing);
}

export const widget: Command = {
  name: 'widget',
  description: 'widget',
  slashes: {
    '': slash(
      'widget',
      {
        shape: optional(oneOf('widget.shape', SHAPES)),
        color: optional(oneOf('widget.color', COLORS)),
        size: optional(oneOf('widget.size', SIZES)),
      },
      async (context, { shape, color, size }) =>
        reply(
          await changed(context, (old) => ({
            ...old,
            shape: shape ?? old.shape,
            color: color ?? old.color,
            size: size ?? old.size,
          })),
        ),
    ),
  },
  controls: {
    'widget:next': async (context, [part]) =>
      update(
        await changed(context, (old) => ({
          ...old,
          ...(part === 'shape' && { shape: after(SHAPES, old.shape) }),
          ...(part === 'color' && { color: after(COLORS, old.color) }),
          ...(part === 'size' && { size: after(SIZES, old.size) }),
        })),
      ),
    'widget:move': async (context, [way = '']) => update(await changed(context, (old) => moved(old, way))),
    'widget:animate': async (context) => update(await changed(context, (old) => old, true)),
    'widget:still': async (context) => update(await changed(context, (old) => old)),
  },
};
