import type { BetContext, CasinoStep, Deal, Payment } from './casino.ts';
import { type Seat, type Table, withDeadline } from './table.ts';
import { type Bet, type BetOutcome, type BetRules, netOf, noteOn, payoutOf, settle } from './wagers.ts';

const RECENT_ROUNDS = 12;

/** Settles every bet on the table by `outcomeOf`, and makes it ready for the next round. */
export function playRound<T extends Table>(
  table: T,
  outcomeOf: (bet: Bet, seat: Seat) => BetOutcome,
  deal: Deal,
  rules: BetRules,
  context: BetContext,
): Required<Omit<CasinoStep<T>, 'feat'>> {
  const outcomes = table.seats.map((seat) => ({
    seat,
    settled: seat.bets.map((bet) => settle(bet, outcomeOf(bet, seat), rules)),
  }));
  const { played, receipt } = deal.close(outcomes.flatMap(({ settled }) => settled));
  const { round, draws, nextCommitment } = receipt;
  const payments: Payment[] = [];
  const seats = outcomes.map(({ seat, settled }): Seat => {
    const status = seat.status === 'ready' ? 'playing' : seat.status;
    // Their account may have been loaded before this very move gave them their chips back.
    if (settled.length === 0)
      return status === seat.status && !seat.moves ? seat : { ...seat, status, moves: undefined };
    const payout = payoutOf(settled);
    const { results, paidCents } = payout;
    if (results.length > 0)
      payments.push({ personId: seat.id, note: noteOn('stored.result', results), decidesBet: true, ...payout });
    return {
      ...seat,
      causes: undefined,
      moves: undefined,
      bankrollCents: (context.players.get(seat.id)?.balanceCents ?? seat.bankrollCents) + paidCents,
      bets: settled.flatMap(({ standing }) => standing ?? []),
      netCents: results.length > 0 ? (seat.netCents ?? 0) + netOf(results) : seat.netCents,
      decided: results.length > 0 ? { round, results } : seat.decided,
      status,
    };
  });
  const next = {
    ...table,
    turn: table.turn + 1,
    seats,
    playedMs: context.nowMs,
    roundAtMs: null,
    causes: undefined,
    commitment: nextCommitment,
    recent: [...table.recent, { round, draws }].slice(-RECENT_ROUNDS),
  };
  return { state: withDeadline(next, context.nowMs), payments, played };
}
