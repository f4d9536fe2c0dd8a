// Which week and which match a command means, and storing what is entered for it.

import { refuse } from '../../common/refusal.ts';
import { DAY_MS } from '../../common/time.ts';
import { called, type League, memberOf } from '../../games/league/league.ts';
import { teamsInPlay } from '../../games/league/rosters.ts';
import { MAX_WEEKS } from '../../games/league/rules.ts';
import { scheduleOf } from '../../games/league/schedule.ts';
import type { Match } from '../../games/league/season.ts';
import {
  emptyWeek,
  isFull,
  isRuled,
  matchOf,
  nightsOf,
  teamsIn,
  type Week,
  withMatch,
} from '../../games/league/week.ts';
import { type CommandContext, reply } from '../../interactions/input.ts';
import type { NewChange } from '../../store/leagues/changes.ts';
import { deleteWeeksAfter, lastScoredWeek, packed, readWeek, saveWeek } from '../../store/leagues/weeks.ts';
import { matchCard } from '../../views/league/matches.ts';
import { commit, figured, type Outcome, reloaded } from './common.ts';

/** A bye need not be bowled, so after this long its week is taken to be over. */
const BYE_WAITS_MS = 4 * DAY_MS;

/** The team that was named, or else the one that the person captains or bowls for. */
export function teamMeant({ person }: CommandContext, league: League, typed?: string): string {
  if (typed) return called(league.teams, typed, 'team').name;
  const own = league.teams.find(({ captainId }) => captainId === person.id)?.name ?? memberOf(league, person.id)?.team;
  return own ?? refuse('league.which-team');
}

/** The week that is being bowled here, or else the last that has a score. It is 0 before the first. */
export const weekSoFar = async ({ db }: CommandContext, { id, here }: League): Promise<number> =>
  here?.week ?? (await lastScoredWeek(db, id)).number;

/** The latest week while any of these teams has scores still to enter in it, and then the next. */
export async function weekToScore({ db, nowMs }: CommandContext, league: League, teams: string[]): Promise<number> {
  if (league.here) return Math.max(league.here.week, 1);
  const week = await lastScoredWeek(db, league.id);
  const isAwaited = (team: string): boolean => {
    const [match, nights] = [matchOf(week, team), nightsOf(week, team)];
    if (!match || isRuled(match) || isFull(league.rules, nights)) return false;
    return (match.away !== null && nights.length === 0) || nowMs < week.scoredMs + BYE_WAITS_MS;
  };
  const last = Math.max(week.number, league.plan?.weeks ?? MAX_WEEKS);
  return teams.some(isAwaited) ? week.number : Math.min(week.number + 1, last);
}

type InWeek = (context: CommandContext, league: League, week: Week) => Outcome;

/** Goes on with a week. A position week is paired from the standings, until it is stored with its first scores. */
export async function inWeek(context: CommandContext, league: League, number: number, go: InWeek): Outcome {
  const week = await readWeek(context.db, league.id, number);
  const isByPosition = week.matches.length === 0 && !league.here && league.plan?.positionWeeks.includes(number);
  if (!isByPosition || (await weekSoFar(context, league)) < number - 1) return go(context, league, week);
  return figured(league, { week: number - 1 }, async (later, { sheet }) => {
    const now = await readWeek(later.db, league.id, number);
    return go(later, await reloaded(later, league), now.matches.length > 0 ? now : { ...now, matches: sheet.next });
  });
}

export const matchIn = (week: Week, team: string): Match =>
  matchOf(week, team) ?? refuse('league.no-match', { team, week: week.number });

/** Here, a week can't be written to before it is bowled. */
export async function commitWeek(
  context: CommandContext,
  league: League,
  week: Week,
  changes: NewChange[],
): Promise<League> {
  if (league.here && week.number > league.here.week) refuse('league.not-yet', { week: week.number });
  saveWeek(context.db, league.id, packed(week), context.nowMs);
  return commit(context, league, ...changes);
}

/** Answers with a team's match as it is now figured. `news` is in the channel's language. */
export const matchReply = (league: League, week: number, team: string, news?: string): Outcome =>
  Promise.resolve(
    figured(league, { week }, ({ publicT }, { sheet }) => {
      const result = sheet.matches.find(({ match }) => teamsIn(match).includes(team));
      return reply(matchCard(publicT, league, result ?? refuse('league.no-match', { team, week }), news));
    }),
  );

/** Lays out again the weeks that have not begun, and gives their matches. A league with no plan keeps what it has. */
export async function layOut(context: CommandContext, league: League): Promise<Match[]> {
  const { db, nowMs } = context;
  if (!league.plan || (league.here?.week && !league.here.turnsMs)) return [];
  const begun = await weekSoFar(context, league);
  const matches = scheduleOf(teamsInPlay(league), league.plan).filter(({ week }) => week > begun);
  deleteWeeksAfter(db, league.id, begun);
  for (const number of new Set(matches.map(({ week }) => week)))
    saveWeek(
      db,
      league.id,
      packed({ ...emptyWeek(number), matches: matches.filter(({ week }) => week === number) }),
      nowMs,
    );
  return matches;
}

/** After a change of rosters, a team that has come gets its matches. Here it bowls at once: in the bye's place, or with one. */
export async function followTeams(context: CommandContext, before: League, league: League): Promise<void> {
  const [old, teams] = [teamsInPlay(before), teamsInPlay(league)];
  if (JSON.stringify(old) === JSON.stringify(teams) || league.here?.week === 0) return;
  await layOut(context, league);
  if (!league.here?.turnsMs) return;
  let week = await readWeek(context.db, league.id, league.here.week);
  for (const team of teams.filter((each) => !matchOf(week, each))) {
    const bye = week.matches.find((match) => match.away === null && !isRuled(match));
    const lane = 1 + 2 * week.matches.length;
    week = withMatch(
      week,
      bye ? { ...bye, away: team } : { week: week.number, home: team, away: null, lane, open: true },
    );
  }
  saveWeek(context.db, league.id, packed(week), context.nowMs);
}
