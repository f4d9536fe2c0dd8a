// The weeks of a league that is bowled here. Each turns by itself, at midnight in the server's time zone.

import { dayOf, startOf } from '../../common/calendar.ts';
import { awardsOf } from '../../games/league/awards.ts';
import { type League, seasonOf } from '../../games/league/league.ts';
import { namesOf } from '../../games/league/names.ts';
import { teamsInPlay } from '../../games/league/rosters.ts';
import { positionMatches } from '../../games/league/schedule.ts';
import type { Match } from '../../games/league/season.ts';
import { sheetOf } from '../../games/league/sheet.ts';
import { closedWeek, teamsIn } from '../../games/league/week.ts';
import { announcement } from '../../interactions/announcement.ts';
import type { Timer, TxContext } from '../../sessions/app.ts';
import { findLeague, saveLeague } from '../../store/leagues/leagues.ts';
import { readWeeks, saveWeek } from '../../store/leagues/weeks.ts';
import { setTimer } from '../../store/timers.ts';
import { WeekNews, weekNewsCard } from '../../views/league/standings.ts';
import { layOut } from './lay-out.ts';

export const TURN = 'league-week';
const DAYS_A_WEEK = 7;

export const weekNews = announcement('league-news', WeekNews, weekNewsCard);

/** The league in a week that begins now. So a week that turns late, after an outage, takes nothing from the next. */
function withWeekBegun({ db, serverId, settings, nowMs }: TxContext, league: League, week: number): League {
  const turnsMs = startOf(dayOf(nowMs, settings.timezone) + DAYS_A_WEEK, settings.timezone);
  setTimer(db, { serverId, kind: TURN, subject: league.id, dueMs: turnsMs });
  return { ...league, here: league.here && { ...league.here, week, turnsMs } };
}

export function openWeek(context: TxContext, league: League, number: number, matches: Match[]): League {
  const week = { number, nights: [], matches: matches.map((match) => ({ ...match, open: true })) };
  saveWeek(context.db, league.id, week, context.nowMs);
  return withWeekBegun(context, league, number);
}

/** An edition without bowling lets a league's timer lapse, so one that is overdue is set again. */
export function keepTurning({ db, serverId, nowMs }: TxContext, { id, here }: League): void {
  if (here?.turnsMs && here.turnsMs <= nowMs) setTimer(db, { serverId, kind: TURN, subject: id, dueMs: nowMs });
}

export const turnWeek: Timer = async (context, { subject }) => {
  const { db, serverId, settings, nowMs } = context;
  const league = await findLeague(db, serverId, subject);
  if (!league?.here?.turnsMs) return;
  const { here, plan } = league;
  // Nobody can bowl, so nobody is marked absent.
  if (settings.gamesOff.includes('bowling')) return saveLeague(db, withWeekBegun(context, league, here.week));

  const weeks = (await readWeeks(db, league.id)).map((week) => {
    if (week.number !== here.week) return week;
    const ended = closedWeek(league, week);
    saveWeek(db, league.id, ended, nowMs);
    return ended;
  });
  const sheet = sheetOf(seasonOf(league, weeks), here.week);
  const playing = teamsInPlay(league);
  const ranked = namesOf(sheet.standings).filter((name) => playing.includes(name));
  // A deletion can empty a team without laying the weeks out again.
  const isStale = sheet.next.flatMap(teamsIn).some((team) => !playing.includes(team));
  const regular = isStale ? (await layOut(context, league)).filter(({ week }) => week === here.week + 1) : sheet.next;
  const matches = plan?.positionWeeks.includes(here.week + 1) ? positionMatches(here.week + 1, ranked, 1) : regular;
  const next =
    matches.length > 0 && playing.length > 1
      ? openWeek(context, league, here.week + 1, matches)
      : { ...league, plan: plan && { ...plan, weeks: here.week }, here: { ...here, turnsMs: null } };
  saveLeague(db, next);

  const turnsMs = next.here?.turnsMs ?? null;
  const highs = sheet.weekHighs.bowlers.scratchGame;
  const best = highs.filter(({ pins }) => pins === highs[0]?.pins);
  weekNews.post({ ...context, channelId: league.channelId }, `${league.id}-${here.week}`, {
    leagueId: league.id,
    name: league.name,
    week: here.week,
    standings: sheet.standings,
    highGame: best[0] && { names: namesOf(best), pins: best[0].pins },
    turnsMs,
    awards: turnsMs === null ? awardsOf(sheet) : [],
    userIds: league.bowlers.flatMap(({ userId }) => userId ?? []),
  });
};
