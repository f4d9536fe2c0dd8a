import { ensureAccount } from '../bank/accounts.ts';
import { rebuy } from '../bank/refills.ts';
import { dollars } from '../common/money.ts';
import { refuse } from '../common/refusal.ts';
import { counted, isolated } from '../common/text.ts';
import { type Amount, isFree, parseAmount } from '../games/engines/amount.ts';
import { type BetContext, type CasinoGame, type CasinoStep, checkNotOnBreak } from '../games/engines/casino.ts';
import type { Limits, Player } from '../games/engines/player.ts';
import { betAlone, type Solo, type SoloRules, stop } from '../games/engines/solo.ts';
import { bettorAt, placeBets, seatOf, type Table } from '../games/engines/table.ts';
import { type Bet, type BetRules, type Bettor, chipsOn } from '../games/engines/wagers.ts';
import { applyCasinoMove, saveStep } from '../sessions/runner.ts';
import { newSession, onlySession, repaint, type Session } from '../sessions/session.ts';
import { updateAccount } from '../store/accounts.ts';
import type { Settings } from '../store/servers.ts';
import { betModal, CHIP_CENTS, MAX_TYPED_BETS, myBets } from '../views/casino.ts';
import { anyTurn, onTurn } from '../views/controls.ts';
import { countdown, lines, notice } from '../views/message.ts';
import { type Board, board, boardReply, checkAllowed, isOnBoard, type Press, type View, withWayBack } from './board.ts';
import { type Answer, type CommandContext, prompt, reply, typed } from './input.ts';

export type TableMove<T> = (table: T, player: Player, betContext: BetContext) => CasinoStep<T>;

/** What sets craps and roulette apart. The rest of their commands is the same, and is here. */
export interface CasinoConfig<T extends Table> {
  table: CasinoGame<T>;
  tableView: View<T>;
  betRulesOf(table: T): BetRules;
  spotsOf(on: string, table: T, bets: Bet[]): string[];
  solo: CasinoGame<Solo>;
  soloView: View<Solo>;
  soloRules(settings: Settings): SoloRules;
  /** Some bets, as they might be typed. */
  examples: string;
  /** What happens when the table's countdown ends. */
  whenDue: string;
}

export const tableIn = <T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
): Promise<Session<T> | undefined> => onlySession(context, config.table);

/** A typed bet goes on the channel's table if one is open, and is played at once if not. */
export async function bet<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  amount: Amount,
  on: string,
): Promise<Answer> {
  // Change bet puts this text back in a field of that size.
  if (on.length > MAX_TYPED_BETS)
    refuse('too-long', `Bets take ${counted(MAX_TYPED_BETS, 'character')} at most. Try ${config.examples}.`);
  const table = await tableIn(context, config);
  if (!table) return soloBet(context, config, amount, on, await onlySession(context, config.solo, context.person.id));
  if (isFree(amount)) {
    const least = dollars(context.settings.minBetCents);
    return reply(withWayBack(table, `Bets at this channel's table start at ${least}. Play for nothing in another.`));
  }
  return betting(config, () => amount)(context, table, on);
}

async function soloBet<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  amount: Amount,
  on: string,
  last?: Session<Solo>,
): Promise<Answer> {
  checkAllowed(context, config.solo.gameId);
  const player = await ensureAccount(context, context.person);
  const session = last ?? newSession(context, config.solo, context.id, player.id);
  const move = (betContext: BetContext): CasinoStep<Solo> =>
    betAlone(last?.state.turn ?? 0, player, amount, on, config.soloRules(context.settings), betContext);
  return boardReply(
    context,
    config.soloView,
    await applyCasinoMove(context, config.solo.gameId, session, move, { player, interactionId: context.id }),
  );
}

export async function startTable<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  opening: (opener: Player, betContext: BetContext) => T,
): Promise<Answer> {
  const { gameId } = config.table;
  checkAllowed(context, gameId);
  const table = await tableIn(context, config);
  if (table)
    return reply(withWayBack(table, `This channel has a ${gameId} table already. Any bet gives you a seat at it.`));
  const player = await ensureAccount(context, context.person);
  const session = newSession(context, config.table, context.id);
  return boardReply(
    context,
    config.tableView,
    await applyCasinoMove(context, gameId, session, (betContext) => ({ state: opening(player, betContext) })),
  );
}

/** A move made on the board redraws it. One made by command gets a private receipt, and the board updater redraws it. */
export const onTableMove =
  <T extends Table>(config: CasinoConfig<T>, move: TableMove<T>): Press<T> =>
  async (context, session) => {
    const player = await ensureAccount(context, context.person);
    const next = await applyCasinoMove(
      context,
      config.table.gameId,
      session,
      (betContext) => move(session.state, player, betContext),
      {
        player,
        interactionId: context.id,
      },
    );
    if (isOnBoard(context, next)) return boardReply(context, config.tableView, next);
    await repaint(context, next);
    return receipt(context, config, next.state);
  };

