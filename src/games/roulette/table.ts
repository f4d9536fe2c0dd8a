import type { z } from 'zod';
import type { PlainCode } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { type BetContext, type CasinoGame, type CasinoStep, deal } from '../engines/casino.ts';
import { isBusted, type Player } from '../engines/player.ts';
import { playRound } from '../engines/round.ts';
import {
  causesAt,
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
  gameId: 'roulette',
  State: RouletteTable,
  renamed: withSeatRenamed,
  stakes: (table) => stakesAt(table, FELT),
  without: withoutSeat,
  timeout: (table, context) => (table.seats.some(hasBets) ? spin(table, context) : { state: closed(table) }),
};

/** A player presses Spin. The wheel goes once everyone with a bet has. */
export function callSpin(table: RouletteTable, player: Player, context: BetContext): Step {
  const seat = bettingSeat(table, player, 'roulette.nothing-to-spin');
  if (seat.status === 'ready') refuse('roulette.already-ready');
  return spinIfReady({ state: withSeat(table, { ...seat, status: 'ready' }, context.nowMs) }, context);
}

export function clear(table: RouletteTable, player: Player, context: BetContext): Step {
  const { bets } = bettingSeat(table, player, 'roulette.nothing-to-clear');
  return spinIfReady(takeDown(table, player, bets, FELT, context, 'playing'), context);
}

export function leave(table: RouletteTable, player: Player, context: BetContext): Step {
  return spinIfReady(takeDown(table, player, seatOf(table, player.id)?.bets ?? [], FELT, context, 'left'), context);
}

export function bettingSeat(table: RouletteTable, player: Player, otherwise: PlainCode): Seat {
  const seat = seatOf(table, player.id);
  return seat && hasBets(seat) ? seat : refuse(otherwise);
}

function spinIfReady(step: Step, context: BetContext): Step {
  const betting = step.state.seats.filter(hasBets);
  if (betting.length === 0 || betting.some(({ status }) => status !== 'ready')) return step;
  const spun = spin(step.state, context);
  return { ...spun, payments: [...(step.payments ?? []), ...(spun.payments ?? [])] };
}

function spin(table: RouletteTable, context: BetContext): Step {
  const rules = rouletteRules(table.wheel);
  const round = deal(context, rules.sides, causesAt(table));
  const step = playRound(table, rules.playOut([], round.draw), round, FELT, context);
  const seats = step.state.seats.map((seat): Seat => {
    const stakedCents = outlayOf(seatOf(table, seat.id)?.bets ?? [], FELT);
    const elsewhereCents = (context.players.get(seat.id)?.inPlayCents ?? 0) - stakedCents;
    return stakedCents && isBusted(seat.bankrollCents, elsewhereCents, context.limits)
      ? { ...seat, status: 'excused' }
      : seat;
  });
  return { ...step, state: { ...step.state, seats } };
}
