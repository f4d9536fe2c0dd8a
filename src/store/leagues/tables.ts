export interface LeagueRow {
  /** The id of the interaction that created it. */
  id: string;
  serverId: string;
  channelId: string;
  name: string;
  isPast: number;
  /** 1 if it is bowled with /bowl play, and 0 at an alley. */
  isHere: number;
  version: number;
  /** JSON: its rules, teams, rosters and secretaries. */
  setup: string;
}

export interface WeekRow {
  leagueId: string;
  number: number;
  /** When a score or a ruling was last entered. Null while it has none. */
  scoredMs: number | null;
  /** JSON: its matches and scores, as they were entered. */
  entries: string;
}

/** Who changed what in a league. */
export interface ChangeRow {
  leagueId: string;
  /** The league's version after it. */
  number: number;
  atMs: number;
  accountId: number;
  /** The member whom it is about, such as a new captain. */
  otherAccountId: number | null;
  /** As `phrases.ts` stores it. */
  code: string;
  what: string;
}

/** What a person is in the middle of: a file that waits for Confirm, or a form that was refused. */
export interface DraftRow {
  accountId: number;
  leagueId: string;
  kind: 'file' | 'form';
  /** The id of the interaction that made it. */
  id: string;
  untilMs: number;
  /** A letter for each question about a name that has been answered. */
  answers: string;
  /** JSON. */
  draft: string;
}

export interface LeagueTables {
  leagues: LeagueRow;
  leagueWeeks: WeekRow;
  leagueChanges: ChangeRow;
  leagueDrafts: DraftRow;
}
