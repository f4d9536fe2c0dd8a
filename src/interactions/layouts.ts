// The pad's saved layouts.
import { refuse } from '../common/refusal.ts';
import { oneLine } from '../common/text.ts';
import { MAX_LAYOUT_NAME, MAX_LAYOUTS, putBack, type SavedLayout } from '../games/engines/repeat.ts';
import type { Table } from '../games/engines/table.ts';
import type { Account } from '../store/accounts.ts';
import { addLayout, deleteLayout, layoutsOf } from '../store/layouts.ts';
import { bold } from '../views/message.ts';
import type { Casino } from './casino.ts';
import { type CommandContext, typed } from './input.ts';
import { type Tap, tapBet } from './pad.ts';

export function layoutTaps<T extends Table>({ gameId, config }: Casino<T>): Record<string, Tap<T>> {
  const find = async ({ db }: CommandContext, { accountId }: Account, id: string): Promise<SavedLayout> =>
    (await layoutsOf(db, accountId, gameId)).find((layout) => layout.id === id) ?? refuse('pad.layout-gone');
  return {
    save: async (context, { t, seat, player }) => {
      const { db, id } = context;
      const name = oneLine(typed(context, 'name'), MAX_LAYOUT_NAME);
      const bets = config.layouts.now(seat ?? { bets: [] });
      if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) refuse('pad.no-name');
      // Just after a spin, it is the layout that was spun.
      const layout = bets.length > 0 ? bets : config.layouts.last(seat ?? {});
      if (layout.length === 0) refuse('pad.nothing-to-save');
      const saved = await layoutsOf(db, player.accountId, gameId);
      const namesake = saved.find((each) => each.name.toLowerCase() === name.toLowerCase());
      if (namesake) deleteLayout(db, player.accountId, namesake.id);
      else if (saved.length >= MAX_LAYOUTS) refuse('pad.too-many-layouts', { most: MAX_LAYOUTS });
      addLayout(db, player.accountId, gameId, { id, name, bets: layout });
      return { news: t('pad.saved', { name: bold(name) }) };
    },
    put: async (context, pad, id) => {
      const { bets } = await find(context, pad.player, id);
      return tapBet<T>((table, bettor) => putBack(config.layouts, table, bettor, bets))(context, pad, id);
    },
    forget: async (context, { t, player }, id) => {
      const { name } = await find(context, player, id);
      deleteLayout(context.db, player.accountId, id);
      return { news: t('pad.forgotten', { name: bold(name) }) };
    },
  };
}
