// The weeks that have not begun. Their matches are stored, so that a change of teams leaves earlier weeks as they were.

import { hasEndedHere, type League } from '../../games/league/league.ts';
import { teamsInPlay } from '../../games/league/rosters.ts';
import { scheduleOf } from '../../games/league/schedule.ts';
import type { Match } from '../../games/league/season.ts';
import { isRuled, matchOf, withMatch } from '../../games/league/week.ts';
import type { TxContext } from '../../sessions/app.ts';
import { deleteWeeksAfter, lastScoredWeek, readMatches, readWeek, saveWeek } from '../../store/leagues/weeks.ts';

/** The week that is being bowled here, or else the last that has a score. It is 0 before the first. */
export const weekSoFar = async ({ db }: TxContext, { id, here }: League): Promise<number> =>
  here?.week ?? (await lastScoredWeek(db, id)).number;

/** Lays them out again, and gives their matches. A league with no plan keeps what it has. */
export async function layOut(context: TxContext, league: League): Promise<Match[]> {
  const { db, nowMs } = context;
  if (!league.plan || hasEndedHere(league)) return [];
  const begun = await weekSoFar(context, league);
  const all = scheduleOf(teamsInPlay(league), league.plan, await readMatches(db, league.id), begun);
  deleteWeeksAfter(db, league.id, begun);
  for (const number of new Set(all.map(({ week }) => week))) {
    const matches = all.filter(({ week }) => week === number);
    saveWeek(db, league.id, { number, matches, nights: [] }, nowMs);
  }
  return all;
}

/** Follows a change of rosters. Here a team that comes late bowls at once: against whoever has the bye, or with one. */
export async function followTeams(context: TxContext, before: League, league: League): Promise<void> {
  const [old, teams] = [teamsInPlay(before), teamsInPlay(league)];
  if (JSON.stringify(old) === JSON.stringify(teams)) return;
  await layOut(context, league);
  if (!league.here?.turnsMs) return;
  let week = await readWeek(context.db, league.id, league.here.week);
  for (const team of teams.filter((each) => !matchOf(week, each))) {
    const bye = week.matches.find((match) => match.away === null && !isRuled(match));
    const alone = { week: week.number, home: team, away: null, lane: 1 + 2 * week.matches.length, open: true };
    week = withMatch(week, bye ? { ...bye, away: team } : alone);
  }
  saveWeek(context.db, league.id, week, context.nowMs);
}
