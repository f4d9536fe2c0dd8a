import { z } from 'zod';
import { refuse } from '../../common/refusal.ts';
import { type BetContext, type CasinoStep, checkNotOnBreak, type Payment, Receipt } from './casino.ts';
import { BaseState, IDLE_MS, Person, withNameOf } from './game.ts';
import type { Player } from './player.ts';
import { Token } from './token.ts';
import { Bet, type BetRules, type Bettor, centsOn, costOf, noteOn, outlayOf, Result, stacked } from './wagers.ts';

export const Seat = Person.extend({
  token: Token,
  bankrollCents: z.int(),
  bets: z.array(Bet),
  /** The chips put down for one round. Once it is played, they are what Repeat `repeats`. */
  placed: z.object({ turn: z.int(), bets: z.array(Bet) }),
  repeats: z.array(Bet).optional(),
  /** The last round that decided any of their bets. */
  decided: z.object({ round: z.int(), results: z.array(Result) }).optional(),
  /** `ready` has pressed Spin. `left` stays only while a contract bet rides. `excused` can't bet here again. */
  status: z.enum(['playing', 'ready', 'left', 'excused']),
  movedMs: z.int(),
  /** The interactions that placed their bets for the coming round. */
  causes: z.array(z.string()).optional(),
});
export type Seat = z.infer<typeof Seat>;

/** What craps and roulette tables have in common. `turn` counts the rounds played. */
export const Table = BaseState.extend({
  seats: z.array(Seat),
  seconds: z.int(),
  /** When the round is played by itself. Null while there is no bet. */
  roundAtMs: z.int().nullable(),
  movedMs: z.int(),
  /** Release 1.0 kept every seat's causes here. */
  causes: z.array(z.string()).optional(),
  commitment: z.string(),
  /** The last rounds, oldest first. */
  recent: z.array(Receipt.omit({ nextCommitment: true })),
});
export type Table = z.infer<typeof Table>;

export function openTable(opener: Player, seconds: number, context: BetContext): Table {
  const { nowMs, round } = context;
  return {
    turn: 0,
    dueMs: nowMs + IDLE_MS,
    seats: [seatFor(opener, undefined, nowMs)],
    seconds,
    roundAtMs: null,
    movedMs: nowMs,
    commitment: round.commitment(),
    recent: [],
  };
}

export const seatOf = (table: Table, personId: string): Seat | undefined =>
  table.seats.find(({ id }) => id === personId);
export const withSeatRenamed = <T extends Table>(table: T, person: Person): T => ({
  ...table,
  seats: table.seats.map((seat) => withNameOf(person, seat)),
});
export const hasBets = (seat: Seat): boolean => seat.bets.length > 0;
export const isHere = (seat: Seat): boolean => seat.status !== 'left' || hasBets(seat);
const hasPlayers = (table: Table): boolean => table.seats.some((seat) => isHere(seat) && seat.status !== 'excused');
export const isIdle = (table: Table, nowMs: number): boolean => nowMs >= table.movedMs + IDLE_MS;

/** The interactions that have gone into the coming round, oldest first. */
export const causesAt = (table: Table): string[] =>
  [table, ...table.seats.filter(hasBets)]
    .flatMap(({ causes = [] }) => causes)
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));

export const stakesAt = (table: Table, rules: Pick<BetRules, 'feeCents'>): [string, number][] =>
  table.seats.filter(hasBets).map(({ id, bets }) => [id, outlayOf(bets, rules)]);

export const withoutSeat = <T extends Table>(table: T, personId: string): T => ({
  ...table,
  seats: table.seats.filter(({ id }) => id !== personId),
});

export const bettorAt = (table: Table, player: Player, rules: BetRules, { limits }: BetContext): Bettor => ({
  player,
  bets: seatOf(table, player.id)?.bets ?? [],
  rules,
  limits,
});

export const closed = <T extends Table>(table: T): T => ({ ...table, roundAtMs: null, dueMs: null });

/** The first bet starts the countdown, taking back the last stops it, and the last player to leave closes the table. */
export function withDeadline<T extends Table>(table: T, nowMs: number): T {
  if (!hasPlayers(table)) return closed(table);
  const idleAtMs = table.movedMs + IDLE_MS;
  if (!table.seats.some(hasBets)) return { ...table, roundAtMs: null, causes: undefined, dueMs: idleAtMs };
  const roundAtMs = table.roundAtMs ?? nowMs + table.seconds * 1000;
  return { ...table, roundAtMs, dueMs: Math.min(roundAtMs, idleAtMs) };
}

