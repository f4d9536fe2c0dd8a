import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { awardsOf, carriedOver } from '../../../src/games/league/awards.ts';
import { sidesOf } from '../../../src/games/league/match.ts';
import { handicapFor, matchPoints, Rules } from '../../../src/games/league/rules.ts';
import { sheetOf } from '../../../src/games/league/sheet.ts';
import { madeSeason } from '../../support/league.ts';
import { runs } from '../../support/runs.ts';
import { seeded } from '../../support/seeded.ts';

const ABSENT = ['absent', 'absent', 'absent'];

/** Ann bowls for A and Bo for B. Each week is their scores, or Ann's alone. */
function singles(weeks, { rules, match, entering, night } = {}) {
  return {
    rules: Rules.parse({ teamSize: 1, ...rules }),
    teams: ['A', 'B'],
    bowlers: [
      { name: 'Ann', team: 'A', entering },
      { name: 'Bo', team: 'B' },
    ],
    matches: weeks.map((_, at) => ({ week: at + 1, home: 'A', away: 'B', ...match })),
    nights: weeks.flatMap(([ann, bo], at) => [
      { week: at + 1, team: 'A', bowler: 'Ann', scores: ann, ...night },
      ...(bo ? [{ week: at + 1, team: 'B', bowler: 'Bo', scores: bo }] : []),
    ]),
  };
}
const linesOf = (season) => sheetOf(season).results.map(({ home }) => home.lines[0]);
const team = (season, name) => sheetOf(season).standings.find((each) => each.name === name);

describe('averages and handicaps', () => {
  test.each([
    [{}, 150, 63],
    [{}, 221, 0],
    [{ basis: 200, percent: 70 }, 110, 63],
    [{ percent: 0 }, 100, 0],
  ])('%j gives an average of %i a handicap of %i', (rules, average, handicap) => {
    expect(handicapFor(Rules.parse(rules), average)).toBe(handicap);
  });

  test('a night uses the average before it, and the first its own', () => {
    const lines = linesOf(singles([[[100, 100, 102]], [[200, 200, 200]], [[0, 0, 0]]]));
    expect(lines.map(({ average }) => average)).toEqual([100, 100, 150]);
  });

  test('the entering average stands until three games are bowled', () => {
    const weeks = [[[100, 100, 'absent']], [[130, 130, 130]], [[90, 90, 90]]];
    expect(linesOf(singles(weeks, { entering: 180 })).map(({ average }) => average)).toEqual([180, 180, 118]);
  });

  test('a stated handicap is used as it stands', () => {
    expect(team(singles([[[100, 100, 100]]], { night: { handicap: 0 } }), 'A').handicapPins).toBe(300);
  });

  test('an absent score counts for the team and not for the bowler', () => {
    const season = singles([[ABSENT]], { entering: 150 });
    expect(team(season, 'A')).toMatchObject({ scratchPins: 420, handicapPins: 420 + 3 * 63 });
    expect(sheetOf(season).bowlers[0]).toMatchObject({ name: 'Ann', games: 0, average: null, highGame: null });
  });

  test.each([{}, { bowler: null }])('an absentee with no average, or a vacancy, has 120: %j', (night) => {
    expect(team(singles([[ABSENT]], { night }), 'A')).toMatchObject({ scratchPins: 360, handicapPins: 630 });
  });

  test("a substitute builds their own average, and the pins are the team's", () => {
    const season = singles([[[100, 110, 120]]], { night: { bowler: 'Cy' } });
    expect(sheetOf(season).bowlers.at(-1)).toMatchObject({ name: 'Cy', team: null, average: 110 });
    expect(team(season, 'A').scratchPins).toBe(330);
  });
});

