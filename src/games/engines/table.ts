import { z } from 'zod';
import { type Casino, type CasinoStep, checkNotOnBreak, type Payment, Receipt } from './casino.ts';
import { Clocked, IDLE_MS, Person } from './game.ts';
import { sum } from './money.ts';
import type { Player } from './player.ts';
import { refuse } from './refusal.ts';
import { Token } from './token.ts';
import {
  Bet,
  type Bettor,
  costOf,
  describeBets,
  type Fate,
  type Layout,
  outlayOf,
  Result,
  resultsOf,
  type Settled,
  settle,
  stacked,
} from './wagers.ts';

const RECENT_ROUNDS = 12;

export const Seat = Person.extend({
  token: Token,
  bankrollCents: z.int(),
  bets: z.array(Bet),
  /** The chips put down for the last round that they bet on, which Repeat puts down again. */
  placed: z.object({ turn: z.int(), bets: z.array(Bet) }),
  /** The last round that decided any of their bets. */
  decided: z.object({ round: z.int(), results: z.array(Result) }).optional(),
  /** `ready` has pressed Spin. `left` stays only while a contract bet rides. `excused` can't bet here again. */
  status: z.enum(['playing', 'ready', 'left', 'excused']),
  movedMs: z.int(),
});
export type Seat = z.infer<typeof Seat>;

/** What craps and roulette tables have in common. `turn` counts the rounds played. */
export const Table = Clocked.extend({
  seats: z.array(Seat),
  seconds: z.int(),
  /** When the round is played by itself. Null while there is no bet. */
  roundAtMs: z.int().nullable(),
  movedMs: z.int(),
  /** The interactions that have gone into the coming round. */
  causes: z.array(z.string()),
  commitment: z.string(),
  /** The last rounds, oldest first. */
  recent: z.array(Receipt.omit({ nextCommitment: true })),
});
export type Table = z.infer<typeof Table>;

export function openTable(opener: Player, seconds: number, casino: Casino): Table {
  const { nowMs, round } = casino;
  return {
    turn: 0,
    dueMs: nowMs + IDLE_MS,
    seats: [seatFor(opener, undefined, nowMs)],
    seconds,
    roundAtMs: null,
    movedMs: nowMs,
    causes: [],
    commitment: round.commitment,
    recent: [],
  };
}

export const seatOf = (table: Table, personId: string): Seat | undefined =>
  table.seats.find(({ id }) => id === personId);
export const hasBets = (seat: Seat): boolean => seat.bets.length > 0;
export const isIdle = (table: Table, nowMs: number): boolean => nowMs >= table.movedMs + IDLE_MS;

export const stakesAt = (table: Table, layout: Pick<Layout, 'feeCents'>): [string, number][] =>
  table.seats.filter(hasBets).map(({ id, bets }) => [id, outlayOf(bets, layout)]);

export const withoutSeat = <T extends Table>(table: T, personId: string): T => ({
  ...table,
  seats: table.seats.filter(({ id }) => id !== personId),
});

export const bettorAt = (table: Table, player: Player, layout: Layout, { limits }: Casino): Bettor => ({
  player,
  bets: seatOf(table, player.id)?.bets ?? [],
  layout,
  limits,
});

/** The first bet starts the countdown, taking back the last stops it, and the last player to leave closes the table. */
export function clocked<T extends Table>(table: T, nowMs: number): T {
  if (!table.seats.some(isHere)) return { ...table, roundAtMs: null, dueMs: null };
  const idleAtMs = table.movedMs + IDLE_MS;
  if (!table.seats.some(hasBets)) return { ...table, roundAtMs: null, causes: [], dueMs: idleAtMs };
  const roundAtMs = table.roundAtMs ?? nowMs + table.seconds * 1000;
  return { ...table, roundAtMs, dueMs: Math.min(roundAtMs, idleAtMs) };
}

/** The table after a person's move, which left their seat as `seat`. */
export function withSeat<T extends Table>(table: T, seat: Seat, nowMs: number): T {
  const seats = seatOf(table, seat.id)
    ? table.seats.map((old) => (old.id === seat.id ? seat : old))
    : [...table.seats, seat];
  return clocked({ ...table, seats: seats.filter(isHere), movedMs: nowMs }, nowMs);
}

export function placeBets<T extends Table>(
  table: T,
  player: Player,
  added: Bet[],
  layout: Layout,
  casino: Casino,
): CasinoStep<T> {
  checkNotOnBreak(player, casino.nowMs);
  const seat = seatFor(player, seatOf(table, player.id), casino.nowMs);
  if (seat.status === 'excused')
    refuse('excused', 'You went broke at this table and were excused. Play in another channel, or when it closes.');
  const stakedCents = costOf(added, bettorAt(table, player, layout, casino));
  const next: Seat = {
    ...seat,
    status: 'playing',
    bankrollCents: player.balanceCents - stakedCents,
    bets: stacked(seat.bets, added),
    placed: { turn: table.turn, bets: stacked(seat.placed.turn === table.turn ? seat.placed.bets : [], added) },
  };
  return {
    state: withSeat({ ...table, causes: [...table.causes, ...casino.causes] }, next, casino.nowMs),
    payments: [{ personId: player.id, note: `Bet ${describeBets(added)}`, stakedCents }],
  };
}

