import { type Bet, outlayOf, settle } from '../engines/wagers.ts';
import { feeCents, outcomeOf, pointAfter, rollOf, spotNamed } from './roll.ts';

/** Divides by every payout and vig, so that no rounding shows. */
const STAKE_CENTS = 1_200_000;
const SETTLED_BELOW = 1e-13;
/** The sum is rounded to this many parts, so that a fair bet's edge is exactly 0. */
const PARTS = 1e9;
const DRAWS = Array.from({ length: 36 }, (_, i) => [i % 6, Math.floor(i / 6)]);

/** A bet in play: the chance of being here, what one roll nets from here, and where the undecided rolls lead. */
interface Position {
  chance: number;
  netCents: number;
  pushes: number;
  next: Position[];
}

const edges = new Map<string, number>();

/** The share of its outlay that a decided bet loses in the long run. */
export function houseEdge(spot: string): number {
  // Fire and all pass through hundreds of positions, so each bet is worked out once.
  const edge = edges.get(spot) ?? workOut(spot);
  edges.set(spot, edge);
  return edge;
}

/** Settles every roll from every position that the bet can reach. */
function workOut(spot: string): number {
  const positions = new Map<string, Position>();
  const followsPoint = /pass|fire/.test(spot);
  const positionOf = (bet: Bet, point: number | null): Position => {
    const key = `${bet.spot}/${bet.marks}/${point}`;
    const known = positions.get(key);
    if (known) return known;
    const position: Position = { chance: 0, netCents: 0, pushes: 0, next: [] };
    positions.set(key, position);
    for (const draws of DRAWS) {
      const roll = rollOf(draws, point);
      const { standing, paidCents, releasedCents } = settle(bet, outcomeOf(bet, roll, false, true), { feeCents });
      if (standing) position.next.push(positionOf(standing, followsPoint ? pointAfter(roll) : null));
      position.netCents += (paidCents - releasedCents) / 36;
      // The barred 12 decides nothing.
      if (!standing && paidCents === releasedCents && spot.startsWith("don't")) position.pushes += 1 / 36;
    }
    return position;
  };

  const bet = { spot, cents: STAKE_CENTS };
  positionOf(bet, spotNamed(spot).behind ? 6 : null).chance = 1;
  let [netCents, pushes, moving] = [0, 0, 1];
  while (moving > SETTLED_BELOW) {
    moving = 0;
    for (const position of positions.values()) {
      const { chance } = position;
      position.chance = 0;
      moving += chance;
      netCents += chance * position.netCents;
      pushes += chance * position.pushes;
      for (const next of position.next) next.chance += chance / 36;
    }
  }
  const edge = -netCents / (1 - pushes) / outlayOf([bet], { feeCents });
  return Math.round(edge * PARTS) / PARTS || 0;
}
