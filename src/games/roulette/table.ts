import type { z } from 'zod';
import { refuse } from '../../common/refusal.ts';
import { type BetContext, type CasinoGame, type CasinoStep, deal } from '../engines/casino.ts';
import { takeDown, undo } from '../engines/chips.ts';
import { isBusted, type Player } from '../engines/player.ts';
import { type Layouts, missingFrom } from '../engines/repeat.ts';
import { playRound } from '../engines/round.ts';
import {
  betsOf,
  causesAt,
  closed,
  freshResults,
  hasBets,
  type Seat,
  seatOf,
  Table,
  tableGame,
  withSeat,
} from '../engines/table.ts';
import { totalOf } from '../engines/wagers.ts';
import { FELT } from './solo.ts';
import { outcomeOn, spotsOn } from './spots.ts';
import { pocketOf, WHEELS, Wheel } from './wheel.ts';

export const RouletteTable = Table.extend({ wheel: Wheel });
export type RouletteTable = z.infer<typeof RouletteTable>;
type Step = CasinoStep<RouletteTable>;

export const rouletteTable: CasinoGame<RouletteTable> = {
  ...tableGame('roulette', RouletteTable, FELT),
  timeout: (table, context) => (table.seats.some(hasBets) ? spin(table, context) : { state: closed(table) }),
};

export const ROULETTE_LAYOUTS: Layouts<RouletteTable> = {
  now: ({ bets }) => bets,
  last: ({ repeats = [] }) => repeats,
  topUp: (layout, { wheel }, { bets }) => {
    // A saved layout may come from the other wheel.
    const spots = new Set(spotsOn(wheel));
    const stray = layout.find(({ spot }) => !spots.has(spot));
    return stray ? refuse('roulette.other-wheel', { spot: stray.spot }) : { added: missingFrom(bets, layout) };
  },
};

/** Who must still press Spin for the wheel to go early: the opener, the last round's players and anyone with a bet. */
export const waitedFor = (table: RouletteTable): Seat[] => table.seats.filter((seat) => isWaitedFor(table, seat));

const isWaitedFor = (table: RouletteTable, seat: Seat): boolean =>
  seat.status === 'playing' && (hasBets(seat) || seat.isOpener || freshResults(table, seat).length > 0);

/** A player presses Spin. One who is waited for may do so with no bet, to sit the spin out. */
export function callSpin(table: RouletteTable, player: Player, context: BetContext): Step {
  const seat = seatOf(table, player.id);
  if (!table.seats.some(hasBets)) refuse('roulette.nothing-to-spin');
  if (seat?.status === 'ready') refuse('roulette.already-ready');
  if (!seat || !isWaitedFor(table, seat)) refuse('roulette.nothing-to-spin');
  return spinIfReady({ state: withSeat(table, { ...seat, status: 'ready' }, context.nowMs) }, context);
}

/** Takes back a player's bet `on` one spot, or all of their bets. */
export function remove(table: RouletteTable, player: Player, on: string | undefined, context: BetContext): Step {
  const down = betsOf(table, player.id).filter(({ spot }) => on === undefined || spot === on);
  if (down.length === 0) refuse('roulette.nothing-to-clear');
  return spinIfReady(takeDown(table, player, down, FELT, context, { status: 'playing' }), context);
}

export const undoLast = (table: RouletteTable, player: Player, context: BetContext): Step =>
  spinIfReady(undo(table, player, FELT, context), context);

export function leave(table: RouletteTable, player: Player, context: BetContext): Step {
  return spinIfReady(takeDown(table, player, betsOf(table, player.id), FELT, context, { status: 'left' }), context);
}

function spinIfReady(step: Step, context: BetContext): Step {
  if (!step.state.seats.some(hasBets) || waitedFor(step.state).length > 0) return step;
  const spun = spin(step.state, context);
  return { ...spun, payments: [...(step.payments ?? []), ...(spun.payments ?? [])] };
}

function spin(table: RouletteTable, context: BetContext): Step {
  const round = deal(context, WHEELS[table.wheel].length, causesAt(table));
  const before = {
    ...table,
    seats: table.seats.map((seat) => (hasBets(seat) ? { ...seat, repeats: seat.bets } : seat)),
  };
  const step = playRound(before, outcomeOn(pocketOf(round.draw())), round, FELT, context);
  // Whoever this spin has left with nothing is excused from the table.
  const seats = step.state.seats.map((seat): Seat => {
    const stakedCents = totalOf(betsOf(table, seat.id));
    const elsewhereCents = (context.players.get(seat.id)?.inPlayCents ?? 0) - stakedCents;
    return stakedCents && isBusted(seat.bankrollCents, elsewhereCents, context.limits)
      ? { ...seat, status: 'excused' }
      : seat;
  });
  return { ...step, state: { ...step.state, seats } };
}
