// People putting themselves into a league, and taking themselves off its rosters.

import { ensureAccount } from '../../bank/accounts.ts';
import { refuse } from '../../common/refusal.ts';
import {
  hasEndedHere,
  isInCharge,
  isSingles,
  type League,
  type Member,
  memberOf,
  rosterOf,
} from '../../games/league/league.ts';
import { chooseNamed, findNamed, freeName } from '../../games/league/names.ts';
import { bowlerFor, hasRoom, withBowler } from '../../games/league/rosters.ts';
import { checkAllowed } from '../../interactions/board.ts';
import type { Control, Slash } from '../../interactions/command.ts';
import { type CommandContext, reply, update } from '../../interactions/input.ts';
import { optional } from '../../interactions/options.ts';
import { findAccount } from '../../store/accounts.ts';
import { tagOf } from '../../views/league/parts.ts';
import { aboutCard, claimCard, placeCard, placeLine } from '../../views/league/people.ts';
import { bowlerOption, checkCurrent, leagueSlash, onLeague, teamOption } from './common.ts';
import { commitRosters } from './teams.ts';
import { isKeptWord, nameTyped } from './typed.ts';

/** Here there is always a team to be had: the one that is named, the smallest with room, or a new one. */
function teamFor({ publicT }: CommandContext, league: League, bowler: Member, typed?: string): string | null {
  if (isSingles(league)) return bowler.name;
  if (!league.here) return typed ? chooseNamed(league.teams, typed, 'team').name : null;
  if (typed) return nameTyped(league.teams, typed, 'team');
  const sizeOf = ({ name }: { name: string }): number => rosterOf(league, name).length;
  const teams = league.teams.filter(({ isOut }) => !isOut).sort((a, b) => sizeOf(a) - sizeOf(b));
  // A match takes two teams, so the second person starts the second.
  const open = teams.find((team) => hasRoom(league, team.name) && (teams.length > 1 || sizeOf(team) === 0));
  return open?.name ?? freeName(league.teams, publicT('league.team.unnamed', { number: league.teams.length + 1 }));
}

function checkOpen(context: CommandContext, league: League): void {
  checkAllowed(context, 'bowling');
  checkCurrent(league);
  if (hasEndedHere(league)) refuse('league.season-over');
}

async function join(context: CommandContext, old: League, typed?: string): Promise<[League, Member]> {
  const { person, publicT } = context;
  const name = isKeptWord(person.name) ? publicT('league.bowler.unnamed') : person.name;
  const was = bowlerFor(old, { ...person, name });
  const team = teamFor(context, old, was, typed);
  if (memberOf(old, person.id) && (team === was.team || (was.team !== null && !typed)))
    refuse('league.joined-already', { bowler: was.name });
  // A stranger to an alley's league is most likely in it already, under another name.
  if (team === null) refuse('league.join-how');
  if (!hasRoom(old, team)) refuse('league.team-full', { team, max: old.rules.teamSize });
  const bowler = { ...was, team };
  return [await commitRosters(context, old, withBowler(old, bowler)), bowler];
}

/** The league with a mere name tied to a member. Whoever has the name can move it, so someone must vouch for them. */
function withClaim(league: League, bowler: Member, userId: string): League {
  if (bowler.userId === userId) refuse('league.joined-already', { bowler: bowler.name });
  if (league.here || bowler.userId) refuse('league.not-yours', { bowler: bowler.name });
  return withBowler(league, { ...bowler, userId });
}

export const joinSlashes: Record<string, Slash> = {
  join: leagueSlash(
    'league.join',
    { team: optional(teamOption('league.join.team')), name: optional(bowlerOption('league.join.name')) },
    async (context, old, { team, name }) => {
      const { person, publicT } = context;
      checkOpen(context, old);
      const namesake = old.here || memberOf(old, person.id) ? undefined : findNamed(old.bowlers, person.name);
      const bowler = name ? chooseNamed(old.bowlers, name, 'bowler') : !namesake?.userId && namesake;
      if (!bowler) return reply(placeCard(publicT, ...(await join(context, old, team))));
      const claimed = withClaim(old, bowler, person.id);
      if (isInCharge(old, person.id, [bowler.team]))
        return reply(placeCard(publicT, await commitRosters(context, old, claimed), bowler));
      return reply(claimCard(publicT, old, await ensureAccount(context, person), bowler.name));
    },
  ),
  leave: leagueSlash('league.leave', {}, async (context, old) => {
    checkCurrent(old);
    const bowler = memberOf(old, context.person.id);
    if (!bowler?.team) refuse('league.on-no-team');
    const benched = { ...bowler, team: null };
    return reply(placeCard(context.publicT, await commitRosters(context, old, withBowler(old, benched)), benched));
  }),
};

export const joinControls: Record<string, Control> = {
  'league:join': onLeague(async (context, old) => {
    checkOpen(context, old);
    const [league, bowler] = await join(context, old);
    return update(aboutCard(context.publicT, league, placeLine(context.publicT, league, bowler)));
  }),
  'league:approve': onLeague(async (context, old, [userId = '', tag]) => {
    checkCurrent(old);
    const bowler = old.bowlers.find(({ name }) => tagOf(name) === tag);
    if (!bowler || !(await findAccount(context.db, context.serverId, userId))) refuse('league.changed-meanwhile');
    if (!isInCharge(old, context.person.id, [bowler.team])) refuse('league.approvers-only');
    const league = await commitRosters(context, old, withClaim(old, bowler, userId));
    return update(placeCard(context.publicT, league, bowler));
  }),
};
