import { ensureAccount } from '../bank/accounts.ts';
import { entriesOf } from '../games/engines/entry.ts';
import { double, repeat } from '../games/engines/repeat.ts';
import type { Table } from '../games/engines/table.ts';
import type { Bettor, Chips } from '../games/engines/wagers.ts';
import { betModal } from '../views/casino/controls.ts';
import { anyTurn } from '../views/controls.ts';
import { notice } from '../views/message.ts';
import { type Board, board, type Press } from './board.ts';
import {
  applyBet,
  betReceipt,
  type CasinoConfig,
  chipsEntered,
  chipsTapped,
  chipWithin,
  onBet,
  onTableMove,
  removing,
} from './casino.ts';
import { prompt, reply } from './input.ts';
import { layoutTaps } from './layouts.ts';
import { padPresses, setChip, type Tap } from './pad.ts';
import { readEntry } from './reading-bets.ts';
import { soloBoardOf } from './solo.ts';

/** A game's solo board and its table's. `presses` are its own buttons on the table, and `taps` its own on the pad. */
export const boardsOf = <T extends Table>(
  config: CasinoConfig<T>,
  presses: Record<string, Press<T>>,
  taps: Record<string, Tap<T>> = {},
): Board[] => [
  soloBoardOf(config),
  board(config.table, config.tableView, {
    ...presses,
    chip: onBet(config, (table, bettor, on) => chipsTapped(config, table, bettor, on)),
    repeat: onBet(config, (table, bettor) => repeat(config.layouts, table, bettor)),
    double: onBet(config, (table, bettor) => double(config.layouts, table, bettor)),
    type: async ({ t }, session) => prompt(betModal(t, anyTurn(session, 'typed'), config.examples)),
    typed: async (context, session) => {
      const [amount, on] = readEntry(context, config.typing);
      const chipsFor = (table: T, bettor: Bettor): Chips => chipsEntered(config, table, bettor, on, amount);
      // An amount may buy less than it says, which only a receipt tells.
      if (!entriesOf(on).some(({ bet }) => config.betRulesOf(session.state).setNamed?.(bet)))
        return onBet(config, chipsFor)(context, session, '');
      return betReceipt(
        context,
        config,
        await applyBet(context, config, session, (bettor) => chipsFor(session.state, bettor)),
      );
    },
    leave: onTableMove(config, config.leave),
    // Only boards that release 1.0 posted have these two.
    down: onTableMove(config, removing(config)),
    size: async (context, _session, choice) => {
      const { chipCents } = await setChip(context, await ensureAccount(context, context.person), choice);
      return reply(notice(context.t('table.chip-set', { cents: chipWithin(context.settings, chipCents) })));
    },
    ...padPresses(config, { ...layoutTaps(config), ...taps }),
  }),
];
