// What anyone may look up: the standings, the sheet, the awards, a bowler's figures, and who changed what.

import { refuse } from '../../common/refusal.ts';
import { type League, memberOf } from '../../games/league/league.ts';
import { type MatchResult, sidesOf } from '../../games/league/match.ts';
import { matchOf, teamsIn } from '../../games/league/week.ts';
import type { Control, Slash } from '../../interactions/command.ts';
import { type Answer, type CommandContext, reply, update } from '../../interactions/input.ts';
import { checkFileAllowance } from '../../interactions/repeats.ts';
import type { Language } from '../../locales/language.ts';
import { latestChanges } from '../../store/leagues/changes.ts';
import { bowlerCard } from '../../views/league/matches.ts';
import { changesCard } from '../../views/league/people.ts';
import { type Audience, awardsCard, sheetCard, standingsCard } from '../../views/league/standings.ts';
import { type Message, privately } from '../../views/message.ts';
import { parsePage } from '../../views/pages.ts';
import { afterFiguring, leagueSlash, type Outcome, onLeague, weekIn, weekOption } from './common.ts';
import { weekSoFar } from './lay-out.ts';

const CHANGES_A_PAGE = 8;

/** A command's answer is for the channel, and a button's for whoever pressed it. */
const shown = (context: CommandContext, audience: Audience, view: (t: Language) => Message): Answer =>
  reply(audience === 'public' ? view(context.publicT) : privately(view(context.t)));

async function checkBowled(context: CommandContext, league: League, week?: number): Promise<void> {
  const counted = (await weekSoFar(context, league)) - (league.here?.turnsMs ? 1 : 0);
  if (week && week > counted) refuse('league.not-counted', { week });
}

async function standingsReply(context: CommandContext, league: League, audience: Audience, week?: number): Outcome {
  await checkBowled(context, league, week);
  return afterFiguring(league, { week }, (later, { sheet }) =>
    shown(later, audience, (t) => standingsCard(t, league, sheet, 0, audience)),
  );
}

async function sheetReply(context: CommandContext, league: League, audience: Audience, week?: number): Outcome {
  await checkBowled(context, league, week);
  await checkFileAllowance(context);
  const { locale } = audience === 'public' ? context.publicT : context.t;
  return afterFiguring(league, { week, locale }, (later, figures) =>
    shown(later, audience, (t) => sheetCard(t, league, figures)),
  );
}

export const bowlerReply = (league: League, name: string, audience: Audience): Outcome =>
  afterFiguring(league, {}, (context, { sheet, open: live }) => {
    const record = sheet.bowlers.find((each) => each.name === name) ?? refuse('league.changed-meanwhile');
    const isOwn = ({ match }: MatchResult): boolean => teamsIn(match).includes(record.team ?? '');
    const [open, latest] = [live.find(isOwn), sheet.matches.find(isOwn)];
    // Other teams may have entered this week's scores before theirs has bowled.
    const isToCome = latest?.away && !latest.isComplete && sidesOf(latest).every(({ lines }) => lines.length === 0);
    const next = open?.match ?? (isToCome ? latest.match : matchOf({ matches: sheet.next }, record.team ?? ''));
    return shown(context, audience, (t) => bowlerCard(t, league, record, { next, open }));
  });

async function ownFigures({ person }: CommandContext, league: League): Outcome {
  const bowler = memberOf(league, person.id) ?? refuse('league.not-in', { league: league.name });
  return bowlerReply(league, bowler.name, 'private');
}

async function changesPage({ t, db }: CommandContext, league: League, number: number): Promise<Message> {
  const changes = await latestChanges(db, league, number * CHANGES_A_PAGE, CHANGES_A_PAGE + 1);
  const page = { number, entries: changes.slice(0, CHANGES_A_PAGE), hasMore: changes.length > CHANGES_A_PAGE };
  return changesCard(t, league, page);
}

export const figureSlashes: Record<string, Slash> = {
  standings: leagueSlash('league.standings', { week: weekOption }, (context, league, { week }) =>
    standingsReply(context, league, 'public', week),
  ),
  sheet: leagueSlash('league.sheet', { week: weekOption }, (context, league, { week }) =>
    sheetReply(context, league, 'public', week),
  ),
  me: leagueSlash('league.me', {}, ownFigures),
  awards: leagueSlash('league.awards', {}, (_context, league) =>
    afterFiguring(league, {}, ({ publicT }, { sheet, awards }) =>
      reply(awardsCard(publicT, league, sheet, awards, sheet.isFinal || league.isPast)),
    ),
  ),
  changes: leagueSlash('league.changes', {}, async (context, league) => reply(await changesPage(context, league, 0))),
};

export const figureControls: Record<string, Control> = {
  'league:standings': onLeague((context, league, [week]) => standingsReply(context, league, 'private', weekIn(week))),
  'league:sheet': onLeague((context, league, [week]) => sheetReply(context, league, 'private', weekIn(week))),
  'league:me': onLeague(ownFigures),
  'league:page': onLeague((_context, league, [week, shownTo, page]) =>
    afterFiguring(league, { week: weekIn(week) }, ({ t, publicT }, { sheet }) => {
      const audience = shownTo === 'private' ? 'private' : 'public';
      return update(standingsCard(audience === 'private' ? t : publicT, league, sheet, parsePage(page), audience));
    }),
  ),
  'league:changes': onLeague(async (context, league, [page]) =>
    update(await changesPage(context, league, parsePage(page))),
  ),
};
