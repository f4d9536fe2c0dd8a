// A league's games, bowled here on a lane of their own.

import { refuse } from '../../common/refusal.ts';
import { lane, openLeagueLane } from '../../games/bowling/lane.ts';
import { isFinished, type Lane } from '../../games/bowling/lane-state.ts';
import { newOil } from '../../games/bowling/oil.ts';
import { nextBall, scoreSoFar } from '../../games/bowling/score.ts';
import { type League, memberOf } from '../../games/league/league.ts';
import { gameDue, withScore } from '../../games/league/week.ts';
import { boardReply, checkAllowed, startGame } from '../../interactions/board.ts';
import { type Answer, type CommandContext, reply } from '../../interactions/input.ts';
import { current, save } from '../../sessions/session.ts';
import type { Session } from '../../sessions/state.ts';
import { findLeague, lanesOf, leaguesIn, leaguesOf } from '../../store/leagues/leagues.ts';
import { readWeek, saveWeek } from '../../store/leagues/weeks.ts';
import { updateSession } from '../../store/sessions.ts';
import { laneBoard } from '../../views/bowling/lane.ts';
import { gamesDueCard } from '../../views/league/matches.ts';
import { privately } from '../../views/message.ts';
import { onLeague } from './common.ts';
import { keepTurning } from './turn.ts';

/** With Practice, that fills a message's five rows. */
const MAX_OFFERED = 4;

const isBeingBowled = ({ here }: League, nowMs: number): boolean => (here?.turnsMs ?? 0) > nowMs;

/** The game that a person has begun in a league and not finished, in whichever channel. */
async function gameInHand(context: CommandContext, { id }: League): Promise<Session<Lane> | undefined> {
  for (const row of await lanesOf(context.db, context.serverId, context.person.id)) {
    const session = await current(context, lane, row);
    if (session.state.league?.id === id && !isFinished(session.state)) return session;
  }
  return undefined;
}

/** What `/bowl play` answers someone who has league games left this week. */
export async function leagueGamesDue(context: CommandContext): Promise<Answer | undefined> {
  const { t, db, serverId, person, nowMs } = context;
  checkAllowed(context, 'bowling');
  const due = [];
  for (const league of await leaguesOf(db, serverId, person.id)) {
    keepTurning(context, league);
    const bowler = memberOf(league, person.id);
    if (!bowler || !league.here || !isBeingBowled(league, nowMs)) continue;
    const week = await readWeek(db, league.id, league.here.week);
    if (gameDue(league.rules, week, bowler) || (await gameInHand(context, league))) due.push({ league, week, bowler });
  }
  return due.length > 0 ? reply(privately(gamesDueCard(t, due.slice(0, MAX_OFFERED)))) : undefined;
}

/** Whether a finished game in this server could be counted for a league. */
export const hasAlleyLeague = async ({ db, serverId }: CommandContext): Promise<boolean> =>
  (await leaguesIn(db, serverId)).some(({ isPast, isHere }) => !isPast && !isHere);

/** The score is stored with every ball, so a game counts as it stands however it ends. */
export async function recordLeagueBall({ db, serverId, nowMs }: CommandContext, state: Lane): Promise<void> {
  const [game, [bowler]] = [state.league, state.bowlers];
  const league = game && (await findLeague(db, serverId, game.id));
  const member = league && bowler && memberOf(league, bowler.id);
  if (!member || league.here?.week !== game.week || !isBeingBowled(league, nowMs)) return;
  const week = await readWeek(db, league.id, game.week);
  const { team } = week.nights.find((night) => night.bowler === member.name) ?? {};
  if (!team) return;
  const [score, isUnfinished] = [scoreSoFar(bowler.balls), Boolean(nextBall(bowler.balls))];
  saveWeek(db, league.id, withScore(week, { bowler: member.name, team, game: game.game, score, isUnfinished }), nowMs);
}

export const bowlButton = onLeague(async (context, league) => {
  const { app, db, person, channelId, nowMs } = context;
  const { id, name, here, rules } = league;
  checkAllowed(context, 'bowling');
  const begun = await gameInHand(context, league);
  if (begun?.channelId === channelId) return boardReply(context, laneBoard, begun);
  if (begun) {
    const moved = { channelId, messageId: null };
    await updateSession(db, begun.id, moved);
    // Saved as a move, so that its board is still posted if this answer is lost.
    return boardReply(context, laneBoard, save(context, { ...begun, ...moved }, begun.state));
  }

  keepTurning(context, league);
  if (!here?.turnsMs || !isBeingBowled(league, nowMs)) refuse('league.not-being-bowled');
  const bowler = memberOf(league, person.id) ?? refuse('league.not-in', { league: name });
  if (bowler.team === null) refuse('league.on-no-team');
  const week = await readWeek(db, id, here.week);
  const { match, team, game } =
    gameDue(rules, week, bowler) ?? refuse('league.no-games-left', { waitMs: here.turnsMs - nowMs });
  saveWeek(db, id, withScore(week, { bowler: bowler.name, team, game, score: 0, isUnfinished: true }), nowMs);
  const oil = newOil(app.random.drawsFor(here.seed, [here.week, match.lane, game].join(' ')));
  const night = { id, name, week: here.week, game, games: rules.games, endsMs: here.turnsMs };
  return startGame(context, lane, laneBoard, (player, moveContext) => openLeagueLane(player, oil, night, moveContext));
});
