import { sum } from '../common/money.ts';
import { phrase } from '../common/phrase.ts';
import { refuse } from '../common/refusal.ts';
import { DAY_MS } from '../common/time.ts';
import type { Person } from '../games/engines/game.ts';
import type { TxContext } from '../sessions/app.ts';
import { closeAndRefund, repaint, save } from '../sessions/session.ts';
import { readSession } from '../sessions/state.ts';
import { type Account, cooldownsOf, findAccount } from '../store/accounts.ts';
import type { Db } from '../store/db.ts';
import { forgetInLeagues } from '../store/leagues/people.ts';
import {
  addHold,
  deletePerson,
  disownAccount,
  findHold,
  findPerson,
  recordsOf,
  serversOf,
  sessionsNaming,
  UNRANKED,
} from '../store/privacy.ts';
import { NO_COOLDOWNS, type SessionRow } from '../store/schema.ts';
import { dmServerId, lockServer, purgeServer } from '../store/servers.ts';
import { deleteSession } from '../store/sessions.ts';
import { pay } from './accounts.ts';

/** So that deleting can't wash losses away. */
const UNRANKED_MS = 30 * DAY_MS;
/** Not a typed name's, the robot's, or a stand-in's. */
const USER_ID = /^\d+$/;

export async function everythingAbout(
  { db, nowMs }: { db: Db; nowMs: number },
  userId: string,
  hasMoney: boolean,
): Promise<object> {
  const servers = [];
  for (const serverId of await serversOf(db, userId)) {
    // A game's state holds other people, and a lane's hidden oil, so only this person's part of it is given.
    const games = (await sessionsNaming(db, serverId, userId)).map(({ game, channelId, state }) => ({
      game,
      channelId,
      you: peopleIn(JSON.parse(state ?? 'null')).filter(({ id }) => id === userId),
    }));
    servers.push({ ...(await recordsOf(db, serverId, userId, hasMoney)), games });
  }
  const breakHeldUntilMs = (await findHold(db, userId, undefined, nowMs))?.untilMs;
  const unrankedUntilMs = (await findHold(db, userId, UNRANKED, nowMs))?.untilMs;
  return { userId, exportedMs: nowMs, ...(await findPerson(db, userId)), breakHeldUntilMs, unrankedUntilMs, servers };
}

/** Deleting is no way out of a live bet. Gives the person's accounts, each under its server's lock. */
export async function checkNothingInPlay(context: TxContext, userId: string): Promise<[TxContext, Account][]> {
  const accounts: [TxContext, Account][] = [];
  for (const serverId of (await serversOf(context.db, userId)).sort()) {
    const settings = await lockServer(context.db, serverId);
    const account = await findAccount(context.db, serverId, userId);
    if (account) accounts.push([{ ...context, serverId, settings }, account]);
  }
  const inPlayCents = sum(accounts, ([, account]) => account.inPlayCents);
  return inPlayCents === 0 ? accounts : refuse('privacy.money-in-play', { inPlayCents });
}

/** Removes a person from every server. The books still balance, and their break and cooldowns run on. */
export async function forget(context: TxContext, userId: string, standInName: string): Promise<void> {
  const { db, nowMs } = context;
  const accounts = await checkNothingInPlay(context, userId);
  for (const [there, account] of accounts) {
    const { serverId } = there;
    for (const row of await sessionsNaming(db, serverId, userId)) await strikeOut(there, row, account, standInName);
    await forgetInLeagues(db, serverId, userId, standInName);
    pay(there, account, { kind: 'deletion', note: phrase('stored.deletion'), paidCents: -account.balanceCents });
    await disownAccount(db, account);
    // No cooldown is longer than a day.
    await addHold(db, userId, serverId, { ...cooldownsOf(account), untilMs: nowMs + DAY_MS });
  }
  if (accounts.length > 0) await addHold(db, userId, UNRANKED, { ...NO_COOLDOWNS, untilMs: nowMs + UNRANKED_MS });
  const untilMs = (await findPerson(db, userId))?.breakUntilMs ?? 0;
  if (untilMs > nowMs) await addHold(db, userId, undefined, { ...NO_COOLDOWNS, untilMs });
  deletePerson(db, userId);
  // Even /bowl stats in a DM leaves a server that is named after them, with no account in it.
  await purgeServer(db, dmServerId(userId), nowMs);
}

/** A finished game goes, and one that nobody else is in closes. Any other goes on, with a stand-in of that `name`. */
async function strikeOut(context: TxContext, row: SessionRow, { id, accountId }: Account, name: string): Promise<void> {
  context.app.tables.delete(row.id);
  // A board that has yet to lose its buttons needs its row until it is painted.
  if (row.dueMs === null)
    return row.messageId && row.paintMs !== null ? closeAndRefund(context, row) : deleteSession(context.db, row.id);
  const { game, state } = readSession(context.app.games, row) ?? {};
  const hasOthers = peopleIn(state).some((person) => person.id !== id && USER_ID.test(person.id));
  if (!game || !state || !hasOthers) return closeAndRefund(context, row);
  const standIn = { id: `gone-${accountId}`, name };
  const renamed = JSON.stringify('stakes' in game ? game.without(state, id) : state, (_key, value) => {
    if (value === id) return standIn.id;
    return isPerson(value) && value.id === id ? { ...value, ...standIn } : value;
  });
  repaint(context, save(context, row, game.State.parse(JSON.parse(renamed))));
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isPerson = (value: unknown): value is Person => isObject(value) && 'id' in value && 'name' in value;

function peopleIn(value: unknown): Person[] {
  if (isPerson(value)) return [value];
  return isObject(value) ? Object.values(value).flatMap(peopleIn) : [];
}
