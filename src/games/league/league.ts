// Who is in a league and how it is run. Its matches and scores are kept apart, a week at a time.

import { z } from 'zod';
import { refuse } from '../../common/refusal.ts';
import { MAX_BOWLERS, MAX_TEAMS, Rules } from './rules.ts';
import { Bowler, Plan, type Season } from './season.ts';
import type { Week } from './week.ts';

/** In one server, past seasons included. It is as many as a menu can list. */
export const MAX_LEAGUES = 25;
export const MAX_SECRETARIES = 10;
/** A league that is bowled here is figured as its week turns, under the server's lock, so it must be quick. */
export const MAX_PLACES_HERE = 96;
export const MAX_WEEKS_HERE = 26;

/** A bowler with a `userId` is a member of the server. Any other is just a name. */
const Member = Bowler.extend({ userId: z.string().optional() });
export type Member = z.infer<typeof Member>;

export const Setup = z.object({
  rules: Rules,
  plan: Plan.optional(),
  secretaryIds: z.array(z.string()),
  /** A team that `isOut` has left in mid-season. */
  teams: z.array(z.object({ name: z.string(), captainId: z.string().optional(), isOut: z.boolean().optional() })),
  bowlers: z.array(Member),
  /**
   * Set if it is bowled with /bowl play. `seed` decides its lanes and is secret. `week` is 0 before the first, and
   * `turnsMs` is null unless that week is being bowled.
   */
  here: z.object({ seed: z.string(), week: z.int(), turnsMs: z.int().nullable() }).optional(),
  /** The season that it took over from. */
  previousId: z.string().optional(),
  /** Where the latest score sheets were counted, so that a second press replaces the first. */
  counted: z.array(z.object({ sessionId: z.string(), week: z.int(), game: z.int() })).default([]),
});
export type Setup = z.infer<typeof Setup>;

export interface League extends Setup {
  id: string;
  serverId: string;
  /** Where it was created, and where its standings are posted. */
  channelId: string;
  name: string;
  /** Whether a later season has taken over from it. */
  isPast: boolean;
  /** How many changes have been recorded. */
  version: number;
}

export const seasonOf = ({ rules, plan, teams, bowlers }: Setup, weeks: Week[]): Season => ({
  rules,
  plan,
  teams: teams.map(({ name }) => name),
  withdrawn: teams.flatMap(({ name, isOut }) => (isOut ? name : [])),
  bowlers,
  matches: weeks.flatMap(({ matches }) => matches),
  nights: weeks.flatMap(({ nights }) => nights),
});

export const rosterOf = ({ bowlers }: Setup, team: string): Member[] => bowlers.filter((each) => each.team === team);

export const memberOf = ({ bowlers }: Setup, personId: string): Member | undefined =>
  bowlers.find(({ userId }) => userId === personId);

/** A team of one is made when its bowler joins, and bears their name. */
export const isSingles = ({ rules }: Setup): boolean => rules.teamSize === 1;

export const isSecretary = ({ secretaryIds }: Setup, personId: string): boolean => secretaryIds.includes(personId);

/** Whether a person is a secretary, or the captain of one of these teams. */
export const isInCharge = (league: Setup, personId: string, among: (string | null)[]): boolean =>
  isSecretary(league, personId) ||
  league.teams.some(({ name, captainId }) => captainId === personId && among.includes(name));

export const hasEndedHere = ({ here }: Setup): boolean => here !== undefined && here.week > 0 && here.turnsMs === null;

export function checkSecretary(league: League, personId: string): void {
  if (!isSecretary(league, personId)) refuse('league.secretary-only', { league: league.name });
}

export function checkSize({ teams, bowlers, rules, here }: Setup): void {
  const max = here ? Math.min(MAX_TEAMS, Math.floor(MAX_PLACES_HERE / rules.teamSize)) : MAX_TEAMS;
  if (teams.length > max) refuse('league.too-many-teams', { max });
  if (bowlers.length > MAX_BOWLERS) refuse('league.too-many-bowlers', { max: MAX_BOWLERS });
}
