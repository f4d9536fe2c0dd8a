// Which week and which match a command means, and storing what is entered for it.

import { refuse } from '../../common/refusal.ts';
import { DAY_MS } from '../../common/time.ts';
import { type League, memberOf } from '../../games/league/league.ts';
import { chooseNamed } from '../../games/league/names.ts';
import { MAX_WEEKS } from '../../games/league/rules.ts';
import type { Match } from '../../games/league/season.ts';
import { forfeits, isFull, matchOf, nightsOf, teamsIn, type Week } from '../../games/league/week.ts';
import { type CommandContext, reply } from '../../interactions/input.ts';
import type { NewChange } from '../../store/leagues/changes.ts';
import { lastScoredWeek, readWeek, saveWeek } from '../../store/leagues/weeks.ts';
import { matchCard } from '../../views/league/matches.ts';
import { afterFiguring, commit, leagueWithId, type Outcome } from './common.ts';
import { weekSoFar } from './lay-out.ts';

/** A bye or a forfeit need not be bowled against, nor a lineup filled, so this long after its last entry such a week is over. */
const WEEK_LASTS_MS = 4 * DAY_MS;

/** The team that was named, or else the one that the person captains or bowls for. */
export function teamMeant({ person }: CommandContext, league: League, typed?: string): string {
  if (typed) return chooseNamed(league.teams, typed, 'team').name;
  const own = league.teams.find(({ captainId }) => captainId === person.id)?.name ?? memberOf(league, person.id)?.team;
  return own ?? refuse('league.which-team', { option: 'team' });
}

/** The latest week while any of these teams has scores still to enter in it, and then the next. */
export async function weekToScore({ db, nowMs }: CommandContext, league: League, teams: string[]): Promise<number> {
  if (league.here) return Math.max(league.here.week, 1);
  const week = await lastScoredWeek(db, league.id);
  const isAwaited = (team: string): boolean => {
    const [match, nights] = [matchOf(week, team), nightsOf(week, team)];
    if (!match || match.override || forfeits(match, team) || isFull(league.rules, nights)) return false;
    return (match.away !== null && !match.forfeit && nights.length === 0) || nowMs < week.scoredMs + WEEK_LASTS_MS;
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
  return afterFiguring(league, { week: number - 1 }, async (later, { sheet }) => {
    const now = await readWeek(later.db, league.id, number);
    return go(
      later,
      await leagueWithId(later, league.id),
      now.matches.length > 0 ? now : { ...now, matches: sheet.next },
    );
  });
}

export const matchIn = (week: Week, team: string): Match =>
  matchOf(week, team) ?? refuse('league.no-match', { team, week: week.number });

/** An entry in a far week would make that the latest for everyone. Here, a week can't be entered before it is bowled. */
export async function checkReached(context: CommandContext, league: League, week: number): Promise<void> {
  if (week > (await weekSoFar(context, league)) + (league.here ? 0 : 1)) refuse('league.not-yet', { week });
}

export function commitWeek(context: CommandContext, league: League, week: Week, changes: NewChange[]): Promise<League> {
  saveWeek(context.db, league.id, week, context.nowMs);
  return commit(context, league, ...changes);
}

/** Answers with a team's match as it is now figured. `news` is in the channel's language. */
export const matchReply = (league: League, week: number, team: string, news?: string): Outcome =>
  afterFiguring(league, { week }, ({ publicT }, { sheet }) => {
    const result = sheet.matches.find(({ match }) => teamsIn(match).includes(team));
    return reply(matchCard(publicT, league, result ?? refuse('league.no-match', { team, week }), news));
  });
