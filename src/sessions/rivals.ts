// What two people's duels come to across a server's channels: their ratings, and how often one may ping the other.

import { refuse } from '../common/refusal.ts';
import { MINUTE_MS } from '../common/time.ts';
import type { GameResult, NewRatings, Person } from '../games/engines/game.ts';
import { ratingWon } from '../games/madmath/rating.ts';
import { addRating, findAccount } from '../store/accounts.ts';
import { type CounterKey, readCounter, setCounter } from '../store/counters.ts';
import type { TxContext } from './app.ts';
import { todayIn } from './days.ts';

/** A second challenge allows for one that was made in the wrong channel, or at the wrong level. */
const MAX_UNANSWERED = 2;
const QUIET_MS = 30 * MINUTE_MS;

const challengesOf = ({ serverId }: TxContext, from: Person, to: Person): CounterKey => [
  'challenges',
  serverId,
  from.id,
  to.id,
];

/** Counts a challenge, or refuses it if its target has had enough of them. */
export async function countChallenge(context: TxContext, from: Person, to: Person): Promise<void> {
  const { db, nowMs } = context;
  const key = challengesOf(context, from, to);
  const { count, untilMs } = await readCounter(db, key, nowMs);
  if (count >= MAX_UNANSWERED) refuse('madmath.challenged-lately', { name: to.name, waitMs: untilMs - nowMs });
  setCounter(db, key, count + 1, nowMs + QUIET_MS);
}

export const stopChallenges = (context: TxContext, from: Person, to: Person): void =>
  setCounter(context.db, challengesOf(context, from, to), MAX_UNANSWERED, context.nowMs + QUIET_MS);

/** Two people who have agreed to a duel may challenge each other again. */
export function allowChallenges(context: TxContext, one: Person, another: Person): void {
  for (const key of [challengesOf(context, one, another), challengesOf(context, another, one)])
    setCounter(context.db, key, 0, context.nowMs);
}

/** Moves the winner's and the loser's ratings from where they stand now. Nothing if either account is gone. */
export async function rate(context: TxContext, results: GameResult[]): Promise<NewRatings | undefined> {
  const { db, serverId, nowMs } = context;
  const [winner, loser] = await Promise.all(results.map(({ personId }) => findAccount(db, serverId, personId)));
  if (!winner || !loser) return undefined;
  const key = ['duels', serverId, ...[winner.id, loser.id].sort()];
  const { count: earlierToday } = await readCounter(db, key, nowMs);
  setCounter(db, key, earlierToday + 1, todayIn(context).endsMs);
  const change = ratingWon(winner.rating, loser.rating, earlierToday);
  addRating(db, serverId, winner.id, change);
  addRating(db, serverId, loser.id, -change);
  return {
    winnerRating: winner.rating + change,
    loserRating: loser.rating - change,
    change,
    earlierToday,
  };
}
