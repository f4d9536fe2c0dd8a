import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { Wheel } from '../games/roulette/wheel.ts';
import type { Db } from './db.ts';
import type { Transaction } from './transaction.ts';

const Settings = z.object({
  startingCents: z.int().default(50_000),
  minBetCents: z.int().default(100),
  maxBetCents: z.int().default(1_000_000),
  dailyCents: z.int().default(10_000),
  /** The most that one person may be given in a day, in cents. */
  giftLimit: z.union([z.int(), z.literal(['default', 'none'])]).default('default'),
  wheel: Wheel.default('american'),
  /** By id. It may name a game that this Pinwheel doesn't have. */
  gamesOff: z.array(z.string()).default([]),
  /** Where games may be played. Empty is everywhere. */
  channels: z.array(z.string()).default([]),
  /** Where the day turns: a name such as Europe/Paris. */
  timezone: z.string().default('UTC'),
  /** The day that was under way when the zone was last changed. */
  earliestDay: z.int().default(0),
  /** Where recaps and champions are posted, if anywhere. */
  announceChannel: z.string().optional(),
  /** What a manager chose, and what Discord last said. */
  language: z.string().default('auto'),
  discordLanguage: z.string().default('en'),
  /** The last day of play, in days since 1970, while it plays only through people's own installs. */
  guestDay: z.int().optional(),
});
export type Settings = Readonly<z.infer<typeof Settings>>;

/** Nothing if there is no limit. The default follows the starting bankroll. */
export function giftLimitCents({ giftLimit, startingCents }: Settings): number | undefined {
  if (giftLimit === 'none') return undefined;
  return giftLimit === 'default' ? 2 * startingCents : giftLimit;
}

/** The language of all that is public. */
export const languageIn = ({ language, discordLanguage }: Settings): string =>
  language === 'auto' ? discordLanguage : language;

/** By their JSON. Every move needs its server's settings, and they seldom change. */
const parsed = new LRUCache<string, Settings>({ max: 1000 });

export function parseSettings(json = '{}'): Settings {
  const settings = parsed.get(json) ?? Settings.parse(JSON.parse(json));
  parsed.set(json, settings);
  return settings;
}

export const readSettings = async (db: Db, id: string): Promise<Settings> =>
  parseSettings((await db.first<{ settings: string }>`select settings from servers where id = ${id}`)?.settings);

export function saveSettings(db: Transaction, id: string, settings: Settings): void {
  db.lockedServers.delete(id);
  db.write`update servers set settings = ${JSON.stringify(settings)} where id = ${id}`;
}
