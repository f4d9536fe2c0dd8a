import { ensureAccount } from '../bank/accounts.ts';
import { type Phrase, phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import type { BaseState, Game, MoveContext, Step } from '../games/engines/game.ts';
import type { AnyGame } from '../games/registry.ts';
import type { Language } from '../locales/language.ts';
import { moveContextOf, saveStep } from '../sessions/runner.ts';
import { closeAndRefund, liveSession, newSession, repaint, save } from '../sessions/session.ts';
import { readSession, type Session, stateOf } from '../sessions/state.ts';
import type { Account } from '../store/accounts.ts';
import { refundStakes } from '../store/ledger.ts';
import type { SessionRow } from '../store/schema.ts';
import { anyTurn, button, row } from '../views/controls.ts';
import type { Message } from '../views/message.ts';
import { checkChannel } from './channels.ts';
import type { Control } from './command.ts';
import { type Answer, type CommandContext, refused, sessionIdOf } from './input.ts';
import { languageOfBoard } from './languages.ts';
import { checkSingleClick } from './repeats.ts';

export type View<State> = (t: Language, session: Session<State>) => Message;
/** `detail` is what the button stood for, or else the menu's choice or the modal's first field. */
export type Press<State> = (context: CommandContext, session: Session<State>, detail: string) => Promise<Answer>;

/** A game, how it looks, and what its controls do. */
export interface Board {
  game: AnyGame;
  /** Nothing if the session was closed or can't be read. */
  view(t: Language, row: SessionRow): Message | undefined;
  controls: Record<string, Control>;
}

export function board<State extends BaseState>(
  game: AnyGame<State>,
  view: View<State>,
  presses: Record<string, Press<State>>,
): Board {
  const control =
    (press: Press<State>): Control =>
    async (context, [id = '', turn, , detail = '']) => {
      const session = (await liveSession(context, game, id)) ?? refuse('board.over');
      context.publicT = languageOfBoard(context, session);
      if (turn && turn !== String(session.state.turn)) {
        repaint(context, session);
        return refusedWithWayBack(context, session, phrase('board.stale'));
      }
      const state = game.renamed(session.state, context.person);
      const answer = await press(
        context,
        { ...session, state },
        detail || String(Object.values(context.values)[0] ?? ''),
      );
      if ('board' in answer && answer.board?.id === id && answer.board.version > session.version)
        await checkSingleClick(context);
      return answer;
    };
  const again: Press<State> = async ({ publicT }, session) => ({
    kind: 'reply',
    message: shown(publicT, view, session),
    board: session,
  });
  return {
    game,
    view: (t, sessionRow) => {
      const state = stateOf(game, sessionRow);
      return state && shown(t, view, { ...sessionRow, state });
    },
    controls: Object.fromEntries(
      Object.entries({ show: again, ...presses }).map(([action, press]) => [`${game.name}:${action}`, control(press)]),
    ),
  };
}

/** A control answers by redrawing its board, and a command, or a control elsewhere, with a fresh one. */
export function boardReply<State extends BaseState>(
  context: CommandContext,
  view: View<State>,
  session: Session<State>,
): Answer {
  return {
    kind: isOnBoard(context, session) ? 'update' : 'reply',
    message: shown(languageOfBoard(context, session), view, session),
    board: session,
  };
}

/** Opens a game without money. */
export async function startGame<State extends BaseState>(
  context: CommandContext,
  game: Game<State>,
  view: View<State>,
  first: (player: Account, moveContext: MoveContext) => Step<State>,
): Promise<Answer> {
  const step = first(await ensureAccount(context, context.person), moveContextOf(context));
  return boardReply(context, view, await saveStep(context, newSession(context, game, context.id), step));
}

/** A move in a game without money. */
export const onMove =
  <State extends BaseState>(
    view: View<State>,
    move: (state: State, player: Account, moveContext: MoveContext, detail: string) => Step<State>,
  ): Press<State> =>
  async (context, session, detail) => {
    const step = move(session.state, await ensureAccount(context, context.person), moveContextOf(context), detail);
    return boardReply(context, view, await saveStep(context, session, step));
  };

/** Ends a game early, and returns any stakes. Its board stays, without its buttons, and a table's sums it up. */
export async function endGame(context: CommandContext, row: SessionRow): Promise<void> {
  const read = readSession(context.app.games, row);
  if (!read) return closeAndRefund(context, row);
  const { game, state } = read;
  if (read.stakes().length === 0) return endKeepingBoard(context, { ...row, state });
  if (!('stakes' in game && game.refunded)) return closeAndRefund(context, row);
  await refundStakes(context.db, row, context.nowMs);
  endKeepingBoard(context, { ...row, state: game.refunded(state) });
}

export function endKeepingBoard(context: CommandContext, session: Session<BaseState>): void {
  repaint(context, save(context, session, { ...session.state, dueMs: null }));
}

export const isOnBoard = (context: CommandContext, { id }: Session<unknown>): boolean =>
  context.kind === 'control' && sessionIdOf(context) === id;

/** A refusal with a button that brings the game's board down to the foot of the channel. */
export const refusedWithWayBack = ({ t }: CommandContext, session: Session<unknown>, why: Phrase): Answer =>
  refused(t, why, { components: [row(button(t('board.show'), anyTurn(session, 'show')))] });

/** Refuses a new game or bet where the managers have turned it off. What is under way can always be finished. */
export function checkAllowed(context: CommandContext, gameId: string): void {
  if (context.settings.gamesOff.includes(gameId))
    refuse('settings.game-off', { game: context.app.games.titleOf(gameId) });
  checkChannel(context);
}

function shown<State extends BaseState>(t: Language, view: View<State>, session: Session<State>): Message {
  return session.state.dueMs === null ? { ...view(t, session), components: [] } : view(t, session);
}
