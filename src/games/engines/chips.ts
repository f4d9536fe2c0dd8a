// Chips going down on a table, and coming back.
import { refuse } from '../../common/refusal.ts';
import { type BetContext, type CasinoStep, checkNotOnBreak, type Payment } from './casino.ts';
import { costOf } from './limits.ts';
import type { Player } from './player.ts';
import { bettorAt, hasBets, isHere, type Seat, seatFor, seatOf, type Table, withSeat } from './table.ts';
import { type Bet, type BetRules, type Bettor, type Chips, centsOn, noteOn, outlayOf, stacked } from './wagers.ts';

const MAX_UNDOS = 10;

export function placeBets<T extends Table>(
  table: T,
  player: Player,
  { added, follows }: Chips,
  rules: BetRules,
  context: BetContext,
): CasinoStep<T> {
  const { nowMs, causes } = context;
  const old = seatFor(player, seatOf(table, player.id), nowMs);
  if (old.status === 'excused') refuse('table.excused');
  const { seat, payments } = withChips(old, added, bettorAt(table, player, rules, context), nowMs);
  const next: Seat = {
    ...seat,
    status: 'playing',
    causes: [...((hasBets(old) && old.causes) || []), ...causes],
    follows: follows ?? old.follows,
    moves: [...(old.moves ?? []), { added, follows: old.follows }].slice(-MAX_UNDOS),
  };
  return { state: withSeat(table, next, nowMs), payments };
}

/** A seat with more chips down, all of them or none. */
export function withChips(
  seat: Seat,
  added: Bet[],
  bettor: Bettor,
  nowMs: number,
): { seat: Seat; payments: Payment[] } {
  checkNotOnBreak(bettor.player, nowMs);
  const stakedCents = costOf(added, bettor);
  return {
    seat: { ...seat, bankrollCents: bettor.player.balanceCents - stakedCents, bets: stacked(seat.bets, added) },
    payments: stakedCents ? [{ personId: seat.id, note: noteOn('stored.bet', added), stakedCents }] : [],
  };
}

/** The seat of a player who is at the table, brought up to date. */
export function seated(table: Table, player: Player, nowMs: number): Seat {
  const seat = seatOf(table, player.id);
  return seat && isHere(seat) ? seatFor(player, seat, nowMs) : refuse('table.not-seated');
}

/** Gives a player some of their chips back, and makes `changes` to their seat. Someone who is excused stays so. */
export function takeDown<T extends Table>(
  table: T,
  player: Player,
  down: Bet[],
  rules: BetRules,
  { nowMs }: BetContext,
  changes: Partial<Pick<Seat, 'status' | 'follows'>>,
): CasinoStep<T> {
  const { left, payments } = returned(seated(table, player, nowMs), down, rules);
  const next = { ...left, ...changes };
  if (left.status === 'excused') next.status = 'excused';
  // With no bet down, nothing is left for others to follow.
  if (!hasBets(next)) next.follows = undefined;
  return { state: withSeat(table, next, nowMs), payments };
}

/** Takes back the last chips that a player has put down in this round. */
export function undo<T extends Table>(table: T, player: Player, rules: BetRules, { nowMs }: BetContext): CasinoStep<T> {
  const { moves = [] } = seatOf(table, player.id) ?? {};
  const { added, follows } = moves.at(-1) ?? refuse('table.nothing-to-undo');
  const { left, payments } = returned(seated(table, player, nowMs), added, rules);
  const status = left.status === 'ready' ? 'playing' : left.status;
  return { state: withSeat(table, { ...left, status, follows, moves: moves.slice(0, -1) }, nowMs), payments };
}

/** Calls off the bets that were waiting to go down, so that no Undo brings them back. */
export function stopFollowing<T extends Table>(table: T, player: Player, { nowMs }: BetContext): CasinoStep<T> {
  const seat = seated(table, player, nowMs);
  const moves = seat.moves?.map(({ added }) => ({ added }));
  return { state: withSeat(table, { ...seat, moves, follows: undefined }, nowMs) };
}

/** Gives everyone back the bets that may come down, when nobody is playing any more. */
export function returnAll<T extends Table>(
  table: T,
  mayComeDown: (bet: Bet) => boolean,
  rules: BetRules,
): CasinoStep<T> {
  const returns = table.seats.map((seat) => returned(seat, seat.bets.filter(mayComeDown), rules));
  return {
    state: { ...table, seats: returns.map(({ left }) => ({ ...left, follows: undefined })) },
    payments: returns.flatMap(({ payments }) => payments),
  };
}

function returned(seat: Seat, down: Bet[], rules: BetRules): { left: Seat; payments: Payment[] } {
  const taken = stacked([], down);
  const bets = seat.bets
    .map((bet) => ({ ...bet, cents: bet.cents - centsOn(taken, bet.spot) }))
    .filter(({ cents }) => cents > 0);
  const cents = outlayOf(seat.bets, rules) - outlayOf(bets, rules);
  // Undo passes over chips that are no longer there.
  const moves = seat.moves
    ?.map(({ added, follows }) => ({ follows, added: added.filter(({ spot }) => !centsOn(taken, spot)) }))
    .filter(({ added }) => added.length > 0);
  return {
    left: { ...seat, bets, moves, bankrollCents: seat.bankrollCents + cents },
    payments: cents
      ? [{ personId: seat.id, note: noteOn('stored.took-back', down), releasedCents: cents, paidCents: cents }]
      : [],
  };
}
