// A team's night, typed as totals into one form.

import { z } from 'zod';
import { Refusal, refuse } from '../../common/refusal.ts';
import type { League } from '../../games/league/league.ts';
import { nameKey, namesOf } from '../../games/league/names.ts';
import { withBowler } from '../../games/league/rosters.ts';
import type { Night } from '../../games/league/season.ts';
import { checkLineup, checkMayScore, hasAnyScore, nightsOf, scoreChanges, type Week } from '../../games/league/week.ts';
import type { Control } from '../../interactions/command.ts';
import { type CommandContext, prompt, refused, typed } from '../../interactions/input.ts';
import { optional } from '../../interactions/options.ts';
import { button, row } from '../../views/controls.ts';
import { OTHERS_FIELD, scoreForm } from '../../views/league/form.ts';
import { idOf, someOf, tagOf } from '../../views/league/parts.ts';
import { bold, lines } from '../../views/message.ts';
import {
  checkCurrent,
  keepDraft,
  leagueSlash,
  type Outcome,
  onLeague,
  ownDraft,
  teamOption,
  weekIn,
  weekOption,
} from './common.ts';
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
    const kept = draftId ? await ownDraft(now, draftId) : undefined;
    return prompt(scoreForm(now.t, league, week, team, kept && Typed.safeParse(JSON.parse(kept.draft)).data));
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

const enter = (context: CommandContext, stored: League, number: number, team: string): Outcome =>
  inWeek(context, stored, number, async (now, old, before) => {
    const { t, publicT, person } = now;
    await checkMayEnter(now, old, before, team);
    let read: [League, Night[]];
    try {
      read = readForm(now, old, before, team);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Discord has closed the form by now, so what was typed is kept for the next try.
      await keepDraft(now, old, 'form', JSON.stringify(now.values));
      const again = button(t('league.button.again'), idOf(old, 'form', number, tagOf(team), now.id), 'main');
      return refused(t, error, { components: [row(again)] });
    }
    const week = { ...before, nights: [...before.nights.filter((night) => night.team !== team), ...read[1]] };
    const changes = scoreChanges(before, week);
    if (changes.length === 0) refuse('league.no-change');
    const league = await commitWeek(now, read[0], week, changes);
    const added = namesOf(league.bowlers.slice(old.bowlers.length));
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

export const scoreSlash = leagueSlash(
  'league.score',
  { team: optional(teamOption('league.option.own-team')), week: weekOption },
  async (context, league, values) => {
    const team = teamMeant(context, league, values.team);
    return openForm(context, league, values.week ?? (await weekToScore(context, league, [team])), team);
  },
);

export const scoreControls = { 'league:form': onTeam(openForm), 'league:scored': onTeam(enter) };
