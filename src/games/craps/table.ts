import { z } from 'zod';
import { refuse } from '../../common/refusal.ts';
import { isolated } from '../../common/text.ts';
import { type BetContext, type CasinoGame, type CasinoStep, deal } from '../engines/casino.ts';
import { returnAll, seated, takeDown } from '../engines/chips.ts';
import type { Player } from '../engines/player.ts';
import { playRound } from '../engines/round.ts';
import {
  betsOf,
  causesAt,
  closed,
  hasBets,
  isIdle,
  openTable,
  type Seat,
  Table,
  tableGame,
  withDeadline,
  withoutSeat,
  withSeat,
} from '../engines/table.ts';
import type { Bet, BetOutcome } from '../engines/wagers.ts';
import { pingTime, type Wait } from '../engines/wait.ts';
import { LONG_ROLL } from './badges.ts';
import { betRulesFor, betsToRemove, Hand, mayComeDown } from './betting.ts';
import { follow, layoutNow } from './repeat.ts';
import { callOf, feeCents, outcomeOf, pointAfter, rollOf } from './roll.ts';

export const HOLD_MS = 10_000;

export const CrapsTable = Table.extend({
  ...Hand.shape,
  staysUp: z.boolean(),
  shooterId: z.string(),
  /** How often the dice have been passed on. */
  passes: z.int().optional(),
  /** How often the shooter has rolled since they took the dice. */
  rolls: z.int().optional(),
  /** The point that the last roll was thrown for. */
  lastPoint: z.int().nullable(),
  /** Set once someone has pressed Wait for this roll. */
  heldUntilMs: z.int().nullable(),
});
export type CrapsTable = z.infer<typeof CrapsTable>;
type Step = CasinoStep<CrapsTable>;

export const crapsTable: CasinoGame<CrapsTable> = {
  ...tableGame('craps', CrapsTable, { feeCents }),
  waitingOn,
  without: (table, personId) => withoutSeat(passDiceFrom(table, personId), personId),
  timeout: (table, context) => (isIdle(table, context.nowMs) ? windDown(table, context) : throwDice(table, context)),
};

export const openCraps = (opener: Player, seconds: number, staysUp: boolean, context: BetContext): CrapsTable => ({
  ...openTable(opener, seconds, context),
  point: null,
  since: 'new-shooter',
  staysUp,
  shooterId: opener.id,
  lastPoint: null,
  heldUntilMs: null,
});

const isPlaying = ({ status }: Seat): boolean => status === 'playing';

/** Who holds the dice. When they were left with nobody, it is the first player to bet since. */
export const shooterOf = (table: CrapsTable): Seat | undefined =>
  table.seats.find((seat) => isPlaying(seat) && seat.id === table.shooterId) ?? table.seats.find(isPlaying);

/** A shooter's turn is their whole hand, or one who has walked away would be pinged before every roll. */
function waitingOn(table: CrapsTable): Wait | undefined {
  const { roundAtMs, seconds, seats, passes = 0 } = table;
  if (roundAtMs === null) return undefined;
  const personId = (): string | undefined => {
    const shooter = shooterOf(table);
    return seats.some((seat) => seat !== shooter && isPlaying(seat) && hasBets(seat)) ? shooter?.id : undefined;
  };
  return { turn: passes, move: 'roll', pingMs: pingTime(roundAtMs, seconds * 1000), personId };
}

export function roll(table: CrapsTable, player: Player, context: BetContext): Step {
  const shooter = shooterOf(table);
  if (!shooter) refuse('craps.no-shooter');
  if (shooter.id !== player.id) refuse('craps.not-shooter', { name: isolated(shooter.name), seconds: table.seconds });
  const heldMs = (table.heldUntilMs ?? 0) - context.nowMs;
  if (heldMs > 0) refuse('craps.dice-held', { waitMs: heldMs });
  return throwDice({ ...table, movedMs: context.nowMs }, context);
}

export function hold(table: CrapsTable, player: Player, { nowMs }: BetContext): Step {
  if (shooterOf(table)?.id === player.id) refuse('craps.own-dice');
  if (table.heldUntilMs) refuse('craps.already-held');
  const heldUntilMs = nowMs + HOLD_MS;
  const roundAtMs = table.roundAtMs && Math.max(table.roundAtMs, heldUntilMs);
  return { state: withDeadline({ ...table, heldUntilMs, roundAtMs, movedMs: nowMs }, nowMs) };
}

