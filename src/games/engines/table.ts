import { z } from 'zod';
import { type BetContext, type CasinoGame, Receipt } from './casino.ts';
import { BaseState, IDLE_MS, Person, withNameOf } from './game.ts';
import type { Player } from './player.ts';
import { Token } from './token.ts';
import { Bet, type BetRules, type Bettor, Chips, outlayOf, Result } from './wagers.ts';

export const Seat = Person.extend({
  token: Token,
  bankrollCents: z.int(),
  bets: z.array(Bet),
  /** Their layout as it stood before the last spin or seven-out. */
  repeats: z.array(Bet).optional(),
  /** The part of a repeated layout that goes down once it is legal. */
  follows: z.array(Bet).optional(),
  /** What their last moves of this round put down, oldest first, for Undo. Each has the `follows` from before it. */
  moves: z.array(Chips).optional(),
  /** At craps, whether they have called their bets on or off. */
  working: z.boolean().optional(),
  /** What they have won at this table, less what they have lost. Unset until a bet is decided. */
  netCents: z.int().optional(),
  isOpener: z.boolean().optional(),
  /** The last round that decided any of their bets. */
  decided: z.object({ round: z.int(), results: z.array(Result) }).optional(),
  /** `ready` has pressed Spin. `left` stays for a contract bet, or for its `netCents`. `excused` can't bet here again. */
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
  /** When the last round was played. */
  playedMs: z.int().optional(),
  /** Release 1.0 kept every seat's causes here. */
  causes: z.array(z.string()).optional(),
  /** It was closed with bets down, which went back to their owners. */
  wasRefunded: z.boolean().optional(),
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
    seats: [{ isOpener: true, ...seatFor(opener, undefined, nowMs) }],
    seconds,
    roundAtMs: null,
    movedMs: nowMs,
    commitment: round.commitment(),
    recent: [],
  };
}

export const seatOf = (table: Table, personId: string): Seat | undefined =>
  table.seats.find(({ id }) => id === personId);
export const betsOf = (table: Table, personId: string): Bet[] => seatOf(table, personId)?.bets ?? [];
export const hasBets = (seat: Seat): boolean => seat.bets.length > 0;
/** Someone who has left is still here while a contract bet of theirs rides. */
export const isHere = (seat: Seat): boolean => seat.status !== 'left' || hasBets(seat);
/** A seat outlasts its player if the closing summary needs it. */
const isKept = (seat: Seat): boolean => isHere(seat) || seat.netCents !== undefined;
/** What the table's last round decided for a seat. */
export const freshResults = ({ recent }: Table, { decided }: Seat): Result[] =>
  decided && decided.round === recent.at(-1)?.round ? decided.results : [];
/** The seats that a board shows. Someone who left sees how their last contract bet ended. */
export const seatsShown = (table: Table): Seat[] =>
  table.seats.filter(
    (seat) => isHere(seat) || (freshResults(table, seat).length > 0 && seat.movedMs < (table.playedMs ?? 0)),
  );
export const isExcused = (table: Table, personId: string): boolean => seatOf(table, personId)?.status === 'excused';
const hasPlayers = (table: Table): boolean => table.seats.some((seat) => isHere(seat) && seat.status !== 'excused');
export const isIdle = (table: Table, nowMs: number): boolean => nowMs >= table.movedMs + IDLE_MS;

/** The interactions that have gone into the coming round, oldest first. */
export const causesAt = (table: Table): string[] =>
  [table, ...table.seats.filter(hasBets)]
    .flatMap(({ causes = [] }) => causes)
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));

export const withoutSeat = <T extends Table>(table: T, personId: string): T => ({
  ...table,
  seats: table.seats.filter(({ id }) => id !== personId),
});

export const bettorAt = (table: Table, player: Player, rules: BetRules, { limits }: BetContext): Bettor => ({
  player,
  bets: betsOf(table, player.id),
  rules,
  limits,
});

export const closed = <T extends Table>(table: T): T => ({ ...table, roundAtMs: null, dueMs: null });

/** What is the same in every game with a table. Each adds its `timeout`. */
export const tableGame = <T extends Table>(
  gameId: string,
  State: z.ZodType<T>,
  rules: Pick<BetRules, 'feeCents'>,
): Omit<CasinoGame<T>, 'timeout'> => ({
  name: gameId,
  gameId,
  State,
  renamed: (table, person) => ({ ...table, seats: table.seats.map((seat) => withNameOf(person, seat)) }),
  refunded: (table) => ({
    ...closed(table),
    wasRefunded: true,
    seats: table.seats.map((seat) => ({ ...seat, bets: [] })),
  }),
  stakes: (table) => table.seats.filter(hasBets).map(({ id, bets }) => [id, outlayOf(bets, rules)]),
  without: withoutSeat,
});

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
  return withDeadline({ ...table, seats: seats.filter(isKept), movedMs: nowMs }, nowMs);
}

/** A player's seat, new or brought up to date. */
export function seatFor({ id, name, token, balanceCents }: Player, seat: Seat | undefined, nowMs: number): Seat {
  const fresh = { id, name, token, bankrollCents: balanceCents, movedMs: nowMs };
  return { bets: [], status: 'playing', ...seat, ...fresh };
}
