// Who meets whom: laid out as a round robin, or paired one match at a time.

import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { hasEndedHere, type League, MAX_WEEKS_HERE } from '../../games/league/league.ts';
import { chooseNamed } from '../../games/league/names.ts';
import { teamsInPlay } from '../../games/league/rosters.ts';
import { MAX_LANE, MAX_TEAMS, MAX_WEEKS } from '../../games/league/rules.ts';
import { matchOf, opponentIn, teamsIn, type Week, withMatch } from '../../games/league/week.ts';
import { checkAllowed } from '../../interactions/board.ts';
import type { Control, Slash } from '../../interactions/command.ts';
import { type CommandContext, reply, update } from '../../interactions/input.ts';
import { optional, text, whole } from '../../interactions/options.ts';
import { scheduleCard } from '../../views/league/matches.ts';
import { aboutCard } from '../../views/league/people.ts';
import { parsePage } from '../../views/pages.ts';
import { checkMayEdit, commit, leagueSlash, type Outcome, onLeague, teamOption, weekOption } from './common.ts';
import { layOut, weekSoFar } from './lay-out.ts';
import { openWeek } from './turn.ts';
import { readWeekList } from './typed.ts';
import { commitWeek, inWeek, weekToScore } from './weeks.ts';

const [FEWEST_WEEKS, MOST_WEEKS] = [4, 12];

/** Everyone meets everyone the same number of times, if a season of a sensible length allows. */
function usualWeeks(teams: number): number {
  const cycle = teams - 1 + (teams % 2);
  return Math.min(cycle * Math.ceil(FEWEST_WEEKS / cycle), MOST_WEEKS);
}

const showWeek = (context: CommandContext, league: League, number: number, how = reply, news?: string): Outcome =>
  inWeek(context, league, number, async ({ publicT }, now, week) => how(scheduleCard(publicT, now, week, news)));

type Asked = { weeks?: number; byPosition?: string; firstLane?: number };

/** Here, the first plan also starts the first week. */
async function plan(context: CommandContext, old: League, given: Asked = {}): Outcome {
  const { publicT } = context;
  checkMayEdit(context, old);
  if (hasEndedHere(old)) refuse('league.season-over');
  const [teams, begun] = [teamsInPlay(old).length, await weekSoFar(context, old)];
  if (teams < 2) refuse('league.too-few-teams');
  const weeks = given.weeks ?? old.plan?.weeks ?? (old.here ? usualWeeks(teams) : refuse('league.how-many-weeks'));
  if (old.here && weeks > MAX_WEEKS_HERE) refuse('league.too-many-weeks', { max: MAX_WEEKS_HERE });
  if (weeks < begun) refuse('league.weeks-bowled', { week: begun });
  const kept = old.plan?.positionWeeks.filter((week) => week <= weeks) ?? [];
  const positionWeeks = given.byPosition === undefined ? kept : readWeekList(given.byPosition, weeks);
  const planned = { ...old, plan: { weeks, positionWeeks, firstLane: given.firstLane ?? old.plan?.firstLane ?? 1 } };
  const matches = await layOut(context, planned);
  const change = phrase('stored.league.planned', { weeks, count: positionWeeks.length, weekList: positionWeeks });
  if (old.here?.week !== 0) {
    const league = await commit(context, planned, change);
    return showWeek(context, league, Math.min(begun + 1, weeks), reply, publicT('league.schedule.planned', { weeks }));
  }
  checkAllowed(context, 'bowling');
  const first = matches.filter(({ week }) => week === 1);
  const league = await commit(context, openWeek(context, planned, 1, first), change);
  const { embeds = [], components } = aboutCard(publicT, league, publicT('league.started', { weeks }));
  const pairings = scheduleCard(publicT, league, { number: 1, matches: first, nights: [] }).embeds ?? [];
  return reply({ embeds: [...embeds, ...pairings.map((embed) => ({ ...embed, title: undefined }))], components });
}

/** Teams that lose their opponents to a new match meet each other, so that nobody's scores are left out. */
function withPair(week: Week, home: string, away: string | null, lane?: number): Week {
  const old = matchOf(week, home);
  if (old && opponentIn(old, home) === away) return withMatch(week, { ...old, lane: lane ?? old.lane });
  const match = { week: week.number, home, away, lane: lane ?? old?.lane };
  const paired = withMatch(week, match);
  const [left, other = null] = week.matches.flatMap(teamsIn).filter((team) => !matchOf(paired, team));
  const free = away === null ? undefined : matchOf(week, away)?.lane;
  return left ? withMatch(paired, { week: week.number, home: left, away: other, lane: free }) : paired;
}

export const scheduleSlashes: Record<string, Slash> = {
  schedule: leagueSlash(
    'league.schedule',
    {
      week: weekOption,
      weeks: optional(whole('league.schedule.weeks', 1, MAX_WEEKS)),
      'position-weeks': optional(text('league.schedule.position-weeks')),
      'first-lane': optional(whole('league.schedule.first-lane', 1, MAX_LANE - MAX_TEAMS)),
    },
    async (context, league, { week, weeks, 'position-weeks': byPosition, 'first-lane': firstLane }) =>
      weeks || byPosition || firstLane
        ? plan(context, league, { weeks, byPosition, firstLane })
        : showWeek(context, league, week ?? (await weekToScore(context, league, teamsInPlay(league)))),
  ),
  pair: leagueSlash(
    'league.pair',
    {
      week: whole('league.pair.week', 1, MAX_WEEKS),
      team: teamOption('league.option.team'),
      opponent: optional(teamOption('league.pair.opponent')),
      lane: optional(whole('league.pair.lane', 1, MAX_LANE - 1)),
    },
    async (context, stored, values) => {
      checkMayEdit(context, stored);
      if (stored.here) refuse('league.bowled-here');
      const team = chooseNamed(stored.teams, values.team, 'team').name;
      const opponent = values.opponent ? chooseNamed(stored.teams, values.opponent, 'team').name : null;
      if (team === opponent) refuse('league.meets-itself');
      const number = values.week;
      return inWeek(context, stored, number, async (now, league, before) => {
        const week = withPair(before, team, opponent, values.lane);
        const change =
          opponent === null
            ? phrase('stored.league.bye', { week: number, team })
            : phrase('stored.league.paired', { week: number, team, opponent });
        return reply(scheduleCard(now.publicT, await commitWeek(now, league, week, [change]), week));
      });
    },
  ),
};

export const scheduleControls: Record<string, Control> = {
  'league:schedule': onLeague((context, league, [page]) =>
    showWeek(context, league, Math.min(parsePage(page) + 1, MAX_WEEKS), update),
  ),
  'league:start': onLeague((context, league) =>
    league.here?.week === 0 ? plan(context, league) : refuse('league.started-already'),
  ),
};
