import { accountOf } from '../bank/accounts.ts';
import { rebuy } from '../bank/refills.ts';
import { dollars } from '../common/money.ts';
import { refuse } from '../common/refusal.ts';
import { counted, isolated } from '../common/text.ts';
import { type Amount, isFree, parseAmount } from '../games/engines/amount.ts';
import { type Casino, type CasinoGame, type CasinoStep, checkNotOnBreak } from '../games/engines/casino.ts';
import type { Limits, Player } from '../games/engines/player.ts';
import { betAlone, type Solo, type SoloRules, stop } from '../games/engines/solo.ts';
import { bettorAt, placeBets, seatOf, type Table } from '../games/engines/table.ts';
import { type Bet, type Bettor, chipsOn, type Layout } from '../games/engines/wagers.ts';
import { play, wager } from '../sessions/runner.ts';
import { newSession, onlySession, repaint, type Session } from '../sessions/session.ts';
import { updateAccount } from '../store/accounts.ts';
import type { Settings } from '../store/servers.ts';
import { betModal, CHIP_CENTS, MAX_TYPED_BETS, myBets } from '../views/casino.ts';
import { anyTurn, onTurn } from '../views/controls.ts';
import { countdown, lines, notice } from '../views/message.ts';
import { type Board, board, checkAllowed, isOnBoard, type Press, showing, type View, withWayBack } from './board.ts';
import { type Answer, prompt, reply, typed, type Visit } from './input.ts';

export type TableMove<T> = (table: T, player: Player, casino: Casino) => CasinoStep<T>;

/** What sets craps and roulette apart. The rest of their commands is the same, and is here. */
export interface Pit<T extends Table> {
  table: CasinoGame<T>;
  tableView: View<T>;
  layoutOf(table: T): Layout;
  spotsOf(on: string, table: T, bets: Bet[]): string[];
  solo: CasinoGame<Solo>;
  soloView: View<Solo>;
  soloRules(settings: Settings): SoloRules;
  /** Some bets, as they might be typed. */
  examples: string;
  /** What happens when the table's countdown ends. */
  whenDue: string;
}

export const tableIn = <T extends Table>(visit: Visit, pit: Pit<T>): Promise<Session<T> | undefined> =>
  onlySession(visit, pit.table);

/** A typed bet goes on the channel's table if one is open, and is played at once if not. */
export async function bet<T extends Table>(visit: Visit, pit: Pit<T>, amount: Amount, on: string): Promise<Answer> {
  // Change bet puts this text back in a field of that size.
  if (on.length > MAX_TYPED_BETS)
    refuse('too-long', `Bets take ${counted(MAX_TYPED_BETS, 'character')} at most. Try ${pit.examples}.`);
  const table = await tableIn(visit, pit);
  if (!table) return soloBet(visit, pit, amount, on, await onlySession(visit, pit.solo, visit.person.id));
  if (isFree(amount)) {
    const least = dollars(visit.settings.minBetCents);
    return reply(withWayBack(table, `Bets at this channel's table start at ${least}. Play for nothing in another.`));
  }
  return betting(pit, () => amount)(visit, table, on);
}

async function soloBet<T extends Table>(
  visit: Visit,
  pit: Pit<T>,
  amount: Amount,
  on: string,
  last?: Session<Solo>,
): Promise<Answer> {
  checkAllowed(visit, pit.solo.house);
  const player = await accountOf(visit, visit.person);
  const session = last ?? newSession(visit, pit.solo, visit.id, player.id);
  const move = (casino: Casino): CasinoStep<Solo> =>
    betAlone(last?.state.turn ?? 0, player, amount, on, pit.soloRules(visit.settings), casino);
  return showing(
    visit,
    pit.soloView,
    await wager(visit, pit.solo.house, session, move, { player, interactionId: visit.id }),
  );
}

export async function open<T extends Table>(
  visit: Visit,
  pit: Pit<T>,
  opening: (opener: Player, casino: Casino) => T,
): Promise<Answer> {
  const { house } = pit.table;
  checkAllowed(visit, house);
  const table = await tableIn(visit, pit);
  if (table)
    return reply(withWayBack(table, `This channel has a ${house} table already. Any bet gives you a seat at it.`));
  const player = await accountOf(visit, visit.person);
  const session = newSession(visit, pit.table, visit.id);
  return showing(
    visit,
    pit.tableView,
    await wager(visit, house, session, (casino) => ({ state: opening(player, casino) })),
  );
}

/** A move made on the board redraws it. One made by command gets a private receipt, and the writer redraws it. */
export const moving =
  <T extends Table>(pit: Pit<T>, move: TableMove<T>): Press<T> =>
  async (visit, session) => {
    const player = await accountOf(visit, visit.person);
    const next = await wager(visit, pit.table.house, session, (casino) => move(session.state, player, casino), {
      player,
      interactionId: visit.id,
    });
    if (isOnBoard(visit, next)) return showing(visit, pit.tableView, next);
    await repaint(visit, next);
    return receipt(visit, pit, next.state);
  };

