// A bet that is played at once, with no table: all that a game for money needs.

import { ensureAccount } from '../bank/accounts.ts';
import { rebuy } from '../bank/refills.ts';
import { type PlainCode, phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import { isolated } from '../common/text.ts';
import type { Amount } from '../games/engines/amount.ts';
import type { CasinoGame } from '../games/engines/casino.ts';
import { betAlone, type Solo, type SoloRules, stop } from '../games/engines/solo.ts';
import { isExcused, type Table } from '../games/engines/table.ts';
import { applyCasinoMove, ensureMover, findMover, type Mover } from '../sessions/casino.ts';
import { saveStep } from '../sessions/runner.ts';
import { newSession, onlySession } from '../sessions/session.ts';
import type { Session } from '../sessions/state.ts';
import type { Settings } from '../store/settings.ts';
import { betModal, MAX_TYPED_BETS } from '../views/casino/controls.ts';
import { onTurn } from '../views/controls.ts';
import { type Board, board, boardReply, checkAllowed, type Press, refusedWithWayBack, type View } from './board.ts';
import { type Answer, type CommandContext, prompt } from './input.ts';
import { type BetTyping, readEntry, writeBets } from './reading-bets.ts';
import { checkSingleClick } from './repeats.ts';

export interface SoloConfig {
  solo: CasinoGame<Solo>;
  soloView: View<Solo>;
  soloRules(settings: Settings): SoloRules;
  /** Some bets, as they might be typed. */
  examples: PlainCode;
  /** Without it, bets are typed only in English. */
  typing?: BetTyping;
  /** The game's table, if it has one. While that is open in a channel, only those excused from it bet alone there. */
  table?: CasinoGame<Table>;
}

/** Change bet puts this text back in a field of that size. */
export function checkLength({ examples }: SoloConfig, on: string): void {
  if (on.length > MAX_TYPED_BETS) refuse('bet.too-long', { count: MAX_TYPED_BETS, examples: phrase(examples) });
}

/** A typed bet, in a game that has no table. */
export async function soloBet(
  context: CommandContext,
  config: SoloConfig,
  amount: Amount,
  on: string,
): Promise<Answer> {
  const [last, found] = await Promise.all([
    onlySession(context, config.solo, context.person.id),
    findMover(context, config.solo.gameId),
  ]);
  return playSolo(context, config, amount, on, last, found);
}

/** Plays a round. `last` is the person's solo session in this channel, if any. Its state is replaced, so it goes unread. */
export async function playSolo(
  context: CommandContext,
  config: SoloConfig,
  amount: Amount,
  on: string,
  last: Session<unknown> | undefined,
  found?: Partial<Mover>,
): Promise<Answer> {
  checkLength(config, on);
  checkAllowed(context, config.solo.gameId);
  const { player, round } = await ensureMover(context, config.solo.gameId, found);
  const session = last ?? newSession(context, config.solo, context.id, player.id);
  const next = applyCasinoMove(context, session, { round, players: [player], causes: [context.id] }, (betContext) =>
    betAlone(session.version, player, amount, on, config.soloRules(context.settings), betContext),
  );
  return boardReply(context, config.soloView, next);
}

export function soloBoardOf(config: SoloConfig): Board {
  const own =
    (press: Press<Solo>): Press<Solo> =>
    (context, session, detail) => {
      if (context.person.id === session.ownerId) return press(context, session, detail);
      return refuse('solo.not-yours', { name: isolated(session.state.player.name), game: config.solo.gameId });
    };
  const tableless =
    (press: Press<Solo>): Press<Solo> =>
    async (context, session, detail) => {
      const table = config.table && (await onlySession(context, config.table));
      if (!table || isExcused(table.state, context.person.id)) return press(context, session, detail);
      return refusedWithWayBack(context, table, phrase('solo.table-opened'));
    };
  const alone = (press: Press<Solo>): Press<Solo> => own(tableless(press));
  return board(config.solo, config.soloView, {
    again: alone((context, last) => playSolo(context, config, { cents: last.state.chipCents }, last.state.on, last)),
    metoo: tableless(async (context, { ownerId, state }) => {
      // The board checks a double click only on a press that moves its own session.
      if (ownerId !== context.person.id) await checkSingleClick(context);
      return soloBet(context, config, { cents: state.chipCents }, state.on);
    }),
    change: alone(async ({ t }, session) =>
      prompt(
        betModal(t, onTurn(session, 'typed'), config.examples, {
          chipCents: session.state.chipCents,
          on: writeBets(t, session.state.on),
        }),
      ),
    ),
    typed: alone((context, last) => playSolo(context, config, ...readEntry(context, config.typing), last)),
    stop: own(async (context, session) =>
      boardReply(context, config.soloView, await saveStep(context, session, stop(session.state))),
    ),
    rebuy: own(async (context, session) => {
      const { balanceCents } = await rebuy(context, await ensureAccount(context, context.person));
      const state = { ...session.state, turn: session.state.turn + 1, busted: false, bankrollCents: balanceCents };
      return boardReply(context, config.soloView, await saveStep(context, session, { state }));
    }),
  });
}
