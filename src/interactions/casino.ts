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
/** `detail` is what the button stood for, or the menu's choice. */
export type ChipsFor<T> = (table: T, bettor: Bettor, detail: string) => Chips;

/** What sets one game with a table apart from another. */
interface CasinoConfig<T extends Table> extends SoloConfig {
  table: CasinoGame<T>;
  tableView: View<T>;
  betRulesOf(table: T): BetRules;
  spotsOf(on: string, table: T, bets: Bet[]): string[];
  /** What one tap on a bet stakes, if not just the player's chip. */
  tapCents?(bet: string, chipCents: number): number;
  layouts: Layouts<T>;
  undo: TableMove<T>;
  remove(table: T, player: Player, on: string | undefined, betContext: BetContext): CasinoStep<T>;
  leave: TableMove<T>;
  words: SlipWords<T>;
  pages: Pages<T>;
}

/** A table after a move, and whoever made it. */
export interface Moved<T> {
  session: Session<T>;
  player: Account;
  /** What has just happened, in Markdown. */
  news?: string;
}

/** A person's own chip, kept within the server's limits. */
export const chipWithin = ({ minBetCents, maxBetCents }: Limits, chipCents: number): number =>
  Math.min(Math.max(chipCents, minBetCents), maxBetCents);

/** What the commands and buttons of every game with a table do. */
export class Casino<T extends Table> {
  readonly config: CasinoConfig<T>;
  readonly gameId: string;

  constructor(config: CasinoConfig<T>) {
    this.config = config;
    this.gameId = config.table.gameId;
  }

  tableIn(context: CommandContext): Promise<Session<T> | undefined> {
    return onlySession(context, this.config.table);
  }

  async open(context: CommandContext, first: (opener: Player, betContext: BetContext) => T): Promise<Answer> {
    checkAllowed(context, this.gameId);
    const table = await this.tableIn(context);
    if (table) return refusedWithWayBack(context, table, phrase('table.already-open', { game: this.gameId }));
    const { player, round } = await ensureMover(context, this.gameId);
    const session = newSession(context, this.config.table, context.id);
    const opened = applyCasinoMove(context, session, { round, players: [], causes: [] }, (betContext) => ({
      state: first(player, betContext),
    }));
    return boardReply(context, this.config.tableView, opened);
  }

  /** A typed bet goes on the channel's table if one is open to the person, and is played at once if not. */
  async bet(context: CommandContext, typedAmount: string, typedOn: string): Promise<Answer> {
    const { config } = this;
    const { db, person, settings } = context;
    const [rows, found] = await Promise.all([
      liveTableAndSolo(db, context, { table: config.table.name, solo: config.solo.name }, person.id),
      findMover(context, this.gameId),
    ]);
    const [tableRow, soloRow] = [config.table, config.solo].map(({ name }) => rows.find(({ game }) => game === name));
    const table = tableRow && (await current(context, config.table, tableRow));
    if (table) context.publicT = languageOfBoard(context, table);
    const [amount, on] = readEntry(context, config.typing, typedAmount, typedOn);
    if (!table || isExcused(table.state, person.id)) return playSolo(context, config, amount, on, soloRow, found);
    checkLength(config, on);
    if (isFree(amount, on))
      return refusedWithWayBack(context, table, phrase('table.not-free', { minBetCents: settings.minBetCents }));
    return this.receipt(context, await this.applyBet(context, table, this.entered(amount), on, found));
  }

  /** A command that needs the channel's table. */
  async atTable(context: CommandContext, press: Press<T>): Promise<Answer> {
    const table = (await this.tableIn(context)) ?? refuse('table.none', { game: this.gameId });
    context.publicT = languageOfBoard(context, table);
    return press(context, table, '');
  }

  /** The chips for bets that were typed with this `amount`. */
  entered(amount: Amount): ChipsFor<T> {
    return (table, bettor, on) => chipsTyped(on, amount, (bet) => this.config.spotsOf(bet, table, bettor.bets), bettor);
  }

  /** What one tap on a bet puts down: the player's chip, in the bet's proper units where the limit has room for them. */
  readonly tapped: ChipsFor<T> = (table, bettor, on) => {
    const chipCents = chipWithin(bettor.limits, bettor.player.chipCents);
    const cents = this.config.tapCents?.(on, chipCents) ?? chipCents;
    const fits = cents <= bettor.limits.maxBetCents || bettor.rules.setNamed?.(on);
    return this.entered({ cents: fits ? cents : chipCents })(table, bettor, on);
  };

  /** Takes down the bet that is named, or all that may come down. */
  removing(on?: string): TableMove<T> {
    return (table, player, betContext) => this.config.remove(table, player, on, betContext);
  }

  /** A move made on the board redraws it. One made by command gets a private receipt. */
  onBet(chipsFor: ChipsFor<T>): Press<T> {
    return async (context, last, detail) => {
      const placed = await this.applyBet(context, last, chipsFor, detail);
      if (isOnBoard(context, last)) return boardReply(context, this.config.tableView, placed.session);
      return this.receipt(context, placed);
    };
  }

  /** `news` heads the receipt. */
  onMove(move: TableMove<T>, news?: PlainCode): Press<T> {
    return async (context, last) => {
      const session = await this.applyMove(context, last, move);
      if (isOnBoard(context, last)) return boardReply(context, this.config.tableView, session);
      const player = await ensureAccount(context, context.person);
      return this.receipt(context, { session, player, news: news && context.t(news) });
    };
  }

  /** A bet plays no round, so it loads nobody else at the table. */
  async applyBet(
    context: CommandContext,
    last: Session<T>,
    chipsFor: ChipsFor<T>,
    detail: string,
    found?: Partial<Mover>,
  ): Promise<Moved<T>> {
    checkAllowed(context, this.gameId);
    const { player, round } = await ensureMover(context, this.gameId, found);
    // Before any advice on how to bet.
    checkNotOnBreak(player, context.nowMs);
    const table = last.state;
    const rules = this.config.betRulesOf(table);
    const session = applyCasinoMove(context, last, { round, players: [player], causes: [context.id] }, (betContext) =>
      placeBets(table, player, chipsFor(table, bettorAt(table, player, rules, betContext), detail), rules, betContext),
    );
    const seat = seatOf(session.state, player.id);
    const balanceCents = seat?.bankrollCents ?? player.balanceCents;
    const news = newsOfBet(context.t, this.config.words, session.state, seat);
    return { session, player: { ...player, balanceCents }, news };
  }

  /** Any move at a table but a bet. It may play the round. */
  async applyMove(context: CommandContext, last: Session<T>, move: TableMove<T>): Promise<Session<T>> {
    const [found, staked] = await Promise.all([findMover(context, this.gameId), accountsStakedIn(context.db, last.id)]);
    const { player, round } = await ensureMover(context, this.gameId, found);
    const loaded = { round, players: [...staked, player], causes: [context.id] };
    return applyCasinoMove(context, last, loaded, (betContext) => move(last.state, player, betContext));
  }

  /** Answers in private, and leaves the board to the board updater. */
  receipt(context: CommandContext, moved: Moved<T>): Answer {
    repaint(context, moved.session);
    return reply(slip(context.t, this.config.words, moved));
  }
}