export const onBet =
  <T extends Table>(config: CasinoConfig<T>, chipsFor: (table: T, bettor: Bettor, detail: string) => Bet[]): Press<T> =>
  (context, session, detail) => {
    checkAllowed(context, config.table.gameId);
    const rules = config.betRulesOf(session.state);
    const move: TableMove<T> = (table, player, betContext) => {
      // Before any advice on how to bet.
      checkNotOnBreak(player, betContext.nowMs);
      return placeBets(
        table,
        player,
        chipsFor(table, bettorAt(table, player, rules, betContext), detail),
        rules,
        betContext,
      );
    };
    return onTableMove(config, move)(context, session, detail);
  };

/** Puts a chip on each spot that the press names. */
const betting = <T extends Table>(config: CasinoConfig<T>, amountOf: (bettor: Bettor) => Amount): Press<T> =>
  onBet(config, (table, bettor, on) => chipsOn(config.spotsOf(on, table, bettor.bets), amountOf(bettor), bettor));

/** A command that needs the channel's table. */
export async function atTable<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  move: TableMove<T>,
): Promise<Answer> {
  const table =
    (await tableIn(context, config)) ??
    refuse('no-table', `There is no ${config.table.gameId} table in this channel, so you have no bets here.`);
  return onTableMove(config, move)(context, table, '');
}

/** The solo board and the table's, with the game's own `presses` beside those that both tables have. */
export const boardsOf = <T extends Table>(config: CasinoConfig<T>, presses: Record<string, Press<T>>): Board[] => [
  board(config.solo, config.soloView, soloPresses(config)),
  board(config.table, config.tableView, {
    ...presses,
    chip: betting(config, ({ player, limits }) => ({ cents: within(limits, player.chipCents) })),
    type: async (_context, session) => prompt(betModal(anyTurn(session, 'typed'), config.examples)),
    typed: (context) => typedBet(context, config),
    mine: (context, { state }) => receipt(context, config, state),
    size: async (context, _session, choice) => {
      const chipCents =
        CHIP_CENTS.find((cents) => String(cents) === choice) ?? refuse('bad-chip', 'Pick a chip from the menu.');
      await updateAccount(context.db, await ensureAccount(context, context.person), { chipCents });
      return reply(
        notice(
          `Each press now bets **${dollars(within(context.settings, chipCents))}** for you, at any table in this server.`,
        ),
      );
    },
  }),
];

function soloPresses<T extends Table>(config: CasinoConfig<T>): Record<string, Press<Solo>> {
  const own =
    (press: Press<Solo>): Press<Solo> =>
    (context, session, detail) => {
      if (context.person.id === session.ownerId) return press(context, session, detail);
      return refuse(
        'not-yours',
        `Those buttons are ${isolated(session.state.player.name)}'s. Make your own bet with /${config.solo.gameId} bet.`,
      );
    };
  const alone = (press: Press<Solo>): Press<Solo> =>
    own(async (context, session, detail) => {
      const table = await tableIn(context, config);
      return table
        ? reply(withWayBack(table, 'A table has opened in this channel, so bets go there now.'))
        : press(context, session, detail);
    });
  return {
    again: alone((context, last) => soloBet(context, config, { cents: last.state.chipCents }, last.state.on, last)),
    change: alone(async (_context, session) =>
      prompt(betModal(onTurn(session, 'typed'), config.examples, session.state)),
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

/** A person's own chip, kept within the server's limits. */
const within = ({ minBetCents, maxBetCents }: Limits, chipCents: number): number =>
  Math.min(Math.max(chipCents, minBetCents), maxBetCents);

async function receipt<T extends Table>(context: CommandContext, config: CasinoConfig<T>, table: T): Promise<Answer> {
  const { balanceCents, chipCents } = await ensureAccount(context, context.person);
  const seat = seatOf(table, context.person.id);
  const headline = lines(
    (!seat || seat.status === 'left') &&
      `You have no seat at the table${seat ? ', but contract bets ride to their decision' : ''}.`,
    seat && table.roundAtMs !== null && `${config.whenDue} ${countdown(table.roundAtMs)}.`,
    `-# Each press on the board bets ${dollars(within(context.settings, chipCents))} for you.`,
  );
  return reply(myBets(`💰 Your ${config.table.gameId} bets`, seat ?? { bets: [] }, balanceCents, headline));
}
