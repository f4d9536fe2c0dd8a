import { type Amount, centsOf } from '../games/engines/amount.ts';
import { CEILING_CENTS, checkRoomFor } from '../games/engines/ceiling.ts';
import { DAY_MS, HOUR_MS, type Person } from '../games/engines/game.ts';
import { dollars } from '../games/engines/money.ts';
import { refuse } from '../games/engines/refusal.ts';
import { duration, isolated } from '../games/engines/text.ts';
import { type Account, addAccount, extendBreak, findAccount, updateAccount } from '../store/accounts.ts';
import { type Entry, post } from '../store/ledger.ts';
import { findHold, UNRANKED } from '../store/privacy.ts';
import { type Cooldowns, NO_COOLDOWNS } from '../store/schema.ts';
import { giftLimitCents, isDm } from '../store/servers.ts';
import type { Scene } from './host.ts';

/** A person's account in this server, opened if it is their first time here. `scene.person` is whoever is acting. */
export async function accountOf(scene: Scene & { person?: Person }, { id, name }: Person): Promise<Account> {
  const account = await findAccount(scene.db, scene.serverId, id);
  if (!account) {
    await openAccount(scene, { id, name });
    return accountOf(scene, { id, name });
  }
  const leftMs = scene.person?.id === id ? null : account.leftMs;
  if (account.name === name && account.leftMs === leftMs) return account;
  await updateAccount(scene.db, account, { name, leftMs });
  return { ...account, name, leftMs };
}

/** Moves money between the house and an account, and gives the account as it then stands. */
export async function pay(
  scene: Scene,
  account: Account,
  entry: Pick<Entry, 'kind' | 'note' | 'paidCents' | 'otherAccountId'>,
): Promise<Account> {
  checkRoomFor(account, entry.paidCents ?? 0);
  return {
    ...account,
    balanceCents: await post(scene.db, { ...entry, accountId: account.accountId, atMs: scene.nowMs }),
  };
}

export async function daily(scene: Scene, account: Account): Promise<Account> {
  const { db, settings, nowMs } = scene;
  if (settings.dailyCents === 0) refuse('no-daily', 'This server has no daily money.');
  const waitMs = account.dailyMs + DAY_MS - nowMs;
  if (waitMs > 0) refuse('daily-taken', `You've had today's money. Come back in ${duration(waitMs)}.`);
  await updateAccount(db, account, { dailyMs: nowMs });
  return pay(scene, account, { kind: 'daily', note: 'Daily money', paidCents: settings.dailyCents });
}

export async function rebuy(scene: Scene, account: Account): Promise<Account> {
  const { db, settings, nowMs } = scene;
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
  return pay(scene, account, { kind: 'rebuy', note: 'Rebuy', paidCents: settings.startingCents - balanceCents });
}

export async function give(scene: Scene, giver: Account, to: Person, amount: Amount): Promise<[Account, Account]> {
  if (isDm(scene.serverId))
    refuse('gift-in-dm', 'This bankroll is for our DMs alone. Give money in a server that you share.');
  if (to.id === giver.id) refuse('gift-to-self', "You can't give money to yourself. Pick someone else.");
  const cents = centsOf(amount, giver.balanceCents);
  if (cents > giver.balanceCents || giver.balanceCents === 0)
    refuse('not-enough', `You have only ${dollars(giver.balanceCents)} to give.`);
  if (cents === 0) refuse('empty-gift', 'Give at least $0.01.');
  const taker = await accountOf(scene, to);
  await countGift(scene, taker, cents);
  await updateAccount(scene.db, giver, { gaveMs: scene.nowMs });
  return [
    await pay(scene, giver, { kind: 'gift', note: 'Gift to', paidCents: -cents, otherAccountId: taker.accountId }),
    await pay(scene, taker, { kind: 'gift', note: 'Gift from', paidCents: cents, otherAccountId: giver.accountId }),
  ];
}

/** Holds what a person is given in one day, by everyone together, to the server's limit. Days turn at midnight UTC. */
async function countGift({ db, settings, nowMs }: Scene, taker: Account, cents: number): Promise<void> {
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

function rebuyWait({ rebuyMs, gaveMs }: Cooldowns, nowMs: number): string | undefined {
  const [afterRebuyMs, afterGiftMs] = [rebuyMs + HOUR_MS - nowMs, gaveMs + DAY_MS - nowMs];
  if (afterGiftMs > Math.max(afterRebuyMs, 0))
    return `You gave money away in the last 24 hours, so your next rebuy is in ${duration(afterGiftMs)}.`;
  return afterRebuyMs > 0 ? `You can rebuy once an hour. Your next is in ${duration(afterRebuyMs)}.` : undefined;
}

/** Someone who deleted their data gets back what was held. Within a day, their new bankroll counts as a rebuy. */
async function openAccount(scene: Scene, { id, name }: Person): Promise<void> {
  const { db, serverId, settings, nowMs } = scene;
  const [held, onBreak] = [await findHold(db, id, serverId, nowMs), await findHold(db, id, undefined, nowMs)];
  if (onBreak) await extendBreak(db, id, onBreak.untilMs);
  const mustWait = held && rebuyWait(held, nowMs);
  const cooldowns = held && !mustWait ? { ...held, rebuyMs: nowMs } : (held ?? NO_COOLDOWNS);
  const unrankedUntilMs = (await findHold(db, id, UNRANKED, nowMs))?.untilMs ?? 0;
  const accountId = await addAccount(db, serverId, id, name, { unrankedUntilMs, ...cooldowns });
  if (!mustWait)
    await post(db, {
      accountId,
      kind: 'opening',
      note: 'Starting bankroll',
      atMs: nowMs,
      paidCents: settings.startingCents,
    });
}
