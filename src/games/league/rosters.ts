// Changes to who bowls for whom. A bowler who leaves a roster stays as a substitute, and keeps their figures.

import { refuse } from '../../common/refusal.ts';
import type { Person } from '../engines/game.ts';
import { isSingles, type League, type Member, memberOf, rosterOf } from './league.ts';
import { findNamed, freeName } from './names.ts';

/** At an alley a roster may be longer than a night's lineup. */
const MAX_ROSTER = 12;

/** Adds a team, or brings back one that was out. */
export function withTeam(league: League, name: string): League {
  const teams = league.teams.map((team) => (team.name === name ? { ...team, isOut: undefined } : team));
  return { ...league, teams: findNamed(teams, name) ? teams : [...teams, { name }] };
}

export const withCaptain = (league: League, name: string, captainId: string): League => ({
  ...league,
  teams: league.teams.map((team) => (team.name === name ? { name, captainId } : team)),
});

/** Adds a bowler, and their team if it is new, or replaces the bowler of that name. */
export function withBowler(league: League, bowler: Member): League {
  const { name, team, userId } = bowler;
  const others = league.bowlers.filter((each) => each.name !== name);
  const twin = userId && others.find((each) => each.userId === userId);
  if (twin) refuse('league.member-already', { bowler: twin.name });
  if (league.here && team !== null && !userId) refuse('league.members-only', { typed: name });
  const max = league.here ? league.rules.teamSize : MAX_ROSTER;
  if (team !== null && others.filter((each) => each.team === team).length >= max)
    refuse('league.team-full', { team, max });
  const isNew = others.length === league.bowlers.length;
  return {
    ...(team === null ? league : withTeam(league, team)),
    bowlers: isNew ? [...others, bowler] : league.bowlers.map((each) => (each.name === name ? bowler : each)),
  };
}

/** A team's whole roster, in its order. */
export function withRoster(league: League, team: string, roster: Member[]): League {
  const bowlers = league.bowlers
    .filter(({ name }) => !roster.some((each) => each.name === name))
    .map((each) => (each.team === team ? { ...each, team: null } : each));
  return roster.reduce((next, bowler) => withBowler(next, { ...bowler, team }), { ...league, bowlers });
}

/** The bowler that a person is, or would be. At an alley, a bowler who is just their name is taken to be them. */
export function bowlerFor(league: League, { id, name }: Person): Member {
  const namesake = league.here ? undefined : findNamed(league.bowlers, name);
  if (namesake && !namesake.userId && !memberOf(league, id)) return { ...namesake, userId: id };
  const taken = isSingles(league) ? [...league.bowlers, ...league.teams] : league.bowlers;
  return memberOf(league, id) ?? { name: freeName(taken, name), team: null, userId: id };
}

export const hasRoom = (league: League, team: string): boolean => rosterOf(league, team).length < league.rules.teamSize;

/** Here, a team that everyone has left gets no more matches. */
export const teamsInPlay = (league: League): string[] =>
  league.teams.flatMap(({ name, isOut }) =>
    isOut || (league.here && rosterOf(league, name).length === 0) ? [] : name,
  );

export const withTeamRenamed = (league: League, old: string, name: string): League => ({
  ...league,
  teams: league.teams.map((team) => (team.name === old ? { ...team, name } : team)),
  bowlers: league.bowlers.map((bowler) => (bowler.team === old ? { ...bowler, team: name } : bowler)),
});

export const withBowlerRenamed = (league: League, old: string, name: string): League => ({
  ...league,
  bowlers: league.bowlers.map((bowler) => (bowler.name === old ? { ...bowler, name } : bowler)),
});

/** The league with no tie to a person. Here, where a mere name can't bowl, their place is free for someone else. */
export const withoutPerson = (league: League, personId: string): League => ({
  ...league,
  secretaryIds: league.secretaryIds.filter((id) => id !== personId),
  teams: league.teams.map((team) => (team.captainId === personId ? { ...team, captainId: undefined } : team)),
  bowlers: league.bowlers.map((bowler) =>
    bowler.userId === personId ? { ...bowler, userId: undefined, team: league.here ? null : bowler.team } : bowler,
  ),
});
