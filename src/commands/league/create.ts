// Creating a league, and changing its name, its rules and its secretaries.

import { phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { type League, MAX_LEAGUES, MAX_SECRETARIES } from '../../games/league/league.ts';
import { findNamed } from '../../games/league/names.ts';
import { MAX_NIGHT_GAMES, MAX_POINTS, MAX_SCORE, MAX_TEAM_SIZE, Rules } from '../../games/league/rules.ts';
import { checkAllowed } from '../../interactions/board.ts';
import { slash } from '../../interactions/command.ts';
import type { CommandContext } from '../../interactions/input.ts';
import { oneOf, optional, text, user, whole, yesOrNo } from '../../interactions/options.ts';
import type { NewChange } from '../../store/leagues/changes.ts';
import { leaguesIn } from '../../store/leagues/leagues.ts';
import { bold } from '../../views/message.ts';
import { aboutReply, accountIdOf, checkMayEdit, checkMayManage, commit, leagueSlash, nameIn } from './common.ts';
import { readPoints } from './typed.ts';

const RULE_OPTIONS = {
  games: optional(whole('league.option.games', 1, MAX_NIGHT_GAMES)),
  'team-size': optional(whole('league.option.team-size', 1, MAX_TEAM_SIZE)),
  basis: optional(whole('league.option.basis', 0, MAX_SCORE)),
  percent: optional(whole('league.option.percent', 0, 100)),
  'game-points': optional(text('league.option.game-points')),
  'series-points': optional(text('league.option.series-points')),
  'establish-games': optional(whole('league.option.establish-games', 1, 36)),
  'absent-penalty': optional(whole('league.option.absent-penalty', 0, MAX_SCORE)),
  'vacant-score': optional(whole('league.option.vacant-score', 0, MAX_SCORE)),
  'bye-margin': optional(whole('league.option.bye-margin', 0, MAX_SCORE)),
};

/** Each option is its rule's name with hyphens. */
function withRules(rules: Partial<Rules>, options: Record<string, string | number | undefined>): [Rules, NewChange[]] {
  const given = Object.entries(options).flatMap(([option, typed]) =>
    typed === undefined ? [] : { option, value: typeof typed === 'string' ? readPoints(typed, MAX_POINTS) : typed },
  );
  const named = given.map(({ option, value }) => [option.replace(/-(.)/, (_, letter) => letter.toUpperCase()), value]);
  return [
    Rules.parse({ ...rules, ...Object.fromEntries(named) }),
    given.map((each) => phrase('stored.league.rule', each)),
  ];
}

export async function unusedName({ db, serverId }: CommandContext, typed: string, own?: League): Promise<string> {
  const [name, others] = [nameIn(typed), (await leaguesIn(db, serverId)).filter(({ id }) => id !== own?.id)];
  if (others.length >= MAX_LEAGUES) refuse('league.too-many-leagues', { max: MAX_LEAGUES });
  return findNamed(others, name) ? refuse('league.name-taken', { typed: name }) : name;
}

type Inherited = Pick<League, 'rules' | 'secretaryIds' | 'teams' | 'bowlers' | 'previousId'>;

export function newLeague(context: CommandContext, name: string, isHere: boolean, from: Inherited): League {
  const { id, serverId, channelId, app } = context;
  const here = isHere ? { seed: app.random.seed(), week: 0, turnsMs: null } : undefined;
  return { ...from, id, serverId, channelId, name, here, isPast: false, version: 0, counted: [] };
}

function withSecretary(league: League, id: string): League {
  const secretaryIds = [...new Set([...league.secretaryIds, id])];
  if (secretaryIds.length > MAX_SECRETARIES) refuse('league.too-many-secretaries', { max: MAX_SECRETARIES });
  return { ...league, secretaryIds };
}

export const createSlash = slash(
  'league.create',
  {
    name: text('league.create.name'),
    where: optional(oneOf('league.create.where', ['alley', 'here'])),
    secretary: optional(user('league.create.secretary')),
    ...RULE_OPTIONS,
  },
  async (context, { name, where, secretary, ...options }) => {
    const { publicT, person, isManager } = context;
    if (!isManager) refuse('common.managers-only');
    checkAllowed(context, 'bowling');
    const [rules, changes] = withRules({}, options);
    const empty = { rules, secretaryIds: [person.id], teams: [], bowlers: [] };
    const isHere = where === 'here';
    const own = newLeague(context, await unusedName(context, name), isHere, empty);
    const league = secretary ? withSecretary(own, secretary.id) : own;
    if (secretary)
      changes.push({ code: 'stored.league.secretary', otherAccountId: await accountIdOf(context, secretary) });
    await commit(context, league, phrase('stored.league.created'), ...changes);
    return aboutReply(context, league, publicT('league.created', { name: bold(person.name), isHere }));
  },
);

export const editSlash = leagueSlash(
  'league.edit',
  {
    name: optional(text('league.option.rename')),
    'post-here': optional(yesOrNo('league.edit.post-here')),
    ...RULE_OPTIONS,
  },
  async (context, old, { name, 'post-here': isMoved, ...options }) => {
    const { publicT, person } = context;
    const [rules, changes] = withRules(old.rules, options);
    if (changes.length === 0 && name === undefined && !isMoved) refuse('league.nothing-to-edit');
    checkMayEdit(context, old);
    // Its teams are made to that size, and its weeks are closed with that many games.
    const isFixed =
      (old.teams.length > 0 && rules.teamSize !== old.rules.teamSize) ||
      (old.here?.week && rules.games !== old.rules.games);
    if (old.here && isFixed) refuse('league.shape-fixed');
    const league = { ...old, rules, name: name === undefined ? old.name : await unusedName(context, name, old) };
    if (league.name !== old.name) changes.push(phrase('stored.league.renamed', { name: league.name }));
    if (isMoved) {
      checkAllowed(context, 'bowling');
      league.channelId = context.channelId;
      changes.push(phrase('stored.league.moved'));
    }
    await commit(context, league, ...changes);
    return aboutReply(context, league, publicT('league.edited', { name: bold(person.name) }));
  },
);

export const secretarySlash = leagueSlash(
  'league.secretary',
  { user: user('league.secretary.user'), remove: optional(yesOrNo('league.secretary.remove')) },
  async (context, old, { user: who, remove = false }) => {
    const { publicT } = context;
    checkMayManage(context, old);
    if (remove && !old.secretaryIds.includes(who.id)) refuse('league.not-a-secretary', { typed: who.name });
    const league = remove
      ? { ...old, secretaryIds: old.secretaryIds.filter((id) => id !== who.id) }
      : withSecretary(old, who.id);
    const otherAccountId = await accountIdOf(context, remove ? { ...who, hasLeft: false } : who);
    await commit(context, league, { code: `stored.league.${remove ? 'no-secretary' : 'secretary'}`, otherAccountId });
    return aboutReply(context, league, publicT('league.secretary.named', { name: bold(who.name), isRemoved: remove }));
  },
);
