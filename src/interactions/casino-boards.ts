import { ensureAccount } from '../bank/accounts.ts';
import { rebuy } from '../bank/refills.ts';
import { phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import { isolated } from '../common/text.ts';
import { parseAmount } from '../games/engines/amount.ts';
import { type Solo, stop } from '../games/engines/solo.ts';
import type { Table } from '../games/engines/table.ts';
import { saveStep } from '../sessions/runner.ts';
import { updateAccount } from '../store/accounts.ts';
import { betModal, CHIP_CENTS } from '../views/casino.ts';
import { anyTurn, onTurn } from '../views/controls.ts';
import { notice } from '../views/message.ts';
import { type Board, board, boardReply, type Press, refusedWithWayBack } from './board.ts';
import { bet, type CasinoConfig, chipsNamed, onBet, receipt, soloBet, tableIn, within } from './casino.ts';
import { type Answer, type CommandContext, prompt, reply, typed } from './input.ts';

/** The solo board and the table's, with the game's own `presses` beside those that both tables have. */
export const boardsOf = <T extends Table>(config: CasinoConfig<T>, presses: Record<string, Press<T>>): Board[] => [
  board(config.solo, config.soloView, soloPresses(config)),
  board(config.table, config.tableView, {
    ...presses,
    chip: onBet(config, (table, bettor, on) =>
      chipsNamed(config, table, bettor, on, { cents: within(bettor.limits, bettor.player.chipCents) }),
    ),
    type: async ({ t }, session) => prompt(betModal(t, anyTurn(session, 'typed'), config.examples)),
    typed: (context) => typedBet(context, config),
    mine: async (context, { state }) => receipt(context, config, state, await ensureAccount(context, context.person)),
    size: async (context, _session, choice) => {
      const chipCents = CHIP_CENTS.find((cents) => String(cents) === choice) ?? refuse('table.bad-chip');
      await updateAccount(context.db, await ensureAccount(context, context.person), { chipCents });
      return reply(notice(context.t('table.chip-set', { cents: within(context.settings, chipCents) })));
    },
  }),
];

function soloPresses<T extends Table>(config: CasinoConfig<T>): Record<string, Press<Solo>> {
  const own =
    (press: Press<Solo>): Press<Solo> =>
    (context, session, detail) => {
      if (context.person.id === session.ownerId) return press(context, session, detail);
      return refuse('solo.not-yours', { name: isolated(session.state.player.name), game: config.solo.gameId });
    };
  const alone = (press: Press<Solo>): Press<Solo> =>
    own(async (context, session, detail) => {
      const table = await tableIn(context, config);
      return table ? refusedWithWayBack(context, table, phrase('solo.table-opened')) : press(context, session, detail);
    });
  return {
    again: alone((context, last) => soloBet(context, config, { cents: last.state.chipCents }, last.state.on, last)),
    change: alone(async ({ t }, session) =>
      prompt(betModal(t, onTurn(session, 'typed'), config.examples, session.state)),
    ),
    typed: alone((context) => typedBet(context, config)),
    stop: own(async (context, session) =>
      boardReply(context, config.soloView, await saveStep(context, session, stop(session.state))),
    ),
    rebuy: own(async (context, session) => {
      const { balanceCents } = await rebuy(context, await ensureAccount(context, context.person));
      const state = { ...session.state, turn: session.state.turn + 1, busted: false, bankrollCents: balanceCents };
      return boardReply(context, config.soloView, await saveStep(context, session, { state }));
    }),
  };
}

const typedBet = <T extends Table>(context: CommandContext, config: CasinoConfig<T>): Promise<Answer> =>
  bet(context, config, parseAmount(typed(context, 'amount')), typed(context, 'on'));
