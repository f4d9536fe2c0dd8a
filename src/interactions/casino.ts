import { ensureAccount } from '../bank/accounts.ts';
import { type PlainCode, phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import type { Amount } from '../games/engines/amount.ts';
import { type BetContext, type CasinoGame, type CasinoStep, checkNotOnBreak } from '../games/engines/casino.ts';
import { placeBets } from '../games/engines/chips.ts';
import { chipsTyped, isFree } from '../games/engines/entry.ts';
import type { Limits, Player } from '../games/engines/player.ts';
import type { Layouts } from '../games/engines/repeat.ts';
import { bettorAt, isExcused, seatOf, type Table } from '../games/engines/table.ts';
import type { Bet, BetRules, Bettor, Chips } from '../games/engines/wagers.ts';
import { applyCasinoMove, ensureMover, findMover, type Mover } from '../sessions/casino.ts';
import { current, newSession, onlySession, repaint } from '../sessions/session.ts';
import type { Session } from '../sessions/state.ts';
import { type Account, accountsStakedIn } from '../store/accounts.ts';
import { liveTableAndSolo } from '../store/sessions.ts';
import type { Pages } from '../views/pad/pad.ts';
import { newsOfBet, type SlipWords, slip } from '../views/pad/slip.ts';
import { boardReply, checkAllowed, isOnBoard, type Press, refusedWithWayBack, type View } from './board.ts';
import { type Answer, type CommandContext, reply } from './input.ts';
import { languageOfBoard } from './languages.ts';
import { readEntry } from './reading-bets.ts';
import { checkLength, playSolo, type SoloConfig } from './solo.ts';

export type TableMove<T> = (table: T, player: Player, betContext: BetContext) => CasinoStep<T>;

/** What sets one game with a table apart from another. The rest of their commands is the same, and is here. */
export interface CasinoConfig<T extends Table> extends SoloConfig {
  table: CasinoGame<T>;
  tableView: View<T>;
  betRulesOf(table: T): BetRules;
  spotsOf(on: string, table: T, bets: Bet[]): string[];
  /** What one tap on a bet stakes, if not just the player's chip. */
  tapCents?(bet: string, chipCents: number): number;
  layouts: Layouts<T>;
  undo: TableMove<T>;
  /** Takes down the bet that is named, or all that may come down. */
  remove(table: T, player: Player, on: string | undefined, betContext: BetContext): CasinoStep<T>;
  leave: TableMove<T>;
  words: SlipWords<T>;
  pages: Pages<T>;
}

export const tableIn = <T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
): Promise<Session<T> | undefined> => onlySession(context, config.table);

/** A typed bet goes on the channel's table if one is open to the person, and is played at once if not. */
export async function bet<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  typedAmount: string,
  typedOn: string,
): Promise<Answer> {
  const { db, person } = context;
  const [rows, found] = await Promise.all([
    liveTableAndSolo(db, context, { table: config.table.name, solo: config.solo.name }, person.id),
    findMover(context, config.table.gameId),
  ]);
  const [tableRow, soloRow] = [config.table, config.solo].map(({ name }) => rows.find(({ game }) => game === name));
  const table = tableRow && (await current(context, config.table, tableRow));
  if (table) context.publicT = languageOfBoard(context, table);
  const [amount, on] = readEntry(context, config.typing, typedAmount, typedOn);
  if (!table || isExcused(table.state, person.id)) return playSolo(context, config, amount, on, soloRow, found);
  checkLength(config, on);
  if (isFree(amount, on))
    return refusedWithWayBack(context, table, phrase('table.not-free', { minBetCents: context.settings.minBetCents }));
  const placed = await applyBet(
    context,
    config,
    table,
    (bettor) => chipsEntered(config, table.state, bettor, on, amount),
    found,
  );
  return betReceipt(context, config, placed);
}

/** A table after a bet, and whoever made it. */
interface Placed<T> {
  session: Session<T>;
  player: Account;
}

/** A bet plays no round, so it loads nobody else at the table. */
export async function applyBet<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  session: Session<T>,
  chipsFor: (bettor: Bettor) => Chips,
  found?: Partial<Mover>,
): Promise<Placed<T>> {
  checkAllowed(context, config.table.gameId);
  const { player, round } = await ensureMover(context, config.table.gameId, found);
  // Before any advice on how to bet.
  checkNotOnBreak(player, context.nowMs);
  const rules = config.betRulesOf(session.state);
  const next = applyCasinoMove(context, session, { round, players: [player], causes: [context.id] }, (betContext) => {
    const chips = chipsFor(bettorAt(session.state, player, rules, betContext));
    return placeBets(session.state, player, chips, rules, betContext);
  });
  const balanceCents = seatOf(next.state, player.id)?.bankrollCents ?? player.balanceCents;
  return { session: next, player: { ...player, balanceCents } };
}