export const placing =
  <T extends Table>(pit: Pit<T>, chipsFor: (table: T, bettor: Bettor, detail: string) => Bet[]): Press<T> =>
  (visit, session, detail) => {
    checkAllowed(visit, pit.table.house);
    const layout = pit.layoutOf(session.state);
    const move: TableMove<T> = (table, player, casino) => {
      // Before any advice on how to bet.
      checkNotOnBreak(player, casino.nowMs);
      return placeBets(table, player, chipsFor(table, bettorAt(table, player, layout, casino), detail), layout, casino);
    };
    return moving(pit, move)(visit, session, detail);
  };

/** Puts a chip on each spot that the press names. */
const betting = <T extends Table>(pit: Pit<T>, amountOf: (bettor: Bettor) => Amount): Press<T> =>
  placing(pit, (table, bettor, on) => chipsOn(pit.spotsOf(on, table, bettor.bets), amountOf(bettor), bettor));

/** A command that needs the channel's table. */
export async function atTable<T extends Table>(visit: Visit, pit: Pit<T>, move: TableMove<T>): Promise<Answer> {
  const table =
    (await tableIn(visit, pit)) ??
    refuse('no-table', `There is no ${pit.table.house} table in this channel, so you have no bets here.`);
  return moving(pit, move)(visit, table, '');
}

/** The solo board and the table's, with the game's own `presses` beside those that both tables have. */
export const boardsOf = <T extends Table>(pit: Pit<T>, presses: Record<string, Press<T>>): Board[] => [
  board(pit.solo, pit.soloView, soloPresses(pit)),
  board(pit.table, pit.tableView, {
    ...presses,
    chip: betting(pit, ({ player, limits }) => ({ cents: within(limits, player.chipCents) })),
    type: async (_visit, session) => prompt(betModal(anyTurn(session, 'typed'), pit.examples)),
    typed: (visit) => typedBet(visit, pit),
    mine: (visit, { state }) => receipt(visit, pit, state),
    size: async (visit, _session, choice) => {
      const chipCents =
        CHIP_CENTS.find((cents) => String(cents) === choice) ?? refuse('bad-chip', 'Pick a chip from the menu.');
      await updateAccount(visit.db, await accountOf(visit, visit.person), { chipCents });
      return reply(
        notice(
          `Each press now bets **${dollars(within(visit.settings, chipCents))}** for you, at any table in this server.`,
        ),
      );
    },
  }),
];

function soloPresses<T extends Table>(pit: Pit<T>): Record<string, Press<Solo>> {
  const own =
    (press: Press<Solo>): Press<Solo> =>
    (visit, session, detail) => {
      if (visit.person.id === session.ownerId) return press(visit, session, detail);
      return refuse(
        'not-yours',
        `Those buttons are ${isolated(session.state.player.name)}'s. Make your own bet with /${pit.solo.house} bet.`,
      );
    };
  const alone = (press: Press<Solo>): Press<Solo> =>
    own(async (visit, session, detail) => {
      const table = await tableIn(visit, pit);
      return table
        ? reply(withWayBack(table, 'A table has opened in this channel, so bets go there now.'))
        : press(visit, session, detail);
    });
  return {
    again: alone((visit, last) => soloBet(visit, pit, { cents: last.state.chipCents }, last.state.on, last)),
    change: alone(async (_visit, session) => prompt(betModal(onTurn(session, 'typed'), pit.examples, session.state))),
    typed: alone((visit) => typedBet(visit, pit)),
    stop: own(async (visit, session) => showing(visit, pit.soloView, await play(visit, session, stop(session.state)))),
    rebuy: own(async (visit, session) => {
      const { balanceCents } = await rebuy(visit, await accountOf(visit, visit.person));
      const state = { ...session.state, turn: session.state.turn + 1, busted: false, bankrollCents: balanceCents };
      return showing(visit, pit.soloView, await play(visit, session, { state }));
    }),
  };
}

const typedBet = <T extends Table>(visit: Visit, pit: Pit<T>): Promise<Answer> =>
  bet(visit, pit, parseAmount(typed(visit, 'amount')), typed(visit, 'on'));

/** A person's own chip, kept within the server's limits. */
const within = ({ minBetCents, maxBetCents }: Limits, chipCents: number): number =>
  Math.min(Math.max(chipCents, minBetCents), maxBetCents);

async function receipt<T extends Table>(visit: Visit, pit: Pit<T>, table: T): Promise<Answer> {
  const { balanceCents, chipCents } = await accountOf(visit, visit.person);
  const seat = seatOf(table, visit.person.id);
  const headline = lines(
    (!seat || seat.status === 'left') &&
      `You have no seat at the table${seat ? ', but contract bets ride to their decision' : ''}.`,
    seat && table.roundAtMs !== null && `${pit.whenDue} ${countdown(table.roundAtMs)}.`,
    `-# Each press on the board bets ${dollars(within(visit.settings, chipCents))} for you.`,
  );
  return reply(myBets(`💰 Your ${pit.table.house} bets`, seat ?? { bets: [] }, balanceCents, headline));
}
