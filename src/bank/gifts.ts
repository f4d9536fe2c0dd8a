import { dollars } from '../common/money.ts';
import { refuse } from '../common/refusal.ts';
import { duration, isolated } from '../common/text.ts';
import { DAY_MS } from '../common/time.ts';
import { type Amount, centsOf } from '../games/engines/amount.ts';
import { CEILING_CENTS } from '../games/engines/ceiling.ts';
import type { Person } from '../games/engines/game.ts';
import type { TxContext } from '../sessions/app.ts';
import { type Account, updateAccount } from '../store/accounts.ts';
import { giftLimitCents, isDm } from '../store/servers.ts';

import { ensureAccount, pay } from './accounts.ts';

export async function give(
  context: TxContext,
  giver: Account,
  to: Person,
  amount: Amount,
): Promise<[Account, Account]> {
  if (isDm(context.serverId))
    refuse('gift-in-dm', 'This bankroll is for our DMs alone. Give money in a server that you share.');
  if (to.id === giver.id) refuse('gift-to-self', "You can't give money to yourself. Pick someone else.");
  const cents = centsOf(amount, giver.balanceCents);
  if (cents > giver.balanceCents || giver.balanceCents === 0)
    refuse('not-enough', `You have only ${dollars(giver.balanceCents)} to give.`);
  if (cents === 0) refuse('empty-gift', 'Give at least $0.01.');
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

/** Holds what a person is given in one day, by everyone together, to the server's limit. Days turn at midnight UTC. */
async function countGift({ db, settings, nowMs }: TxContext, taker: Account, cents: number): Promise<void> {
  const midnightMs = nowMs - (nowMs % DAY_MS);
  const todayCents = taker.receivedMs >= midnightMs ? taker.receivedCents : 0;
  const limitCents = giftLimitCents(settings);
  if (limitCents === 0) refuse('gift-limit', "This server's managers have turned gifts off.");
  if (limitCents !== undefined && todayCents + cents > limitCents) {
    const room = todayCents < limitCents ? `only ${dollars(limitCents - todayCents)}` : 'no';
    refuse(
      'gift-limit',
      `One person may be given ${dollars(limitCents)} a day here, so ${isolated(taker.name)} can take ${room} more today. The day turns in ${duration(midnightMs + DAY_MS - nowMs)}.`,
    );
  }
  await updateAccount(db, taker, { receivedMs: nowMs, receivedCents: Math.min(todayCents + cents, CEILING_CENTS) });
}
