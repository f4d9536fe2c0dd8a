// A finished score sheet or lane, counted for a league with one press.

import { refuse } from '../../common/refusal.ts';
import { lane } from '../../games/bowling/lane.ts';
import { isFinished, wasFinishedFor } from '../../games/bowling/lane-state.ts';
import { type Ball, nextBall, scoreOf } from '../../games/bowling/score.ts';
import { isComplete, scorekeeper } from '../../games/bowling/scorekeeper.ts';
import type { Person } from '../../games/engines/game.ts';
import { isInCharge, type League, type Member, memberOf } from '../../games/league/league.ts';
import { findNamed, nameKey, namesOf } from '../../games/league/names.ts';
import {
  checkLineup,
  checkMayScore,
  filledIn,
  gamesOf,
  nightsOf,
  scoreChanges,
  type Week,
  withScore,
} from '../../games/league/week.ts';
import type { Control } from '../../interactions/command.ts';
import { type CommandContext, reply, typed } from '../../interactions/input.ts';
import { liveSession } from '../../sessions/session.ts';
import { leaguesOf } from '../../store/leagues/leagues.ts';
import { menu } from '../../views/controls.ts';
import { someOf } from '../../views/league/parts.ts';
import { lines, notice, plain } from '../../views/message.ts';
import type { Outcome } from './common.ts';
import { commitWeek, inWeek, matchIn, matchReply, weekToScore } from './weeks.ts';

const MAX_REMEMBERED = 100;

type Game = Person & { balls: Ball[] };
type Counted = { bowler: string; team: string; score: number };

/** A game of a league that is bowled here has counted already. */
async function finishedGames(context: CommandContext, id: string): Promise<Game[]> {
  const sheet = (await liveSession(context, scorekeeper, id))?.state;
  if (sheet && isComplete(sheet)) return sheet.bowlers;
  const played = (await liveSession(context, lane, id))?.state;
  if (!played || !isFinished(played) || played.league) refuse('league.count.unfinished');
  return played.bowlers.filter((bowler) => !bowler.strength && !nextBall(bowler.balls) && !wasFinishedFor(bowler));
}

/** A member, a name, or a first name that only one bowler has. */
function bowlerOf(league: League, { id, name }: Person): Member | undefined {
  const begun = league.bowlers.filter((each) => nameKey(each.name).startsWith(`${nameKey(name)} `));
  const named = findNamed(league.bowlers, name) ?? (begun.length === 1 ? begun[0] : undefined);
  return memberOf(league, id) ?? (id && named?.userId ? undefined : named);
}

/** A substitute's game counts only beside those of a single team, since nothing else says whom they bowled for. */
function countedIn(league: League, games: Game[]): (Counted | undefined)[] {
  const bowlers = games.map((game) => bowlerOf(league, game));
  const teams = [...new Set(bowlers.flatMap((bowler) => bowler?.team ?? []))];
  return games.map(({ balls }, at) => {
    const [bowler, only] = [bowlers[at], teams.length === 1 ? teams[0] : undefined];
    const team = bowler?.team ?? only;
    const isAlone = bowlers.indexOf(bowler) === bowlers.lastIndexOf(bowler);
    return bowler && team && isAlone ? { bowler: bowler.name, team, score: scoreOf(balls) } : undefined;
  });
}

/** The first game of the night that none of them has bowled, and that has room for them. */
function freeGame({ rules }: League, week: Week, counted: Counted[]): number | undefined {
  const own = week.nights.filter(({ bowler }) => counted.some((each) => each.bowler === bowler));
  const fits = (game: number, team: string): boolean =>
    filledIn(nightsOf(week, team), game) + counted.filter((each) => each.team === team).length <= rules.teamSize;
  return gamesOf(rules).find((game) => filledIn(own, game) === 0 && counted.every(({ team }) => fits(game, team)));
}

async function count(context: CommandContext, stored: League, sessionId: string, games: Game[]): Outcome {
  const all = countedIn(stored, games);
  const counted = all.filter((each) => each !== undefined);
  const teams = [...new Set(counted.map(({ team }) => team))];
  const earlier = stored.counted.find((each) => each.sessionId === sessionId);
  const number = earlier?.week ?? (await weekToScore(context, stored, teams));
  return inWeek(context, stored, number, async (now, old, before) => {
    const { publicT, person } = now;
    for (const team of teams) checkMayScore(old, person.id, matchIn(before, team));
    const game = earlier?.game ?? freeGame(old, before, counted) ?? refuse('league.count.no-room', { week: number });
    const week = counted.reduce((next, each) => withScore(next, { ...each, game }), before);
    for (const team of teams) checkLineup(old.rules, team, nightsOf(week, team));
    const changes = scoreChanges(before, week);
    if (changes.length === 0) refuse('league.count.already', { week: number, game: game + 1 });
    const remembered = earlier ? old.counted : [...old.counted, { sessionId, week: number, game }];
    const league = await commitWeek(now, { ...old, counted: remembered.slice(-MAX_REMEMBERED) }, week, changes);
    const left = namesOf(games.filter((_, at) => !all[at]));
    const scoreList = counted.map(({ bowler, score }) => `${plain(bowler)} ${score}`);
    const news = lines(
      publicT('league.count.done', { game: game + 1, scoreList }),
      left.length > 0 && publicT('league.count.left-out', { nameList: someOf(publicT, left) }),
    );
    return matchReply(league, number, teams[0] ?? '', news);
  });
}

export const countButton: Control = async (context, [sessionId = '']) => {
  const { t, db, serverId, person } = context;
  const games = await finishedGames(context, sessionId);
  const own = (await leaguesOf(db, serverId, person.id)).filter(
    (each) => !each.here && !each.isPast && isInCharge(each, person.id, namesOf(each.teams)),
  );
  if (own.length === 0) refuse('league.captains-only');
  const chosen = typed(context, 'choice');
  const [league, ...others] = own.filter(
    (each) => countedIn(each, games).some(Boolean) && (!chosen || each.id === chosen),
  );
  if (!league) refuse('league.count.strangers');
  if (others.length === 0) return count(context, league, sessionId, games);
  const options = [league, ...others].map(({ id, name }) => ({ label: name, value: id }));
  const components = [menu(t('league.count.menu'), `league:count:${sessionId}`, options)];
  return reply({ ...notice(t('league.count.which')), components });
};
