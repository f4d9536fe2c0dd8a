import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IDLE_MS } from '../../../src/games/engines/game.ts';
import { formatAnswer } from '../../../src/games/madmath/answer.ts';
import {
  ASK_MS,
  accept,
  answer,
  ask,
  challenge,
  decline,
  duel,
  practice,
  rematch,
  resign,
} from '../../../src/games/madmath/duel.ts';
import { isDuelling, mayAnswer, scoreOf } from '../../../src/games/madmath/duel-state.ts';
import { ratingWon, START_RATING } from '../../../src/games/madmath/rating.ts';
import { refusal } from '../../support/refusal.ts';
import { runs } from '../../support/runs.ts';
import { seeded } from '../../support/seeded.ts';
import { outcome } from './support.ts';

const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => ({ id: name.toLowerCase(), name, rating: START_RATING }));
const at = (nowMs, upSinceMs = 0) => ({ nowMs, upSinceMs, draw: seeded(1) });
const scores = (state) => [scoreOf(state, 0), scoreOf(state, 1)];

const challenged = challenge(ann, bo, 'normal', at(0)).state;
const asking = accept(challenged, bo, at(0)).state;
const answering = ask(asking, ann, '12 x 7', at(1000)).state;
const swapped = answer(answering, bo, '84', at(5000)).state;
const over = resign(swapped, ann, at(6000)).state;

describe('a duel', () => {
  test('goes to the first to 5, and is rated once', () => {
    const turns = [
      [bo, '7 / 2', ann, '3'],
      [ann, '6 * 7', bo, '41'],
      [bo, '-3 − 4', ann, '7'],
      [ann, '7 ÷ 2', bo, '3 r 1'],
      [bo, '1 + 1', ann, '3'],
    ];
    let step = { state: swapped };
    for (const [asker, problem, answerer, typed] of turns) {
      expect(step.results).toBeUndefined();
      step = answer(ask(step.state, asker, problem, at(9000)).state, answerer, typed, at(9000));
    }
    expect(scores(step.state)).toEqual([1, 5]);
    expect(step.results).toMatchObject([
      { personId: 'bo', score: 5, details: { won: true } },
      { personId: 'ann', details: { won: false } },
    ]);
    expect(
      duel.withRatings(step.state, { winnerRating: 1016, loserRating: 984, change: 16, earlierToday: 0 }),
    ).toMatchObject({
      phase: { name: 'over', ending: 'points', winner: 1, ratingChange: 16 },
      players: [{ rating: 984 }, { rating: 1016 }],
      dueMs: 9000 + IDLE_MS,
    });
  });

  test('keeps each point for the recap', () => {
    expect(answer(answering, bo, ' ８４\n', at(5000)).state.points).toEqual([
      { asker: 0, problem: { left: 12, operation: 'x', right: 7 }, given: '84', right: true, tookMs: 4000 },
    ]);
    expect(answer(answering, bo, '9'.repeat(100), at(5000)).state.points[0].given).toHaveLength(24);
  });

  test.each([
    ['madmath.self-challenge', undefined, () => challenge(ann, ann, 'easy', at(0))],
    ['madmath.bystander', { first: 'Ann', second: 'Bo' }, () => accept(challenged, cy, at(0))],
    ['madmath.bystander', { first: 'Ann', second: 'Bo' }, () => answer(answering, cy, '84', at(0))],
    ['madmath.bystander', { first: 'Ann', second: 'Bo' }, () => rematch(over, cy, at(0))],
    ['madmath.wrong-turn', { name: 'Bo', phase: 'challenged' }, () => accept(challenged, ann, at(0))],
    ['madmath.wrong-turn', { name: 'Ann', phase: 'asking' }, () => ask(asking, bo, '1 + 1', at(0))],
    ['madmath.wrong-turn', { name: 'Bo', phase: 'answering' }, () => answer(answering, ann, '84', at(0))],
    ['madmath.wrong-phase', { phase: 'challenged' }, () => ask(challenged, bo, '1 + 1', at(0))],
    ['madmath.wrong-phase', { phase: 'asking' }, () => decline(asking, ann)],
    ['madmath.wrong-phase', { phase: 'answering' }, () => rematch(answering, bo, at(0))],
    ['madmath.duel-over', undefined, () => resign(over, bo, at(0))],
    ['madmath.beyond-level', { typed: '1000', max: 999 }, () => ask(asking, ann, '1000 + 1', at(0))],
    ['madmath.no-number', { typed: 'dunno' }, () => answer(answering, bo, 'dunno', at(0))],
  ])('refuses with %s: %j', (code, values, move) => {
    expect(move).toThrow(refusal(code, values));
  });

  test.each([
    ['declined', bo],
    ['withdrawn', ann],
  ])('can be %s before it starts', (ending, person) => {
    const step = decline(challenged, person);
    expect(step).toEqual({
      state: expect.objectContaining({ dueMs: null }),
      rebuffed: person === bo ? [ann, bo] : undefined,
    });
    expect(step.state.phase).toMatchObject({ ending, winner: null });
    expect(resign(challenged, person, at(0))).toEqual(step);
    expect(outcome(() => rematch(step.state, person, at(0)))).toBe('madmath.duel-over');
  });

  test('holds its challenger, and from its start its opponent, until it is over', () => {
    const held = (state) => [ann, bo, cy].filter(({ id }) => isDuelling(state, id));
    expect([challenged, answering, over].map(held)).toEqual([[ann], [ann, bo], []]);
  });

  test('is rated only once a problem has been answered', () => {
    const late = duel.timeout(answering, at(70_000)).state;
    const wrong = answer(answering, bo, '1', at(5000)).state;
    const isRated = (state) => resign(state, bo, at(70_000)).results !== undefined;
    expect([asking, answering, late, wrong, swapped].map(isRated)).toEqual([false, false, false, true, true]);
  });

  test('stores nothing else of a person', () => {
    expect(challenge({ ...ann, isAdmin: true }, { ...bo, bot: false }, 'normal', at(0)).state).toEqual(challenged);
  });

  test('pays more for an upset', () => {
    expect([-2000, -400, -100, 0, 100, 400].map((gap) => ratingWon(1000, 1000 + gap, 0))).toEqual([
      0, 3, 12, 16, 20, 29,
    ]);
  });

  test('starts again when both press Rematch, with the other player asking', () => {
    const offered = rematch(over, ann, at(7000)).state;
    expect(offered).toMatchObject({ turn: over.turn, phase: { name: 'over', wantsRematch: 0 } });
    expect(outcome(() => rematch(offered, ann, at(7000)))).toBe('madmath.rematch-asked');
    const second = rematch(offered, bo, at(8000)).state;
    expect(second).toMatchObject({ turn: over.turn + 1, phase: { name: 'asking' }, asker: 1, points: [] });
    const resigned = resign(second, bo, at(8000)).state;
    expect(rematch(rematch(resigned, bo, at(8000)).state, ann, at(8000)).state.asker).toBe(0);
  });
});

