import { ensureAccount } from '../bank/accounts.ts';
import { entriesOf } from '../games/engines/entry.ts';
import { double, repeat } from '../games/engines/repeat.ts';
import type { Table } from '../games/engines/table.ts';
import { betModal } from '../views/casino/controls.ts';
import { anyTurn } from '../views/controls.ts';
import { notice } from '../views/message.ts';
import { type Board, board, type Press } from './board.ts';
import { type Casino, chipWithin } from './casino.ts';
import { prompt, reply } from './input.ts';
import { layoutTaps } from './layouts.ts';
import { padPresses, setChip, type Tap } from './pad.ts';
import { readEntry } from './reading-bets.ts';
import { soloBoardOf } from './solo.ts';

/** A game's solo board and its table's. `presses` are its own buttons on the table, and `taps` its own on the pad. */
export function boardsOf<T extends Table>(
  casino: Casino<T>,
  presses: Record<string, Press<T>>,
  taps: Record<string, Tap<T>> = {},
): Board[] {
  const { config } = casino;
  const tableBoard = board(config.table, config.tableView, {
    ...presses,
    chip: casino.onBet(casino.tapped),
    repeat: casino.onBet((table, bettor) => repeat(config.layouts, table, bettor)),
    double: casino.onBet((table, bettor) => double(config.layouts, table, bettor)),
    type: async ({ t }, session) => prompt(betModal(t, anyTurn(session, 'typed'), config.examples)),
    typed: async (context, session) => {
      const [amount, on] = readEntry(context, config.typing);
      // An amount may buy less than it says, which only a receipt tells.
      return entriesOf(on).some(({ bet }) => config.betRulesOf(session.state).setNamed?.(bet))
        ? casino.receipt(context, await casino.applyBet(context, session, casino.entered(amount), on))
        : casino.onBet(casino.entered(amount))(context, session, on);
    },
    leave: casino.onMove(config.leave),
    // Only boards that release 1.0 posted have these two.
    down: casino.onMove(casino.removing()),
    size: async (context, _session, choice) => {
      const { chipCents } = await setChip(context, await ensureAccount(context, context.person), choice);
      return reply(notice(context.t('table.chip-set', { cents: chipWithin(context.settings, chipCents) })));
    },
    ...padPresses(casino, { ...layoutTaps(casino), ...taps }),
  });
  return [soloBoardOf(config), tableBoard];
}
