import { refuse } from '../../common/refusal.ts';
import { isolated } from '../../common/text.ts';
import type { Player } from './player.ts';

/** The most that a balance or net winnings may be. A number holds 90 times as many cents exactly. */
export const CEILING_CENTS = 100_000_000_000_000;
/** No bet returns more than this many times its stake: the fire bet pays 999 to 1. */
const BEST_RETURN = 1000;

const LIMITS = { ceilingCents: CEILING_CENTS, odds: BEST_RETURN - 1 };

/** What a balance may still gain, however well the bets that are down turn out. */
const roomOf = ({ balanceCents, inPlayCents }: Player): number =>
  Math.max(CEILING_CENTS - balanceCents - BEST_RETURN * inPlayCents, 0);

/** Money is refused before it moves, so that no win ever has to be cut short. */
export function checkRoomFor(player: Player, cents: number): void {
  if (cents <= roomOf(player)) return;
  refuse('ceiling.no-room', {
    ...LIMITS,
    name: isolated(player.name),
    hasBets: player.inPlayCents > 0,
    roomCents: roomOf(player),
  });
}

export function checkRoomToBet(player: Player, stakeCents: number): void {
  if ((BEST_RETURN - 1) * stakeCents > roomOf(player)) refuse('ceiling.bankroll', LIMITS);
  if (Math.abs(player.netCents) + BEST_RETURN * (player.inPlayCents + stakeCents) > CEILING_CENTS)
    refuse('ceiling.net', { ...LIMITS, isLoss: player.netCents < 0 });
}
