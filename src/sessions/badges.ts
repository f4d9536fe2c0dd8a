// Giving badges. Whether one is earned is decided from the move alone, so an ordinary move touches no store for them.
import { z } from 'zod';
import type { Badge, Finished } from '../games/engines/badge.ts';
import type { CasinoStep } from '../games/engines/casino.ts';
import { type GameResult, Person } from '../games/engines/game.ts';
import { type Account, findAccount } from '../store/accounts.ts';
import { addBadges, parseBadges } from '../store/badges.ts';
import { announce } from './announce.ts';
import type { TxContext } from './app.ts';

export const BADGE_NEWS = 'badges';
/** Long enough for the result to be seen first, even at a table that shows its dice in motion. */
const NEWS_AFTER_MS = 3000;
const MAX_NAMED = 5;

/** A line for each set of badges that was earned in one move, with the first few who earned it and a count of the rest. */
export const BadgeNews = z.array(z.object({ badges: z.array(z.string()), people: z.array(Person), others: z.int() }));
export type BadgeNews = z.infer<typeof BadgeNews>;

type Claim = [account: Account, badges: Badge[]];

const earnedBy = ({ app }: TxContext, results: Finished[]): Badge[] =>
  app.games.badges.filter(({ byResult }) => results.some((result) => byResult?.(result)));

/** For a move that has loaded the account. */
export const awardTo = (context: TxContext, account: Account, ...results: Finished[]): void =>
  award(context, [[account, earnedBy(context, results)]]);

export async function awardForResults(context: TxContext, results: GameResult[]): Promise<void> {
  const claims: Claim[] = [];
  for (const result of results) {
    const badges = earnedBy(context, [result]);
    const account = badges.length > 0 && (await findAccount(context.db, context.serverId, result.personId));
    if (account) claims.push([account, badges]);
  }
  award(context, claims);
}

/** It reads nothing, since the move has loaded its `players`. */
export function awardForRound(
  context: TxContext,
  gameId: string,
  players: Map<string, Account>,
  { payments = [], played, feat }: CasinoStep<unknown>,
): void {
  if (!played) return;
  const all = context.app.games.find(gameId)?.badges ?? [];
  const claims = new Map<string, Badge[]>();
  for (const { personId, decidesBet, results = [] } of payments) {
    const badges = decidesBet ? all.filter(({ byRound }) => byRound?.(results, played)) : [];
    if (badges.length > 0) claims.set(personId, badges);
  }
  if (feat)
    claims.set(feat.personId, [...(claims.get(feat.personId) ?? []), ...all.filter(({ id }) => id === feat.badgeId)]);
  if (claims.size === 0) return;
  award(
    context,
    [...players.values()].map((player) => [player, claims.get(player.id) ?? []]),
  );
}

/** Stores and announces those that are new. Someone on a break gets theirs without a word. */
function award(context: TxContext, claims: Claim[]): void {
  const lines = new Map<string, BadgeNews[number]>();
  let key = '';
  for (const [{ id, name, accountId, badges: held, breakUntilMs }, earned] of claims) {
    const badges = earned.map((badge) => badge.id).filter((badge) => !parseBadges(held).includes(badge));
    if (badges.length === 0) continue;
    addBadges(context.db, accountId, badges);
    if (breakUntilMs > context.nowMs) continue;
    // Nobody earns a badge twice, so no other news has this key.
    key = `${badges[0]}-${accountId}`;
    const line = lines.get(badges.join()) ?? { badges, people: [], others: 0 };
    if (line.people.length < MAX_NAMED) line.people.push({ id, name });
    else line.others++;
    lines.set(badges.join(), line);
  }
  if (key) announce(context, BADGE_NEWS, key, [...lines.values()], NEWS_AFTER_MS);
}
