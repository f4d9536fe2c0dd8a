// What was entered, and nothing that can be figured from it. Teams and bowlers are known by their names, which must
// be spelt the same throughout, and differ by `nameKey`. The order of the lists changes no figure.

import { z } from 'zod';
import { MAX_LANE, MAX_WEEKS, pins, type Rules } from './rules.ts';

const week = z.int().min(1).max(MAX_WEEKS);

/** Null is a game that is not entered yet, or that someone else bowled in this place. */
export const Score = z.union([pins, z.literal('absent'), z.null()]);
export type Score = z.infer<typeof Score>;

/** One bowler's night for one team. A substitute's names the team that they bowled for. */
export const Night = z.object({
  week,
  team: z.string(),
  /** Null is a vacant place, which has 'absent' for each game that it was vacant. A team may have several. */
  bowler: z.string().nullable(),
  /** From game 1 on. It may stop short. */
  scores: z.array(Score),
  /** For each game, if it was stated. It is then used as it stands. */
  handicap: pins.optional(),
  /** The games, counted from 0, that were begun here and not bowled to their end. */
  unfinished: z.array(z.int()).optional(),
});
export type Night = z.infer<typeof Night>;

export const Bowler = z.object({
  name: z.string(),
  /** Null for a substitute, who is on no roster. */
  team: z.string().nullable(),
  entering: pins.optional(),
});
export type Bowler = z.infer<typeof Bowler>;

/** A team has one match a week at most. */
export const Match = z.object({
  week,
  home: z.string(),
  /** Null is a bye. */
  away: z.string().nullable(),
  /** The home team's lane. The away team has the next. */
  lane: z.int().min(1).max(MAX_LANE).optional(),
  /** As 2026-01-31, if a file gave it. Later files that have dates for weeks are placed by it. */
  date: z.string().optional(),
  forfeit: z.enum(['home', 'away', 'both']).optional(),
  /** The secretary's ruling, in place of the points that the scores give. */
  override: z.object({ home: z.number().min(0), away: z.number().min(0), note: z.string() }).optional(),
  /** Still being bowled, one bowler at a time. It shows its scores, and counts for neither team until it closes. */
  open: z.boolean().optional(),
});
export type Match = z.infer<typeof Match>;

export interface Entries {
  teams: string[];
  bowlers: Bowler[];
  matches: Match[];
  nights: Night[];
}

/** How a season is laid out. Its `positionWeeks` pair the teams by the standings. */
export const Plan = z.object({ weeks: z.int(), positionWeeks: z.array(z.int()), firstLane: z.int() });
export type Plan = z.infer<typeof Plan>;

export interface Season extends Entries {
  rules: Rules;
  /** Without one, the season has no known end. */
  plan?: Plan;
  /** Teams that stay in the standings, and get no more matches. */
  withdrawn?: string[];
}

export const absentFor = (games: number): Score[] => Array<Score>(games).fill('absent');

/** The last week that has a score, a forfeit or a ruling, or 0 before the first. Open matches are left out. */
export function latestWeek({ matches, nights }: Entries): number {
  const open = new Set(
    matches.flatMap(({ open, week, home, away }) => (open ? [`${week} ${home}`, `${week} ${away}`] : [])),
  );
  const bowled = nights.filter(({ week, team }) => !open.has(`${week} ${team}`));
  const ruled = matches.filter(({ forfeit, override }) => forfeit || override);
  return [...bowled, ...ruled].reduce((latest, { week }) => Math.max(latest, week), 0);
}
