// A team's night, typed as totals into one form.

import { z } from 'zod';
import { ensureAccount } from '../../bank/accounts.ts';
import { Refusal, refuse } from '../../common/refusal.ts';
import { HOUR_MS } from '../../common/time.ts';
import type { League } from '../../games/league/league.ts';
import { nameKey } from '../../games/league/names.ts';
import { withBowler } from '../../games/league/rosters.ts';
import type { Night } from '../../games/league/season.ts';
import {
  checkLineup,
  checkMayScore,
  hasAnyScore,
  nightsOf,
  scoreChanges,
  type Week,
  withNights,
} from '../../games/league/week.ts';
import type { Control, Slash } from '../../interactions/command.ts';
import { type Answer, type CommandContext, prompt, refused, typed } from '../../interactions/input.ts';
import { optional } from '../../interactions/options.ts';
import { findDraft, saveDraft } from '../../store/leagues/drafts.ts';
import { button, row } from '../../views/controls.ts';
import { OTHERS_FIELD, scoreForm } from '../../views/league/form.ts';
import { idOf, someOf, tagOf } from '../../views/league/parts.ts';
import { bold, lines } from '../../views/message.ts';
import { checkCurrent, leagueSlash, type Outcome, onLeague, teamOption, weekIn, weekOption } from './common.ts';
import { bowlerTyped, readOthers, readScores } from './typed.ts';
import { checkReached, commitWeek, inWeek, matchIn, matchReply, teamMeant, weekToScore } from './weeks.ts';

const Typed = z.record(z.string(), z.string());

async function checkMayEnter(context: CommandContext, league: League, week: Week, team: string): Promise<void> {
  checkCurrent(league);
  checkMayScore(league, context.person.id, matchIn(week, team));
  await checkReached(context, league, week.number);
}

const openForm = (context: CommandContext, stored: League, number: number, team: string, draftId = ''): Outcome =>
  inWeek(context, stored, number, async (now, league, week) => {
    await checkMayEnter(now, league, week, team);
    const draft =
      draftId && (await findDraft(now.db, (await ensureAccount(now, now.person)).accountId, draftId, now.nowMs));
    return prompt(
      scoreForm(now.t, league, week, team, draft ? Typed.safeParse(JSON.parse(draft.draft)).data : undefined),
    );
  });

/** The nights in a form, and the league with any substitutes who are new to it. */
function readForm(context: CommandContext, old: League, week: Week, team: string): [League, Night[]] {
  const { games } = old.rules;
  const own = Object.keys(context.values)
    .filter((field) => field !== OTHERS_FIELD)
    .map((field) => {
      const { name } = old.bowlers.find((each) => tagOf(each.name) === field) ?? refuse('league.changed-meanwhile');
      return { name, scores: readScores(name, typed(context, field), games) };
    });
  let league = old;
  const nights: Night[] = [];
  for (const { name, scores } of [...own, ...readOthers(typed(context, OTHERS_FIELD), games)].filter(hasAnyScore)) {
    const member = name === null ? null : bowlerTyped(old, name);
    const bowler = member?.name ?? null;
    if (member && !old.bowlers.includes(member)) league = withBowler(league, member);
    if (bowler !== null && nights.some((night) => nameKey(night.bowler ?? '') === nameKey(bowler)))
      refuse('league.twice', { bowler });
    const before = nightsOf(week, team).find((night) => night.bowler === bowler);
    const unfinished = before?.unfinished?.filter((game) => scores[game] === before.scores[game]);
    nights.push({ week: week.number, team, bowler, scores, handicap: before?.handicap, unfinished });
  }
  checkLineup(old.rules, team, nights);
  return [league, nights];
}

/** Discord has closed the form by now, so what was typed is kept for the next try. */
async function refusedKeeping(
  context: CommandContext,
  league: League,
  week: number,
  team: string,
  why: Refusal,
): Promise<Answer> {
  const { t, db, id, nowMs, person, values } = context;
  const { accountId } = await ensureAccount(context, person);
  saveDraft(db, {
    accountId,
    leagueId: league.id,
    kind: 'form',
    id,
    untilMs: nowMs + HOUR_MS,
    answers: '',
    draft: JSON.stringify(values),
  });
  const again = button(t('league.button.again'), idOf(league, 'form', week, tagOf(team), id), 'main');
  return refused(t, why, { components: [row(again)] });
}

const enter = (context: CommandContext, stored: League, number: number, team: string): Outcome =>
  inWeek(context, stored, number, async (now, old, before) => {
    const { publicT, person } = now;
    await checkMayEnter(now, old, before, team);
    let read: [League, Night[]];
    try {
      read = readForm(now, old, before, team);
    } catch (error) {
      if (error instanceof Refusal) return refusedKeeping(now, old, number, team, error);
      throw error;
    }
    const week = withNights(before, team, read[1]);
    const changes = scoreChanges(before, week).map(({ what }) => what);
    if (changes.length === 0) refuse('league.no-change');
    const league = await commitWeek(now, read[0], week, changes);
    const added = league.bowlers.slice(old.bowlers.length).map(({ name }) => name);
    const news = lines(
      publicT('league.entered', { name: bold(person.name), team: bold(team) }),
      added.length > 0 && publicT('league.new-substitutes', { count: added.length, nameList: someOf(publicT, added) }),
    );
    return matchReply(league, number, team, news);
  });

/** A control whose details are a week and a team. */
const onTeam = (run: typeof openForm): Control =>
  onLeague((context, league, [week, tag, draftId]) => {
    const team = league.teams.find(({ name }) => tagOf(name) === tag) ?? refuse('league.changed-meanwhile');
    return run(context, league, weekIn(week) ?? 0, team.name, draftId);
  });

export const scoreSlash: Slash = leagueSlash(
  'league.score',
  { team: optional(teamOption('league.option.own-team')), week: weekOption },
  async (context, league, values) => {
    const team = teamMeant(context, league, values.team);
    return openForm(context, league, values.week ?? (await weekToScore(context, league, [team])), team);
  },
);

export const scoreControls: Record<string, Control> = {
  'league:form': onTeam(openForm),
  'league:scored': onTeam(enter),
};
