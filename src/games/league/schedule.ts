// Who meets whom, and on which lanes.

import { completedRounds, keyOf, type Round, type Seat, turned, usualRound } from './round-robin.ts';
import type { Match, Plan } from './season.ts';

/** Gives each match a pair of lanes. They start from the one that its teams have had least, and least lately. */
function laneChooser(): (pairs: [string, string][], week: number) => number[] {
  const wear = new Map<string, number[]>();
  return (pairs, week) => {
    const cost = (match: number, at: number): number =>
      (pairs[match] ?? []).reduce((sum, team) => sum + (wear.get(team)?.[at] ?? 0) ** 2, 0);
    const places = pairs.map((_, match) => (match + week) % pairs.length);
    for (let isBetter = true; isBetter; ) {
      isBetter = false;
      for (const a of places.keys())
        for (let b = 0; b < a; b++) {
          const [ours = 0, theirs = 0] = [places[a], places[b]];
          if (cost(a, theirs) + cost(b, ours) >= cost(a, ours) + cost(b, theirs)) continue;
          [places[a], places[b], isBetter] = [theirs, ours, true];
        }
    }
    for (const [match, at] of places.entries())
      for (const team of pairs[match] ?? []) {
        const visits = wear.get(team) ?? [];
        visits[at] = (visits[at] ?? 0) + 100 + week;
        wear.set(team, visits);
      }
    return places;
  };
}

/** Gives each round's pairs. The first `bowled` of those `stored` stand, and the rest follow on from them. */
function roundsAfter(seats: Seat[], stored: Round[], bowled: number): (round: number) => Round {
  const isUsual = (pairs: Round, round: number): boolean => {
    const usual = usualRound(seats, round).map(keyOf);
    return pairs.every((pair) => usual.includes(keyOf(pair)));
  };
  if (stored.slice(0, bowled).every(isUsual)) return (round) => usualRound(seats, round);
  const length = seats.length - 1;
  const start = Math.floor((bowled - 1) / length) * length;
  const cycle = Array.from({ length }, (_, at) => stored[start + at] ?? []);
  const past = cycle.slice(0, bowled - start);
  const rest = completedRounds(seats, cycle.slice(past.length), past.flat());
  const repeated = completedRounds(seats, [...past, ...rest]);
  return (round) => rest[round - bowled] ?? repeated[round % length] ?? [];
}

/**
 * A round robin, repeated to fill the plan, for the weeks after `begun`. It goes on from the matches that are `stored`,
 * however they were paired. Position weeks are left empty, and the round robin goes on after them.
 */
export function scheduleOf(teams: string[], plan: Plan, stored: Match[] = [], begun = 0): Match[] {
  if (teams.length < 2) return [];
  const { weeks, positionWeeks, firstLane } = plan;
  const seats = teams.length % 2 ? [...teams, null] : teams;
  const placesFor = laneChooser();
  const regular = Array.from({ length: weeks }, (_, at) => at + 1).filter((week) => !positionWeeks.includes(week));
  const storedIn = (week: number): Round =>
    stored.filter((match) => match.week === week).map(({ home, away }) => [home, away]);
  const pairsIn = roundsAfter(seats, regular.map(storedIn), regular.filter((week) => week <= begun).length);
  const all = regular.flatMap((week, round) => {
    // Teams change ends in each new cycle.
    const pairs = Math.floor(round / (seats.length - 1)) % 2 ? pairsIn(round).map(turned) : pairsIn(round);
    const met = pairs.filter((pair): pair is [string, string] => !pair.includes(null));
    const places = placesFor(met, week);
    const matches = met.map(([home, away], at) => ({ week, home, away, lane: firstLane + 2 * (places[at] ?? 0) }));
    const idle = teams.filter((team) => !met.some((pair) => pair.includes(team)));
    const byes = idle.map((home) => ({ week, home, away: null, lane: firstLane + 2 * met.length }));
    return [...matches.sort((a, b) => a.lane - b.lane), ...byes];
  });
  return all.filter(({ week }) => week > begun);
}

/** First meets second, third meets fourth, and so on. In an odd field the last has the bye. */
export const positionMatches = (week: number, ranked: string[], firstLane: number): Match[] =>
  ranked.flatMap((home, at) => (at % 2 ? [] : [{ week, home, away: ranked[at + 1] ?? null, lane: firstLane + at }]));
