import { dollars } from '../common/money.ts';
import { phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import { duration } from '../common/text.ts';
import { DAY_MS } from '../common/time.ts';
import type { TxContext } from '../sessions/app.ts';
import { type Account, updateAccount } from '../store/accounts.ts';

import { pay, rebuyWait } from './accounts.ts';

export async function daily(context: TxContext, account: Account): Promise<Account> {
  const { db, settings, nowMs } = context;
  if (settings.dailyCents === 0) refuse('no-daily', 'This server has no daily money.');
  const waitMs = account.dailyMs + DAY_MS - nowMs;
  if (waitMs > 0) refuse('daily-taken', `You've had today's money. Come back in ${duration(waitMs)}.`);
  await updateAccount(db, account, { dailyMs: nowMs });
  return pay(context, account, { kind: 'daily', note: phrase('stored.daily'), paidCents: settings.dailyCents });
}

export async function rebuy(context: TxContext, account: Account): Promise<Account> {
  const { db, settings, nowMs } = context;
  const { balanceCents, inPlayCents } = account;
  if (balanceCents >= settings.minBetCents)
    refuse(
      'not-busted',
      `You still have ${dollars(balanceCents)}. A rebuy is for when you can't make the ${dollars(settings.minBetCents)} minimum bet.`,
    );
  if (inPlayCents > 0) refuse('not-busted', `You still have ${dollars(inPlayCents)} in play. See how that ends first.`);
  const wait = rebuyWait(account, nowMs);
  if (wait) refuse('rebuy-too-soon', wait);
  await updateAccount(db, account, { rebuyMs: nowMs });
  return pay(context, account, {
    kind: 'rebuy',
    note: phrase('stored.rebuy'),
    paidCents: settings.startingCents - balanceCents,
  });
}