export function remove(table: CrapsTable, player: Player, on: string | undefined, context: BetContext): Step {
  const down = betsToRemove(on, table, betsOf(table, player.id));
  // Clearing the table also calls off the bets that were waiting to go down.
  return takeDown(table, player, down, betRulesFor(table), context, on === undefined ? { follows: undefined } : {});
}

/** What a player may call their bets. */
export const WORKING = new Map([
  ['on', true],
  ['off', false],
  ['usual', undefined],
] as const);

/** Calls a player's place, buy and hard bets and come odds on or off, or with no call leaves them as usual. */
export function callBets(table: CrapsTable, player: Player, working: boolean | undefined, { nowMs }: BetContext): Step {
  return { state: withSeat(table, { ...seated(table, player, nowMs), working }, nowMs) };
}

export function leave(table: CrapsTable, player: Player, context: BetContext): Step {
  const down = betsOf(table, player.id).filter((bet) => mayComeDown(bet, table));
  const changes = { status: 'left', follows: undefined } as const;
  return takeDown(passDiceFrom(table, player.id), player, down, betRulesFor(table), context, changes);
}

function throwDice(table: CrapsTable, context: BetContext): Step {
  const { point, staysUp, heldUntilMs } = table;
  // A first bet during a hold can start a clock that is shorter than the hold.
  if (heldUntilMs && heldUntilMs > context.nowMs)
    return { state: withDeadline({ ...table, roundAtMs: heldUntilMs }, context.nowMs) };
  const round = deal(context, 6, causesAt(table));
  const thrown = rollOf([round.draw(), round.draw()], point);
  const sevenOut = callOf(thrown) === 'seven-out';
  const outcome = (bet: Bet, { working }: Seat): BetOutcome => outcomeOf(bet, thrown, staysUp, working);
  const before = sevenOut ? { ...table, seats: table.seats.map(atEndOfHand) } : table;
  const { state, payments, played } = playRound(before, outcome, round, betRulesFor(table), context);
  const thrower = shooterOf(table);
  const rolls = (thrower?.id === table.shooterId ? (table.rolls ?? 0) : 0) + 1;
  const shooter = (sevenOut ? nextShooter(table) : undefined) ?? thrower;
  const hand: Hand = {
    point: pointAfter(thrown),
    since: sevenOut ? 'new-shooter' : thrown.total === 7 ? 'seven' : 'other',
  };
  // Only the bankrolls of those who had a bet on the roll are up to date.
  const staked = new Set(table.seats.filter(hasBets).map(({ id }) => id));
  const followed = state.seats.map((seat) =>
    staked.has(seat.id) ? follow(seat, hand, context) : { seat, payments: [] },
  );
  const next: CrapsTable = {
    ...state,
    ...hand,
    seats: followed.map(({ seat }) => seat),
    lastPoint: point,
    shooterId: shooter?.id ?? '',
    passes: (table.passes ?? 0) + Number(sevenOut),
    rolls: sevenOut ? 0 : rolls,
    heldUntilMs: null,
  };
  return {
    state: withDeadline(next, context.nowMs),
    payments: [...payments, ...followed.flatMap((each) => each.payments)],
    played: { ...played, table: { point, staysUp } },
    feat: thrower && rolls >= LONG_ROLL ? { personId: thrower.id, badgeId: 'long-roll' } : undefined,
  };
}

/** A seven-out leaves the whole layout for Repeat, and nothing goes down by itself after it. */
const atEndOfHand = (seat: Seat): Seat =>
  hasBets(seat) || seat.follows?.length ? { ...seat, repeats: layoutNow(seat), follows: undefined } : seat;

/** The next player round the table, passing over those with no bet while anyone has one. */
function nextShooter(table: CrapsTable): Seat | undefined {
  const playing = table.seats.filter(isPlaying);
  const shooterId = shooterOf(table)?.id;
  const at = playing.findIndex(({ id }) => id === shooterId);
  const others = [...playing.slice(at + 1), ...playing.slice(0, at)];
  return others.find(hasBets) ?? others[0];
}

const passDiceFrom = (table: CrapsTable, personId: string): CrapsTable =>
  shooterOf(table)?.id === personId
    ? { ...table, shooterId: nextShooter(table)?.id ?? '', passes: (table.passes ?? 0) + 1, rolls: 0 }
    : table;

/** An idle table returns what may come down, then rolls its contract bets to their decision, one due step each. */
function windDown(table: CrapsTable, context: BetContext): Step {
  const step = returnAll(table, (bet) => mayComeDown(bet, table), betRulesFor(table));
  if (step.payments?.length) return step;
  return table.seats.some(hasBets) ? throwDice(table, context) : { state: closed(table) };
}
