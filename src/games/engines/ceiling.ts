import { dollars } from '../../common/money.ts';
import { refuse } from '../../common/refusal.ts';
import { isolated } from '../../common/text.ts';
import type { Player } from './player.ts';

/** The most that a balance or net winnings may be. A number holds 90 times as many cents exactly. */
export const CEILING_CENTS = 100_000_000_000_000;
/** No bet returns more than this many times its stake: the fire bet pays 999 to 1. */
const BEST_RETURN = 1000;

const COUNTING = `with each bet counted at ${BEST_RETURN - 1} to 1`;

/** What a balance may still gain, however well the bets that are down turn out. */
const roomOf = ({ balanceCents, inPlayCents }: Player): number =>
  Math.max(CEILING_CENTS - balanceCents - BEST_RETURN * inPlayCents, 0);

/** Money is refused before it moves, so that no win ever has to be cut short. */
export function checkRoomFor(player: Player, cents: number): void {
  if (cents <= roomOf(player)) return;
  refuse(
    'ceiling',
    `A bankroll holds ${dollars(CEILING_CENTS)} at most${player.inPlayCents ? `, ${COUNTING}` : ''}. ${isolated(player.name)} has room for ${dollars(roomOf(player))} more.`,
  );
}

export function checkRoomToBet(player: Player, stakeCents: number): void {
  const passing = (what: string, advice: string): never =>
    refuse(
      'ceiling',
      `That could take your ${what} past the ceiling of ${dollars(CEILING_CENTS)}, ${COUNTING}. ${advice}`,
    );
  if ((BEST_RETURN - 1) * stakeCents > roomOf(player)) passing('bankroll', 'Bet less, or give some money away.');
  if (Math.abs(player.netCents) + BEST_RETURN * (player.inPlayCents + stakeCents) > CEILING_CENTS)
    passing(`net ${player.netCents < 0 ? 'losses' : 'winnings'}`, 'Bet less, or ask a manager for /settings reset.');
}
