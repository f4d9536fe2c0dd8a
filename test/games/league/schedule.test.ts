import { expect, test } from 'vitest';
import { MAX_TEAMS } from '../../../src/games/league/rules.ts';
import { positionMatches, scheduleOf } from '../../../src/games/league/schedule.ts';

const teamsOf = (count) => Array.from({ length: count }, (_, at) => `T${at}`);
const plan = (weeks, positionWeeks = []) => ({ weeks, positionWeeks, firstLane: 5 });
const pairOf = ({ home, away }) => [home, away].sort().join();

test.each([2, 3, 4, 5, 6, 7, 8, 11, 16, 31, MAX_TEAMS])('%i teams meet once a cycle, and bowl once a week', (count) => {
  const [teams, seats] = [teamsOf(count), count + (count % 2)];
  const cycle = seats - 1;
  const matches = scheduleOf(teams, plan(2 * cycle));
  for (const half of [matches.filter(({ week }) => week <= cycle), matches.filter(({ week }) => week > cycle)]) {
    expect(half).toHaveLength((seats * cycle) / 2);
    expect(new Set(half.map(pairOf)).size).toBe(half.length);
  }
  for (let week = 1; week <= 2 * cycle; week++) {
    const own = matches.filter((match) => match.week === week);
    expect(own.flatMap(({ home, away }) => (away ? [home, away] : [home])).sort()).toEqual(teams.toSorted());
    expect(own.map(({ lane }) => lane)).toEqual(own.map((_, at) => 5 + 2 * at));
  }
});

test.each([6, 8, 12])('%i teams each bowl on every pair of lanes in two cycles', (count) => {
  const matches = scheduleOf(teamsOf(count), plan(2 * (count - 1)));
  for (const team of teamsOf(count)) {
    const lanes = matches.filter(({ home, away }) => home === team || away === team).map(({ lane }) => lane);
    expect(new Set(lanes).size).toBe(count / 2);
  }
});

test('the round robin goes on after a position week', () => {
  const matches = scheduleOf(teamsOf(4), plan(4, [2]));
  expect(matches.map(({ week }) => week)).toEqual([1, 1, 3, 3, 4, 4]);
  expect(new Set(matches.map(pairOf)).size).toBe(6);
});

test('a position week pairs neighbours, and the last of an odd field has the bye', () => {
  expect(positionMatches(9, ['A', 'B', 'C'], 1)).toEqual([
    { week: 9, home: 'A', away: 'B', lane: 1 },
    { week: 9, home: 'C', away: null, lane: 3 },
  ]);
});

/** The first weeks of a round robin whose teams sat in another order. */
const pairedElsewhere = (teams, weeks) => scheduleOf([...teams.slice(2), teams[0], teams[1]].reverse(), plan(weeks));

test.each([
  [4, 1],
  [5, 2],
  [6, 5],
  [9, 3],
  [12, 6],
  [MAX_TEAMS, 4],
])('%i teams with %i weeks that were paired elsewhere still meet once a cycle', (count, begun) => {
  const [teams, cycle] = [teamsOf(count), count - 1 + (count % 2)];
  const past = pairedElsewhere(teams, begun);
  const all = [...past, ...scheduleOf(teams, plan(2 * cycle), past, begun)];
  for (const half of [all.filter(({ week }) => week <= cycle), all.filter(({ week }) => week > cycle)])
    expect([half.length, new Set(half.map(pairOf)).size]).toEqual(Array(2).fill((cycle * (cycle + 1)) / 2));
});

test('laying the same teams out again keeps who meets whom', () => {
  const teams = teamsOf(10);
  const past = pairedElsewhere(teams, 2);
  const laidOut = scheduleOf(teams, plan(18), past, 2);
  const pairings = (matches) => matches.flatMap((match) => (match.week > 4 ? `${match.week} ${pairOf(match)}` : []));
  expect(pairings(scheduleOf(teams, plan(18), [...past, ...laidOut], 4)).sort()).toEqual(pairings(laidOut).sort());
});

test('when teams come late, everyone still bowls once a week, and as few as possible meet again', () => {
  const [before, teams] = [scheduleOf(teamsOf(6), plan(10)), teamsOf(8)];
  const rest = scheduleOf(teams, plan(7), before, 2);
  for (const week of [3, 4, 5, 6, 7])
    expect(rest.flatMap((match) => (match.week === week ? [match.home, match.away] : [])).sort()).toEqual(teams);
  // Of the 20 matches, the old teams have 9 left among themselves, and the new teams can be in 10.
  expect(new Set([...before.filter(({ week }) => week <= 2), ...rest].map(pairOf)).size).toBe(6 + 9 + 10);
});
