// People putting themselves into a league, and taking themselves off its rosters.

import { refuse } from '../../common/refusal.ts';
import { called, exactly, freeName, isSingles, type League, type Member, memberOf } from '../../games/league/league.ts';
import { bowlerFor, hasRoom, withBowler, withTeam } from '../../games/league/rosters.ts';
import { checkAllowed } from '../../interactions/board.ts';
import { type Answer, type CommandContext, reply, update } from '../../interactions/input.ts';
import { optional } from '../../interactions/options.ts';
import { leagueWords } from '../../locales/league-words.ts';
import { aboutCard, placeLine } from '../../views/league/people.ts';
import type { Message } from '../../views/message.ts';
import { bowlerOption, checkCurrent, leagueSlash, onLeague, teamOption } from './common.ts';
import { commitRosters } from './teams.ts';
import { newName } from './typed.ts';

/** Here there is always a team to be had: the one that is named, one with room, or a new one. */
function teamHere({ publicT }: CommandContext, league: League, bowler: Member, typed?: string): string {
  if (isSingles(league)) return bowler.name;
  if (typed) return exactly(league.teams, typed)?.name ?? newName(typed);
  const open = league.teams.find(({ name }) => hasRoom(league, name));
  return open?.name ?? freeName(league.teams, publicT('league.team.unnamed', { number: league.teams.length + 1 }));
}

/** A bowler who is only a name so far, such as one from the secretary's file. */
function claimed({ person }: CommandContext, league: League, typed: string): Member {
  const bowler = called(league.bowlers, typed, 'bowler');
  if (league.here || (bowler.userId && bowler.userId !== person.id))
    refuse('league.not-yours', { bowler: bowler.name });
  return { ...bowler, userId: person.id };
}

async function join(context: CommandContext, old: League, typed: { team?: string; name?: string }): Promise<Message> {
  const { person, publicT } = context;
  checkAllowed(context, 'bowling');
  checkCurrent(old);
  if (old.here?.week && !old.here.turnsMs) refuse('league.season-over');
  const isKeptWord = leagueWords.isVacant(person.name) || leagueWords.isBye(person.name);
  const own = isKeptWord ? { ...person, name: publicT('league.bowler.unnamed') } : person;
  const bowler = typed.name ? claimed(context, old, typed.name) : bowlerFor(old, own);
  if (memberOf(old, person.id) && !typed.team && !typed.name && (bowler.team !== null || !old.here))
    refuse('league.joined-already', { bowler: bowler.name });
  // A stranger to an alley's league is most likely in it already, under another name.
  if (!old.here && !typed.team && !exactly(old.bowlers, bowler.name) && old.bowlers.length > 0)
    refuse('league.join-how');

  const atAlley = (): string | null => (typed.team ? called(old.teams, typed.team, 'team').name : bowler.team);
  const team = old.here ? teamHere(context, old, bowler, typed.team) : atAlley();
  if (team !== null && team !== bowler.team && !hasRoom(old, team))
    refuse('league.team-full', { team, max: old.rules.teamSize });
  const joined = withBowler(team === null ? old : withTeam(old, team), { ...bowler, team });
  const league = await commitRosters(context, old, joined);
  return aboutCard(publicT, league, placeLine(publicT, league, { ...bowler, team }));
}

export const joinSlash = leagueSlash(
  'league.join',
  { team: optional(teamOption('league.join.team')), name: optional(bowlerOption('league.join.name')) },
  async (context, league, values) => reply(await join(context, league, values)),
);

export const joinButton = onLeague(async (context, league) => update(await join(context, league, {})));

export const leaveSlash = leagueSlash('league.leave', {}, async (context, old): Promise<Answer> => {
  const { person, publicT } = context;
  checkCurrent(old);
  const bowler = memberOf(old, person.id);
  if (!bowler?.team) refuse('league.on-no-team');
  const benched = { ...bowler, team: null };
  const league = await commitRosters(context, old, withBowler(old, benched));
  return reply(aboutCard(publicT, league, placeLine(publicT, league, benched)));
});