describe('the clock', () => {
  test.each([
    ['easy', 30_000],
    ['normal', 60_000],
    ['mad', 120_000],
  ])('gives a %s answer %i ms', (level, clockMs) => {
    expect(ask({ ...asking, level }, ann, '1 + 1', at(500)).state.dueMs).toBe(500 + clockMs);
  });

  test('gives an asker 2 minutes, and starts again if they ran out while the bot was down', () => {
    const again = rematch(rematch(over, ann, at(7000)).state, bo, at(8000)).state;
    expect([asking, swapped, again].map(({ dueMs }) => dueMs)).toEqual([120_000, 125_000, 128_000]);
    expect(duel.timeout(swapped, at(200_000, 150_000))).toEqual({ state: { ...swapped, dueMs: 200_000 + ASK_MS } });
    expect(practice(ann, 'easy', at(0)).state.dueMs).toBe(IDLE_MS);
  });

  test('holds a lapsed challenge against its challenger, unless the bot was down', () => {
    const rebuffed = (upSinceMs) => duel.timeout(challenged, at(2 * IDLE_MS, upSinceMs)).rebuffed;
    expect([0, 2 * IDLE_MS].map(rebuffed)).toEqual([[ann, bo], undefined]);
  });

  test('scores for the asker when it runs out', () => {
    const late = duel.timeout(answering, at(61_001));
    expect(late.state).toMatchObject({ asker: 1, points: [{ given: null, right: false, tookMs: 60_000 }] });
    expect(scores(late.state)).toEqual([1, 0]);
  });

  test('starts again, with the same buttons, if it ran out while the bot was down', () => {
    expect(duel.timeout(answering, at(90_000, 80_000))).toEqual({ state: { ...answering, dueMs: 150_000 } });
    expect(scores(duel.timeout(answering, at(90_000, 30_000)).state)).toEqual([1, 0]);
  });

  test.each([
    ['an unanswered challenge', challenged, { ending: 'lapsed', winner: null }, undefined],
    ['an idle asker', swapped, { ending: 'forfeited', winner: 0 }, 'ann'],
    ['an idle asker before any point', asking, { ending: 'forfeited', winner: 1 }, undefined],
    ['an unused Rematch', over, over.phase, undefined],
  ])('ends %s', (_, state, phase, ratedWinnerId) => {
    const step = duel.timeout(state, at(2 * IDLE_MS));
    expect(step.state).toMatchObject({ dueMs: null, turn: state.turn + 1, phase });
    expect(step.results?.[0].personId).toBe(ratedWinnerId);
  });
});

