// One week's matches and scores, and the changes that are made to them.

import { z } from 'zod';
import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import { isInCharge, type League, type Member, rosterOf } from './league.ts';
import type { Rules } from './rules.ts';
import { Match, Night, type Score } from './season.ts';

export const Week = z.object({ number: z.int(), matches: z.array(Match), nights: z.array(Night) });
export type Week = z.infer<typeof Week>;

export const emptyWeek = (number: number): Week => ({ number, matches: [], nights: [] });

export const teamsIn = ({ home, away }: Match): string[] => (away === null ? [home] : [home, away]);

export const opponentIn = ({ home, away }: Match, team: string): string | null => (team === home ? away : home);

export const endOf = ({ home }: Match, team: string): 'home' | 'away' => (team === home ? 'home' : 'away');

export const matchOf = ({ matches }: Pick<Week, 'matches'>, team: string): Match | undefined =>
  matches.find((match) => teamsIn(match).includes(team));

export const nightsOf = ({ nights }: Week, team: string): Night[] => nights.filter((night) => night.team === team);

export const isRuled = ({ forfeit, override }: Match): boolean => Boolean(forfeit || override);

export const forfeits = (match: Match, team: string): boolean =>
  match.forfeit === 'both' || match.forfeit === endOf(match, team);

export const hasAnyScore = ({ scores }: Pick<Night, 'scores'>): boolean => scores.some((score) => score !== null);

export const gamesOf = ({ games }: Rules): number[] => Array.from({ length: games }, (_, game) => game);

/** How many places have a score in a game. */
export const filledIn = (nights: Pick<Night, 'scores'>[], game: number): number =>
  nights.filter(({ scores }) => (scores[game] ?? null) !== null).length;

export const isFull = (rules: Rules, nights: Night[]): boolean =>
  gamesOf(rules).every((game) => filledIn(nights, game) >= rules.teamSize);

export function checkLineup(rules: Rules, team: string, nights: Night[]): void {
  const game = gamesOf(rules).find((each) => filledIn(nights, each) > rules.teamSize);
  if (game !== undefined)
    refuse('league.too-many-scores', { team, game: game + 1, count: filledIn(nights, game), max: rules.teamSize });
}

/** Games that are bowled here count by themselves, so captains enter none. */
export function checkMayScore(league: League, personId: string, match: Match): void {
  if (isInCharge(league, personId, league.here ? [] : teamsIn(match))) return;
  refuse(league.here ? 'league.bowled-here' : 'league.captains-only');
}

/** A match takes the place of any that its teams had. */
export const withMatch = (week: Week, match: Match): Week => ({
  ...week,
  matches: [...week.matches.filter((old) => !teamsIn(old).some((team) => teamsIn(match).includes(team))), match],
});

interface GameScore {
  bowler: string;
  team: string;
  game: number;
  score: number;
  isUnfinished?: boolean;
}

/** One game of one bowler's. They bowl for `team`, unless their night has begun with another. */
export function withScore(week: Week, { bowler, team, game, score, isUnfinished }: GameScore): Week {
  const old = week.nights.find((night) => night.bowler === bowler);
  const scores = Array.from({ length: Math.max(game + 1, old?.scores.length ?? 0) }, (_, at) =>
    at === game ? score : (old?.scores[at] ?? null),
  );
  const unfinished = [...scores.keys()].filter((at) => (at === game ? isUnfinished : old?.unfinished?.includes(at)));
  const marked = unfinished.length > 0 ? unfinished : undefined;
  const night = { week: week.number, team, bowler, ...old, scores, unfinished: marked };
  return { ...week, nights: old ? week.nights.map((each) => (each === old ? night : each)) : [...week.nights, night] };
}

type Due = { match: Match; team: string; game: number };

/** A bowler's next game here, counted from 0, if they have one left this week. */
export function gameDue(rules: Rules, week: Week, { name, team }: Member): Due | undefined {
  const night = week.nights.find(({ bowler }) => bowler === name);
  if (team === null || (!night && nightsOf(week, team).length >= rules.teamSize)) return undefined;
  const side = night?.team ?? team;
  const [match, game] = [matchOf(week, side), gamesOf(rules).find((each) => (night?.scores[each] ?? null) === null)];
  return match?.open && game !== undefined ? { match, team: side, game } : undefined;
}

/** A week here once it has turned: a game that wasn't bowled is an absence, and a place that nobody has is vacant. */
export function closedWeek(league: League, week: Week): Week {
  const { rules } = league;
  const nights = week.matches.flatMap(teamsIn).flatMap((team) => {
    const absentees = rosterOf(league, team)
      .filter(({ name }) => !week.nights.some(({ bowler }) => bowler === name))
      .map(({ name }): Night => ({ week: week.number, team, bowler: name, scores: [] }));
    const lineup = [...nightsOf(week, team), ...absentees];
    return Array.from({ length: Math.max(rules.teamSize, nightsOf(week, team).length) }, (_, place) => {
      const night: Night = lineup[place] ?? { week: week.number, team, bowler: null, scores: [] };
      return { ...night, scores: gamesOf(rules).map((game): Score => night.scores[game] ?? 'absent') };
    });
  });
  return { ...week, nights, matches: week.matches.map((match) => ({ ...match, open: undefined })) };
}

function recorded(nights: Night[]): (number | string | Phrase)[] {
  const scores = nights.flatMap((night) => night.scores.slice(0, night.scores.findLastIndex((s) => s !== null) + 1));
  return scores.map((score) => (score === 'absent' ? phrase('stored.league.absent') : (score ?? '–')));
}

/** What differs between two versions of a week, for the record. A team's vacant places are taken together. */
export function scoreChanges(before: Week, after: Week): Phrase[] {
  const keyOf = ({ team, bowler }: Night): string => JSON.stringify([team, bowler]);
  const places = new Map([...before.nights, ...after.nights].map((night) => [keyOf(night), night]));
  return [...places.values()].flatMap(({ week, team, bowler }) => {
    const [was = [], now = []] = [before, after].map(({ nights }) =>
      recorded(nights.filter((night) => night.team === team && night.bowler === bowler)),
    );
    if (JSON.stringify(was) === JSON.stringify(now)) return [];
    const kind = was.length === 0 ? 'entered' : now.length === 0 ? 'removed' : 'changed';
    const values = { week, team, bowler: bowler ?? phrase('stored.league.vacant'), was, now };
    return { code: `stored.league.${kind}`, values };
  });
}
