import { ensureAccount } from '../bank/accounts.ts';
import { refuse } from '../common/refusal.ts';
import { type Badge, badgesIn } from '../games/engines/badge.ts';
import {
  COLORS,
  EARNED_COLORS,
  EARNED_SHAPES,
  type EarnedStyle,
  moved,
  SHAPES,
  SIZES,
  type Widget,
} from '../games/engines/token.ts';
import type { Registry } from '../games/registry.ts';
import { STREAKS } from '../games/streak-badges.ts';
import { type Command, slash } from '../interactions/command.ts';
import { type CommandContext, reply, update } from '../interactions/input.ts';
import { oneOf, optional } from '../interactions/options.ts';
import { updatePerson } from '../store/accounts.ts';
import { badgesAnywhere } from '../store/badges.ts';
import { widgetUses } from '../views/help.ts';
import type { Message } from '../views/message.ts';
import { stylesCard, wayTo } from '../views/styles.ts';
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

/** The free styles, and then those that these badges unlock. */
function stylesWith(badges: Badge[]): { shapes: Widget['shape'][]; colors: Widget['color'][] } {
  const isUnlocked = (style: EarnedStyle): boolean => badges.some(({ unlocks }) => unlocks === style);
  return {
    shapes: [...SHAPES, ...EARNED_SHAPES.filter(isUnlocked)],
    colors: [...COLORS, ...EARNED_COLORS.filter(isUnlocked)],
  };
}

/** A widget follows its person from server to server, so a badge from any of them counts. */
async function badgesHeld({ app, db, person }: CommandContext): Promise<Badge[]> {
  const ids = await badgesAnywhere(db, person.id);
  return app.games.badges.filter(({ id }) => ids.includes(id));
}

async function checkUnlocked(context: CommandContext, styles: (string | undefined)[]): Promise<void> {
  const held = await badgesHeld(context);
  for (const badge of context.app.games.badges)
    if (badge.unlocks && styles.includes(badge.unlocks) && !held.includes(badge)) refuse('widget.locked', wayTo(badge));
}

export const widget = (games: Registry): Command => ({
  name: 'widget',
  description: 'widget',
  slashes: {
    '': slash(
      'widget',
      {
        shape: optional(oneOf('widget.shape', stylesWith(games.badges).shapes)),
        color: optional(oneOf('widget.color', stylesWith(games.badges).colors)),
        size: optional(oneOf('widget.size', SIZES)),
      },
      async (context, { shape, color, size }) => {
        await checkUnlocked(context, [shape, color]);
        return reply(
          await changed(context, (old) => ({
            ...old,
            shape: shape ?? old.shape,
            color: color ?? old.color,
            size: size ?? old.size,
          })),
        );
      },
    ),
  },
  controls: {
    'widget:next': async (context, [part]) => {
      const { shapes, colors } = stylesWith(await badgesHeld(context));
      return update(
        await changed(context, (old) => ({
          ...old,
          ...(part === 'shape' && { shape: after(shapes, old.shape) }),
          ...(part === 'color' && { color: after(colors, old.color) }),
          ...(part === 'size' && { size: after(SIZES, old.size) }),
        })),
      );
    },
    'widget:move': async (context, [way = '']) => update(await changed(context, (old) => moved(old, way))),
    'widget:animate': async (context) => update(await changed(context, (old) => old, true)),
    'widget:still': async (context) => update(await changed(context, (old) => old)),
    'widget:styles': async (context) => {
      const { token } = await ensureAccount(context, context.person);
      const badges = badgesIn([...games.on(context.settings), STREAKS]);
      return update(stylesCard(context.t, token, badges, await badgesHeld(context)));
    },
  },
});
