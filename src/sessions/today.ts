// Loading and storing tries at the day's challenge. It is the same in every server, so a person has one try for them
// all, and each server where they press Play counts that try once.

import { z } from 'zod';
import type { Day } from '../common/calendar.ts';
import { refuse } from '../common/refusal.ts';
import { DAY_MS } from '../common/time.ts';
import { streakResult } from '../games/streak-badges.ts';
import type { Challenge, Parts } from '../games/today/challenge.ts';
import { Choices, emojiOf, NO_CHOICES, scoreOf, type Try, tryOf } from '../games/today/try.ts';
import type { Account } from '../store/accounts.ts';
import { readCounter, setCounter } from '../store/counters.ts';
import { resultsFrom } from '../store/totals.ts';
import { bestOfDay, findTry, hostSecret, saveTry, sourceOf } from '../store/tries.ts';
import type { TxContext } from './app.ts';
import { awardTo } from './badges.ts';
import { todayIn, untilAfterMs, useDay, usedDay } from './days.ts';
import { extendStreak } from './streaks.ts';
import { recordResults } from './totals.ts';

const SHOWN = 5;
const Details = z.object({ line: z.string() });

/** A person's try, as they have it open in this server. */
export interface OpenTry {
  account: Account;
  day: Day;
  challenge: Challenge;
  /** The account that holds it, which may be in another server. */
  holderId: number;
  current: Try;
}

/** The day that Play opens for a person. After a change of zone they stay on their last until it is over. */
export async function enterDay(context: TxContext, userId: string): Promise<Day> {
  const last = await usedDay(context, 'today', userId);
  if (last && untilAfterMs(context, last) > 0) return last;
  const today = todayIn(context);
  useDay(context, 'today', userId, today);
  return today;
}

/** The person's try, which is begun if they have had none. */
export async function loadTry(context: TxContext, account: Account, day: Day, parts: Parts): Promise<OpenTry> {
  const { app, db, nowMs } = context;
  const [secret, row] = await Promise.all([hostSecret(db, app.random.seed), findTry(db, account.id, day.day)]);
  const challenge = { secret, day: day.day, ...parts };
  const choices = row ? Choices.parse(JSON.parse(row.choices)) : NO_CHOICES;
  const holderId = (row ?? account).accountId;
  const opened = { account, day, challenge, holderId, current: tryOf(challenge, account, choices) };
  if (row) return opened;
  // Deleting one's data removes the try, and leaves this.
  const mark = ['tried', account.id, String(day.day)];
  if ((await readCounter(db, mark, nowMs)).count > 0) refuse('today.deleted', { waitMs: untilAfterMs(context, day) });
  setCounter(db, mark, 1, (day.day + 2) * DAY_MS);
  return storeTry(context, opened, choices);
}

export function storeTry({ db }: TxContext, opened: OpenTry, choices: Choices): OpenTry {
  const next = { ...choices, version: choices.version + 1 };
  saveTry(db, { accountId: opened.holderId, day: opened.day.day, choices: JSON.stringify(next) });
  return { ...opened, current: tryOf(opened.challenge, opened.account, next) };
}

/** Counts a finished try in this server, and gives the streak that it makes. Nothing if it has been counted. */
export async function countTry(context: TxContext, { account, day, current }: OpenTry): Promise<number | undefined> {
  const { db, serverId, nowMs } = context;
  const sessionId = sourceOf(day.day, account.accountId);
  if ((await resultsFrom(db, sessionId)).length > 0) return undefined;
  const { days: streak } = await extendStreak(context, account.accountId, day);
  const { score, right, pins } = scoreOf(current);
  const details = { day: day.day, streak, right, pins, line: emojiOf(current) };
  const result = { personId: account.id, kind: 'today', score, details };
  // A try that ran past midnight belongs to the day on which it began.
  const atMs = Math.min(nowMs, day.endsMs - 1);
  await recordResults(context, { serverId, gameId: 'today', sessionId, atMs }, [result]);
  awardTo(context, account, result, streakResult(streak));
  return streak;
}

export interface Finishers {
  count: number;
  best: { name: string; score: number; line: string }[];
}

export async function finishersOf({ db, serverId }: TxContext, day: number): Promise<Finishers> {
  const rows = await bestOfDay(db, serverId, day, SHOWN);
  const best = rows.map(({ name, score, details }) => ({ name, score, ...Details.parse(JSON.parse(details)) }));
  return { count: rows[0]?.count ?? 0, best };
}
