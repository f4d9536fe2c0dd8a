import type { Generated } from 'kysely';
import type { LeagueTables } from './leagues/tables.ts';
import type { StreakRow } from './streaks.ts';
import type { TimerRow } from './timers.ts';
import type { TitleRow } from './titles.ts';
import type { TokenRow } from './tokens.ts';
import type { TotalRow } from './totals.ts';
import type { TryRow } from './tries.ts';

/** A Discord server, a private chat, or one person's DMs. Its row is the lock that every move there takes first. */
interface Servers {
  id: string;
  /** The id's top bits: modulo the number of shards, they give the server's shard. */
  shardKey: number;
  settings: Generated<string>;
  /** 1 while the bot's user is known to be in it. A server can have the commands without it. */
  hadBot: Generated<number>;
  /** When the bot was removed from it. */
  leftMs: number | null;
}

/** What follows a person from server to server. */
interface People {
  userId: string;
  phrase: Generated<string>;
  widget: string | null;
  breakUntilMs: Generated<number>;
  /** 0 if they have turned off the ping for a turn that has waited. */
  pings: Generated<number>;
  /** The language that they have chosen over Discord's. */
  language: string | null;
}

export interface Cooldowns {
  dailyMs: number;
  rebuyMs: number;
  gaveMs: number;
  /** When they were last given money, and how much they had been given that day. */
  receivedMs: number;
  receivedCents: number;
}

export const NO_COOLDOWNS: Cooldowns = { dailyMs: 0, rebuyMs: 0, gaveMs: 0, receivedMs: 0, receivedCents: 0 };

/** What tells an account's winnings by day, week and month. Only its first bet of a day changes these. */
interface Winnings {
  /** The last day on which a bet was decided. */
  betDay: number | null;
  /** What `netCents` was when that day began, and its week, and its month. */
  dayBaseCents: number | null;
  weekBaseCents: number | null;
  monthBaseCents: number | null;
  /** The day of bets before that, what it came to, and what its week had come to by then. */
  priorBetDay: number | null;
  priorDayCents: number | null;
  priorWeekCents: number | null;
}

export const NO_WINNINGS: Winnings = {
  betDay: null,
  dayBaseCents: null,
  weekBaseCents: null,
  monthBaseCents: null,
  priorBetDay: null,
  priorDayCents: null,
  priorWeekCents: null,
};

/** A bankroll. When its person is deleted it loses `userId` and `name`, and keeps its place in the books. */
interface Accounts extends Cooldowns, Winnings {
  id: Generated<number>;
  serverId: string;
  userId: string | null;
  name: string;
  balanceCents: Generated<number>;
  netCents: Generated<number>;
  chipCents: number | null;
  rating: number | null;
  duels: Generated<number>;
  /** As `badges.ts` stores them. */
  badges: Generated<string>;
  lastRound: number | null;
  /** 1 once a bet of more than nothing has been decided, since any reset. */
  hasBet: Generated<number>;
  /** Until when the money boards leave it out, because its person deleted their data. */
  unrankedUntilMs: number;
  /** When a manager reset it after its person had left the server. No board shows it until they act again. */
  leftMs: number | null;
}

/** One movement of money. Its three legs, each a change and not a total, sum to zero. Rows are never changed. */
interface Ledger {
  id: Generated<number>;
  accountId: number;
  atMs: number;
  /** One of `BANK_KINDS`, or a game's id. */
  kind: string;
  /** What it was for, as `phrases.ts` stores it. */
  code: string | null;
  note: string;
  round: number | null;
  /** The other side of a gift. */
  otherAccountId: number | null;
  balanceCents: number;
  inPlayCents: number;
  houseCents: number;
  /** The balance that this row left. */
  closingCents: number;
}

/** The totals of an account's ledger rows that the age limit has removed. */
interface Carried {
  accountId: number;
  balanceCents: number;
  inPlayCents: number;
  netCents: number;
}

