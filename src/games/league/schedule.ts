// Who meets whom, and on which lanes.

import type { Match, Plan } from './season.ts';

type Pair = [string | null, string | null];

const seatsOf = (teams: string[]): (string | null)[] => (teams.length % 2 ? [...teams, null] : teams);

/** One round by the circle method: the last seat stays, and the others turn past it. Null stands for the bye. */
function roundOf(seats: (string | null)[], round: number): Pair[] {
  const turning = seats.length - 1;
  const seat = (at: number): string | null => seats[(at + turning) % turning] ?? null;
  const [fixed, turn] = [seats[turning] ?? null, round % turning];
  return Array.from({ length: seats.length / 2 }, (_, step): Pair => {
    const pair: Pair = step === 0 ? [seat(turn), fixed] : [seat(turn + step), seat(turn - step)];
    // Teams take turns on the odd lane, and change ends in each new cycle.
    return ((step || turn) + Math.floor(round / turning)) % 2 ? [pair[1], pair[0]] : pair;
  });
}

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

/** A round robin, repeated to fill the plan. Position weeks are left empty, and the round robin goes on after them. */
export function scheduleOf(teams: string[], { weeks, positionWeeks, firstLane }: Plan): Match[] {
  if (teams.length < 2) return [];
  const seats = seatsOf(teams);
  const placesFor = laneChooser();
  const regular = Array.from({ length: weeks }, (_, at) => at + 1).filter((week) => !positionWeeks.includes(week));
  return regular.flatMap((week, round) => {
    const pairs = roundOf(seats, round);
    const met = pairs.filter((pair): pair is [string, string] => !pair.includes(null));
    const places = placesFor(met, week);
    const matches = met.map(([home, away], at) => ({ week, home, away, lane: firstLane + 2 * (places[at] ?? 0) }));
    const idle = teams.filter((team) => !met.some((pair) => pair.includes(team)));
    const byes = idle.map((home) => ({ week, home, away: null, lane: firstLane + 2 * met.length }));
    return [...matches.sort((a, b) => a.lane - b.lane), ...byes];
  });
}

/** The teams in an order whose round robin starts with a week that was paired elsewhere, so that none meets again early. */
export function seatedAfter(first: Match[], teams: string[]): string[] {
  const met = first.flatMap(({ home, away }) =>
    away && teams.includes(home) && teams.includes(away) ? { home, away } : [],
  );
  const seated = [...met.map(({ home }) => home), ...met.map(({ away }) => away).reverse()];
  const idle = teams.filter((team) => !seated.includes(team));
  const usual = roundOf(seatsOf(teams), 0);
  const isUsual = met.every(({ home, away }) => usual.some((pair) => pair.includes(home) && pair.includes(away)));
  return isUsual || idle.length > 1 ? teams : [...idle, ...seated];
}

/** First meets second, third meets fourth, and so on. In an odd field the last has the bye. */
export const positionMatches = (week: number, ranked: string[], firstLane: number): Match[] =>
  ranked.flatMap((home, at) => (at % 2 ? [] : [{ week, home, away: ranked[at + 1] ?? null, lane: firstLane + at }]));