describe('practice', () => {
  test('has the robot answer and ask in the same step', () => {
    const { state } = ask(practice(ann, 'easy', at(0)).state, ann, '2 + 2', at(1000));
    expect(state).toMatchObject({ asker: 1, phase: { name: 'answering' }, dueMs: 31_000 });
    expect(state.points).toMatchObject([{ asker: 0, given: '4', right: true }]);
    expect(state.players[1]).toMatchObject({ id: 'bot', name: 'Pinwheel' });
  });

  test('is unrated, and starts again on one press', () => {
    const { state, rated } = resign(ask(practice(ann, 'easy', at(0)).state, ann, '1+1', at(0)).state, ann, at(0));
    expect([rated, state.phase.ratingChange]).toEqual([undefined, null]);
    expect(rematch(state, ann, at(0)).state).toMatchObject({ asker: 0, phase: { name: 'asking' } });
  });

  test('is won by asking hard problems, not easy ones', () => {
    const context = at(0);
    const wins = (problem) =>
      Array.from({ length: 100 }, () => {
        let { state } = practice(ann, 'normal', context);
        while (state.phase.name !== 'over') {
          ({ state } =
            state.phase.name === 'asking'
              ? ask(state, ann, problem, context)
              : answer(state, ann, formatAnswer(mayAnswer(state, ann.id)), context));
        }
        return state.phase.winner;
      }).filter((winner) => winner === 0).length;
    expect(wins('1 + 1')).toBeLessThan(20);
    expect(wins('879 x 768')).toBeGreaterThan(80);
  });
});

test('no run of legal and illegal moves breaks a duel', () => {
  const endings = new Set();
  const play = (seed, isPractice) => {
    const draw = seeded(seed);
    const pick = (items) => items[draw(items.length)];
    const context = { nowMs: 0, upSinceMs: 0, draw };
    let { state } = isPractice ? practice(ann, 'normal', context) : challenge(ann, bo, 'normal', context);
    const common = [
      (person) => accept(state, person, context),
      (person) => ask(state, person, pick(['12 x 7', '7 / 2', '1 / 0', '?']), context),
      (person) => answer(state, person, pick(['84', '3.5', '7/2', '?']), context),
      (person) => rematch(state, person, context),
    ];
    const rare = [
      (person) => decline(state, person),
      (person) => resign(state, person, context),
      () => {
        context.nowMs = state.dueMs + 1;
        if (draw(2)) context.upSinceMs = context.nowMs;
        return duel.timeout(state, context);
      },
    ];
    for (let moves = 0; moves < 400 && state.dueMs !== null; moves++) {
      const before = structuredClone(state);
      const step = outcome(() => pick(draw(30) ? common : rare)(pick([ann, bo, cy])));
      expect(state).toEqual(before);
      if (typeof step === 'string') continue;
      ({ state } = step);
      const { phase, turn, dueMs } = state;
      expect(duel.State.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
      expect(turn).toBeGreaterThanOrEqual(before.turn + (phase.name === before.phase.name ? 0 : 1));
      expect(dueMs === null ? phase.name === 'over' : dueMs > context.nowMs).toBe(true);
      expect(Math.max(...scores(state))).toBeLessThanOrEqual(phase.ending === 'points' ? 5 : 4);
      const justEnded = phase.name === 'over' && before.phase.name !== 'over';
      const wasAnswered = state.points.some(({ given }) => given !== null);
      expect(step.results !== undefined).toBe(justEnded && wasAnswered && !isPractice);
      if (justEnded) endings.add(phase.ending);
    }
  };
  fc.assert(fc.property(fc.integer(), fc.boolean(), play), { numRuns: runs(40) });
  expect([...endings]).toEqual(expect.arrayContaining(['points', 'resigned', 'forfeited']));
});
