// Badges for what was played before there were any. A timer takes one person's results in one game, a batch at a time.
import { DAY_MS } from '../common/time.ts';
import type { Played } from '../games/engines/casino.ts';
import { netOf, type Result } from '../games/engines/wagers.ts';
import { addBadges, badgesOf, pastResults } from '../store/badges.ts';
import { setTimer } from '../store/timers.ts';
import type { Timer } from './app.ts';

/** Small enough that no move waits long behind it. */
const BATCH = 100;
/** In a shared round a person may have had more bets, which cancelled out, so none is known to have stood alone. */
const UNSEEN: Result = { spot: '', cents: 0, netCents: 0 };

/** Its subject is the account, the game, and the source of the last result that it has seen. Nothing is announced. */
export const awardPastBadges: Timer = async (context, timer) => {
  const { app, db, nowMs } = context;
  const [account, gameId = '', after = ''] = timer.subject.split(' ');
  // The day's challenge is no game of its own, and any game may have a badge for it.
  const game = gameId === 'today' ? app.games : app.games.find(gameId);
  // The host may bring the game back.
  if (!game) return setTimer(db, { ...timer, dueMs: nowMs + DAY_MS });
  const accountId = Number(account);
  const [held, results] = await Promise.all([
    badgesOf(db, accountId),
    pastResults(db, { accountId, gameId, after }, BATCH),
  ]);
  const earned = (game.badges ?? [])
    .filter(({ byResult, byRound }) =>
      results.some(({ round, ...result }) =>
        round ? byRound?.(ownBets(round, result.score), round) : byResult?.(result),
      ),
    )
    .map(({ id }) => id)
    .filter((id) => !held.includes(id));
  if (earned.length > 0) addBadges(db, accountId, earned);
  const last = results[BATCH - 1];
  if (last) setTimer(db, { ...timer, subject: [account, gameId, last.source].join(' '), dueMs: nowMs });
};

/** A proof names nobody. Its bets are one person's if they add up to that person's result, or if only one spot's do. */
function ownBets({ bets }: Played, netCents: number): Result[] {
  if (netOf(bets) === netCents) return bets;
  const fitting = bets.filter((bet) => bet.netCents === netCents);
  return new Set(fitting.map(({ spot }) => spot)).size === 1 ? [...fitting.slice(0, 1), UNSEEN] : [];
}
