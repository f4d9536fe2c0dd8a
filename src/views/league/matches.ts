// Who meets whom, and how a match stands.

import type { League, Member } from '../../games/league/league.ts';
import { farScore } from '../../games/league/lines.ts';
import { type MatchResult, sidesOf } from '../../games/league/match.ts';
import type { Match } from '../../games/league/season.ts';
import type { BowlerRecord } from '../../games/league/sheet.ts';
import { filledIn, gameDue, opponentIn, type Week } from '../../games/league/week.ts';
import type { Language } from '../../locales/language.ts';
import { button, row } from '../controls.ts';
import { bold, lines, type Message, plain } from '../message.ts';
import { pageButtons } from '../pages.ts';
import { matchBox, pairingsBox } from './boxes.ts';
import { idOf, leagueButton, leagueCard, moment, tagOf } from './parts.ts';
import { figuresBox, placeLine } from './people.ts';
import { pointsText } from './words.ts';

export function scheduleCard(t: Language, league: League, { number: week, matches }: Week, news?: string): Message {
  const { plan } = league;
  const byLane = matches.toSorted((a, b) => (a.lane ?? 0) - (b.lane ?? 0));
  const isByPosition = plan?.positionWeeks.includes(week) ?? false;
  const none = t(isByPosition ? 'league.schedule.by-position' : 'league.schedule.empty', { week });
  const shown = league.here ? byLane.map((match) => ({ ...match, lane: undefined })) : byLane;
  const text = lines(t('league.schedule.week', { week, isByPosition }), shown.length > 0 && pairingsBox(t, shown));
  const hasMore = plan ? week < plan.weeks : matches.length > 0;
  return {
    embeds: [leagueCard(league, news, matches.length > 0 ? text : none)],
    components: pageButtons(t, idOf(league, 'schedule'), { number: week - 1, hasMore }),
  };
}

function outcome(t: Language, { match: { week, open }, home, away, isComplete }: MatchResult): string {
  const [team, points] = [bold(home.team), pointsText(t, home.won)];
  if (!away) return t('league.match.bye', { week, team, points });
  const values = { week, team, points, opponent: bold(away.team), theirs: pointsText(t, away.won) };
  if (isComplete) return t('league.match.result', values);
  return t(open ? 'league.match.open' : 'league.match.waiting', values);
}

/** A team that is short counts as it was entered, which may not be what was meant. */
function shortSides(t: Language, { rules }: League, result: MatchResult): string[] {
  return sidesOf(result).flatMap(({ team, lines: nights, scratch, forfeits }) => {
    const counts = scratch.map((_, game) => filledIn(nights, game)).filter((count) => count > 0);
    const count = Math.min(...counts);
    return count < rules.teamSize && !forfeits && !result.match.open
      ? t('league.match.short', { team: bold(team), count, teamSize: rules.teamSize })
      : [];
  });
}

/** Typed scores that may have lost or gained a digit. */
function likelySlips(t: Language, result: MatchResult): string[] {
  return sidesOf(result)
    .flatMap((side) => side.lines)
    .flatMap(({ bowler, bowled, average }) => {
      const far = farScore(bowled, [...bowled, average]);
      return bowler && far ? t('league.match.far-score', { bowler: bold(bowler), score: far.score }) : [];
    });
}

/** Says what the figures in a match's box are, once it has any. */
function boxKey(t: Language, result: MatchResult): string | false {
  const sides = sidesOf(result).filter((side) => side.lines.length > 0);
  const hasHandicap = sides.some(
    ({ targets, lines: nights }) => !targets && nights.some(({ handicap }) => handicap > 0),
  );
  return sides.length > 0 && `-# ${t('league.match.key', { hasHandicap })}`;
}

/** `news` is what has just been entered. Where captains enter scores, each team has a button for its form. */
export function matchCard(t: Language, league: League, result: MatchResult, news?: string): Message {
  const { week, override } = result.match;
  const forms = sidesOf(result).map(({ team }) =>
    row(button(t('league.button.enter', { team }), idOf(league, 'form', week, tagOf(team)))),
  );
  const embed = leagueCard(
    league,
    news,
    outcome(t, result),
    matchBox(t, result),
    boxKey(t, result),
    override && t('league.match.ruling', { note: plain(override.note) }),
    ...shortSides(t, league, result),
    ...(news && !league.here ? likelySlips(t, result) : []),
  );
  return {
    embeds: [embed],
    components: [...(league.here || league.isPast ? [] : forms), row(leagueButton(t, league, 'standings'))],
  };
}

function nextMatchLine(t: Language, { here }: League, match: Match, team: string): string {
  const [opponent, { week, lane }] = [opponentIn(match, team), match];
  if (opponent === null) return t('league.next.bye', { week });
  const values = { week, opponent: bold(opponent) };
  return lane && !here
    ? t('league.next.on-lanes', { ...values, lanes: `${lane}–${lane + 1}` })
    : t('league.next.match', values);
}

/** One bowler's figures and next match. `open` is that match, if it is being bowled here now. */
export function bowlerCard(
  t: Language,
  league: League,
  record: BowlerRecord,
  { next, open }: { next?: Match; open?: MatchResult },
): Message {
  const { team, name } = record;
  const line = open && sidesOf(open).flatMap((side) => side.lines.filter(({ bowler }) => bowler === name))[0];
  const scoreList = line?.scores.filter((score) => typeof score === 'number').map(String) ?? [];
  const embed = leagueCard(
    league,
    placeLine(t, league, record),
    team !== null && (next ? nextMatchLine(t, league, next, team) : t('league.next.none')),
    figuresBox(t, record),
    scoreList.length > 0 && t('league.bowler.this-week', { scoreList }),
    open && sidesOf(open).some((side) => side.lines.length > 0) && matchBox(t, open),
  );
  return { embeds: [embed], components: open ? [row(leagueButton(t, league, 'bowl'))] : [] };
}

/** What `/bowl play` says first to someone who has league games to bowl. */
export function gamesDueCard(t: Language, due: { league: League; week: Week; bowler: Member }[]): Message {
  const embeds = due.map(({ league, week, bowler }) => {
    const next = gameDue(league.rules, week, bowler);
    return leagueCard(
      league,
      next && nextMatchLine(t, league, next.match, next.team),
      t('league.due.one-try', { when: moment(league.here?.turnsMs ?? 0) }),
    );
  });
  const games = due.map(({ league }) =>
    row(button(due.length > 1 ? league.name : t('league.button.bowl'), idOf(league, 'bowl'), 'main')),
  );
  return { embeds, components: [...games, row(button(t('league.button.practice'), 'bowl:open'))] };
}
