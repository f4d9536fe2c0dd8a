import { dayAt, dayOf } from '../common/calendar.ts';
import { refuse } from '../common/refusal.ts';
import { isolated } from '../common/text.ts';
import { type Amount, centsOf } from '../games/engines/amount.ts';
import { CEILING_CENTS } from '../games/engines/ceiling.ts';
import type { Person } from '../games/engines/game.ts';
import type { TxContext } from '../sessions/app.ts';
import { type Account, updateAccount } from '../store/accounts.ts';
import { isDm } from '../store/servers.ts';
import { giftLimitCents } from '../store/settings.ts';
import { ensureAccount, pay } from './accounts.ts';

export async function give(
  context: TxContext,
  giver: Account,
  to: Person,
  amount: Amount,
): Promise<[Account, Account]> {
  if (isDm(context.serverId)) refuse('gift.in-dm');
  if (to.id === giver.id) refuse('gift.to-self');
  const cents = centsOf(amount, giver.balanceCents);
  if (cents > giver.balanceCents || giver.balanceCents === 0)
    refuse('gift.not-enough', { balanceCents: giver.balanceCents });
  if (cents === 0) refuse('gift.empty');
  const taker = await ensureAccount(context, to);
  await countGift(context, taker, cents);
  await updateAccount(context.db, giver, { gaveMs: context.nowMs });
  // The other's name is looked up when a note is shown, so that it goes when they are forgotten.
  return [
    pay(context, giver, {
      kind: 'gift',
      note: { code: 'stored.gift-to' },
      paidCents: -cents,
      otherAccountId: taker.accountId,
    }),
    pay(context, taker, {
      kind: 'gift',
      note: { code: 'stored.gift-from' },
      paidCents: cents,
      otherAccountId: giver.accountId,
    }),
  ];
}

/** Holds what a person is given in one day, by everyone together, to the server's limit. */
async function countGift({ db, settings, nowMs }: TxContext, taker: Account, cents: number): Promise<void> {
  const { day, endsMs } = dayAt(nowMs, settings.timezone);
  const todayCents = dayOf(taker.receivedMs, settings.timezone) >= day ? taker.receivedCents : 0;
  const limitCents = giftLimitCents(settings);
  if (limitCents === 0) refuse('gift.off');
  if (limitCents !== undefined && todayCents + cents > limitCents) {
    const roomCents = limitCents - todayCents;
    const waitMs = endsMs - nowMs;
    refuse('gift.over-limit', { limitCents, name: isolated(taker.name), hasRoom: roomCents > 0, roomCents, waitMs });
  }
  await updateAccount(db, taker, { receivedMs: nowMs, receivedCents: Math.min(todayCents + cents, CEILING_CENTS) });
}
