// Teams and their rosters, as a secretary sets them.

import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { checkSecretary, isSingles, type League, type Member } from '../../games/league/league.ts';
import { chooseNamed, findNamed, freeName } from '../../games/league/names.ts';
import { withBowler, withCaptain, withRoster, withTeam, withTeamRenamed } from '../../games/league/rosters.ts';
import { MAX_SCORE } from '../../games/league/rules.ts';
import { type CommandContext, reply } from '../../interactions/input.ts';
import { optional, text, user, whole, yesOrNo } from '../../interactions/options.ts';
import type { NewChange } from '../../store/leagues/changes.ts';
import { renameBowler } from '../../store/leagues/people.ts';
import { isEntered, renameEverywhere } from '../../store/leagues/weeks.ts';
import { teamCard } from '../../views/league/people.ts';
import { bold } from '../../views/message.ts';
import {
  aboutReply,
  accountIdOf,
  afterFiguring,
  bowlerOption,
  checkMayEdit,
  commit,
  leagueSlash,
  type Outcome,
  teamOption,
} from './common.ts';
import { bowlerReply } from './figures.ts';
import { followTeams } from './lay-out.ts';
import { bowlerTyped, nameTyped, newName, readRoster } from './typed.ts';

/** What differs in the teams and rosters, for the record. */
function rosterChanges(before: League, after: League): NewChange[] {
  const old = new Map(before.bowlers.map((bowler) => [bowler.name, bowler]));
  const teams = after.teams.filter(({ name }) => !before.teams.some((team) => team.name === name));
  const ofBowler = ({ name: bowler, team, entering, userId }: Member): (NewChange | false)[] => [
    team !== old.get(bowler)?.team &&
      (team === null ? phrase('stored.league.benched', { bowler }) : phrase('stored.league.placed', { bowler, team })),
    entering !== old.get(bowler)?.entering && phrase('stored.league.entering', { bowler, average: entering ?? 0 }),
    old.has(bowler) && userId !== old.get(bowler)?.userId && phrase('stored.league.linked', { bowler }),
  ];
  return [
    ...teams.map(({ name }) => phrase('stored.league.team-added', { team: name })),
    ...after.bowlers.flatMap(ofBowler).filter((change) => change !== false),
  ];
}

export async function commitRosters(
  context: CommandContext,
  before: League,
  after: League,
  ...more: NewChange[]
): Promise<League> {
  const league = await commit(context, after, ...rosterChanges(before, after), ...more);
  await followTeams(context, before, league);
  return league;
}

const teamReply = (league: League, team: string): Outcome =>
  afterFiguring(league, {}, ({ publicT }, { sheet }) => reply(teamCard(publicT, league, team, sheet.bowlers)));

/** It may differ from its old name only in capitals, but must be nobody else's. */
function otherName(all: { name: string }[], old: string, typed: string): string {
  const name = newName(typed);
  const others = all.filter((each) => each.name !== old);
  return findNamed(others, name) ? refuse('league.name-taken', { typed }) : name;
}

/** A team that has matches behind it stays in the standings, and gets no more. */
async function removeTeam(context: CommandContext, old: League, team: string): Outcome {
  const { db, publicT } = context;
  const emptied = withRoster(old, team, []);
  const out = { ...emptied, teams: old.teams.map((each) => (each.name === team ? { name: team, isOut: true } : each)) };
  let league = await commitRosters(context, old, out, phrase('stored.league.team-removed', { team }));
  const isKept = await isEntered(db, old.id, 'team', team);
  if (!isKept) league = await commit(context, { ...league, teams: league.teams.filter(({ name }) => name !== team) });
  return aboutReply(context, league, publicT(isKept ? 'league.withdrawn' : 'league.removed', { name: bold(team) }));
}

