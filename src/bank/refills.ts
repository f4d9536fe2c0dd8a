import { dayAt } from '../common/calendar.ts';
import { phrase } from '../common/phrase.ts';
import { Refusal, refuse } from '../common/refusal.ts';
import { streakResult } from '../games/streak-badges.ts';
import type { TxContext } from '../sessions/app.ts';
import { awardTo } from '../sessions/badges.ts';
import { todayIn, untilAfterMs, useDay, usedDay } from '../sessions/days.ts';
import { extendStreak } from '../sessions/streaks.ts';
import { type Account, updateAccount } from '../store/accounts.ts';
import { pay, rebuyWait } from './accounts.ts';

/** The daily money grows by a tenth for each earlier day of the streak, up to this many. */
const MAX_TENTHS = 10;

export interface Daily {
  account: Account;
  cents: number;
  bonusCents: number;
  /** The streak, with today in it. */
  days: number;
}

export async function daily(context: TxContext, account: Account): Promise<Daily> {
  const { db, settings, nowMs } = context;
  if (settings.dailyCents === 0) refuse('daily.off');
  // Release 1.0 kept only the time, and knew no zones.
  const last = (await usedDay(context, 'daily', account.id)) ?? dayAt(account.dailyMs, 'UTC');
  const waitMs = untilAfterMs(context, last);
  if (waitMs > 0) refuse('daily.taken', { waitMs });
  const today = todayIn(context);
  useDay(context, 'daily', account.id, today);
  await updateAccount(db, account, { dailyMs: nowMs });
  const { days } = await extendStreak(context, account.accountId, today);
  awardTo(context, account, streakResult(days));
  const bonusCents = Math.floor((settings.dailyCents * Math.min(days - 1, MAX_TENTHS)) / 10);
  const cents = settings.dailyCents + bonusCents;
  const paid = pay(context, account, { kind: 'daily', note: phrase('stored.daily'), paidCents: cents });
  return { account: paid, cents, bonusCents, days };
}

export async function rebuy(context: TxContext, account: Account): Promise<Account> {
  const { db, settings, nowMs } = context;
  const { balanceCents, inPlayCents } = account;
  if (balanceCents >= settings.minBetCents)
    refuse('rebuy.not-busted', { balanceCents, minBetCents: settings.minBetCents });
  if (inPlayCents > 0) refuse('rebuy.in-play', { inPlayCents });
  const wait = rebuyWait(account, nowMs);
  if (wait) throw new Refusal(wait);
  await updateAccount(db, account, { rebuyMs: nowMs });
  return pay(context, account, {
    kind: 'rebuy',
    note: phrase('stored.rebuy'),
    paidCents: settings.startingCents - balanceCents,
  });
}
