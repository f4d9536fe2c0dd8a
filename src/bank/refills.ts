import { phrase } from '../common/phrase.ts';
import { Refusal, refuse } from '../common/refusal.ts';
import { DAY_MS } from '../common/time.ts';
import type { TxContext } from '../sessions/app.ts';
import { type Account, updateAccount } from '../store/accounts.ts';
import { pay, rebuyWait } from './accounts.ts';

export async function daily(context: TxContext, account: Account): Promise<Account> {
  const { db, settings, nowMs } = context;
  if (settings.dailyCents === 0) refuse('daily.off');
  const waitMs = account.dailyMs + DAY_MS - nowMs;
  if (waitMs > 0) refuse('daily.taken', { waitMs });
  await updateAccount(db, account, { dailyMs: nowMs });
  return pay(context, account, { kind: 'daily', note: phrase('stored.daily'), paidCents: settings.dailyCents });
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