describe('points', () => {
  test('a tie halves them', () => {
    const season = singles(
      [
        [
          [150, 160, 170],
          [150, 161, 169],
        ],
      ],
      { rules: { percent: 0, gamePoints: 2, seriesPoints: 1 } },
    );
    expect(team(season, 'A')).toMatchObject({ won: 3.5, lost: 3.5 });
  });

  test.each([{ away: null }, { forfeit: 'away' }])(
    'with no opponent, they are earned by the averages less 10: %j',
    (match) => {
      expect(team(singles([[[140, 139, 141]]], { entering: 150, match }), 'A')).toMatchObject({
        won: 3,
        lost: 0,
        unearned: 1,
      });
      expect(team(singles([[ABSENT]], { entering: 150, match }), 'A')).toMatchObject({ won: 0, unearned: 4 });
    },
  );

  test('a ruling replaces them', () => {
    const match = { override: { home: 1, away: 3, note: '' } };
    expect(
      team(
        singles(
          [
            [
              [300, 300, 300],
              [9, 9, 9],
            ],
          ],
          { match },
        ),
        'B',
      ),
    ).toMatchObject({ place: 1, won: 3, lost: 1 });
  });

  test('the series waits for every game, and an open match for its close', () => {
    const [weeks, rules] = [
      [
        [
          [200, 200],
          [100, 100, 100],
        ],
      ],
      { percent: 0 },
    ];
    expect(team(singles(weeks, { rules }), 'A').won).toBe(2);
    expect(sheetOf(singles(weeks, { rules, match: { open: true } }), 1).standings[0]).toMatchObject({
      won: 0,
      scratchPins: 0,
    });
  });
});

describe('the season', () => {
  const weeks = [
    [
      [150, 150, 150],
      [100, 100, 100],
    ],
    [
      [150, 150, 150],
      [130, 130, 130],
    ],
  ];
  const planned = (length, positionWeeks = []) => ({
    ...singles(weeks, { entering: 140 }),
    plan: { weeks: length, positionWeeks, firstLane: 3 },
  });

  test('a position week is paired from the standings', () => {
    expect(sheetOf(planned(3, [3]))).toMatchObject({
      isFinal: false,
      next: [{ week: 3, home: 'B', away: 'A', lane: 3 }],
    });
  });

  test('its end names the champions and awards, and hands on the averages', () => {
    const sheet = sheetOf(planned(2));
    expect(sheet.isFinal).toBe(true);
    expect(awardsOf(sheet).map(({ kind, names, figure }) => `${kind} ${names} ${figure}`)).toEqual([
      'champions B 4',
      'average Ann 150',
      'improved Ann 10',
      'scratchGame Ann 150',
      'scratchSeries Ann 450',
      'handicapGame Bo 238',
      'handicapSeries Bo 714',
    ]);
    expect([...carriedOver(sheet).values()]).toEqual([115, 150]);
  });
});

describe('any season', () => {
  const between = (min, max) => fc.integer({ min, max });
  const seasons = fc
    .record({
      seed: fc.nat(),
      teams: between(2, 9),
      weeks: between(1, 8),
      games: between(1, 4),
      teamSize: between(1, 5),
      gamePoints: fc.constantFrom(0.5, 1, 2),
      seriesPoints: between(0, 3),
    })
    .map(madeSeason);
  const holds = (check) => fc.assert(fc.property(seasons, check), { numRuns: runs(60) });

  test('points won, lost and unearned add up', () => {
    holds((season) => {
      const { standings, results } = sheetOf(season);
      for (const { name, won, lost, unearned } of standings) {
        const played = results.flatMap(sidesOf).filter((side) => side.team === name).length;
        expect(won + lost + unearned).toBe(played * matchPoints(season.rules));
      }
      for (const { home, away, match } of results) if (away && !match.forfeit) expect(home.won).toBe(away.lost);
    });
  });

  test('the order of entry changes no figure', () => {
    const random = seeded(7);
    const shuffled = (list) =>
      list
        .map((item) => [random(1e9), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item);
    const figuresOf = ({ results, matches, ...figures }) => figures;
    holds((season) => {
      const lists = ['teams', 'bowlers', 'matches', 'nights'].map((list) => [list, shuffled(season[list])]);
      expect(figuresOf(sheetOf({ ...season, ...Object.fromEntries(lists) }))).toEqual(figuresOf(sheetOf(season)));
    });
  });
});

test('an unfinished game can raise an average, and never lower it', () => {
  const season = madeSeason({ teams: 2, weeks: 1, teamSize: 1, isUntidy: false });
  season.bowlers[0].entering = 160;
  Object.assign(season.nights[0], { bowler: season.bowlers[0].name, scores: [150, 159, 230], unfinished: [1, 2] });
  const { bowlers, matches } = sheetOf(season);
  expect(bowlers.find(({ name }) => name === season.bowlers[0].name)).toMatchObject({ games: 2, pins: 380 });
  expect(matches[0].home.scratch).toEqual([150, 159, 230]);
});