/** What one tap on a bet puts down: the player's chip, in the bet's proper units where the limit has room for them. */
export function chipsTapped<T extends Table>(config: CasinoConfig<T>, table: T, bettor: Bettor, on: string): Chips {
  const chipCents = chipWithin(bettor.limits, bettor.player.chipCents);
  const cents = config.tapCents?.(on, chipCents) ?? chipCents;
  const fits = cents <= bettor.limits.maxBetCents || bettor.rules.setNamed?.(on);
  return chipsEntered(config, table, bettor, on, { cents: fits ? cents : chipCents });
}

export const chipsEntered = <T extends Table>(
  config: CasinoConfig<T>,
  table: T,
  bettor: Bettor,
  on: string,
  amount: Amount,
): Chips => chipsTyped(on, amount, (each) => config.spotsOf(each, table, bettor.bets), bettor);

export async function startTable<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  open: (opener: Player, betContext: BetContext) => T,
): Promise<Answer> {
  const { gameId } = config.table;
  checkAllowed(context, gameId);
  const table = await tableIn(context, config);
  if (table) return refusedWithWayBack(context, table, phrase('table.already-open', { game: gameId }));
  const { player, round } = await ensureMover(context, gameId);
  const session = newSession(context, config.table, context.id);
  const opened = applyCasinoMove(context, session, { round, players: [], causes: [] }, (betContext) => ({
    state: open(player, betContext),
  }));
  return boardReply(context, config.tableView, opened);
}

/** A move made on the board redraws it. One made by command gets a private receipt, and the board updater redraws it. */
export const onBet =
  <T extends Table>(config: CasinoConfig<T>, chipsFor: (table: T, bettor: Bettor, detail: string) => Chips): Press<T> =>
  async (context, session, detail) => {
    const placed = await applyBet(context, config, session, (bettor) => chipsFor(session.state, bettor, detail));
    return isOnBoard(context, session)
      ? boardReply(context, config.tableView, placed.session)
      : betReceipt(context, config, placed);
  };

/** Any move at a table but a bet. It may play the round. */
export async function applyMove<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  session: Session<T>,
  move: TableMove<T>,
): Promise<Session<T>> {
  const { gameId } = config.table;
  const [found, staked] = await Promise.all([findMover(context, gameId), accountsStakedIn(context.db, session.id)]);
  const { player, round } = await ensureMover(context, gameId, found);
  const loaded = { round, players: [...staked, player], causes: [context.id] };
  return applyCasinoMove(context, session, loaded, (betContext) => move(session.state, player, betContext));
}

export const removing =
  <T extends Table>({ remove }: CasinoConfig<T>, on?: string): TableMove<T> =>
  (table, player, betContext) =>
    remove(table, player, on, betContext);

/** `news` heads the receipt. */
export const onTableMove =
  <T extends Table>(config: CasinoConfig<T>, move: TableMove<T>, news?: PlainCode): Press<T> =>
  async (context, last) => {
    const session = await applyMove(context, config, last, move);
    if (isOnBoard(context, session)) return boardReply(context, config.tableView, session);
    const player = await ensureAccount(context, context.person);
    return receipt(context, config, { session, player }, news && context.t(news));
  };

/** A command that needs the channel's table. */
export async function atTable<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  press: Press<T>,
): Promise<Answer> {
  const table = (await tableIn(context, config)) ?? refuse('table.none', { game: config.table.gameId });
  context.publicT = languageOfBoard(context, table);
  return press(context, table, '');
}

/** A person's own chip, kept within the server's limits. */
export const chipWithin = ({ minBetCents, maxBetCents }: Limits, chipCents: number): number =>
  Math.min(Math.max(chipCents, minBetCents), maxBetCents);

export function betReceipt<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  placed: Placed<T>,
): Answer {
  const { state } = placed.session;
  return receipt(context, config, placed, newsOfBet(context.t, config.words, state, seatOf(state, context.person.id)));
}

function receipt<T extends Table>(
  context: CommandContext,
  { table: { gameId }, words }: CasinoConfig<T>,
  { session, player: { id, balanceCents } }: Placed<T>,
  news?: string,
): Answer {
  repaint(context, session);
  return reply(
    slip(context.t, words, { gameId, table: session.state, seat: seatOf(session.state, id), balanceCents, news }),
  );
}
