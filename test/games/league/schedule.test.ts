import { expect, test } from 'vitest';
import { MAX_TEAMS } from '../../../src/games/league/rules.ts';
import { positionMatches, scheduleOf, seatedAfter } from '../../../src/games/league/schedule.ts';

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

test.each([4, 5, 6, 9, 12])('%i teams whose first week was paired elsewhere still meet once a cycle', (count) => {
  const [teams, cycle] = [teamsOf(count), count - 1 + (count % 2)];
  const first = positionMatches(1, teams, 1);
  const rest = scheduleOf(seatedAfter(first, teams), plan(cycle)).filter(({ week }) => week > 1);
  expect(new Set([...first, ...rest].map(pairOf)).size).toBe(cycle * first.length);
  expect(seatedAfter(scheduleOf(teams, plan(1)), teams)).toEqual(teams);
});
