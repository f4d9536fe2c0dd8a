import { ensureAccount } from '../../bank/accounts.ts';
import type { Phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import type { CommandContext, Languages } from '../../interactions/input.ts';
import { followLanguage } from '../../interactions/languages.ts';
import { readAmount } from '../../interactions/reading.ts';
import { latestChanges, recordChange } from '../../store/changes.ts';
import { type Settings, saveSettings } from '../../store/settings.ts';
import type { Message } from '../../views/message.ts';
import { settingsCard } from '../../views/settings.ts';

/** Keeps the largest payout, 999 to 1, far below the ceiling on a bankroll. */
const MAX_CENTS = 100_000_000;
const CHANGES_SHOWN = 8;

export function sumOf(context: Languages, typed: string, leastCents: number): number {
  const amount = readAmount(context, typed);
  if (amount !== 'all' && 'cents' in amount && amount.cents >= leastCents && amount.cents <= MAX_CENTS)
    return amount.cents;
  return refuse('settings.bad-sum', { typed, leastCents, mostCents: MAX_CENTS });
}

export async function record(context: CommandContext, what: Phrase, otherAccountId?: number): Promise<void> {
  const { accountId } = await ensureAccount(context, context.person);
  recordChange(context.db, { serverId: context.serverId, atMs: context.nowMs, accountId, otherAccountId, what });
}

export const show = async ({ t, app, db, serverId }: CommandContext, settings: Settings): Promise<Message> =>
  settingsCard(t, app.games, settings, await latestChanges(db, serverId, CHANGES_SHOWN));

/** Limits are checked only when a bet is placed, so no change can strand one that is down. */
export async function change(context: CommandContext, changes: Partial<Settings>, what: Phrase): Promise<Message> {
  const settings = { ...context.settings, ...changes };
  const { minBetCents, maxBetCents, startingCents } = settings;
  if (minBetCents > Math.min(maxBetCents, startingCents))
    refuse('settings.minimum-too-high', { minBetCents, maxBetCents, startingCents });
  saveSettings(context.db, context.serverId, settings);
  followLanguage(context, context.settings, settings);
  await record(context, what);
  return show(context, settings);
}

export const toggled = <T>(list: T[], item: T, isIn: boolean): T[] => [
  ...list.filter((each) => each !== item),
  ...(isIn ? [item] : []),
];
