import { ensureAccount } from '../bank/accounts.ts';
import { refuse } from '../common/refusal.ts';
import { parseAmount } from '../games/engines/amount.ts';
import { double, repeat } from '../games/engines/repeat.ts';
import type { Table } from '../games/engines/table.ts';
import { updateAccount } from '../store/accounts.ts';
import { betModal, CHIP_CENTS } from '../views/casino.ts';
import { anyTurn } from '../views/controls.ts';
import { notice } from '../views/message.ts';
import { type Board, board, type Press } from './board.ts';
import { bet, type CasinoConfig, chipsTapped, onBet, receipt, within } from './casino.ts';
import { prompt, reply, typed } from './input.ts';
import { soloBoardOf } from './solo.ts';

/** The solo board and the table's, with the game's own `presses` beside those that both tables have. */
export const boardsOf = <T extends Table>(config: CasinoConfig<T>, presses: Record<string, Press<T>>): Board[] => [
  soloBoardOf(config),
  board(config.table, config.tableView, {
    ...presses,
    chip: onBet(config, (table, bettor, on) => chipsTapped(config, table, bettor, on)),
    repeat: onBet(config, (table, bettor) => repeat(config.layouts, table, bettor)),
    double: onBet(config, (table, bettor) => double(config.layouts, table, bettor)),
    type: async ({ t }, session) => prompt(betModal(t, anyTurn(session, 'typed'), config.examples)),
    typed: (context) => bet(context, config, parseAmount(typed(context, 'amount')), typed(context, 'on')),
    mine: async (context, { state }) => receipt(context, config, state, await ensureAccount(context, context.person)),
    size: async (context, _session, choice) => {
      const chipCents = CHIP_CENTS.find((cents) => String(cents) === choice) ?? refuse('table.bad-chip');
      await updateAccount(context.db, await ensureAccount(context, context.person), { chipCents });
      return reply(notice(context.t('table.chip-set', { cents: within(context.settings, chipCents) })));
    },
  }),
];
