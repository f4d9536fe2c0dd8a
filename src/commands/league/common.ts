// Finding the league that a command or a button is for, and storing what is done to it.

import { ensureAccount } from '../../bank/accounts.ts';
import type { PlainCode } from '../../common/phrase.ts';
import { Refusal, refuse } from '../../common/refusal.ts';
import { cleanName } from '../../common/text.ts';
import type { Figures } from '../../file-jobs/league.ts';
import { checkSecretary, checkSize, type League } from '../../games/league/league.ts';
import { chooseNamed, nameKey } from '../../games/league/names.ts';
import { MAX_WEEKS } from '../../games/league/rules.ts';
import { type Control, type Slash, slash } from '../../interactions/command.ts';
import {
  type Answer,
  afterFileJob,
  type CommandContext,
  type FileJob,
  typed,
  type User,
} from '../../interactions/input.ts';
import { type Option, optional, type Suggest, text, whole } from '../../interactions/options.ts';
import { type NewChange, saveChanged } from '../../store/leagues/changes.ts';
import { findLeague, leaguesIn } from '../../store/leagues/leagues.ts';
import { keepTurning } from './turn.ts';

export type Outcome = Promise<Answer | FileJob>;

export async function leagueWithId(context: CommandContext, id: string): Promise<League> {
  return (await findLeague(context.db, context.serverId, id)) ?? refuse('league.gone');
}

/** With no name it is the server's one league, or else this channel's. A past season has to be named. */
async function chosenLeague(context: CommandContext, name?: string): Promise<League> {
  const all = await leaguesIn(context.db, context.serverId);
  if (name && all.length > 0) return leagueWithId(context, chooseNamed(all, name, 'league').id);
  const current = all.some(({ isPast }) => !isPast) ? all.filter(({ isPast }) => !isPast) : all;
  const home = current.filter(({ channelId }) => channelId === context.channelId);
  const [only] = [current, home].find(({ length }) => length === 1) ?? [];
  if (only) return leagueWithId(context, only.id);
  return all.length > 0
    ? refuse('league.which', { nameChoices: current.map(({ name }) => name) })
    : refuse('league.none');
}

function matching(all: { name: string }[], begun: string): { name: string; value: string }[] {
  const key = nameKey(begun);
  return all.filter(({ name }) => nameKey(name).includes(key)).map(({ name }) => ({ name, value: name }));
}

const suggestLeagues: Suggest = async ({ db, serverId }, begun) => matching(await leaguesIn(db, serverId), begun);

const suggesting =
  (list: 'teams' | 'bowlers'): Suggest =>
  async (context, begun) => {
    const league = await chosenLeague(context, typed(context, 'league')).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    return matching(league?.[list] ?? [], begun);
  };

export const teamOption = (description: PlainCode): Option<string> => text(description, suggesting('teams'));
export const bowlerOption = (description: PlainCode): Option<string> => text(description, suggesting('bowlers'));
export const weekOption = optional(whole('league.option.week', 1, MAX_WEEKS));

/** A command about one league. Its last option names that league. */
export function leagueSlash<Values extends object>(
  description: PlainCode,
  options: { [Name in keyof Values]: Option<Values[Name]> },
  run: (context: CommandContext, league: League, values: Values) => Outcome,
): Slash {
  const named = { ...options, league: optional(text('league.option.league', suggestLeagues)) };
  return slash<Record<string, unknown>>(description, named, async (context, { league: name, ...values }) => {
    const league = await chosenLeague(context, name as string | undefined);
    keepTurning(context, league);
    return run(context, league, values as Values);
  });
}

/** A control whose id is `league:action:league:details`. */
export const onLeague =
  (run: (context: CommandContext, league: League, details: string[]) => Outcome): Control =>
  async (context, [id = '', ...details]) =>
    run(context, await leagueWithId(context, id), details);

/** The week in a control's id. */
export const weekIn = (detail = ''): number | undefined =>
  /^\d{1,2}$/.test(detail) && Number(detail) <= MAX_WEEKS ? Number(detail) : undefined;

/** Has the file worker figure the season, between two transactions. With a `locale` it also writes the CSV. */
export const afterFiguring = (
  { serverId, id }: League,
  given: { week?: number; locale?: string },
  answer: (context: CommandContext, figures: Figures) => Outcome | Answer,
): FileJob =>
  afterFileJob(
    (run) => run('leagueFigures', { serverId, id, ...given }),
    async (context, figures) => answer(context, figures),
  );

/** The league as it is now, for what is stored after a file job. */
export const reloaded = (context: CommandContext, { id }: League): Promise<League> => leagueWithId(context, id);

/** Stores a league, with the record of who changed what. */
export async function commit(context: CommandContext, league: League, ...changes: NewChange[]): Promise<League> {
  checkSize(league);
  const { accountId } = await ensureAccount(context, context.person);
  return saveChanged(context.db, league, { accountId, atMs: context.nowMs }, changes);
}

export function checkCurrent({ isPast, name }: League): void {
  if (isPast) refuse('league.past', { league: name });
}

export function checkMayEdit({ person }: CommandContext, league: League): void {
  checkSecretary(league, person.id);
  checkCurrent(league);
}

/** A manager may too, since a league's last secretary may have gone. */
export function checkMayManage({ isManager, person }: CommandContext, league: League): void {
  if (!isManager) checkSecretary(league, person.id);
}

/** Whoever a league names gets an account, which is how their export and their deletion find it. */
export async function accountIdOf(context: CommandContext, user: User): Promise<number> {
  if (user.isBot || user.hasLeft) refuse('league.not-a-member', { typed: user.name });
  return (await ensureAccount(context, { id: user.id, name: user.name })).accountId;
}

export const nameIn = (typed: string): string => cleanName(typed) || refuse('league.no-name');
