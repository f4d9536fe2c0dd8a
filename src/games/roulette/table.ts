import type { z } from 'zod';
import { refuse } from '../../common/refusal.ts';
import { type Casino, type CasinoGame, type CasinoStep, deal } from '../engines/casino.ts';
import { isBusted, type Player } from '../engines/player.ts';
import { playRound } from '../engines/round.ts';
import {
  closed,
  hasBets,
  type Seat,
  seatOf,
  stakesAt,
  Table,
  takeDown,
  withoutSeat,
  withSeat,
  withSeatRenamed,
} from '../engines/table.ts';
import { outlayOf } from '../engines/wagers.ts';
import { FELT, rouletteRules } from './solo.ts';
import { Wheel } from './wheel.ts';

export const RouletteTable = Table.extend({ wheel: Wheel });
export type RouletteTable = z.infer<typeof RouletteTable>;
type Step = CasinoStep<RouletteTable>;

export const rouletteTable: CasinoGame<RouletteTable> = {
  name: 'roulette',
  house: 'roulette',
  State: RouletteTable,
  renamed: withSeatRenamed,
  stakes: (table) => stakesAt(table, FELT),
  without: withoutSeat,
  timeout: (table, casino) => (table.seats.some(hasBets) ? spin(table, casino) : { state: closed(table) }),
};

/** A player presses Spin. The wheel goes once everyone with a bet has. */
export function callSpin(table: RouletteTable, player: Player, casino: Casino): Step {
  const seat = bettingSeat(
    table,
    player,
    'Place a bet first. The wheel spins once everyone with a bet has pressed Spin.',
  );
  if (seat.status === 'ready')
    refuse('already-ready', "You're ready. The wheel spins when the others are, or when the clock runs out.");
  return spinIfReady({ state: withSeat(table, { ...seat, status: 'ready' }, casino.nowMs) }, casino);
}

export function clear(table: RouletteTable, player: Player, casino: Casino): Step {
  const { bets } = bettingSeat(table, player, 'You have no bets to clear.');
  return spinIfReady(takeDown(table, player, bets, FELT, casino, 'playing'), casino);
}

export function leave(table: RouletteTable, player: Player, casino: Casino): Step {
  return spinIfReady(takeDown(table, player, seatOf(table, player.id)?.bets ?? [], FELT, casino, 'left'), casino);
}

export function bettingSeat(table: RouletteTable, player: Player, otherwise: string): Seat {
  const seat = seatOf(table, player.id);
  return seat && hasBets(seat) ? seat : refuse('no-bets', otherwise);
}

function spinIfReady(step: Step, casino: Casino): Step {
  const betting = step.state.seats.filter(hasBets);
  if (betting.length === 0 || betting.some(({ status }) => status !== 'ready')) return step;
  const spun = spin(step.state, casino);
  return { ...spun, payments: [...(step.payments ?? []), ...(spun.payments ?? [])] };
}

function spin(table: RouletteTable, casino: Casino): Step {
  const rules = rouletteRules(table.wheel);
  const round = deal(casino, rules.sides, table.causes);
  const step = playRound(table, rules.playOut([], round.draw), round, FELT, casino);
  const seats = step.state.seats.map((seat): Seat => {
    const stakedCents = outlayOf(seatOf(table, seat.id)?.bets ?? [], FELT);
    const elsewhereCents = (casino.players.get(seat.id)?.inPlayCents ?? 0) - stakedCents;
    return stakedCents && isBusted(seat.bankrollCents, elsewhereCents, casino.limits)
      ? { ...seat, status: 'excused' }
      : seat;
  });
  return { ...step, state: { ...step.state, seats } };
}
