import { type Phrase, phrase } from '../common/phrase.ts';
import { DAY_MS, HOUR_MS } from '../common/time.ts';
import { checkRoomFor } from '../games/engines/ceiling.ts';
import type { Person } from '../games/engines/game.ts';
import type { TxContext } from '../sessions/app.ts';
import { setDayTimer } from '../sessions/days.ts';
import { type Account, addAccount, extendBreak, findAccount, updateAccount } from '../store/accounts.ts';
import { type Entry, post } from '../store/ledger.ts';
import { holdsFor } from '../store/privacy.ts';
import { type Cooldowns, NO_COOLDOWNS } from '../store/schema.ts';

/** A person's account in this server, opened if it is their first time here. `context.person` is whoever is acting. */
export const ensureAccount = async (context: TxContext & { person?: Person }, person: Person): Promise<Account> =>
  openOrRefresh(context, person, await findAccount(context.db, context.serverId, person.id));

/** The same, for a move that has already looked for the account. */
export async function openOrRefresh(
  context: TxContext & { person?: Person },
  person: Person,
  account: Account | undefined,
): Promise<Account> {
  const { id, name } = person;
  if (!account) return openAccount(context, person);
  const leftMs = context.person?.id === id ? null : account.leftMs;
  if (account.name === name && account.leftMs === leftMs) return account;
  await updateAccount(context.db, account, { name, leftMs });
  return { ...account, name, leftMs };
}

/** Moves money between the house and an account, and gives the account as it then stands. */
export function pay(
  { db, nowMs }: TxContext,
  account: Account,
  entry: Pick<Entry, 'kind' | 'note' | 'otherAccountId'> & { paidCents: number },
): Account {
  checkRoomFor(account, entry.paidCents);
  post(db, { ...entry, accountId: account.accountId, atMs: nowMs });
  return { ...account, balanceCents: account.balanceCents + entry.paidCents };
}

/** Why someone must wait for a rebuy, if they must. */
export function rebuyWait({ rebuyMs, gaveMs }: Cooldowns, nowMs: number): Phrase | undefined {
  const [afterRebuyMs, afterGiftMs] = [rebuyMs + HOUR_MS - nowMs, gaveMs + DAY_MS - nowMs];
  if (afterGiftMs > Math.max(afterRebuyMs, 0)) return phrase('rebuy.after-gift', { waitMs: afterGiftMs });
  return afterRebuyMs > 0 ? phrase('rebuy.too-soon', { waitMs: afterRebuyMs }) : undefined;
}

/** Someone who deleted their data gets back what was held. Within a day, their new bankroll counts as a rebuy. */
async function openAccount(context: TxContext, { id, name }: Person): Promise<Account> {
  const { db, serverId, settings, nowMs } = context;
  const { held, onBreak, unranked } = await holdsFor(db, id, serverId, nowMs);
  if (onBreak) extendBreak(db, id, onBreak.untilMs);
  const mustWait = held && rebuyWait(held, nowMs);
  const cooldowns = held && !mustWait ? { ...held, rebuyMs: nowMs } : (held ?? NO_COOLDOWNS);
  const account = await addAccount(db, serverId, { id, name }, { unrankedUntilMs: unranked?.untilMs, ...cooldowns });
  setDayTimer(context);
  if (mustWait) return account;
  return pay(context, account, { kind: 'opening', note: phrase('stored.opening'), paidCents: settings.startingCents });
}
