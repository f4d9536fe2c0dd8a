import { ensureAccount } from '../bank/accounts.ts';
import { type Code, phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import type { Amount } from '../games/engines/amount.ts';
import { type BetContext, type CasinoGame, type CasinoStep, checkNotOnBreak } from '../games/engines/casino.ts';
import { placeBets } from '../games/engines/chips.ts';
import { chipsTyped, isFree } from '../games/engines/entry.ts';
import type { Limits, Player } from '../games/engines/player.ts';
import type { Layouts } from '../games/engines/repeat.ts';
import { bettorAt, isExcused, isHere, seatOf, type Table } from '../games/engines/table.ts';
import type { Bet, BetRules, Bettor, Chips } from '../games/engines/wagers.ts';
import { applyCasinoMove, ensureMover, findMover, type Mover } from '../sessions/casino.ts';
import { current, newSession, onlySession, repaint } from '../sessions/session.ts';
import type { Session } from '../sessions/state.ts';
import { accountsStakedIn } from '../store/accounts.ts';
import { liveBareSessions } from '../store/sessions.ts';
import { myBets } from '../views/casino.ts';
import { countdown, lines } from '../views/message.ts';
import { boardReply, checkAllowed, isOnBoard, type Press, refusedWithWayBack, type View } from './board.ts';
import { type Answer, type CommandContext, reply } from './input.ts';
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
  /** Says `when` the table's countdown ends, and what happens then. */
  whenDue: Code;
}

export const tableIn = <T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
): Promise<Session<T> | undefined> => onlySession(context, config.table);

/** A typed bet goes on the channel's table if one is open to the person, and is played at once if not. */
export async function bet<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  amount: Amount,
  on: string,
): Promise<Answer> {
  const { db, person } = context;
  const [[tableRow], [soloRow], found] = await Promise.all([
    liveBareSessions(db, context, config.table.name, ''),
    liveBareSessions(db, context, config.solo.name, person.id),
    findMover(context, config.table.gameId),
  ]);
  const table = tableRow && (await current(context, config.table, tableRow));
  if (!table || isExcused(table.state, person.id))
    return playSolo(context, config, amount, on, soloRow && (await current(context, config.solo, soloRow)), found);
  checkLength(config, on);
  if (isFree(amount, on))
    return refusedWithWayBack(context, table, phrase('table.not-free', { minBetCents: context.settings.minBetCents }));
  return tableBet(
    context,
    config,
    table,
    (bettor) => ({ added: chipsNamed(config, table.state, bettor, on, amount) }),
    found,
  );
}

/** A bet plays no round, so it loads nobody else at the table. */
async function tableBet<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  session: Session<T>,
  chipsFor: (bettor: Bettor) => Chips,
  found?: Partial<Mover>,
): Promise<Answer> {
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
  return tableReply(context, config, next, { ...player, balanceCents });
}

/** What one tap on a bet puts down: the player's chip, in the bet's proper units where the limit has room for them. */
export function chipsTapped<T extends Table>(config: CasinoConfig<T>, table: T, bettor: Bettor, on: string): Chips {
  const chipCents = within(bettor.limits, bettor.player.chipCents);
  const cents = config.tapCents?.(on, chipCents) ?? chipCents;
  const fits = cents <= bettor.limits.maxBetCents || bettor.rules.setNamed?.(on);
  return { added: chipsNamed(config, table, bettor, on, { cents: fits ? cents : chipCents }) };
}

const chipsNamed = <T extends Table>(
  config: CasinoConfig<T>,
  table: T,
  bettor: Bettor,
  on: string,
  amount: Amount,
): Bet[] => chipsTyped(on, amount, (each) => config.spotsOf(each, table, bettor.bets), bettor).added;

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

export const onBet =
  <T extends Table>(config: CasinoConfig<T>, chipsFor: (table: T, bettor: Bettor, detail: string) => Chips): Press<T> =>
  (context, session, detail) =>
    tableBet(context, config, session, (bettor) => chipsFor(session.state, bettor, detail));

/** Any move at a table but a bet. It may play the round. */
export const onTableMove =
  <T extends Table>(config: CasinoConfig<T>, move: TableMove<T>): Press<T> =>
  async (context, session) => {
    const { gameId } = config.table;
    const [found, staked] = await Promise.all([findMover(context, gameId), accountsStakedIn(context.db, session.id)]);
    const { player, round } = await ensureMover(context, gameId, found);
    const loaded = { round, players: [...staked, player], causes: [context.id] };
    const next = applyCasinoMove(context, session, loaded, (betContext) => move(session.state, player, betContext));
    return tableReply(context, config, next);
  };

/** A move made on the board redraws it. One made by command gets a private receipt, and the board updater redraws it. */
async function tableReply<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  session: Session<T>,
  player?: Player,
): Promise<Answer> {
  if (isOnBoard(context, session)) return boardReply(context, config.tableView, session);
  repaint(context, session);
  return receipt(context, config, session.state, player ?? (await ensureAccount(context, context.person)));
}

/** A command that needs the channel's table. */
export async function atTable<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  press: Press<T>,
): Promise<Answer> {
  const table = (await tableIn(context, config)) ?? refuse('table.none', { game: config.table.gameId });
  return press(context, table, '');
}

/** A person's own chip, kept within the server's limits. */
export const within = ({ minBetCents, maxBetCents }: Limits, chipCents: number): number =>
  Math.min(Math.max(chipCents, minBetCents), maxBetCents);

export function receipt<T extends Table>(
  context: CommandContext,
  config: CasinoConfig<T>,
  table: T,
  { balanceCents, chipCents }: Player,
): Answer {
  const { t, person, settings } = context;
  const held = seatOf(table, person.id);
  const seat = held && isHere(held) ? held : undefined;
  const headline = lines(
    !seat && t('my-bets.no-seat'),
    seat?.status === 'left' && t('my-bets.riding'),
    seat && table.roundAtMs !== null && t({ code: config.whenDue, values: { when: countdown(table.roundAtMs) } }),
    `-# ${t('my-bets.chip', { cents: within(settings, chipCents) })}`,
  );
  const title = t('my-bets.title', { game: config.table.gameId });
  return reply(myBets(t, title, seat ?? { bets: [] }, balanceCents, headline));
}
