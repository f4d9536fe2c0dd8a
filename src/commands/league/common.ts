// Finding the league that a command or a button is for, and storing what is done to it.

import { ensureAccount } from '../../bank/accounts.ts';
import type { PlainCode } from '../../common/phrase.ts';
import { Refusal, refuse } from '../../common/refusal.ts';
import { cleanName } from '../../common/text.ts';
import { HOUR_MS } from '../../common/time.ts';
import type { Figures } from '../../file-jobs/league.ts';
import { checkSecretary, checkSize, type League } from '../../games/league/league.ts';
import { chooseNamed, nameKey, namesOf } from '../../games/league/names.ts';
import { MAX_WEEKS } from '../../games/league/rules.ts';
import { type Control, type Slash, slash } from '../../interactions/command.ts';
import {
  type Answer,
  afterFileJob,
  type CommandContext,
  type FileJob,
  reply,
  typed,
  type User,
} from '../../interactions/input.ts';
import { type Option, optional, type Suggest, text, whole } from '../../interactions/options.ts';
import { type NewChange, saveChanged } from '../../store/leagues/changes.ts';
import { findDraft, saveDraft } from '../../store/leagues/drafts.ts';
import { findLeague, leaguesIn } from '../../store/leagues/leagues.ts';
import type { DraftRow } from '../../store/leagues/tables.ts';
import { aboutCard } from '../../views/league/people.ts';
import { keepTurning } from './turn.ts';

export type Outcome = Promise<Answer | FileJob>;

export async function leagueWithId(context: CommandContext, id: string): Promise<League> {
  return (await findLeague(context.db, context.serverId, id)) ?? refuse('league.gone');
}

/** With no name it is the server's one league, or else this channel's. A past season has to be named. */
async function chosenLeague(context: CommandContext, name?: string): Promise<League> {
  const all = await leaguesIn(context.db, context.serverId);
  if (all.length === 0) refuse('league.none');
  if (name) return leagueWithId(context, chooseNamed(all, name, 'league').id);
  const current = all.some(({ isPast }) => !isPast) ? all.filter(({ isPast }) => !isPast) : all;
  const home = current.filter(({ channelId }) => channelId === context.channelId);
  const [only] = [current, home].find(({ length }) => length === 1) ?? [];
  if (only) return leagueWithId(context, only.id);
  return refuse('league.which', { nameChoices: namesOf(current) });
}

function matching(all: { name: string }[], begun: string): { name: string; value: string }[] {
  return all.filter(({ name }) => nameKey(name).includes(nameKey(begun))).map(({ name }) => ({ name, value: name }));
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
export const afterFiguring = async (
  { serverId, id }: League,
  given: { week?: number; locale?: string },
  answer: (context: CommandContext, figures: Figures) => Outcome | Answer,
): Outcome =>
  afterFileJob(
    (run) => run('leagueFigures', { serverId, id, ...given }),
    async (context, figures) => answer(context, figures),
  );

/** Answers with the league's own card. `news` is in the channel's language. */
export const aboutReply = ({ publicT }: CommandContext, league: League, news: string): Answer =>
  reply(aboutCard(publicT, league, news));

/** Stores a league, with the record of who changed what. */
export async function commit(context: CommandContext, league: League, ...changes: NewChange[]): Promise<League> {
  checkSize(league);
  const { accountId } = await ensureAccount(context, context.person);
  return saveChanged(context.db, league, { accountId, atMs: context.nowMs }, changes);
}

/** How long a file waits for Confirm, and a refused form for its next try. */
export const DRAFT_MS = HOUR_MS;

export async function keepDraft(
  context: CommandContext,
  league: League,
  kind: DraftRow['kind'],
  draft: string,
): Promise<void> {
  const { db, id, nowMs, person } = context;
  const { accountId } = await ensureAccount(context, person);
  saveDraft(db, { accountId, leagueId: league.id, kind, id, untilMs: nowMs + DRAFT_MS, answers: '', draft });
}

export const ownDraft = async (context: CommandContext, id: string): Promise<DraftRow | undefined> =>
  findDraft(context.db, (await ensureAccount(context, context.person)).accountId, id, context.nowMs);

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