interface Stakes {
  sessionId: string;
  accountId: number;
  cents: number;
}

/** One game, and the message that shows it. */
export interface SessionRow {
  /** The id of the interaction that opened it. */
  id: string;
  serverId: string;
  channelId: string;
  game: string;
  /** Whose it is, for a solo game. Empty otherwise. */
  ownerId: string;
  /** One of `FORMAT`. */
  format: number;
  /** JSON. Null if the game was closed from outside. */
  state: string | null;
  version: number;
  savedMs: number;
  /** When to time it out. Null once it is over. */
  dueMs: number | null;
  messageId: string | null;
  /** When to repaint its board. Null while the board shows this version. */
  paintMs: number | null;
  paintedMs: number;
  /** When to ping whoever is keeping the others waiting. */
  pingMs: number | null;
  /** The last turn that was pinged, as its game numbers them. */
  pingedTurn: number | null;
  /** What its board is in: the server's language, or in a private chat its opener's. */
  language: string;
}

/** One seat of a table's state, as JSON. It goes with its session. */
interface Seats {
  sessionId: string;
  position: number;
  seat: string;
}

/** A round of a game for money. Until `played` is set, its seed is secret. */
interface Rounds {
  number: Generated<number>;
  serverId: string;
  channelId: string;
  game: string;
  seed: string;
  playedMs: number | null;
  played: string | null;
}

/** What has been handled, so that a repeat does nothing. */
interface Handled {
  id: string;
  atMs: number;
}

/** One person's finished game, or what a round came to for them. */
interface Results {
  accountId: number;
  game: string;
  /** The session, or the round's number. */
  source: string;
  atMs: number;
  /** `bet`, or a kind of the game's own. */
  kind: string;
  /** Pins, points or net cents. */
  score: number;
  /** JSON. */
  details: string | null;
  /** The day that the leaderboards count it in. A bet has none. */
  day: number | null;
}

/** Bets that a person has saved under a name. */
interface Layouts {
  accountId: number;
  /** The id of the interaction that saved it. */
  id: string;
  game: string;
  name: string;
  /** JSON. */
  bets: string;
}

/** What a server's managers did. */
interface Changes {
  id: Generated<number>;
  serverId: string;
  accountId: number;
  otherAccountId: number | null;
  atMs: number;
  /** As `phrases.ts` stores it. */
  code: string | null;
  what: string;
}

/** What outlives a deleted person until it ends, under a hash of who and where they were. */
interface Holds extends Cooldowns {
  hash: string;
  untilMs: number;
}

/** How often something has happened lately, under a hash of what and to whom. */
interface Counters {
  hash: string;
  count: number;
  untilMs: number;
}

/** Which process serves a shard, and until when, unless it renews its claim. */
interface Leases {
  shard: number;
  shardCount: number;
  holder: string;
  untilMs: number;
}

export interface Schema extends LeagueTables {
  migrations: { version: number };
  servers: Servers;
  people: People;
  accounts: Accounts;
  ledger: Ledger;
  carried: Carried;
  stakes: Stakes;
  sessions: SessionRow;
  seats: Seats;
  rounds: Rounds;
  handled: Handled;
  results: Results;
  layouts: Layouts;
  changes: Changes;
  holds: Holds;
  counters: Counters;
  leases: Leases;
  timers: TimerRow;
  totals: TotalRow;
  titles: TitleRow;
  tokens: TokenRow;
  streaks: StreakRow;
  tries: TryRow;
  secrets: { name: string; secret: string };
}

/** The tables with an `account_id`. These stay in the books when the account's person is deleted, and name nobody. */
export const MONEY_TABLES = ['ledger', 'stakes', 'carried'] as const;
/** These go with the person. Both kinds are in their export. */
export const PERSONAL_TABLES = ['results', 'totals', 'titles', 'layouts', 'streaks', 'tries', 'leagueDrafts'] as const;