/** The table after a person's move, which left their seat as `seat`. */
export function withSeat<T extends Table>(table: T, seat: Seat, nowMs: number): T {
  const seats = seatOf(table, seat.id)
    ? table.seats.map((old) => (old.id === seat.id ? seat : old))
    : [...table.seats, seat];
  return withDeadline({ ...table, seats: seats.filter(isHere), movedMs: nowMs }, nowMs);
}

export function placeBets<T extends Table>(
  table: T,
  player: Player,
  added: Bet[],
  rules: BetRules,
  context: BetContext,
): CasinoStep<T> {
  checkNotOnBreak(player, context.nowMs);
  const seat = seatFor(player, seatOf(table, player.id), context.nowMs);
  if (seat.status === 'excused') refuse(hasPlayers(table) ? 'table.excused' : 'table.excused-alone');
  const stakedCents = costOf(added, bettorAt(table, player, rules, context));
  const next: Seat = {
    ...seat,
    status: 'playing',
    bankrollCents: player.balanceCents - stakedCents,
    bets: stacked(seat.bets, added),
    causes: [...((hasBets(seat) && seat.causes) || []), ...context.causes],
    placed: { turn: table.turn, bets: stacked(seat.placed.turn === table.turn ? seat.placed.bets : [], added) },
  };
  return {
    state: withSeat(table, next, context.nowMs),
    payments: [{ personId: player.id, note: noteOn('stored.bet', added), stakedCents }],
  };
}

/** The chips that Repeat puts down: those of the player's last round that are no longer there, on spots open now. */
export function lastBets(table: Table, player: Player, isOpen: (spot: string) => boolean = () => true): Bet[] {
  const { bets = [], repeats = [] } = seatOf(table, player.id) ?? {};
  if (repeats.length === 0) refuse('table.nothing-to-repeat');
  const missing = repeats
    .map(({ spot, cents }) => ({ spot, cents: cents - centsOn(bets, spot) }))
    .filter(({ cents }) => cents > 0);
  if (missing.length === 0) refuse('table.already-repeated');
  const open = missing.filter(({ spot }) => isOpen(spot));
  // With every spot closed, placing them gives the reason.
  return open.length > 0 ? open : missing;
}

/** Gives a player some of their bets back. */
export function takeDown<T extends Table>(
  table: T,
  player: Player,
  down: Bet[],
  rules: BetRules,
  context: BetContext,
  status?: Seat['status'],
): CasinoStep<T> {
  const seat = seatOf(table, player.id) ?? refuse('table.not-seated');
  const { left, payments } = returned(seatFor(player, seat, context.nowMs), down, rules);
  const placed = {
    ...seat.placed,
    bets: seat.placed.bets.filter(({ spot }) => !down.some((bet) => bet.spot === spot)),
  };
  const next = { ...left, placed, status: seat.status === 'excused' ? seat.status : (status ?? seat.status) };
  return { state: withSeat(table, next, context.nowMs), payments };
}

/** Gives everyone back the bets that may come down, when nobody is playing any more. */
export function returnAll<T extends Table>(
  table: T,
  mayComeDown: (bet: Bet) => boolean,
  rules: BetRules,
): CasinoStep<T> {
  const returns = table.seats.map((seat) => returned(seat, seat.bets.filter(mayComeDown), rules));
  return {
    state: { ...table, seats: returns.map(({ left }) => left) },
    payments: returns.flatMap(({ payments }) => payments),
  };
}

/** A player's seat, new or brought up to date. */
function seatFor({ id, name, token, balanceCents }: Player, seat: Seat | undefined, nowMs: number): Seat {
  const fresh = { id, name, token, bankrollCents: balanceCents, movedMs: nowMs };
  return { bets: [], placed: { turn: 0, bets: [] }, status: 'playing', ...seat, ...fresh };
}

function returned(seat: Seat, down: Bet[], rules: BetRules): { left: Seat; payments: Payment[] } {
  const cents = outlayOf(down, rules);
  return {
    left: { ...seat, bets: seat.bets.filter((bet) => !down.includes(bet)), bankrollCents: seat.bankrollCents + cents },
    payments: cents
      ? [{ personId: seat.id, note: noteOn('stored.took-back', down), releasedCents: cents, paidCents: cents }]
      : [],
  };
}