/** The chips that Repeat puts down: those of the player's last round, less any whose spot is closed now. */
export function lastBets(table: Table, player: Player, isOpen: (spot: string) => boolean = () => true): Bet[] {
  const bets = seatOf(table, player.id)?.placed.bets ?? [];
  if (bets.length === 0)
    refuse('nothing-to-repeat', "You haven't bet at this table yet, so there is nothing to repeat.");
  const open = bets.filter(({ spot }) => isOpen(spot));
  return open.length > 0 ? open : bets;
}

/** Gives a player some of their bets back. */
export function takeDown<T extends Table>(
  table: T,
  player: Player,
  down: Bet[],
  layout: Layout,
  casino: Casino,
  status?: Seat['status'],
): CasinoStep<T> {
  const seat = seatOf(table, player.id) ?? refuse('not-seated', "You aren't at this table. Any bet gives you a seat.");
  const { left, payments } = returned(seatFor(player, seat, casino.nowMs), down, layout);
  const placed = {
    ...seat.placed,
    bets: seat.placed.bets.filter(({ spot }) => !down.some((bet) => bet.spot === spot)),
  };
  const next = { ...left, placed, status: seat.status === 'excused' ? seat.status : (status ?? seat.status) };
  return { state: withSeat(table, next, casino.nowMs), payments };
}

/** Gives everyone back the bets that may come down, when nobody is playing any more. */
export function returnAll<T extends Table>(
  table: T,
  mayComeDown: (bet: Bet) => boolean,
  layout: Layout,
): CasinoStep<T> {
  const returns = table.seats.map((seat) => returned(seat, seat.bets.filter(mayComeDown), layout));
  return {
    state: { ...table, seats: returns.map(({ left }) => left) },
    payments: returns.flatMap(({ payments }) => payments),
  };
}

/** Settles every bet on the table by `fateOf`, and makes it ready for the next round. */
export function playRound<T extends Table>(
  table: T,
  fateOf: (bet: Bet) => Fate,
  close: (settled: Settled[]) => { played: CasinoStep<T>['played']; receipt: Receipt },
  layout: Layout,
  casino: Casino,
): CasinoStep<T> {
  const outcomes = table.seats.map((seat) => ({
    seat,
    settled: seat.bets.map((bet) => settle(bet, fateOf(bet), layout)),
  }));
  const { played, receipt } = close(outcomes.flatMap(({ settled }) => settled));
  const { round, draws, nextCommitment } = receipt;
  const payments: Payment[] = [];
  const seats = outcomes.map(({ seat, settled }): Seat => {
    if (settled.length === 0) return seat;
    const results = resultsOf(settled);
    const paidCents = sum(settled, (each) => each.paidCents);
    const releasedCents = sum(settled, (each) => each.releasedCents);
    if (results.length > 0)
      payments.push({ personId: seat.id, note: `Result of ${describeBets(results)}`, paidCents, releasedCents });
    return {
      ...seat,
      bankrollCents: (casino.players.get(seat.id)?.balanceCents ?? seat.bankrollCents) + paidCents,
      bets: settled.flatMap(({ standing }) => standing ?? []),
      decided: results.length > 0 ? { round, results } : seat.decided,
      status: seat.status === 'ready' ? 'playing' : seat.status,
    };
  });
  const recent = [...table.recent, { round, draws }].slice(-RECENT_ROUNDS);
  // Someone who left sees how their last contract bet ended before their seat goes.
  const staying = seats.filter((seat) => isHere(seat) || seat.decided?.round === round);
  const next = {
    ...table,
    turn: table.turn + 1,
    seats: staying,
    roundAtMs: null,
    causes: [],
    commitment: nextCommitment,
    recent,
  };
  return { state: clocked(next, casino.nowMs), payments, played };
}

const isHere = (seat: Seat): boolean => seat.status !== 'left' || hasBets(seat);

/** A player's seat, new or brought up to date. */
function seatFor({ id, name, token, balanceCents }: Player, seat: Seat | undefined, nowMs: number): Seat {
  const fresh = { id, name, token, bankrollCents: balanceCents, movedMs: nowMs };
  return { bets: [], placed: { turn: 0, bets: [] }, status: 'playing', ...seat, ...fresh };
}

function returned(seat: Seat, down: Bet[], layout: Layout): { left: Seat; payments: Payment[] } {
  const cents = outlayOf(down, layout);
  return {
    left: { ...seat, bets: seat.bets.filter((bet) => !down.includes(bet)), bankrollCents: seat.bankrollCents + cents },
    payments: cents
      ? [{ personId: seat.id, note: `Took back ${describeBets(down)}`, releasedCents: cents, paidCents: cents }]
      : [],
  };
}
