// Who met whom in each week.

import { grouped } from '../../common/groups.ts';
import { type Phrase, phrase } from '../../common/phrase.ts';
import { refuse } from '../../common/refusal.ts';
import type { Match, Season } from '../../games/league/season.ts';
import { likeliest } from './names.ts';
import type { Outing } from './nights.ts';
import type { Remarks, Row } from './rows.ts';
import type { Words } from './words.ts';

/** Each team's opponent in one week. Null is a bye. */
type Pairs = Map<string, string | null>;

const laneOf = ({ rows }: Outing): number | undefined => rows.find(({ lane }) => lane)?.lane;
const forfeits = (outing: Outing | undefined): boolean => outing?.rows.some((row) => row.forfeits) ?? false;
const rulingOf = (outing: Outing | undefined): Row | undefined =>
  outing?.rows.find(({ awarded }) => awarded !== undefined);

/** The pairs that the rows name. One side may name it for both. */
function statedPairs(words: Words, outings: Outing[], teams: string[]): Pairs {
  const pairs: Pairs = new Map();
  for (const { where, week, team, opponent: written } of outings.flatMap(({ rows }) => rows)) {
    if (!written) continue;
    const opponent = teams.includes(written) || !words.isBye(written) ? written : null;
    if (opponent === team) refuse('league-file.meets-itself', { where, teamTyped: team });
    const sides: [string, string | null][] = [[team, opponent]];
    if (opponent !== null) sides.push([opponent, team]);
    for (const [us, them] of sides) {
      const before = pairs.get(us);
      if (before !== undefined && before !== them) {
        const [oneTyped, otherTyped] = [before ?? written, them ?? written];
        if (before === null || them === null) refuse('league-file.bye-and-match', { where, teamTyped: us, week });
        refuse('league-file.two-opponents', { where, teamTyped: us, week, oneTyped, otherTyped });
      }
      pairs.set(us, them);
    }
  }
  return pairs;
}

/** Pairs the rest by their match's number or their lanes, then by the schedule, and then if only two are left. */
function pairTheRest(pairs: Pairs, outings: Outing[], scheduled: Match[], { warnings }: Remarks): void {
  const left = (): Outing[] => outings.filter(({ team }) => !pairs.has(team));
  const pair = (home: string, away: string | null): void => {
    pairs.set(home, away);
    if (away !== null) pairs.set(away, home);
  };
  const placeOf = (outing: Outing): string | number =>
    outing.rows.find(({ match }) => match)?.match ?? Math.ceil((laneOf(outing) ?? 0) / 2);
  for (const [place, [home, away, third]] of grouped(left(), placeOf))
    if (place && away && !third) pair(home.team, away.team);
  for (const { home, away } of scheduled)
    if (!pairs.has(home) && !pairs.has(away ?? home) && left().some(({ team }) => team === home || team === away))
      pair(home, away);
  const [first, second] = left().filter(({ nights }) => nights.length > 0);
  if (!first) return;
  const { where, week, team: teamTyped } = first;
  if (second && outings.length === 2 && scheduled.length === 0) pair(teamTyped, second.team);
  else if (second || pairs.size === 0 || scheduled.length > 0)
    refuse('league-file.no-opponent', { where, teamTyped, week });
  else {
    pair(teamTyped, null);
    warnings.push(phrase('league-file.taken-as-bye', { where, teamTyped, week }));
  }
}

function matchBetween(home: Outing, away: string | null, theirs: Outing | undefined): Match {
  const [ours, other] = [rulingOf(home), rulingOf(theirs)];
  const ruling = ours ?? other;
  if (ruling && away !== null && !(ours && other)) refuse('league-file.half-ruling', { where: ruling.where });
  const [weForfeit, theyForfeit] = [forfeits(home), forfeits(theirs)];
  return {
    week: home.week,
    home: home.team,
    away,
    lane: laneOf(home),
    date: home.rows.find(({ date }) => date)?.date,
    forfeit: weForfeit && theyForfeit ? 'both' : weForfeit ? 'home' : theyForfeit ? 'away' : undefined,
    override: ruling && { home: ours?.awarded ?? 0, away: other?.awarded ?? 0, note: ours?.note || other?.note || '' },
  };
}

/** A match has scores for both sides or for neither, counting those that the league has, unless it was ruled on. */
function checkSides(match: Match, sides: (Outing | undefined)[], teams: string[], season?: Season): Phrase[] {
  const { week, home, away } = match;
  const [lone, other] = sides.filter((side) => side?.nights[0]);
  if (!lone || other || away === null || match.override) return [];
  const [missing, end] = lone.team === home ? [away, 'away'] : [home, 'home'];
  const isRuled = (each: Match): boolean =>
    each.week === week && Boolean(each.forfeit ?? each.override) && [each.home, each.away].includes(missing);
  const isEntered = (team: string): boolean =>
    season?.nights.some((night) => night.week === week && night.team === team) ?? false;
  if (match.forfeit === end || match.forfeit === 'both' || season?.matches.some(isRuled) || isEntered(missing))
    return [];
  const values = { where: lone.where, teamTyped: lone.team, otherTyped: missing, week };
  // The sheet's own CSV gives a team that has yet to enter its scores a row with no bowler.
  const isAwaited = sides.some((side) => side?.team === missing && side.rows.some(({ bowler }) => bowler === ''));
  if (teams.includes(missing) && (isAwaited || isEntered(lone.team))) return [phrase('league-file.awaited', values)];
  const likeTyped = teams.includes(missing) ? undefined : likeliest(missing, teams);
  if (likeTyped) refuse('league-file.unknown-opponent', { where: lone.where, otherTyped: missing, likeTyped });
  refuse('league-file.one-side', values);
}

export function matchesOf(words: Words, all: Outing[], season: Season | undefined, remarks: Remarks): Match[] {
  const teams = [...new Set([...(season?.teams ?? []), ...all.map(({ team }) => team)])];
  return [...grouped(all, ({ week }) => week)].flatMap(([week, outings]) => {
    const scheduled = season?.matches.filter((match) => match.week === week) ?? [];
    const pairs = statedPairs(words, outings, teams);
    pairTheRest(pairs, outings, scheduled, remarks);
    const met = new Set<string | null>();
    // The team on the lower lane is at home.
    return outings
      .toSorted((a, b) => (laneOf(a) ?? 0) - (laneOf(b) ?? 0))
      .flatMap((home) => {
        const away = pairs.get(home.team);
        if (away === undefined || met.has(home.team)) return [];
        met.add(away);
        const theirs = outings.find(({ team }) => team === away);
        const match = matchBetween(home, away, theirs);
        remarks.warnings.push(...checkSides(match, [home, theirs], teams, season));
        // A week that is only laid out may name a team that the league doesn't have.
        return away === null || teams.includes(away) ? [match] : [];
      });
  });
}