export const teamSlash = leagueSlash(
  'league.team',
  {
    name: optional(teamOption('league.team.name')),
    players: optional(text('league.team.players')),
    captain: optional(user('league.team.captain')),
    rename: optional(text('league.option.rename')),
    remove: optional(yesOrNo('league.option.remove')),
  },
  async (context, stored, { name, players, captain, rename, remove }) => {
    const { db, publicT } = context;
    if (!(players || captain || rename || remove)) {
      const counts = { teams: stored.teams.length, bowlers: stored.bowlers.length };
      if (!name) return aboutReply(context, stored, publicT('league.about.size', counts));
      return teamReply(stored, chooseNamed(stored.teams, name, 'team').name);
    }
    checkMayEdit(context, stored);
    if (!name) refuse('league.which-team', { option: 'name' });
    const was = rename || remove ? chooseNamed(stored.teams, name, 'team').name : nameTyped(stored.teams, name, 'team');
    if (remove) return removeTeam(context, stored, was);

    const team = rename ? otherName(stored.teams, was, rename) : was;
    const old = withTeamRenamed(stored, was, team);
    const changes: NewChange[] = [];
    if (team !== was) {
      renameEverywhere(db, old.id, 'team', was, team);
      changes.push(phrase('stored.league.team-renamed', { team }));
    }
    let league = withTeam(old, team);
    if (players) league = withRoster(league, team, await readRoster(context, league, players));
    if (captain) {
      league = withCaptain(league, team, captain.id);
      const otherAccountId = await accountIdOf(context, captain);
      changes.push({ code: 'stored.league.captain', values: { team }, otherAccountId });
    }
    return teamReply(await commitRosters(context, old, league, ...changes), team);
  },
);

/** A member stays, as a substitute, so that their deletion still finds what was recorded of them. */
async function removeBowler(context: CommandContext, old: League, bowler: Member): Outcome {
  const { name, userId } = bowler;
  if (userId || (await isEntered(context.db, old.id, 'bowler', name)))
    return bowlerReply(await commitRosters(context, old, withBowler(old, { ...bowler, team: null })), name, 'public');
  const bowlers = old.bowlers.filter((each) => each !== bowler);
  const league = await commit(context, { ...old, bowlers }, phrase('stored.league.bowler-removed', { bowler: name }));
  return aboutReply(context, league, context.publicT('league.removed', { name: bold(name) }));
}

export const bowlerSlash = leagueSlash(
  'league.bowler',
  {
    name: bowlerOption('league.bowler.name'),
    average: optional(whole('league.bowler.average', 0, MAX_SCORE)),
    team: optional(teamOption('league.bowler.team')),
    member: optional(user('league.bowler.member')),
    rename: optional(text('league.option.rename')),
    remove: optional(yesOrNo('league.option.remove')),
  },
  async (context, stored, { name, average, team, member, rename, remove }) => {
    if (average === undefined && !(team || member || rename || remove))
      return bowlerReply(stored, chooseNamed(stored.bowlers, name, 'bowler').name, 'public');
    // Someone may ask for their name to go from a past season too.
    const isOnlyRenamed = average === undefined && !(team || member || remove);
    if (isOnlyRenamed) checkSecretary(stored, context.person.id);
    else checkMayEdit(context, stored);
    const was = rename || remove ? chooseNamed(stored.bowlers, name, 'bowler') : bowlerTyped(stored, name);
    if (remove) return removeBowler(context, stored, was);
    if (member && was.userId && was.userId !== member.id && stored.here)
      refuse('league.name-taken', { typed: was.name });
    if (member) await accountIdOf(context, member);

    const taken = isSingles(stored) ? [...stored.bowlers, ...stored.teams] : stored.bowlers;
    const bowler = rename ? otherName(taken, was.name, rename) : was.name;
    const isNewSingle = isSingles(stored) && !stored.bowlers.includes(was);
    const side = team ? chooseNamed(stored.teams, team, 'team').name : isNewSingle && freeName(stored.teams, bowler);
    const old = bowler === was.name ? stored : renameBowler(context.db, stored, was.name, bowler);
    const now = findNamed(old.bowlers, bowler) ?? was;
    const { entering, userId } = now;
    const edited = { ...now, team: side || now.team, entering: average ?? entering, userId: member?.id ?? userId };
    const renamed = old === stored ? [] : [phrase('stored.league.bowler-renamed', { bowler })];
    return bowlerReply(await commitRosters(context, old, withBowler(old, edited), ...renamed), bowler, 'public');
  },
);
