// One match: how it stands, and the secretary's ruling on it.

import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { oneLine } from '../../common/text.ts';
import type { League } from '../../games/league/league.ts';
import { matchPoints } from '../../games/league/rules.ts';
import type { Match } from '../../games/league/season.ts';
import { isRuled, withMatch } from '../../games/league/week.ts';
import type { Slash } from '../../interactions/command.ts';
import { optional, text, yesOrNo } from '../../interactions/options.ts';
import { checkMayEdit, leagueSlash, teamOption, weekOption } from './common.ts';
import { weekSoFar } from './lay-out.ts';
import { readPoints } from './typed.ts';
import { checkReached, commitWeek, inWeek, matchIn, matchReply, teamMeant } from './weeks.ts';

const MAX_NOTE = 100;

interface Ruling {
  points?: string;
  'opponent-points'?: string;
  note?: string;
  forfeit?: boolean;
}

/** With neither points nor a forfeit, it takes back the last ruling. */
function ruled({ rules }: League, match: Match, team: string, ruling: Ruling): [Match, Phrase] {
  const { points, 'opponent-points': theirs, forfeit } = ruling;
  const { week } = match;
  const unruled = { ...match, forfeit: undefined, override: undefined };
  const [us, them] = team === match.home ? (['home', 'away'] as const) : (['away', 'home'] as const);
  if (points === undefined && forfeit) {
    const both = match.forfeit === them || match.forfeit === 'both';
    return [{ ...unruled, forfeit: both ? 'both' : us }, phrase('stored.league.forfeit', { week, team })];
  }
  if (points === undefined) {
    if (!isRuled(match) || theirs !== undefined || ruling.note !== undefined) refuse('league.ruling-how');
    return [unruled, phrase('stored.league.unruled', { week, team })];
  }
  const note = oneLine(ruling.note ?? '', MAX_NOTE) || refuse('league.note-needed');
  const won = readPoints(points, matchPoints(rules));
  const left = match.away === null ? 0 : matchPoints(rules) - won;
  const lost = theirs === undefined ? left : readPoints(theirs, left);
  const override = us === 'home' ? { home: won, away: lost, note } : { home: lost, away: won, note };
  const change = phrase('stored.league.ruled', { week, team, won, lost, note });
  return [{ ...match, override, ...(forfeit && { forfeit: us }) }, change];
}

export const matchSlashes: Record<string, Slash> = {
  match: leagueSlash(
    'league.match',
    { team: optional(teamOption('league.option.own-team')), week: weekOption },
    async (context, league, { team, week }) =>
      matchReply(league, week ?? ((await weekSoFar(context, league)) || 1), teamMeant(context, league, team)),
  ),
  override: leagueSlash(
    'league.override',
    {
      team: teamOption('league.option.team'),
      points: optional(text('league.override.points')),
      note: optional(text('league.override.note')),
      'opponent-points': optional(text('league.override.opponent-points')),
      forfeit: optional(yesOrNo('league.override.forfeit')),
      week: weekOption,
    },
    async (context, stored, { team: typed, week: given, ...ruling }) => {
      checkMayEdit(context, stored);
      const [team, number] = [teamMeant(context, stored, typed), given ?? ((await weekSoFar(context, stored)) || 1)];
      await checkReached(context, stored, number);
      return inWeek(context, stored, number, async (now, league, week) => {
        const [match, change] = ruled(league, matchIn(week, team), team, ruling);
        return matchReply(await commitWeek(now, league, withMatch(week, match), [change]), number, team);
      });
    },
  ),
};
